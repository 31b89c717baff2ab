"""The `library` and `import` commands. Images are made, and exports read, with Pillow."""
import json
import unittest

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from program import ASSETS, ProgramTest, needs_assets

NAMES = ["denim", "felt", "leather", "linen"]
GREYS = [32, 96, 159, 223]


class LibraryTest(ProgramTest):
    def listed(self):
        return [(m["name"], m["value"]) for m in self.json_from("info", "cast.mwlib")["materials"]]

    def test_greys_follow_the_order(self):
        self.make_square()
        self.run_program("library", "move", "cast.mwlib", "LINEN", 0)
        self.assertEqual(self.listed(), list(zip(["linen", "denim", "felt", "leather"], GREYS)))
        self.run_program("library", "remove", "cast.mwlib", "felt", "--into", "denim")
        self.run_program("library", "rename", "cast.mwlib", "denim", "jeans")
        self.run_program("library", "configure", "cast.mwlib", "--reserve", 4)
        self.assertEqual(self.listed(), list(zip(["linen", "jeans", "leather"], GREYS)))

    def test_refusals_change_nothing(self):
        self.make_square()
        (self.folder / "bad.png").write_bytes(b"not a picture")
        before = (self.folder / "cast.mwlib").read_bytes()
        for arguments, named in [
            (["new", "cast.mwlib"], "already exists"),
            (["add", "cast.mwlib", "Denim"], "taken"),
            (["add", "cast.mwlib", "silk", "--height", "bad.png"], "bad.png"),
            (["add", "cast.mwlib", "silk", "--green", "left"], "up, down"),
            (["set", "cast.mwlib", "denim", "scale_x=4", "sclae_y=4"], "sclae_y"),
            (["set", "cast.mwlib", "denim", "value=0,5"], "point for decimals"),
            (["set", "cast.mwlib", "denim", "scale_x=nan"], "scale_x"),
            (["move", "cast.mwlib", "denim", 4], "0 to 3"),
            (["remove", "cast.mwlib", "denim", "--into", "silk"], "silk"),
            (["remove", "cast.mwlib", "denim", "--into", ""], "no material named"),
        ]:
            with self.subTest(arguments):
                self.assertIn(named, self.refusal("library", *arguments))
        self.assertEqual((self.folder / "cast.mwlib").read_bytes(), before)

    @needs_assets
    def test_green_is_found_unless_given(self):
        normal = ASSETS / "textures/leather/Leather_008_Normal.jpg"
        self.run_program("library", "new", "cast.mwlib")
        self.run_program("library", "add", "cast.mwlib", "a", "--normal", normal, "scale_x=3")
        self.run_program("library", "add", "cast.mwlib", "b", "--normal", normal, "--green", "up")
        stored = json.loads((self.folder / "cast.mwlib").read_text())["materials"]
        self.assertEqual([(m["green"], m["scale_x"]) for m in stored], [("down", 3), ("up", 8)])


def shapes(ground, disc, band=None, size=256):
    """Anti-aliased, and which of the three colours covers each texel's centre."""
    def draw(scale, mode, colors):
        image = Image.new(mode, (size * scale,) * 2, colors[0])
        pen, unit = ImageDraw.Draw(image), size * scale / 100
        pen.ellipse([12 * unit, 9 * unit, 61 * unit, 64 * unit], fill=colors[1])
        if band is not None:
            pen.polygon([(x * unit, y * unit) for x, y in [(0, 72), (100, 80), (100, 93), (0, 88)]],
                        fill=colors[2])
        return image
    soft = draw(8, "L" if isinstance(ground, int) else "RGB", [ground, disc, band])
    truth = np.array(draw(8, "L", [0, 1, 2]))[4::8, 4::8]
    return soft.resize((size, size), Image.BOX), truth


class ImportTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.make_square()
        self.blank = (self.folder / "square.mwchar").read_bytes()

    def exported(self):
        mask = self.json_from("export", "square.mwchar", "--to", "out")["masks"][0]["file"]
        return Image.open(self.folder / "out" / mask).copy()

    def imported(self, image, kind, *arguments, name="mask.png", **saving):
        """The slice of each texel, after importing into an unpainted square."""
        (self.folder / "square.mwchar").write_bytes(self.blank)
        image.save(self.folder / name, **saving)
        self.run_program("import", "square.mwchar", name, "--as", kind, *arguments)
        return np.array(self.exported()) // 64

    def assert_follows(self, slices, truth, meaning):
        """Each texel has a slice that truly lies within two texels of it, and nearly all match."""
        expected = np.array(meaning)[truth]
        padded = np.pad(expected, 2, mode="edge")
        windows = np.lib.stride_tricks.sliding_window_view(padded, (5, 5))
        self.assertEqual((windows != slices[..., None, None]).all(axis=(2, 3)).sum(), 0)
        self.assertGreater((slices == expected).mean(), 0.995)

    def test_soft_edges_never_become_a_third_slice(self):
        for greys in (GREYS, [0, 85, 170, 255]):
            soft, truth = shapes(greys[0], greys[3], greys[1])
            for case, image, name, saving in [
                ("anti-aliased", soft, "mask.png", {}),
                ("blurred", soft.filter(ImageFilter.GaussianBlur(3)), "mask.png", {}),
                ("jpeg", soft, "mask.jpg", {"quality": 85}),
                ("poor jpeg", soft, "mask.jpg", {"quality": 30}),
                ("larger", soft.resize((700, 600), Image.BICUBIC), "mask.tga", {}),
            ]:
                with self.subTest(case, greys=greys):
                    slices = self.imported(image, "index", name=name, **saving)
                    self.assert_follows(slices, truth, [0, 3, 1])

    def test_close_greys_survive_jpeg(self):
        soft, truth = shapes(8 + 16 * 4, 8 + 16 * 11, 8 + 16 * 5)
        names = ["felt"] * 16
        names[4], names[11], names[5] = "denim", "linen", "leather"
        slices = self.imported(soft, "index", "--materials", ",".join(names), name="mask.jpg",
                               quality=75)
        self.assert_follows(slices, truth, [0, 3, 2])

    def test_exact_codes_are_literal(self):
        slices = np.random.default_rng(1).integers(0, 4, (256, 256))
        for levels in (np.uint8(GREYS), np.uint8([0, 85, 170, 255]),
                       np.uint16([8192, 24576, 40959, 57343])):
            np.testing.assert_array_equal(self.imported(Image.fromarray(levels[slices]), "index"),
                                          slices)

    def test_a_thin_line_survives_in_a_soft_mask(self):
        soft, _ = shapes(32, 223)
        pixels = np.array(soft)
        pixels[220:223, 20:200] = [[96], [159], [96]]
        slices = self.imported(Image.fromarray(pixels), "index")
        self.assertTrue((slices[221, 20:200] == 2).all())
        self.assertNotIn(1, slices)

    def test_lines_too_thin_to_be_flat_survive_jpeg(self):
        large = Image.new("L", (2048, 2048), 32)
        for line in range(8):
            ImageDraw.Draw(large).line([0, 250 * line, 2048, 250 * line + 170], 223, width=20)
        slices = self.imported(large.resize((256, 256), Image.BOX), "index", name="mask.jpg")
        self.assertEqual(set(slices.flat), {0, 3})
        self.assertGreater((slices == np.array(large)[4::8, 4::8] // 64).mean(), 0.99)

    def test_thin_lines_keep_their_slice_when_blur_dims_them(self):
        """Each slice, at each width and two slants, beside discs that show the blur."""
        large, lines = Image.new("L", (1024, 1024), 0), []
        pen = ImageDraw.Draw(large)
        for row in range(3):
            pen.ellipse([850, 40 + 340 * row, 1000, 300 + 340 * row], fill=row + 1)
            for column in range(8):
                x, y, lean = 50 + 100 * column, 30 + 340 * row, (0, 40)[column % 2]
                pen.line([x, y, x + lean, y + 280], row + 1, width=4 * (2 + column // 2))
                lines.append((row + 1, (x + lean // 2) // 4, (y + 140) // 4))
        soft = Image.fromarray(np.uint8(GREYS)[np.array(large)]).resize((256, 256), Image.BOX)
        for sigma, name in [(0.7, "mask.png"), (1, "mask.png"), (1.5, "mask.png"), (0, "mask.jpg"),
                            (1, "mask.jpg")]:
            with self.subTest(name, sigma=sigma):
                slices = self.imported(soft.filter(ImageFilter.GaussianBlur(sigma)), "index",
                                       name=name, quality=85)
                found = [set(slices[y - 25:y + 25, x - 9:x + 9].flat) for _, x, y in lines]
                self.assertEqual(found, [{0, meant} for meant, _, _ in lines])

    def test_an_opaque_alpha_is_no_splat_channel(self):
        slices = self.imported(Image.new("RGBA", (8, 8), (0, 200, 0, 255)), "splat4")
        self.assertEqual(set(slices.flat), {1})

    @needs_assets
    def test_shades_in_a_lit_bake_are_one_colour(self):
        bake = ASSETS / "textures/id_map/Chainmail004_1K_ID.jpg"
        self.run_program("import", "square.mwchar", bake, "--as", "colors", "--materials",
                         "#ff0000=denim,#00ff00=felt,#0000ff=leather,#ffff00=linen")
        for share in self.json_from("info", "square.mwchar")["sets"][0]["coverage"].values():
            self.assertAlmostEqual(share, 0.2, delta=0.02)  # Four equal rings, and black gaps.

    def test_another_count_is_refused_and_named(self):
        for count, greys in [(8, [16, 112, 239]), (16, [0, 17, 238]), (5, [26, 77, 179])]:
            shapes(*greys)[0].save(self.folder / "mask.png")
            self.assertIn(f"N = {count}:",
                          self.refusal("import", "square.mwchar", "mask.png", "--as", "index"))
        self.assertEqual((self.folder / "square.mwchar").read_bytes(), self.blank)

    def test_colour_edges_never_become_the_colour_between(self):
        soft, truth = shapes((250, 0, 0), (0, 0, 250), (125, 0, 125))
        for name in ("mask.png", "mask.jpg"):
            with self.subTest(name):
                slices = self.imported(soft, "colors", "--materials",
                                       "#FF0000=felt, #0000ff=Linen,#800080=leather", name=name)
                self.assert_follows(slices, truth, [1, 3, 2])
        self.assertIn("#fa0000", self.refusal("import", "square.mwchar", "mask.png", "--as",
                                              "colors"))

    def test_every_mask_type_comes_back_as_it_left(self):
        strokes = [{"op": "stroke", "material": name, "radius": 0.2, "hardness": 0.1,
                    "uv": [[0.1, 0.3 * row], [0.9, 0.9 - 0.25 * row]]}
                   for row, name in enumerate(NAMES[1:], 1)]
        for kind in ("index", "blend", "splat4", "splat5"):
            with self.subTest(kind):
                (self.folder / "square.mwchar").write_bytes(self.blank)
                self.edit([{"op": "fill", "material": "denim"}, *strokes])
                painted = np.array(self.exported()) // 64
                channels = {"channels": NAMES} if kind.startswith("splat") else {}
                configure = [{"op": "configure", "mask": kind, **channels}]
                self.edit(configure)
                mask = self.exported()
                np.testing.assert_array_equal(self.imported(mask, kind), painted)
                if kind != "blend":
                    self.edit(configure)
                    np.testing.assert_array_equal(np.array(self.exported()), np.array(mask))

    def test_splat_weights_above_one_are_scaled_down(self):
        self.imported(Image.new("RGB", (8, 8), (255, 255, 0)), "splat4")
        self.edit([{"op": "configure", "mask": "splat4"}])
        self.assertIn(self.exported().getpixel((9, 9)), [(128, 127, 0, 0), (127, 128, 0, 0)])


if __name__ == "__main__":
    unittest.main()
