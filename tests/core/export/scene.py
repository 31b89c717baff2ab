"""A character for the export tests: two tilted panels, five patterned materials, and base maps."""
import shutil

import numpy
from PIL import Image

from program import ProgramTest

MATERIALS = ("denim", "felt", "leather", "linen", "silk")
SLICE = 16
# A corner, its two edges, and the UVs that they span. The second panel's are mirrored.
PANELS = [((-1.0, 0.0, 0.6), (1.0, 0.0, -0.55), (0.0, 2.0, -0.9), (0.02, 0.02), (0.46, 0.96)),
          ((0.05, 0.0, -0.5), (0.95, 0.0, 0.7), (0.0, 2.0, 0.8), (0.98, 0.02), (-0.46, 0.96))]


def unit(vector):
    return vector / numpy.linalg.norm(vector)


def panel_vertices():
    """Positions, normals, tangents with their sign, and UVs: three rows a triangle."""
    rows = []
    for corner, right, up, first_uv, uv_span in (map(numpy.array, panel) for panel in PANELS):
        normal, sign = unit(numpy.cross(right, up)), numpy.sign(uv_span[0])
        for x, y in ((0, 0), (1, 0), (1, 1), (0, 0), (1, 1), (0, 1)):
            rows.append((corner + x * right + y * up, normal, (*unit(right) * sign, sign),
                         first_uv + uv_span * (x, y)))
    return [numpy.array(column) for column in zip(*rows)]


def pattern(seed, channels):
    """Smooth and tiling, with no symmetry that could hide a flip; from -1 to 1."""
    y, x = numpy.mgrid[:SLICE, :SLICE] * 2 * numpy.pi / SLICE
    phases = numpy.random.default_rng(seed).uniform(0, 6, (channels, 3))
    return numpy.stack([(numpy.sin(x + a) + numpy.sin(y + b) + numpy.sin(x + 2 * y + c)) / 3
                        for a, b, c in phases], -1)


def to_bytes(signed):
    return numpy.round(signed * 127.5 + 127.5).astype("u1")


def normal_map(seed):
    lean = pattern(seed, 2) * 0.6
    return to_bytes(numpy.dstack([lean, numpy.sqrt(1 - (lean ** 2).sum(-1))]))


def pixels(file):
    with Image.open(file) as image:
        return numpy.array(image)


def tree(folder):
    return {str(file.relative_to(folder)): file.read_bytes() if file.is_file() else None
            for file in folder.rglob("*")}


def stroke(material, start, end, **more):
    return {"op": "stroke", "material": material, "uv": [start, end], "radius": 0.13, **more}


class SceneTest(ProgramTest):
    """Has cast.mwlib and hero.mwchar, filled with denim under strokes of felt and leather."""

    def setUp(self):
        super().setUp()
        self.out = self.folder / "out"
        self.run_program("library", "new", "cast.mwlib", "--size", SLICE)
        for seed, name in enumerate(MATERIALS):
            self.save(f"{name}_n.png", normal_map(seed))
            self.save(f"{name}_h.png", to_bytes(pattern(10 + seed, 1))[..., 0])
            self.save(f"{name}_c.png", to_bytes(pattern(20 + seed, 4) * 0.7))
            self.run_program("library", "add", "cast.mwlib", name, "--normal", f"{name}_n.png",
                             "--height", f"{name}_h.png", "--color", f"{name}_c.png", "--green",
                             "up", "scale_x=1.1", "scale_y=0.8", f"rotation={seed * 25}",
                             "center=false")
        self.write_mesh("Body")
        self.new_character("hero.mwchar")

    def save(self, name, texels):
        Image.fromarray(texels).save(self.folder / name)

    def write_mesh(self, material):
        positions, normals, _, uvs = panel_vertices()
        lines = [f"{key} {' '.join(map(str, row))}"
                 for key, rows in (("v", positions), ("vn", normals), ("vt", uvs)) for row in rows]
        lines += ["mtllib panels.mtl", f"usemtl {material}"]
        lines += ["f " + " ".join(f"{at}/{at}/{at}" for at in range(first, first + 3))
                  for first in range(1, len(positions), 3)]
        (self.folder / "panels.obj").write_text("\n".join(lines) + "\n", encoding="utf-8")
        (self.folder / "panels.mtl").write_text(f"newmtl {material}\nKd 0.6 0.5 0.4\n",
                                                encoding="utf-8")

    def new_character(self, name):
        (self.folder / name).parent.mkdir(exist_ok=True)
        self.run_program("new", name, "--mesh", "panels.obj", "--library", "cast.mwlib", "--size",
                         64, "--unit", "m")
        self.edit([{"op": "fill", "material": "denim"},
                   stroke("felt", [0.1, 0.2], [0.9, 0.4], hardness=0.3),
                   stroke("leather", [0.2, 0.9], [0.7, 0.1], hardness=0.3)], name)

    def copy_character(self, name):
        shutil.copy(self.folder / "hero.mwchar", self.folder / name)

    def paint(self, *steps):
        self.edit(list(steps), "hero.mwchar")

    def add_base_maps(self, **more):
        self.save("base_c.png", to_bytes(pattern(30, 4) * 0.8))
        self.save("base_n.png", normal_map(31))
        self.save("base_orm.png", to_bytes(pattern(32, 3)))
        self.paint({"op": "base_maps", "color_map": "base_c.png", "normal_map": "base_n.png",
                    "roughness_map": "base_orm.png", "roughness_channel": "g",
                    "occlusion_map": "base_orm.png", "emissive_map": "base_c.png",
                    "emissive": "#406080", **more})

    def export(self, *arguments, characters=("hero.mwchar",), target="files"):
        return self.json_from("export", *characters, "--to", self.out, "--target", target,
                              *arguments)
