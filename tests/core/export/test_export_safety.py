"""What an export may and may not do to its folder. MASKWRIGHT_KILLS sets how many kills to try."""
import json
import os
import random
import shutil
import subprocess
import time
import unittest

from program import PROGRAM
from scene import SceneTest, pixels, stroke, tree

TARGETS = ("files", "unity-urp", "unity-builtin", "unity-hdrp", "unreal")


def visible(files):
    return {name: data for name, data in files.items()
            if data is not None and not name.startswith(".maskwright")}


class SafetyTest(SceneTest):
    def refused(self, *characters, target="files"):
        """The message of an export that must fail, and leave the folder as it was."""
        before = tree(self.folder)
        line = self.refusal("export", *(characters or ["hero.mwchar"]), "--to", self.out,
                            "--target", target)
        self.assertEqual(tree(self.folder), before)
        return line

    def manifest(self):
        return json.loads((self.out / "maskwright.json").read_text())

    def materials_in(self, character):
        """What the character's exported mask decodes to, by the folder's own records."""
        manifest = self.manifest()
        (mask,) = manifest["characters"][character]["content"]["masks"]
        names = [item["name"] for item in manifest["libraries"]["cast"]["content"]["materials"]]
        return [
            names[grey * mask["slices"] // 256] for grey in pixels(self.out / mask["file"]).flat
        ]

    def test_the_same_input_gives_the_same_bytes_and_rewrites_nothing(self):
        self.add_base_maps()
        self.paint({"op": "configure", "tessellation": "silhouette"})
        for target in TARGETS:
            for name in ("first", "second"):
                self.out = self.folder / f"{target}-{name}"
                self.export(target=target)
            self.assertEqual(tree(self.out), tree(self.folder / f"{target}-first"))
            stamps = {file: file.stat().st_ino for file in self.out.rglob("*")}
            self.assertEqual(self.export(target=target)["written"], [])
            self.assertEqual({file: file.stat().st_ino for file in self.out.rglob("*")}, stamps)

    def test_a_stroke_rewrites_only_the_mask(self):
        self.export()
        self.paint(stroke("felt", [0.1, 0.7], [0.4, 0.7]))
        self.assertEqual(self.export()["written"],
                         ["Characters/hero/hero_Body_Mask.png", "maskwright.json"])

    def test_a_changed_map_or_a_damaged_file_is_written_again(self):
        self.export()
        shutil.copy(self.folder / "felt_h.png", self.folder / "silk_h.png")
        (self.out / "Libraries/cast/Legend.png").write_bytes(b"damaged")
        self.assertEqual({os.path.basename(name)
                          for name in self.export()["written"]}, {
                              "cast_Height.dds", "cast_Height.png", "cast_Height_s004.png",
                              "Legend.png", "maskwright.json"
                          })

    def test_a_file_that_the_manifest_does_not_list_is_never_overwritten(self):
        theirs = self.out / "Libraries/cast/Legend.png"
        theirs.parent.mkdir(parents=True)
        theirs.write_text("mine")
        self.assertIn("Legend.png", self.refused())
        theirs.rename(self.out / "maskwright.json")
        self.assertIn("maskwright.json", self.refused())

    def test_a_read_only_file_that_must_change_is_named(self):
        self.export()
        (self.out / "Libraries/cast/Legend.png").chmod(0o444)
        self.paint(stroke("felt", [0.1, 0.7], [0.4, 0.7]))
        self.export()
        (self.out / "Characters/hero/hero_Body_Mask.png").chmod(0o444)
        self.paint(stroke("leather", [0.1, 0.7], [0.4, 0.7]))
        self.assertIn("read-only", self.refused())

    def test_a_failure_at_any_stage_leaves_the_folder_as_it_was(self):
        self.assertIn("missing.mwchar", self.refused("hero.mwchar", "missing.mwchar"))
        self.export()
        self.copy_character("other.mwchar")
        self.paint(stroke("felt", [0.1, 0.7], [0.4, 0.7]))
        # Met only while files are being moved into place, after the hero's have been.
        (self.out / "Characters/other").write_text("in the way")
        self.assertIn("other", self.refused("hero.mwchar", "other.mwchar"))
        (self.folder / "silk_n.png").write_text("not a picture")
        self.assertIn("silk_n.png", self.refused())

    @unittest.skipUnless(os.name == "posix", "needs a limit on the size of files")
    def test_a_full_disk_leaves_the_folder_as_it_was(self):
        self.export()
        self.run_program("library", "move", "cast.mwlib", "silk", 0)
        before = tree(self.folder)
        result = subprocess.run(["sh", "-c", 'trap "" XFSZ; ulimit -f 2; "$@"', "sh", PROGRAM,
                                 "export", "hero.mwchar", "--to", self.out],
                                cwd=self.folder, capture_output=True, encoding="utf-8")
        self.assertIn("free space", result.stderr)
        self.assertEqual(tree(self.folder), before)

    def test_characters_with_one_name_or_one_id_keep_their_own_files(self):
        self.new_character("extras/HERO.mwchar")
        self.copy_character("twin.mwchar")
        characters = ("hero.mwchar", "extras/HERO.mwchar", "twin.mwchar")
        files = [
            self.export(characters=[character])["masks"][0]["file"] for character in characters
        ]
        self.assertEqual(len({file.lower() for file in files}), 3)
        self.assertEqual(self.export(characters=characters[::-1])["written"], [])

    def test_a_renamed_character_keeps_its_export(self):
        self.export()
        (self.folder / "hero.mwchar").rename(self.folder / "paladin.mwchar")
        self.assertEqual(self.export(characters=["paladin.mwchar"])["written"], ["maskwright.json"])

    def test_a_reorder_brings_the_rest_of_the_cast_up_to_date(self):
        self.new_character("other.mwchar")
        self.export(characters=["hero.mwchar", "other.mwchar"])
        painted = self.materials_in("other")
        self.run_program("library", "add", "cast.mwlib", "wool")
        appended = self.export()
        self.assertFalse([name for name in appended["written"] if "other" in name])
        self.assertIn("other keep the slice count", appended["notes"][0])
        self.assertEqual(self.materials_in("other"), painted)
        self.run_program("library", "move", "cast.mwlib", "wool", 0)
        self.assertIn("other", " ".join(self.export()["notes"]))
        self.assertEqual(self.materials_in("other"), painted)

    def test_a_character_that_cannot_follow_a_reorder_is_named(self):
        self.new_character("other.mwchar")
        self.export(characters=["hero.mwchar", "other.mwchar"])
        (self.folder / "other.mwchar").unlink()
        self.run_program("library", "move", "cast.mwlib", "silk", 3)
        self.export()  # It uses neither of the two that moved.
        self.run_program("library", "move", "cast.mwlib", "silk", 0)
        self.assertIn('"other"', self.refused())
        shutil.rmtree(self.out / "Characters/other")
        self.export()
        self.assertEqual(list(self.manifest()["characters"]), ["hero"])

    def test_paint_that_would_ship_as_another_material_is_refused(self):
        self.run_program("library", "remove", "cast.mwlib", "felt")
        self.assertIn('"felt"', self.refused())

    def test_names_cannot_lead_out_of_the_folder(self):
        self.write_mesh("../../..\\up:*?")
        self.new_character("odd.mwchar")
        before = tree(self.folder)
        for target in TARGETS:
            self.export(characters=["odd.mwchar"], target=target)
        self.assertEqual({name: data for name, data in tree(self.folder).items()
                          if not name.startswith("out")}, before)
        self.assertFalse([name for name in tree(self.out) if set(name) & set('\\:*?"<>|')])

    def test_a_manifest_cannot_lead_out_of_the_folder(self):
        self.export()
        manifest = self.manifest()
        manifest["characters"]["../../elsewhere"] = manifest["characters"].pop("hero")
        (self.out / "maskwright.json").write_text(json.dumps(manifest))
        self.assertIn("outside the folder", self.refused())

    def test_a_kill_leaves_whole_files_and_the_next_export_finishes(self):
        self.copy_character("other.mwchar")
        command = [PROGRAM, "export", "hero.mwchar", "other.mwchar", "--to", self.out]
        self.run_program(*command[1:])
        shutil.copytree(self.out, self.folder / "old")
        old = visible(tree(self.out))
        self.run_program("library", "move", "cast.mwlib", "silk", 0)
        self.run_program(*command[1:])
        new = tree(self.out)

        chance, outcomes = random.Random(7), []
        for attempt in range(int(os.environ.get("MASKWRIGHT_KILLS", 12))):
            shutil.rmtree(self.out)
            shutil.copytree(self.folder / "old", self.out)
            # Every other kill is aimed at the moment when files are being moved into place.
            cue = self.out / ".maskwright-staging" / ("journal.json" if attempt % 2 else "")
            with subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL) as process:
                while not cue.exists() and process.poll() is None:
                    time.sleep(0.0001)
                time.sleep(chance.uniform(0, 0.001 if attempt % 2 else 0.03))
                process.kill()
            left = visible(tree(self.out))
            self.assertEqual(left.keys(), old.keys())
            for name, data in left.items():
                self.assertIn(data, (old[name], new[name]), name)
            outcomes.append("old" if left == old else "new" if left == visible(new) else "between")
            if outcomes[-1] == "between":
                check = self.run_program("check", "hero.mwchar", status=1)
                self.assertIn("is incomplete", check.stdout)
            self.run_program("export", "hero.mwchar", "--to", self.out)
            self.assertEqual(tree(self.out), new)
        print({outcome: outcomes.count(outcome) for outcome in set(outcomes)})


if __name__ == "__main__":
    unittest.main()
