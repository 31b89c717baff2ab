"""The check, diff and report commands."""
import base64
import csv
import io
import json
import math
import re
import shutil
import subprocess
import unittest
from urllib.parse import unquote

from PIL import Image
from program import PROGRAM, SOURCE, ProgramTest

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
FILL = {"op": "fill", "material": "denim"}
# A stripe across the whole square, a quarter of it wide.
STRIPE = {"op": "stroke", "material": "leather", "uv": [[0, 0.5], [1, 0.5]], "radius": 0.125}
SPECK = {"op": "stroke", "material": "felt", "uv": [[0.25, 0.125]], "radius": 0.004}


def note(number, text):
    return {"id": f"00000000-0000-4000-8000-{number:012}", "author": "ada", "text": text,
            "time": "2030-01-31T09:00:00.000Z", "position": [0.5, 0.5, 0], "replies": [],
            "camera": {"eye": [0.5, 0.5, 2], "target": [0.5, 0.5, 0]}}


def review(*notes):
    return json.dumps({"format": "maskwright-review", "version": 1, "history": [], "accepted": [],
                       "notes": notes}, indent=4, sort_keys=True)


class CheckTest(ProgramTest):
    def checks(self, *arguments, status=0):
        findings = self.json_from("check", *arguments, status=status)["findings"]
        return [finding["check"] for finding in findings]

    def test_the_demo_has_no_findings(self):
        self.run_program("demo", "demo")
        self.assertEqual(self.checks("demo", "--strict"), [])

    def test_warnings_fail_only_when_strict_and_fix_saves(self):
        self.make_square()
        self.edit([FILL, SPECK])
        self.assertEqual(self.checks("square.mwchar"), ["specks"])
        self.assertEqual(self.checks("square.mwchar", "--strict", status=1), ["specks"])
        self.assertEqual(self.checks("square.mwchar", "--strict", "--fix"), [])
        self.assertEqual(self.checks(".", "--strict"), [])

    def test_a_missing_material_is_an_error_that_names_it(self):
        self.make_square()
        self.edit([FILL, STRIPE])
        self.run_program("library", "remove", "cast.mwlib", "leather")
        (finding,) = self.json_from("check", "square.mwchar", "--fix", status=1)["findings"]
        self.assertEqual((finding["severity"], finding["file"]), ("error", "square.mwchar"))
        self.assertIn("leather", finding["message"])

    def test_a_damaged_file_is_reported_and_the_rest_go_on(self):
        self.make_square()
        (self.folder / "broken.mwchar").write_bytes(b"PK nothing more")
        self.assertEqual(self.checks(".", status=1), ["unreadable-file", "unassigned"])
        self.assertIn("broken.mwchar", self.refusal("check", "broken.mwchar"))
        self.assertIn("nowhere", self.refusal("check", "nowhere"))


class DiffTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.make_square()
        self.edit([FILL])

    def git(self, *arguments, check=True):
        settings = ["user.name=t", "user.email=t@example.com", "commit.gpgsign=false",
                    f'diff.maskwright.command="{PROGRAM}" diff --git']
        command = ["git", *(word for setting in settings for word in ("-c", setting)), *arguments]
        return subprocess.run(command, cwd=self.folder, check=check, capture_output=True, text=True)

    def test_shares_and_exit_status(self):
        shutil.copy(self.folder / "square.mwchar", self.folder / "old.mwchar")
        self.run_program("library", "move", "cast.mwlib", "denim", 2)
        self.assertEqual(self.json_from("diff", "old.mwchar", "square.mwchar")["changes"], [])
        self.edit([STRIPE])
        (change,) = self.json_from("diff", "old.mwchar", "square.mwchar", status=1)["changes"]
        self.assertEqual((change["from"], change["to"]), ("denim", "leather"))
        self.assertAlmostEqual(change["share"], 0.25, delta=0.001)

    @unittest.skipUnless(shutil.which("git"), "git is absent")
    def test_git_uses_it_as_a_diff_driver(self):
        (self.folder / ".gitattributes").write_text("*.mwchar diff=maskwright\n")
        self.git("init")
        self.git("add", ".")
        self.assertIn("Added.", self.git("diff", "--cached", "square.mwchar").stdout)
        self.git("commit", "-m", "Fill")
        self.edit([STRIPE])
        expected = "denim to leather, 25% of the surface"
        self.assertIn(expected, self.git("diff", "square.mwchar").stdout)
        self.git("commit", "-am", "Stripe")
        self.assertIn(expected, self.git("diff", "HEAD~", "HEAD", "square.mwchar").stdout)

    @unittest.skipUnless(shutil.which("git"), "git is absent")
    def test_notes_from_both_sides_of_a_git_conflict_are_read(self):
        shared = note(1, "Shared")
        for name, notes in {"base": [shared], "square.review.json": [shared, note(2, "Ours")],
                            "theirs": [shared, note(3, "Theirs")]}.items():
            (self.folder / name).write_text(review(*notes))
        merge = self.git("merge-file", "square.review.json", "base", "theirs", check=False)
        self.assertGreater(merge.returncode, 0)
        self.run_program("report", ".", "--to", "page.html")
        page = (self.folder / "page.html").read_text()
        for text in ("Shared", "Ours", "Theirs"):
            self.assertEqual(page.count(f">{text}<"), 1, text)


