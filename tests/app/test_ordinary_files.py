"""Files and machines as users have them, and input past the limits."""
import json
import os
import shutil
import struct
import subprocess
import unittest
import zlib
from pathlib import Path
from unittest import mock

from PIL import Image

from program import PROGRAM, SQUARE_OBJ, ProgramTest

MODELS = Path("/usr/share/assimp/models")
TARGETS = ("files", "unity-urp", "unity-builtin", "unity-hdrp", "unreal")


class LocaleTest(ProgramTest):
    def results(self, name):
        """Every byte that a day's commands print or export, from the same two files."""
        shutil.copy(self.folder / "start.mwlib", self.folder / "cast.mwlib")
        shutil.copy(self.folder / "start.mwchar", self.folder / "square.mwchar")
        self.run_program("library", "set", "cast.mwlib", "felt", "scale_x=2.5", "rotation=12.25")
        self.run_program("reload", "square.mwchar", "--mesh", "taller.obj")
        self.edit([{"op": "fill", "material": "denim"},
                   {"op": "stroke", "material": "felt", "radius": 0.125, "uv": [[0.25, 0.5]]}])
        results = {"library": (self.folder / "cast.mwlib").read_bytes(),
                   "info": self.json_from("info", "square.mwchar")}
        for target in TARGETS:
            out = self.folder / f"{name}-{target}"
            self.run_program("export", "square.mwchar", "--to", out, "--target", target)
            results |= {(target, file.relative_to(out)): file.read_bytes()
                        for file in out.rglob("*") if file.is_file()}
        return results

    @unittest.skipUnless(Path("/usr/share/i18n/locales/de_DE").exists(), "no locale sources")
    def test_a_decimal_comma_changes_no_byte(self):
        subprocess.run(["localedef", "-i", "de_DE", "-f", "ISO-8859-1", self.folder / "de_DE"],
                       check=True)
        self.make_square()
        (self.folder / "taller.obj").write_text(SQUARE_OBJ.replace("v 1 1 0", "v 1 1.005 0"))
        (self.folder / "cast.mwlib").rename(self.folder / "start.mwlib")
        (self.folder / "square.mwchar").rename(self.folder / "start.mwchar")
        plain = self.results("plain")
        self.assertIn(b'"scale_x": 2.5', plain["library"])
        with mock.patch.dict(os.environ, LOCPATH=str(self.folder), LC_NUMERIC="de_DE",
                             LANG="C.UTF-8"):
            os.environ.pop("LC_ALL", None)
            self.assertEqual(subprocess.check_output(["locale", "decimal_point"]), b",\n")
            german = self.results("german")
        self.assertEqual([key for key in plain if plain[key] != german[key]], [])


@unittest.skipUnless(MODELS.exists(), "assimp-testmodels is not installed")
class ModelsTest(ProgramTest):
    def test_models_open_or_are_refused_for_a_true_cause(self):
        self.make_square()
        for name, cause in [
            ("Collada/duck.dae", None), ("FBX/spider.fbx", None),
            ("OBJ/spider.obj", None), ("glTF2/BoxTextured-glTF-Binary/BoxTextured.glb", None),
            ("Collada/library_animation_clips.dae", None),  # Spaces before its numbers.
            ("Collada/lights.dae", "no faces"), ("OBJ/box.obj", "no UVs"),
            ("glTF2/MissingBin/BoxTextured.gltf", "BoxTextured0.bin"),
            ("FBX/transparentTest.fbx", "as text"),  # Its zero bytes have become spaces.
            ("glTF/BoxTextured-glTF-Binary/BoxTextured.glb", "33 bytes shorter"),
        ]:
            with self.subTest(name):
                arguments = ("new", name.replace("/", "_") + ".mwchar", "--mesh", MODELS / name,
                             "--library", "cast.mwlib", "--size", 64)
                if cause:
                    self.assertIn(cause, self.refusal(*arguments))
                else:
                    self.run_program(*arguments)


