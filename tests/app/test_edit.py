"""`edit` and `info`."""
import json
import math
import shutil
import struct
import unittest
import zipfile

from program import SOURCE, ProgramTest


class EditTest(ProgramTest):
    def shares(self, character="square.mwchar"):
        info = self.json_from("info", character)["sets"][0]
        return {**info["coverage"], None: info["unassigned"]}

    def test_shares_are_the_areas_painted(self):
        self.make_square()
        self.edit([
            {"op": "fill", "material": "DENIM", "by": "outline", "uv": [[0, 0], [1, 0], [1, 1]]},
            {"op": "stroke", "material": "felt", "uv": [[0.2, 0.8]], "radius": 0.1},
            {"op": "fill", "material": "linen"},
            {"op": "undo"}])
        shares = self.shares()
        self.assertEqual(set(shares), {"denim", "felt", None})
        self.assertAlmostEqual(shares["denim"], 0.5, delta=0.003)
        self.assertAlmostEqual(shares["felt"], math.pi * 0.01, delta=0.001)
        self.assertAlmostEqual(sum(shares.values()), 1)

    def test_a_bad_step_is_named_and_changes_nothing(self):
        self.make_square()
        before = (self.folder / "square.mwchar").read_bytes()
        for step, cause in [
                ({"op": "fill", "material": "velvet"}, "velvet"),
                ({"op": "fill", "material": "felt", "colour": 1}, "colour"),
                ({"op": "fill", "material": "felt", "uv": [0.5, 0.5]}, '"by"'),
                ({"op": "stroke", "material": "felt", "uv": [[0, 0]], "radius": -1}, "radius"),
                ({"op": "configure", "size": 1000}, "power of two"),
                ({"op": "redo"}, "nothing to redo")]:
            script = [{"op": "fill", "material": "denim"}, step]
            (self.folder / "bad.json").write_text(json.dumps(script))
            message = self.refusal("edit", "square.mwchar", "bad.json")
            for expected in ("bad.json", "Step 2", cause):
                self.assertIn(expected, message)
            self.assertEqual((self.folder / "square.mwchar").read_bytes(), before)

    def test_a_script_as_windows_saves_it_gives_the_same_file(self):
        self.make_square(materials=["d\u00e9nim"])
        text = '[\r\n{"op": "fill", "material": "d\u00e9nim"}\r\n]\r\n'
        results = set()
        for encoding in ("utf-8", "utf-8-sig", "utf-16"):
            shutil.copy(self.folder / "square.mwchar", self.folder / "copy.mwchar")
            (self.folder / "script.json").write_bytes(text.encode(encoding))
            self.run_program("edit", "copy.mwchar", "script.json")
            results.add((self.folder / "copy.mwchar").read_bytes())
        self.assertEqual(len(results), 1)
        self.assertEqual(self.shares("copy.mwchar"), {"d\u00e9nim": 1, None: 0})

    def test_a_character_is_an_ordinary_zip(self):
        self.make_square(size=2048)
        self.edit([{"op": "fill", "material": "felt"}])
        with zipfile.ZipFile(self.folder / "square.mwchar") as archive:
            self.assertIsNone(archive.testzip())
            self.assertEqual(json.loads(archive.read("manifest.json"))["library"], "cast.mwlib")
            tiles = archive.read("sets/0/0.tiles")
        frames = 0
        while tiles:
            tiles = tiles[4 + struct.unpack_from("<I", tiles)[0]:]
            frames += 1
        self.assertEqual(frames, (2048 // 64) ** 2 // 256)

    def test_every_format_version_opens_whole(self):
        # Each sample is a square: denim under a layer that holds a felt disc of radius 0.25.
        samples = sorted((SOURCE / "tests" / "samples").glob("version-*/square.mwchar"))
        self.assertTrue(samples)
        for sample in samples:
            info = self.json_from("info", sample)["sets"][0]
            self.assertEqual(info["layers"], ["Base", "Disc"])
            self.assertAlmostEqual(info["coverage"]["felt"], math.pi / 16, delta=0.002)
            self.assertEqual(info["unassigned"], 0)


if __name__ == "__main__":
    unittest.main()
