"""The new, reload, copy-paint and demo commands."""
import unittest

from program import ASSETS, SQUARE_OBJ, ProgramTest, needs_assets

TURNED_UVS = SQUARE_OBJ.replace("1/1/1 2/2/1 3/3/1 4/4/1", "1/2/1 2/3/1 3/4/1 4/1/1")
FOLDED = """v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 0 1\nv 0 1 1\nvt .1 .1\nvt .8 .1\nvt .8 .8
f 1/1 2/2 3/3\nf 1/1 4/2 5/3\n"""


class MeshCommandsTest(ProgramTest):
    def paint_left_edge(self):
        self.make_square()
        self.edit([{"op": "fill", "material": "denim"},
                   {"op": "stroke", "material": "felt", "radius": 0.125,
                    "uv": [[0.125, 0], [0.125, 1]]}])

    def assert_felt_is_on_the_left(self, character):
        felt = self.json_from("info", character)["sets"][0]["coverage"]["felt"]
        self.assertAlmostEqual(felt, 0.25, delta=0.01)
        self.edit([{"op": "stroke", "material": "linen", "view": "front",
                    "points": [[0, -1], [0, 2]], "radius": 0.3}], character)
        self.assertNotIn("felt", self.json_from("info", character)["sets"][0]["coverage"])

    def test_new_refuses_bad_input_and_writes_nothing(self):
        self.make_square()
        (self.folder / "bare.obj").write_text("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")
        for arguments, cause in [(["square.mwchar", "--mesh", "square.obj"], "already exists"),
                                 (["b.mwchar", "--mesh", "bare.obj"], "no UVs"),
                                 (["b.mwchar", "--mesh", "gone.fbx"], "no such file"),
                                 (["b.mwchar", "--mesh", "square.obj", "--uv", 1], "no UV channel"),
                                 (["b.mwchar", "--mesh", "square.obj", "--size", 1000], "1000")]:
            self.assertIn(cause, self.refusal("new", *arguments, "--library", "cast.mwlib"))
        self.assertFalse((self.folder / "b.mwchar").exists())

    def test_reload_follows_turned_uvs(self):
        self.paint_left_edge()
        (self.folder / "square.obj").write_text(TURNED_UVS)
        self.run_program("reload", "square.mwchar")
        self.assert_felt_is_on_the_left("square.mwchar")

    def test_reload_keeps_the_size_when_the_units_change(self):
        self.paint_left_edge()
        bounds = self.json_from("info", "square.mwchar")["bounds"]
        centimetres = "v 0 0 0\nv 100 0 0\nv 100 100 0\nv 0 100 0\n"
        (self.folder / "cm.obj").write_text(centimetres + SQUARE_OBJ[SQUARE_OBJ.index("vt"):])
        self.assertIn("cm", self.run_program("reload", "square.mwchar", "--mesh", "cm.obj").stdout)
        self.assertEqual(self.json_from("info", "square.mwchar")["bounds"], bounds)

    def test_reload_of_another_shape_needs_force(self):
        self.paint_left_edge()
        before = (self.folder / "square.mwchar").read_bytes()
        (self.folder / "square.obj").write_text(FOLDED)
        self.assertIn("--force", self.refusal("reload", "square.mwchar"))
        self.assertEqual((self.folder / "square.mwchar").read_bytes(), before)
        self.run_program("reload", "square.mwchar", "--force")
        self.assertNotEqual((self.folder / "square.mwchar").read_bytes(), before)

    @needs_assets
    def test_reload_of_a_half_written_file_needs_force(self):
        self.make_square()
        lines = next((ASSETS / "meshes" / "casual_suit").glob("*.obj")).read_text().splitlines()
        (self.folder / "suit.obj").write_text("\n".join(lines))
        self.run_program("new", "suit.mwchar", "--mesh", "suit.obj", "--library", "cast.mwlib",
                         "--size", 256)
        (self.folder / "suit.obj").write_text("\n".join(lines[:-1000]))
        self.assertIn("--force", self.refusal("reload", "suit.mwchar"))

    @needs_assets
    def test_a_mirrored_scene_comes_in_right_side_out(self):
        self.make_square()
        shares = []
        for name in ("armor.gltf", "armor.dae"):
            self.run_program("new", name + ".mwchar", "--mesh", ASSETS / "meshes" / "knight" / name,
                             "--library", "cast.mwlib", "--size", 512)
            self.edit([{"op": "base_maps", "two_sided": False},
                       {"op": "stroke", "material": "felt", "view": "front", "points": [[0, 0]],
                        "radius": 100}], name + ".mwchar")
            shares.append(self.json_from("info", name + ".mwchar")["sets"][0]["coverage"]["felt"])
        self.assertAlmostEqual(*shares, delta=0.02)

    @needs_assets
    def test_a_change_to_a_gltfs_buffer_alone_is_noticed(self):
        self.make_square()
        for file in (ASSETS / "meshes" / "flight_helmet").glob("FlightHelmet.*"):
            (self.folder / file.name).write_bytes(file.read_bytes())
        self.run_program("new", "helmet.mwchar", "--mesh", "FlightHelmet.gltf",
                         "--library", "cast.mwlib")

        def checks():
            findings = self.json_from("check", "helmet.mwchar")["findings"]
            return {finding["check"] for finding in findings}

        before = checks()
        with open(self.folder / "FlightHelmet.bin", "ab") as buffer:
            buffer.write(bytes(4))
        self.assertEqual(checks() - before, {"mesh-newer"})

    def test_copy_paint_reaches_a_variant(self):
        self.paint_left_edge()
        (self.folder / "variant.obj").write_text(TURNED_UVS)
        self.run_program("new", "variant.mwchar", "--mesh", "variant.obj", "--size", 512,
                         "--library", "cast.mwlib")
        self.run_program("copy-paint", "variant.mwchar", "--from", "square.mwchar")
        self.assert_felt_is_on_the_left("variant.mwchar")

    def test_demo_is_fully_painted_and_passes_every_check(self):
        self.run_program("demo", "cast")
        self.assertEqual(self.json_from("check", "cast", "--strict")["findings"], [])
        for name in ["Wanderer", "Sentinel", "Golem"]:
            painted = self.json_from("info", f"cast/{name}.mwchar")["sets"][0]
            self.assertAlmostEqual(painted["unassigned"], 0)
            self.assertGreaterEqual(len(painted["coverage"]), 6)
        self.assertIn("already exists", self.refusal("demo", "cast"))


if __name__ == "__main__":
    unittest.main()