def png_claiming(side):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
    header = b"IHDR" + struct.pack(">2I5B", side, side, 16, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT" + zlib.compress(bytes(999)))


@unittest.skipUnless(hasattr(os, "wait4"), "no way to measure a process")
class LimitsTest(ProgramTest):
    def measured(self, *arguments):
        """The message, and the most megabytes that the program or its child held."""
        with subprocess.Popen([PROGRAM, *arguments], cwd=self.folder, stdout=subprocess.DEVNULL,
                              stderr=subprocess.PIPE, encoding="utf-8") as process:
            message = process.stderr.read()
            usage = os.wait4(process.pid, 0)[2]
        return message, usage.ru_maxrss >> 10

    def assert_refused_cheaply(self, cause, *arguments):
        message, megabytes = self.measured(*arguments)
        self.assertIn(cause, message)
        self.assertLess(megabytes, self.usual + 100)

    def setUp(self):
        super().setUp()
        self.make_square()
        self.usual = self.measured("reload", "square.mwchar")[1]

    def test_images_that_are_or_claim_to_be_huge(self):
        samples = Path(os.environ["MASKWRIGHT_SOURCE"]) / "tests/samples/images"
        exr = (samples / "luminance-chroma.exr").read_bytes()
        psd = (samples / "layer-alpha.psd").read_bytes()
        Image.new("RGB", (8, 8)).save(self.folder / "small.bmp")
        bmp = (self.folder / "small.bmp").read_bytes()
        for side, cause in ((16384, "damaged"), (20000, "limit of 16384")):
            for name, data in {
                "a.png": png_claiming(side),
                "a.tga": struct.pack("<3B9x2H2B", 0, 0, 10, side, side, 32, 8) + bytes(999),
                "a.psd": psd[:14] + struct.pack(">2I", side, side) + psd[22:],
                "a.bmp": bmp[:18] + struct.pack("<2I", side, side) + bmp[26:],
                "a.exr": exr.replace(struct.pack("<4i", 0, 0, 31, 31),
                                     struct.pack("<4i", 0, 0, side - 1, side - 1)),
            }.items():
                with self.subTest(name, side=side):
                    (self.folder / name).write_bytes(data)
                    self.assert_refused_cheaply(cause, "import", "square.mwchar", name, "--as",
                                                "index")

    def test_too_many_triangles(self):
        count, copies = 30_000, 700  # One small mesh, placed many times.
        (self.folder / "zeros.bin").write_bytes(bytes(count * 36))
        (self.folder / "crowd.gltf").write_text(json.dumps({
            "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": list(range(copies))}],
            "nodes": [{"mesh": 0}] * copies,
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3",
                           "count": count * 3}],
            "bufferViews": [{"buffer": 0, "byteLength": count * 36}],
            "buffers": [{"uri": "zeros.bin", "byteLength": count * 36}]}))
        self.assert_refused_cheaply("20 million", "reload", "square.mwchar", "--mesh", "crowd.gltf")
        with open(self.folder / "sculpt.obj", "w") as sculpt:
            for _ in range(1001):
                sculpt.write("f 1 2 3 4 5 6 7 8 9 1 2 3 4 5 6 7 8 9 1 2 3 4\n" * 1000)
        self.assert_refused_cheaply("20 million", "reload", "square.mwchar", "--mesh", "sculpt.obj")

    def test_too_much_json_and_too_many_slices_or_layers(self):
        with open(self.folder / "script.json", "wb") as script:
            script.truncate(1 << 30)
        self.assert_refused_cheaply("limit of 64 MB", "edit", "square.mwchar", "script.json")
        library = json.loads((self.folder / "cast.mwlib").read_text())
        library["materials"] *= 33
        (self.folder / "full.mwlib").write_text(json.dumps(library))
        self.assert_refused_cheaply("128", "info", "full.mwlib")
        steps = [{"op": "layer", "action": "add"}] * 256
        (self.folder / "script.json").write_text(json.dumps(steps))
        self.assert_refused_cheaply("256", "edit", "square.mwchar", "script.json")


if __name__ == "__main__":
    unittest.main()
