#!/usr/bin/python3
"""Renders the pictures of docs/look.md.

Usage: tools/look_pictures.py [NAME...]    after ./dev build; with no name, all of them
"""
import json
import math
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter  # type: ignore[import]

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = ROOT / "build/release/bin/maskwright"
SIDE = 240  # Pixels, of each panel in a strip.

Step = dict[str, object]


def sphere_obj(columns: int = 32, rows: int = 16) -> str:
    lines = []
    for row in range(rows + 1):
        for column in range(columns + 1):
            around = math.tau * (column % columns) / columns - math.pi
            ring = math.sin(math.pi * row / rows) if 0 < row < rows else 0
            place = (f"{ring * math.sin(around):.6f} {-math.cos(math.pi * row / rows):.6f} "
                     f"{ring * math.cos(around):.6f}")
            lines += [f"v {place}", f"vn {place}", f"vt {column / columns} {row / rows}"]
            if row < rows and column < columns:
                low = row * (columns + 1) + column + 1
                high = low + columns + 1
                faces = [(low, low + 1, high + 1)] * (row > 0)
                faces += [(low, high + 1, high)] * (row < rows - 1)
                lines += ["f " + " ".join(f"{at}/{at}/{at}" for at in face) for face in faces]
    return "\n".join(sorted(lines, key=lambda line: line.startswith("f")))