class FirstReleaseTest(ProgramTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(SOURCE / "tests/samples/version-1", self.folder / "cast")

    def test_a_note_by_the_first_release_is_reported(self):
        self.run_program("report", "cast", "--to", "page.html")
        self.assertIn("Felt looks thin here", (self.folder / "page.html").read_text())

    def test_an_export_by_the_first_release_is_brought_up_to_date(self):
        mask = self.folder / "cast/export/Characters/square/square_DefaultMaterial_Mask.png"
        with Image.open(mask) as image:
            before = image.tobytes()
        self.run_program("export", "cast/square.mwchar", "--to", "cast/export", "--target", "files")
        with Image.open(mask) as image:
            self.assertEqual(image.tobytes(), before)
        material = mask.with_name("DefaultMaterial.material.json").read_text()
        (current,) = self.folder.glob("cast/export/Shaders/*.glsl")
        self.assertIn(current.stem, material)

    def test_an_approval_by_the_first_release_holds_until_the_paint_changes(self):
        def matrix():
            self.run_program("report", "cast", "--to", "page.html", "--csv", "matrix.csv")
            return (self.folder / "matrix.csv").read_text(encoding="utf-8-sig")

        self.assertIn('"square","Approved"', matrix())
        self.run_program("diff", "cast/square.approved.mwchar", "cast/square.mwchar")
        (self.folder / "erase.json").write_text('[{"op": "fill", "material": null}]')
        self.run_program("edit", "cast/square.mwchar", "erase.json")
        self.assertIn('"square","Approval stale"', matrix())


class ReportTest(ProgramTest):
    MARKUP = '<img src=x onerror="document.title=1"> & co'
    FORMULA = '=SUM(A1,"x")'

    def setUp(self):
        super().setUp()
        self.make_square(("denim", "leather", self.FORMULA, self.MARKUP))
        self.edit([FILL, STRIPE])
        (self.folder / "square.review.json").write_text(review(note(1, self.MARKUP)))
        (self.folder / "broken.mwchar").write_bytes(b"PK nothing more")
        self.result = self.run_program("report", ".", "--to", "page.html", "--csv", "matrix.csv")

    def chromium(self, *arguments):
        command = [CHROMIUM, "--headless", "--no-sandbox", "--disable-gpu",
                   "--disable-background-networking", "--disable-component-update",
                   f"--user-data-dir={self.folder / 'profile'}", *arguments]
        return subprocess.check_output(command, stderr=subprocess.DEVNULL, text=True, timeout=300)

    def test_the_matrix_holds_no_formula(self):
        with open(self.folder / "matrix.csv", encoding="utf-8-sig", newline="") as file:
            rows = list(csv.reader(file))
        self.assertEqual(rows, [
            ["Character", "Status", "denim", "leather", "'" + self.FORMULA, self.MARKUP],
            ["broken", "Unreadable", "", "", "", ""],
            ["square", "Draft", "75.00", "25.00", "0.00", "0.00"]])
        self.assertIn("broken.mwchar", self.result.stderr)
        self.assertNotIn(str(self.folder), (self.folder / "page.html").read_text())

    def test_the_materials_view_shows_the_stripe(self):
        page = (self.folder / "page.html").read_text()
        encoded = re.search(r'alt="Materials, front" src="[^,]*,([^"]*)', page)[1]
        picture = Image.open(io.BytesIO(base64.b64decode(encoded)))
        x, y = picture.width // 2, picture.height // 2
        backdrop, denim, leather = (picture.getpixel((x, row)) for row in (2, y - 100, y))
        self.assertGreater(math.dist(denim, backdrop), 50)
        self.assertGreater(math.dist(denim, leather), 50)

    def test_it_refuses_to_replace_a_character(self):
        self.assertIn(".html", self.refusal("report", ".", "--to", "square.mwchar"))

    @unittest.skipUnless(CHROMIUM, "Chromium is absent")
    def test_chromium_shows_it_and_prints_it(self):
        # The page allows no script, so a second page looks at it through a frame.
        (self.folder / "probe.html").write_text("""<iframe src="page.html" width="700" onload="
            const page = this.contentDocument, all = s => [...page.querySelectorAll(s)];
            document.body.textContent = encodeURIComponent(JSON.stringify({
                pictures: all('img').map(i => i.src.startsWith('data:') && i.naturalWidth > 0),
                notes: all('.said').map(e => e.textContent),
                unused: all('.names li').map(e => e.textContent),
                cells: all('#matrix-1 tr').map(r => [...r.cells].map(c => c.textContent)),
                links: all('a').map(a => page.querySelector(a.hash) !== null),
                overflow: page.documentElement.scrollWidth > 700}))"></iframe>""")
        dump = self.chromium("--allow-file-access-from-files", "--dump-dom",
                             (self.folder / "probe.html").as_uri())
        seen = json.loads(unquote(dump.split("<body>")[1].split("</body>")[0]))
        self.assertEqual(seen["pictures"], [True] * 6)  # A portrait, four views and the note's.
        self.assertEqual(seen["notes"], [self.MARKUP])
        self.assertEqual(seen["cells"][0], ["", "denim", "leather"])
        self.assertEqual(seen["cells"][2], ["square", "75%", "25%"])
        self.assertEqual(seen["unused"], [self.FORMULA, self.MARKUP])
        self.assertEqual(seen["links"], [True] * 4)
        self.assertFalse(seen["overflow"])

        printed = self.folder / "page.pdf"
        self.chromium(f"--print-to-pdf={printed}", (self.folder / "page.html").as_uri())
        # The summary, then a page for each character.
        self.assertEqual(len(re.findall(rb"/Type /Page\b", printed.read_bytes())), 3)


if __name__ == "__main__":
    unittest.main()
