"""Runs the built program in a scratch folder, as a pipeline would: with no display."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

PROGRAM = os.environ["MASKWRIGHT"]
SOURCE = Path(os.environ["MASKWRIGHT_SOURCE"])
ASSETS = SOURCE.parent / "shared" / "assets"
needs_assets = unittest.skipUnless(ASSETS.exists(), "../shared/assets is absent")

# A one-metre square that faces +Z, whose UV is its (x, y).
SQUARE_OBJ = """v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0
vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nvn 0 0 1\nf 1/1/1 2/2/1 3/3/1 4/4/1\n"""


class ProgramTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def run_program(self, *arguments, status=0):
        environment = {k: v for k, v in os.environ.items() if k != "DISPLAY"}
        result = subprocess.run([PROGRAM, *map(str, arguments)], cwd=self.folder, env=environment,
                                capture_output=True, encoding="utf-8")
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def json_from(self, *arguments, status=0):
        return json.loads(self.run_program(*arguments, "--json", status=status).stdout)

    def refusal(self, *arguments):
        """The one line that bad input gets."""
        lines = self.run_program(*arguments, status=2).stderr.splitlines()
        self.assertEqual(len(lines), 1, lines)
        return lines[0]

    def make_square(self, materials=("denim", "felt", "leather", "linen"), size=256):
        """Writes cast.mwlib, with plain materials, and an unpainted square.mwchar."""
        (self.folder / "square.obj").write_text(SQUARE_OBJ)
        self.run_program("library", "new", "cast.mwlib")
        for name in materials:
            self.run_program("library", "add", "cast.mwlib", name)
        self.run_program("new", "square.mwchar", "--mesh", "square.obj", "--library", "cast.mwlib",
                         "--size", size, "--unit", "m")

    def edit(self, steps, character="square.mwchar"):
        (self.folder / "script.json").write_text(json.dumps(steps))
        self.run_program("edit", character, "script.json")
