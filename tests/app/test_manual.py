"""The manual: its command-line examples run, and its links lead somewhere."""
import re
import shlex
import shutil
import unittest

from PIL import Image

from program import SOURCE, SQUARE_OBJ, ProgramTest

PAGES = [SOURCE / "README.md", *sorted((SOURCE / "docs").glob("*.md"))]

# A fan about the middle of the square, in three materials.
DRESSED_OBJ = SQUARE_OBJ.partition("f ")[0] + """v 0.5 0.5 0\nvt 0.5 0.5
usemtl Body\nf 1/1 2/2 5/5\nusemtl Straps\nf 2/2 3/3 5/5\nusemtl Tunic\nf 3/3 4/4 5/5\n"""


def examples(page):
    """The commands of a page, without [optional] parts, with the first of a|b, and with OBJ for
    FBX, which a test cannot write in a line."""
    text = page.read_text(encoding="utf-8").replace("\\\n", " ").replace(".fbx", ".obj")
    lines = re.findall(r"^(?:\$ | {4})?maskwright (.*)", text, re.MULTILINE)
    return [[word.split("|")[0] for word in shlex.split(re.sub(r"\[.*?\]", "", line), True)]
            for line in lines]


class ManualTest(ProgramTest):
    """Each `prepare_PAGE` makes the files that the page's examples take the reader to have."""

    def prepare_command_line(self):
        page = (SOURCE / "docs" / "command-line.md").read_text(encoding="utf-8")
        (self.folder / "job.json").write_text(re.search(r"```json\n(.*?)```", page, re.DOTALL)[1])
        (self.folder / "hero.obj").write_text(SQUARE_OBJ)

    def prepare_materials(self):
        (self.folder / "downloads").mkdir()
        for name in ["tweed_nor_gl.png", "tweed_diff.jpg", "tweed_disp.png",
                     "downloads/tartan_nor_gl.png"]:
            Image.new("RGB", (64, 64), (128, 128, 255)).save(self.folder / name)

    def prepare_meshes(self):
        self.make_square()
        for name in ["hero.obj", "hero_v2.obj"]:
            (self.folder / name).write_text(SQUARE_OBJ)
        (self.folder / "cast.mwlib").rename(self.folder / "Cast.mwlib")
        self.run_program("new", "Hero_LOD1.mwchar", "--mesh", "hero.obj", "--library", "Cast.mwlib",
                         "--size", 256)

    def prepare_importing(self):
        self.make_square()
        (self.folder / "hero.obj").write_text(DRESSED_OBJ)
        self.run_program("new", "hero.mwchar", "--mesh", "hero.obj", "--library", "cast.mwlib",
                         "--size", 256)
        self.edit([{"op": "merge_sets", "set": name, "into": "Body"}
                   for name in ["Straps", "Tunic"]], "hero.mwchar")
        for name in ["old_mask.png", "old_mask.jpg"]:
            Image.new("L", (256, 256), 32).save(self.folder / name)
        colors = Image.new("RGB", (256, 256), "#ff0000")
        colors.paste("#00ff00", (0, 0, 128, 256))
        colors.save(self.folder / "id.png")

    def prepare_cast(self):
        """For every other page."""
        self.make_square()
        self.edit([{"op": "fill", "material": "denim"}])
        for name in ["hero.mwchar", "hero.approved.mwchar", "knight.mwchar"]:
            shutil.copy(self.folder / "square.mwchar", self.folder / name)
        (self.folder / "cast").mkdir()
        for name in ["square.mwchar", "square.obj", "cast.mwlib"]:
            shutil.copy(self.folder / name, self.folder / "cast")
        project = self.folder.parent / "Game"
        (project / "Assets").mkdir(parents=True, exist_ok=True)
        (project / "ProjectSettings").mkdir(exist_ok=True)
        (project / "ProjectSettings" / "ProjectVersion.txt").touch()

    def follow(self, page):
        self.setUp()
        self.folder /= "work"  # Examples reach up to ../Game.
        self.folder.mkdir()
        getattr(self, "prepare_" + page.stem.replace("-", "_"), self.prepare_cast)()
        for words in examples(page):
            arguments = [path for word in words
                         for path in (sorted(self.folder.glob(word)) if "*" in word else [word])]
            self.run_program(*arguments)

    def test_the_examples_of_every_page_run(self):
        pages = [page for page in PAGES if examples(page)]
        self.assertGreater(len(pages), 5)
        for page in pages:
            with self.subTest(page.name):
                self.follow(page)
                if page.stem == "command-line":
                    coverage = self.json_from("info", "hero.mwchar")["sets"][0]["coverage"]
                    self.assertEqual(set(coverage), {"Felt", "Leather"})
                    self.assertTrue(list((self.folder / "game").rglob("*.mat")))

    def test_every_command_is_listed(self):
        listing = self.run_program("--help").stdout.lower().partition("subcommands:")[2]
        commands = re.findall(r"^  ([a-z][a-z-]*) ", listing, re.MULTILINE)
        self.assertIn("export", commands)
        page = (SOURCE / "docs" / "command-line.md").read_text(encoding="utf-8")
        self.assertEqual([name for name in commands if f"`{name} " not in page], [])

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for link in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text(encoding="utf-8")):
                self.assertTrue((page.parent / link).exists(), f"{page.name}: {link}")


if __name__ == "__main__":
    unittest.main()
