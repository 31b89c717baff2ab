import unittest

import numpy
from PIL import Image

from program import ProgramTest


class RenderTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.make_square()
        self.edit([{"op": "fill", "material": "denim"},
                   {"op": "stroke", "material": "linen", "uv": [[0.25, 0.75]], "radius": 0.1}])

    def render(self, *options):
        report = self.json_from("render", "square.mwchar", "--to", "out.png", *options)
        return report, numpy.array(Image.open(self.folder / "out.png"))

    def test_the_frame_places_each_exported_byte(self):
        report, pixels = self.render("--mode", "mask", "--size", "300x200")
        self.assertEqual(pixels.shape, (200, 300, 4))
        self.assertEqual(report["triangles"], 2)
        (left, bottom), (right, top) = report["frame"]["min"], report["frame"]["max"]
        x, y = numpy.meshgrid(left + (numpy.arange(300) + 0.5) / 300 * (right - left),
                              top - (numpy.arange(200) + 0.5) / 200 * (top - bottom))
        inside = (abs(x - 0.5) < 0.5) & (abs(y - 0.5) < 0.5)
        numpy.testing.assert_array_equal(pixels[..., 3], inside * 255)
        away = numpy.hypot(x - 0.25, y - 0.75)
        self.assertEqual(set(pixels[inside][:, :3].flat), {32, 223})
        self.assertEqual(set(pixels[away < 0.09][:, 0]), {223})
        self.assertEqual(set(pixels[inside & (away > 0.11)][:, 0]), {32})

    def test_the_default_is_lit_from_the_front_on_transparency(self):
        _, pixels = self.render()
        self.assertEqual(pixels.shape, (1024, 1024, 4))
        self.assertEqual(pixels[0, 0, 3], 0)
        self.assertEqual(pixels[512, 512, 3], 255)
        _, wire = self.render("--mode", "wire")
        self.assertLess(wire[400:600, 512, 1].min(), pixels[400:600, 512, 1].min() - 30)
        report, back = self.render("--view", "back", "--size", "32x32")
        self.assertAlmostEqual(report["frame"]["min"][0] + report["frame"]["max"][0], -1, 4)
        self.assertFalse(back.any())

    def test_bad_input_is_refused_and_writes_nothing(self):
        for options, named in ((["--size", "0x5"], "0x5"), (["--size", "9000x10"], "8192"),
                               (["--mode", "x-ray"], "--mode"), (["--time", "1e30"], "--time"),
                               (["--environment", "sky.exr", "--size", "8x8"], "sky.exr")):
            self.assertIn(named, self.refusal("render", "square.mwchar", "--to", "a.png", *options))
        self.assertFalse((self.folder / "a.png").exists())
        self.assertIn(".png", self.refusal("render", "square.mwchar", "--to", "square.mwchar"))
        self.assertIn("gone.mwchar", self.refusal("render", "gone.mwchar", "--to", "a.png"))


if __name__ == "__main__":
    unittest.main()
