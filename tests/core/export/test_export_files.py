"""The plain files, read back with Pillow and with the formats' own specifications."""
import io
import json
import struct
import unittest
import zlib

import numpy
from PIL import Image

import hlsl
from scene import MATERIALS, SLICE, SceneTest, normal_map, pixels


def exr_channel(file):
    """A one-channel, ZIP-compressed, float scan-line image."""
    data = file.read_bytes()
    _, _, right, bottom = struct.unpack_from("<4i", data, data.index(b"dataWindow\0box2i\0") + 21)
    at = 8
    while data[at]:  # Attributes: name, type, size, value.
        at = data.index(b"\0", data.index(b"\0", at) + 1) + 1
        at += 4 + struct.unpack_from("<i", data, at)[0]
    rows = b""
    for offset in struct.unpack_from(f"<{bottom // 16 + 1}Q", data, at + 1):
        (size,) = struct.unpack_from("<i", data, offset + 4)
        block = data[offset + 8:offset + 8 + size]
        if size < 16 * 4 * (right + 1):
            deltas = numpy.frombuffer(zlib.decompress(block), "u1").astype(int)
            block = ((numpy.cumsum(deltas - 128) + 128) % 256).astype("u1").reshape(2,
                                                                                    -1).T.tobytes()
        rows += block
    return numpy.frombuffer(rows, "<f4").reshape(bottom + 1, right + 1)


