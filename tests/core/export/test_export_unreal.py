"""The Unreal import script, run in a strict stand-in for the editor.

MASKWRIGHT_UNREAL_STUB, the path of Unreal 5.5's unreal.py, also checks the stand-in's names.
"""
import ast
import os
import re
import shutil
import unittest
from pathlib import Path

import numpy

import fake_unreal
import hlsl
import unity
import unreal_editor
from scene import SceneTest, normal_map, stroke

HERO = "/Game/Maskwright/Characters/hero/"
NORMALS = "/Game/Maskwright/Libraries/cast/TA_cast_Normal"


def settings_of(texture):
    return [
        getattr(texture.values[name], "name", texture.values[name])
        for name in ("compression_settings", "srgb", "filter", "mip_gen_settings",
                     "virtual_texture_streaming")
    ]


class UnrealTest(SceneTest):
    def setUp(self):
        super().setUp()
        self.project = fake_unreal.make((5, 5))

    def update(self, *arguments, **more):
        self.export(*arguments, target="unreal", **more)
        for record in (self.project.imported, self.project.saved, self.project.logs):
            record.clear()
        unreal_editor.run_script(self.project, self.out)
        return self.project.assets.get(HERO + "MI_hero_Body")

    def compile(self, node):
        outputs = " + ".join(["Return", *node.output_pins()[1:]])
        source = unreal_editor.pixel_shader(node, f"float4(({outputs}).xxx, 1)")
        hlsl.compile_stage(hlsl.preprocess(source, unity.STAND_INS), "frag", "main")

    def test_an_export_that_was_cut_short_is_not_imported(self):
        self.export(target="unreal")
        (self.out / "MaskwrightImport/.maskwright-staging").mkdir()
        (self.out / "MaskwrightImport/.maskwright-staging/journal.json").write_text("{}")
        with self.assertRaisesRegex(RuntimeError, "export is incomplete"):
            unreal_editor.run_script(self.project, self.out)
        self.assertFalse(self.project.assets)

    def test_textures_arrive_with_the_right_settings_and_a_second_run_changes_nothing(self):
        self.add_base_maps()
        bound = self.update().parameters
        self.assertEqual(settings_of(bound["MwMask"]),
                         ["TC_GRAYSCALE", False, "TF_NEAREST", "TMGS_NO_MIPMAPS", False])
        self.assertTrue(bound["MwMask"].values["never_stream"])
        self.assertEqual(settings_of(bound["MwColors"])[:2], ["TC_BC7", False])
        self.assertEqual(settings_of(bound["MwColorMap"])[:2], ["TC_BC7", True])
        green_down = numpy.array(bound["MwNormals"].pictures[2])[..., 1]
        numpy.testing.assert_allclose(255 - green_down.astype(int), normal_map(2)[..., 1], atol=1)
        self.assertEqual(set(self.project.saved), set(self.project.assets))

        nodes = {path: len(asset.nodes) for path, asset in self.project.assets.items()}
        self.update()
        self.assertEqual((self.project.imported, self.project.saved), ([], []))
        self.assertEqual({path: len(asset.nodes)
                          for path, asset in self.project.assets.items()}, nodes)
        self.assertEqual(len(self.project.callbacks), 1)

    def test_a_changed_slice_rebuilds_the_array_and_a_changed_setting_is_put_back(self):
        mask = self.update().parameters["MwMask"]
        mask.set_editor_property("srgb", True)
        shutil.copy(self.folder / "felt_n.png", self.folder / "silk_n.png")
        self.update()
        array = self.project.assets[NORMALS]
        self.assertEqual(self.project.imported, ["T_cast_Normal_s004.png"])
        self.assertEqual(array.pictures[4].tobytes(), array.pictures[1].tobytes())
        self.assertEqual(settings_of(array)[0], "TC_NORMALMAP")
        self.assertFalse(mask.values["srgb"])

    def test_a_deleted_texture_comes_back_on_its_instance(self):
        self.update()
        for name, path in (("MwMask", HERO + "T_hero_Body_Mask"), ("MwNormals", NORMALS)):
            self.project.delete_asset(path)
            self.assertIs(self.update().parameters[name], self.project.assets[path])

    def test_later_exports_are_followed_but_not_during_play(self):
        self.update()
        self.project.imported.clear()
        self.paint(stroke("felt", [0.1, 0.7], [0.4, 0.7]))
        self.export(target="unreal")
        for self.project.is_playing, expected in ((True, []), (False, ["T_hero_Body_Mask.png"])):
            self.project.tick(2)
            self.project.tick(2)
            self.assertEqual(self.project.imported, expected)

    def test_a_library_of_one_material_still_makes_an_array_with_mips(self):
        for name in ("felt", "leather", "linen", "silk"):
            self.run_program("library", "remove", "cast.mwlib", name, "--into", "denim")
        self.update()
        self.assertEqual(settings_of(self.project.assets[NORMALS])[3], "TMGS_FROM_TEXTURE_GROUP")
        self.assertEqual(len(self.project.assets[NORMALS].pictures), 2)

    def test_each_version_displaces_as_it_can_and_says_what_is_left(self):
        self.run_program("library", "set", "cast.mwlib", "felt", "height_scale=0.04",
                         "projection=triplanar")
        self.paint({"op": "configure", "tessellation": "silhouette", "height_map": "felt_h.png",
                    "height_amount": 0.02})
        for version, words in (((4, 27), "to World Displacement"), ((5, 1), "no tessellation"),
                               ((5, 3), "to Displacement"), ((5, 5), "to Displacement"),
                               ((5, 8), "is wired")):
            self.project = fake_unreal.make(version)
            instance = self.update()
            self.update()
            self.assertIn(words, self.project.logs[0])
        master = instance.values["parent"]
        attributes, _ = master.wires["MP_MATERIAL_ATTRIBUTES"]
        self.assertEqual(set(attributes.wires), set(fake_unreal.ATTRIBUTES))
        # From -1 cm to 5 cm.
        numpy.testing.assert_allclose(
            instance.values["base_property_overrides"].values["displacement_scaling"], (6, 1 / 6),
            rtol=1e-5)
        self.compile(attributes.wires["Displacement"][0])

    def test_the_detail_step_works_in_a_studios_own_master(self):
        instance = self.update("--detail-step")
        (function, ) = [
            asset for asset in self.project.assets.values() if asset.kind == "MaterialFunction"
        ]
        self.compile(unreal_editor.custom_nodes(function)["detail"])
        theirs = self.project.unreal.Material()
        theirs.nodes.append(function)
        instance.values["parent"] = theirs
        self.paint({"op": "configure", "detail_scale": 3}, stroke("linen", [0.1, 0.6], [0.4, 0.6]),
                   stroke("silk", [0.6, 0.8], [0.9, 0.8]))
        self.update("--detail-step")
        self.assertIs(instance.values["parent"], theirs)
        self.assertEqual(
            (instance.parameters["MwMaskGrid"].a, instance.parameters["MwSlotSlices1"].r), (3, 4))

    def test_a_failed_step_is_reported_and_mended_by_the_next_run(self):
        self.project.broken_pin = "MwMask"
        self.assertRaisesRegex(RuntimeError, "'MwMask'.*could not be connected", self.update)
        self.project.broken_pin = None
        self.project.read_only = {HERO + "MI_hero_Body"}
        self.assertRaisesRegex(RuntimeError, "MI_hero_Body could not be saved", self.update)
        self.project.read_only = set()
        master = self.update().values["parent"]
        self.assertEqual([node.kind for node in master.nodes].count("Custom"), 1)

    def test_an_asset_that_the_script_did_not_make_is_left_alone(self):
        self.project.create_asset("T_hero_Body_Mask", HERO[:-1], self.project.unreal.Texture2D,
                                  None)
        self.assertRaisesRegex(RuntimeError, "did not make it", self.update)
        self.assertEqual(self.project.assets[HERO + "T_hero_Body_Mask"].pictures, [])

    def test_any_names_give_valid_and_distinct_assets(self):
        self.write_mesh("'''\"\"\"+exit()_1001")
        names = ("騎士.mwchar", "兵士.mwchar", "a b\n.mwchar", "a-b_.mwchar")
        for name in names:
            self.new_character(name)
        self.update(characters=names)
        self.assertEqual(sum("/MI_" in path for path in self.project.assets), 4)

    @unittest.skipUnless(os.environ.get("MASKWRIGHT_UNREAL_STUB"), "no stub is named")
    def test_the_stand_in_has_only_names_that_unreal_has(self):
        stub = ast.parse(Path(os.environ["MASKWRIGHT_UNREAL_STUB"]).read_text(encoding="utf-8-sig"))
        real = {item.name: item for item in stub.body if hasattr(item, "name")}

        def members(name):
            own = {getattr(item, "name", None) or getattr(getattr(item, "target", None), "id", None)
                   for item in real[name].body}
            return own | set(re.findall(r"``(\w+)``", ast.get_docstring(real[name]) or ""))

        enums, classes = fake_unreal.names_in((5, 5))
        used = {
            **enums,
            **classes,
            **fake_unreal.Project.LIBRARIES, "AssetToolsHelpers": "get_asset_tools",
            "LevelEditorSubsystem": "is_in_play_in_editor",
            "DisplacementScaling": "magnitude center"
        }
        self.assertLessEqual({name
                              for name in vars(self.project.unreal) if name[0] != "_"}, set(real))
        for name, names in used.items():
            with self.subTest(name):
                self.assertLessEqual(set(names.split() if isinstance(names, str) else names),
                                     members(name))


if __name__ == "__main__":
    unittest.main()