class Studio:
    """The demo and a unit sphere, in a scratch folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.run("demo", ".")
        (folder / "Ball.obj").write_text(sphere_obj())
        self.run("new", "Ball.mwchar", "--mesh", "Ball.obj", "--library", "Demo.mwlib",
                 "--unit", "m", "--size", "256")

    def run(self, *arguments: str) -> None:
        subprocess.run([PROGRAM, *arguments], cwd=self.folder, check=True,
                       stdout=subprocess.DEVNULL)

    def panel(self, character: str, steps: list[Step], options: str = "") -> Image.Image:
        shutil.copy(self.folder / f"{character}.mwchar", self.folder / "Panel.mwchar")
        (self.folder / "steps.json").write_text(json.dumps(steps))
        self.run("edit", "Panel.mwchar", "steps.json")
        self.run("render", "Panel.mwchar", "--to", "panel.png", "--backdrop",
                 "--size", f"{2 * SIDE}x{2 * SIDE}", *options.split())
        return Image.open(self.folder / "panel.png").convert("RGB").reduce(2)

    def ball(self, steps: list[Step], options: str = "") -> Image.Image:
        return self.panel("Ball", [configure(detail_scale=1), *steps], options)


def configure(**options: object) -> Step:
    return {"op": "configure", **options}


def fill(material: str) -> Step:
    return {"op": "fill", "material": material}


def override(material: str, **options: object) -> Step:
    return {"op": "override", "material": material, **options}


def dab(material: str, x: float, y: float, radius: float, hardness: float) -> Step:
    return {"op": "stroke", "material": material, "view": "front", "points": [[x, y]],
            "radius": radius, "hardness": hardness}


def tint(color: str) -> Step:
    return {"op": "base_maps", "color": color}


STONES = override("cobblestone", scale_x=4, scale_y=2, height_scale=0.04)
CHEST = "--zoom 5 --focus 0.53,0.4"


def masks(studio: Studio) -> list[Image.Image]:
    paint = [fill("linen"), dab("denim", -0.3, 0.3, 0.6, 0.3), dab("leather", 0.35, 0.2, 0.6, 0.3),
             dab("knit", 0, -0.4, 0.6, 0.3)]
    return [studio.ball([*paint, configure(mask=mask)], "--mode shaded-materials")
            for mask in ("index", "blend")] + [
            studio.ball([*paint, configure(mask=mask)], "--mode mask")
            for mask in ("index", "splat4")]


def borders(studio: Studio) -> list[Image.Image]:
    paint = [fill("linen"), dab("scales", -0.2, -0.2, 0.3, 1),
             override("scales", scale_x=24, scale_y=12)]
    styles = [configure(border="hard"), configure(border="smooth"),
              configure(height_blend=1), configure(border="dither")]
    return [studio.ball([*paint, style], "--mode shaded-materials --zoom 9") for style in styles]


def color(studio: Studio) -> list[Image.Image]:
    paint = [tint("#9a6a3c"), configure(mask="splat4"), dab("cobblestone", 0, 0, 1, 0.1)]
    variants: list[Step] = [{"mode": "overlay", "color_scale": 0}, {"mode": "overlay"},
                            {"mode": "overlap", "value": 0.05}, {"mode": "overlap", "value": 0.3}]
    return [studio.ball([*paint, STONES | variant]) for variant in variants]


def tessellation(studio: Studio) -> list[Image.Image]:
    stones = [STONES, fill("cobblestone")]
    silhouette = configure(tessellation="silhouette")
    return [studio.ball(stones), studio.ball([*stones, silhouette]),
            studio.ball([*stones, silhouette, configure(max_factor=12)],
                        "--mode wire --zoom 2 --focus 0.25,0.3"),
            studio.ball([*stones, silhouette], "--mode factors")]


def triplanar(studio: Studio) -> list[Image.Image]:
    scales = [fill("scales"), tint("#4f9a7a")]
    projected = override("scales", projection="triplanar", scale_x=0.8, scale_y=0.8)
    return [studio.ball([*scales, override("scales", scale_x=5, scale_y=2.5)], "--view top"),
            studio.ball([*scales, projected], "--view top"),
            studio.ball([*scales, projected | {"sharpness": 30}], "--view top")]


def effects(studio: Studio) -> list[Image.Image]:
    glow: Step = {"op": "effect", "texture": "Demo_maps/scales_height.png", "intensity": 0.6}
    variants: list[Step] = [
        {"projection": "triplanar-local", "scale": 1.5},
        {"projection": "cylindrical", "scale": 1.5, "tint": "#ff8a3c", "distortion": 0.15,
         "distortion_a": "Demo_maps/cobblestone_height.png", "distortion_a_scale": 0.5},
        {"projection": "screen", "tint": "#b070ff"},
        {"projection": "triplanar-local", "materials": ["brushed metal"]}]
    return [studio.panel("Sentinel", [glow | variant], "--zoom 2.2 --focus 0.5,0.3 --light raking")
            for variant in variants]


def modes(studio: Studio) -> list[Image.Image]:
    return [studio.panel("Wanderer", [], f"{CHEST} --mode {mode}")
            for mode in ("materials", "normals", "density", "checker")]


def lighting(studio: Studio) -> list[Image.Image]:
    return [studio.panel("Wanderer", [], f"{CHEST} {options}")
            for options in ("--detail split", "--light raking", "--light soft", "--light sun")]


def panorama(sky: str, horizon: str, lamp: str) -> Image.Image:
    """Latitude-longitude: a graded sky over dark ground, with two soft lamps."""
    size = (512, 256)
    depth = Image.linear_gradient("L").resize((size[0], size[1] // 2))
    picture = Image.new("RGB", size, "#383028")
    picture.paste(Image.composite(Image.new("RGB", depth.size, horizon),
                                  Image.new("RGB", depth.size, sky), depth))
    for left in (30, 330):
        ImageDraw.Draw(picture).ellipse((left, 40, left + 130, 115), lamp)
    return picture.filter(ImageFilter.GaussianBlur(6))


def environment(studio: Studio) -> list[Image.Image]:
    panels = []
    for colors in (("#5060b0", "#ff9850", "#fff0c0"), ("#102858", "#40e0d0", "#ff80f0")):
        picture = panorama(*colors)
        picture.save(studio.folder / "sky.png")
        panels += [picture.resize((SIDE, SIDE)),
                   studio.panel("Sentinel", [], "--zoom 2.2 --focus 0.5,0.3 --environment sky.png")]
    return panels


def wrong_import(studio: Studio) -> list[Image.Image]:
    paint = [fill("denim"), dab("leather", -0.15, 0.1, 0.28, 1),
             dab("scales", -0.15, 0.1, 0.24, 1), dab("linen", 0.15, -0.1, 0.25, 1),
             configure(border="hard")]
    return [studio.ball(paint, f"--mode materials --zoom 2.2 --wrong-import {fault}")
            for fault in ("none", "srgb", "bilinear", "mips", "compression")]


STRIPS: list[Callable[[Studio], list[Image.Image]]] = [
    masks, borders, color, tessellation, triplanar, effects, modes, lighting, environment,
    wrong_import]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        studio = Studio(Path(folder))
        for make in STRIPS:
            name = make.__name__.replace("_", "-")
            if sys.argv[1:] and name not in sys.argv[1:]:
                continue
            panels = make(studio)
            strip = Image.new("RGB", (SIDE * len(panels), SIDE))
            for index, panel in enumerate(panels):
                strip.paste(panel, (SIDE * index, 0))
            strip.save(ROOT / f"docs/images/look-{name}.jpg", quality=82)


if __name__ == "__main__":
    main()