def dds_slices(file):
    """Pillow sees only the first slice, so each is cut out and shown to it as a file of its own."""
    data = file.read_bytes()
    mips, (code, _, _, count) = struct.unpack_from("<I", data,
                                                   28)[0], struct.unpack_from("<4I", data, 128)
    sides = [SLICE >> level for level in range(mips)]
    size = {28: sum(side * side * 4 for side in sides), 61: sum(side * side for side in sides)}.get(
        code, sum(max(side // 4, 1) ** 2 for side in sides) * (8 if code in (71, 80) else 16))
    assert sides[-1] == 1 and len(data) == 148 + size * count
    for start in range(148, len(data), size):
        body, header = data[start:start + size], data[:148]
        if code == 61:
            yield code, numpy.frombuffer(body, "u1", SLICE * SLICE).reshape(SLICE, SLICE)
        elif code in (71, 77, 80):  # Pillow 9.4 knows these by their old names alone.
            name = {71: b"DXT1", 77: b"DXT5", 80: b"ATI1"}[code]
            yield code, pixels(io.BytesIO(header[:84] + name + header[88:128] + body))
        else:
            yield code, pixels(io.BytesIO(header + body))


class PlainFilesTest(SceneTest):
    def test_the_mask_holds_the_greys_of_the_materials_painted(self):
        result = self.export()
        (mask,) = result["masks"]
        self.assertEqual((mask["character"], mask["set"], mask["type"]), ("hero", "Body", "index"))
        self.assertEqual([(item["name"], item["value"]) for item in result["materials"]],
                         list(zip(MATERIALS, (26, 77, 128, 179, 230))))
        texels = pixels(self.out / mask["file"])
        self.assertEqual(set(texels.flat), {26, 77, 128})
        # V is up: felt starts at (0.1, 0.2), and leather at (0.2, 0.9).
        self.assertEqual((texels[51, 6], texels[6, 13], texels[6, 57]), (77, 128, 26))

    def test_wide_formats_hold_the_middle_of_each_bucket(self):
        def mask(*arguments):
            return self.out / self.export(*arguments)["masks"][0]["file"]

        narrow = pixels(mask())
        middles = (narrow.astype(int) * 5 // 256 + 0.5) / 5
        numpy.testing.assert_array_equal(pixels(mask("--mask-format", "tga")), narrow)
        numpy.testing.assert_allclose(pixels(mask("--mask-format", "png16")), middles * 65535,
                                      atol=0.51)
        numpy.testing.assert_array_equal(exr_channel(mask("--mask-format", "exr")),
                                         middles.astype("f4"))
        self.assertEqual(len(list(self.out.rglob("*_Mask.*"))), 1)

    def test_a_splat_keeps_its_colour_under_zero_alpha(self):
        self.paint({"op": "configure", "mask": "splat4", "channels": ["denim", "felt", "leather"]})
        (mask,) = self.export()["masks"]
        self.assertEqual(mask["channels"][:3], ["denim", "felt", "leather"])
        self.assertEqual(list(pixels(self.out / mask["file"])[6, 57]), [255, 0, 0, 0])

    def test_slices_atlas_and_dds_hold_the_same_texels(self):
        arrays = self.export()["arrays"]
        self.assertEqual(set(arrays), {"normal", "height", "color"})
        for kind, array in arrays.items():
            atlas = pixels(self.out / array["atlas"])
            self.assertEqual((array["columns"], array["rows"]), (3, 2))
            cells = [cell for row in numpy.vsplit(atlas, 2) for cell in numpy.hsplit(row, 3)]
            for index, (_, texels) in enumerate(dds_slices(self.out / array["dds"])):
                source = pixels(self.folder / f"{MATERIALS[index]}_{kind[0]}.png")
                for form in (pixels(self.out / array["slices"][index]), cells[index],
                             texels[..., :3] if kind == "normal" else texels):
                    numpy.testing.assert_allclose(form.astype(int), source, atol=1)
            self.assertEqual(index, 4)

    def test_block_compression_stays_close_to_the_source(self):
        arrays = self.export("--dds", "bc")["arrays"]
        for kind, expected, channels in (("normal", 83, 2), ("height", 80, 1), ("color", 77, 4)):
            for index, (code, texels) in enumerate(dds_slices(self.out / arrays[kind]["dds"])):
                source = numpy.atleast_3d(pixels(self.out / arrays[kind]["slices"][index]))
                error = abs(
                    numpy.atleast_3d(texels)[..., :channels] - source[..., :channels].astype(int))
                self.assertEqual(code, expected)
                self.assertLess(error.mean(), 12 if kind == "color" else 4)

    def test_opaque_colours_take_bc1(self):
        for name in MATERIALS:
            self.run_program("library", "set", "cast.mwlib", name, "mode=overlap")
            self.save(f"{name}_c.png", normal_map(1))
        code, texels = next(
            dds_slices(self.out / self.export("--dds", "bc")["arrays"]["color"]["dds"]))
        self.assertEqual(code, 71)
        self.assertLess(abs(texels[..., :3] - normal_map(1).astype(int)).mean(), 12)

    def test_exr_heights_keep_sixteen_bits(self):
        heights = (numpy.arange(SLICE * SLICE).reshape(SLICE, SLICE) + 30000).astype("u2")
        Image.fromarray(heights).save(self.folder / "felt_h.png")
        file = self.export("--height-exr")["arrays"]["height"]["exr"][1]
        numpy.testing.assert_allclose(exr_channel(self.out / file) * 65535, heights, atol=0.01)

    def test_the_shading_source_compiles_and_is_given_all_that_it_declares(self):
        self.add_base_maps()
        self.export()
        material = json.loads((self.out / "Characters/hero/Body.material.json").read_text())
        source = (self.out / material["hlsl"]).read_text()
        hlsl.compile_stage(
            source + "float4 main(float2 uv : TEXCOORD0) : SV_Target { MwPoint at = "
            "mwBlankPoint(); at.uv = uv; return mwShade(at).color.rgbb; }", "frag", "main")
        source = (self.out / material["glsl"]).read_text()
        hlsl.run(["glslangValidator", "--stdin", "-S", "frag"], "#version 450\n" + source +
                 "out vec3 color; void main() { color = mwShade(mwBlankPoint()).color; }")
        declared = {line.split()[2].split("[")[0].strip(";") for line in source.splitlines()
                    if line.startswith("uniform")}
        self.assertEqual(declared, {*material["textures"], *material["constants"]})
        for file in material["textures"].values():
            self.assertTrue((self.out / file).is_file(), file)

    def test_the_legend_shows_each_exact_grey(self):
        self.export()
        column = pixels(self.out / "Libraries/cast/Legend.png")[:, 110, 0]
        self.assertEqual([column[60 + 32 * row] for row in range(5)], [26, 77, 128, 179, 230])

    def test_the_calibration_has_slices_in_reading_order(self):
        result = self.json_from("export", "--calibration", "--to", self.out)
        cells = pixels(self.out / result["masks"][0]["file"])[32::64, 32::64]
        self.assertEqual(list((cells.astype(int) * 16 // 256).flat), list(range(16)))
        normals = pixels(self.out / result["arrays"]["normal"]["slices"][0])
        self.assertGreater(normals[62, 42, 1], 200)  # The top of the dome leans up.
        self.assertTrue((self.out / "Characters/Calibration/Reference.png").is_file())
        self.assertEqual(self.json_from("export", "--calibration", "--to", self.out)["written"], [])

    def test_what_is_left_out_or_substituted_is_said(self):
        self.assertEqual(self.export()["notes"], [])
        self.paint({"op": "layer", "name": "Trial", "visible": False})
        hidden, unassigned = self.export()["notes"]
        self.assertIn('hidden layer "Trial"', hidden)
        self.assertIn('exported as "denim"', unassigned)

    def test_an_option_of_another_target_is_refused(self):
        self.assertIn("--package",
                      self.refusal("export", "hero.mwchar", "--to", self.out, "--package"))


if __name__ == "__main__":
    unittest.main()
