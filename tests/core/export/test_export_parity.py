"""Draws each export as its engine would, and compares the surface with the viewport's.

Pictures, import settings and constants all come from the export, and the mesh is converted as each
engine's importer does. MASKWRIGHT_THOROUGH=1 draws every case in every engine.
"""
import os
import re
import unittest

import numpy

import fake_unreal
import gl
import hlsl
import unity
import unreal_editor
from scene import SceneTest, panel_vertices, pixels, stroke

SIDE = 160
TIME = 1.5
COLOR, NORMAL, EMISSION = range(3)
PASS_THROUGH = """
    float4 ToClip0, ToClip1;
    struct Corner { float4 pixel : SV_POSITION; float3 position : TEXCOORD0;
                    float3 normal : TEXCOORD1; float4 tangent : TEXCOORD2; float2 uv : TEXCOORD3; };
    Corner main(float3 position : POSITION, float3 normal : NORMAL, float4 tangent : TANGENT,
                float2 uv : TEXCOORD0) {
        float4 place = float4(position, 1);
        Corner corner = { float4(dot(ToClip0, place), dot(ToClip1, place), 0, 1), position, normal,
                          tangent, uv };
        return corner;
    }"""
# Our axes to the engine's; both change handedness.
UNITY_AXES = numpy.diag([-1.0, 1, 1])
UNREAL_AXES = numpy.array([[1.0, 0, 0], [0, 0, 1], [0, 1, 0]])


def to_srgb(light):
    light = light.clip(0, 1)
    return numpy.where(light < 0.0031308, light * 12.92, 1.055 * light ** (1 / 2.4) - 0.055)


def rgba(texels):
    texels = numpy.dstack([texels] * 3) if texels.ndim == 2 else texels
    opaque = numpy.full((*texels.shape[:2], 4 - texels.shape[2]), 255, "u1")
    return numpy.concatenate([texels, opaque], -1)


def unity_texture(file):
    importer = unity.importer_of(file)
    texels = rgba(pixels(file))
    if importer["alphaUsage"] == "0":
        texels[..., 3] = 255
    if importer["textureType"] == "1":  # DXT5nm.
        texels = texels[..., [3, 1, 1, 0]]
    if importer["textureShape"] == "4":
        texels = numpy.array([cell for row in numpy.vsplit(texels, int(importer["flipbookRows"]))
                              for cell in numpy.hsplit(row, int(importer["flipbookColumns"]))])
    return (texels[..., ::-1, :, :], importer["mipmaps"]["sRGBTexture"] == "1",
            importer["textureSettings"]["filterMode"] == "0")


def unreal_texture(texture):
    values = texture.values
    assert not values["flip_green_channel"]
    texels = numpy.array([numpy.array(picture) for picture in texture.pictures])
    if values["compression_settings"].name in ("TC_NORMALMAP", "TC_GRAYSCALE"):
        texels[..., 2 if values["compression_settings"].name == "TC_NORMALMAP" else 1:3] = 0
    return (texels if texture.kind == "Texture2DArray" else texels[0], values["srgb"],
            values["filter"].name == "TF_NEAREST")


class ParityTest(SceneTest):
    @classmethod
    def setUpClass(cls):
        cls.gl = gl.Context()

    def draw(self, stages, vectors, textures, is_unreal=False, is_gamma=False):
        """Colour, normal and emission, as the viewport's modes would write them."""
        axes, scale = (UNREAL_AXES, 100) if is_unreal else (UNITY_AXES, 1)
        positions, normals, tangents, uvs = panel_vertices()
        # A mirror turns the bitangent's sign, and in Unreal V running down turns it back.
        tangents = numpy.column_stack(
            [tangents[:, :3] @ axes, tangents[:, 3] * (1 if is_unreal else -1)])
        attributes = [positions @ axes * scale, normals @ axes, tangents,
                      uvs * (1, -1) + (0, 1) if is_unreal else uvs]
        low, high = (numpy.array(self.frame[key]) for key in ("min", "max"))
        vectors = {name.lstrip("_"): value for name, value in vectors.items()}
        for row in range(2):
            vectors[f"ToClip{row}"] = (*(axes[row] / scale * 2 / (high - low)[row]),
                                       -(high + low)[row] / (high - low)[row])
        vectors.update(ToClip2=(0, 0, -0.1, 0), ToClip3=(0, 0, 0, 1),
                       unity_OrthoParams=(0, 0, 0, 1), Time=(TIME, ) * 4,
                       ProjectionParams=(1, 0, 0, 0), ScreenParams=(SIDE, ) * 4,
                       ViewSize=(SIDE, ) * 4, WorldSpaceCameraPos=(0, 1, 9, 0),
                       unity_WorldTransformParams=(0, 0, 0, 1))
        program = self.gl.program(stages)
        shown = []
        for value in (COLOR, NORMAL, EMISSION):
            self.gl.set_uniforms(program, dict(vectors, Shown=(value, 0, 0, 0)), textures)
            picture = self.gl.draw(program, [values[::-1] for values in attributes], SIDE,
                                   "tesc" in stages).copy()
            rgb = picture[..., :3]
            rgb[:] = rgb @ axes.T / 2 + 0.5 if value == NORMAL else rgb if is_gamma else to_srgb(
                rgb)
            shown.append(picture * 255)
        return shown

    def unity_material(self, target, *arguments):
        self.export(*arguments, target=target)
        self.assets = unity.assets_by_guid(self.out)
        material = unity.Material(next(self.out.rglob("*.mat")), self.assets)
        return material, {name[1:]: unity_texture(file) for name, file in material.textures.items()
                          if file}

    def draw_shader(self, target, is_gamma=False):
        material, textures = self.unity_material(target)
        forward = unity.passes_of(material.shader)[0]
        source = hlsl.preprocess(forward.source, unity.STAND_INS,
                                 ["UNITY_COLORSPACE_GAMMA"] * is_gamma)
        stages = {stage: hlsl.compile_stage(source, stage, entry, True)
                  for stage, entry in forward.entries.items()}
        if "tese" in stages:  # Direct3D says this in the hull stage, and has the domain mirrored.
            stages["tese"] = re.sub(r"layout\(triangles.*\) in",
                                    "layout(triangles, fractional_odd_spacing, ccw) in",
                                    stages["tese"])
        if is_gamma:
            textures = {
                name: (texels, False, nearest)
                for name, (texels, _, nearest) in textures.items()
            }
        return self.draw(stages, material.vectors, textures, is_gamma=is_gamma)

    def pixel_stages(self, source):
        return {
            "vert": hlsl.compile_stage(PASS_THROUGH, "vert", "main", True),
            "frag": hlsl.compile_stage(hlsl.preprocess(source, unity.STAND_INS), "frag", "main",
                                       True)
        }

    def draw_urp(self):
        return self.draw_shader("unity-urp")

    def draw_builtin(self):
        return self.draw_shader("unity-builtin")

    def draw_gamma(self):
        return self.draw_shader("unity-builtin", is_gamma=True)

    def draw_hdrp(self):
        material, textures = self.unity_material("unity-hdrp")
        graph = unity.Graph(material.shader, self.assets)
        (node, ) = [
            node for node in graph.of_type("CustomFunctionNode") if "Surface" in node["m_Name"]
        ]
        source = graph.pixel_shader(
            node, "Show(BaseColor, normalize(mul(NormalTS, toWorld)), Emission) * Alpha")
        return self.draw(self.pixel_stages(source), material.vectors, textures)

    def draw_sub_graph(self):
        material, textures = self.unity_material("unity-urp", "--detail-step")
        graph = unity.Graph(next(self.out.rglob("*.shadersubgraph")), self.assets)
        source = graph.pixel_shader(graph.of_type("CustomFunctionNode")[0],
                                    "Show(Color, normalize(mul(Normal, toWorld)), 0)")
        vectors = dict(material.vectors, baseColor=material.vectors["_MwBaseColor"][:3],
                       baseNormal=(0, 0, 1))
        return self.draw(self.pixel_stages(source), vectors, textures)

    def draw_unreal(self):
        self.export(target="unreal")
        project = fake_unreal.make((5, 5))
        unreal_editor.run_script(project, self.out)
        instance = project.assets["/Game/Maskwright/Characters/hero/MI_hero_Body"]
        master = instance.values["parent"]
        color, normal, glow, alpha = (master.wires[f"MP_{pin}"][1] or "Return" for pin in
                                      ("BASE_COLOR", "NORMAL", "EMISSIVE_COLOR", "OPACITY_MASK"))
        source = unreal_editor.pixel_shader(
            unreal_editor.custom_nodes(master)["surface"],
            f"float4(Shown.x == 0 ? {color} : Shown.x == 1 ? normalize(mul({normal}, toWorld)) "
            f": {glow}, 1) * {alpha}")
        values = instance.parameters.items()
        return self.draw(
            self.pixel_stages(source),
            {name: tuple(vars(value).values())
             for name, value in values if hasattr(value, "r")},
            {name: unreal_texture(value)
             for name, value in values if hasattr(value, "pictures")}, is_unreal=True)

    def compare(self, *engines, also=("urp", "builtin", "hdrp", "unreal"), share=0.995):
        viewport = []
        for mode in ("color", "normals"):
            self.frame = self.json_from("render", "hero.mwchar", "--to", "view.png", "--mode", mode,
                                        "--size", f"{SIDE}x{SIDE}", "--time", TIME)["frame"]
            viewport.append(pixels(self.folder / "view.png"))
        covered = viewport[COLOR][..., 3] == 255
        self.assertGreater(covered.mean(), 0.3)
        self.assertGreater(min(picture[covered, :3].std(0).min() for picture in viewport), 5)
        glows = []
        for engine in dict.fromkeys(engines + also * bool(os.environ.get("MASKWRIGHT_THOROUGH"))):
            drawn = getattr(self, f"draw_{engine}")()
            for value, name in ((COLOR, "colour"), (NORMAL, "normal")):
                with self.subTest(engine=engine, value=name):
                    close = abs(drawn[value] - viewport[value]).max(-1) <= 2
                    print(f"{engine} {name}: {close[covered].mean():.2%} within 2/255")
                    self.assertGreaterEqual(close[covered].mean(), share)
                    self.assertLess((drawn[value][viewport[value][..., 3] == 0, 3] > 0).mean(),
                                    0.005)
            glows.append(drawn[EMISSION][covered])
        return glows

    def set_option(self, material, *options):
        self.run_program("library", "set", "cast.mwlib", material, *options)

    def test_smooth_index_overlay_over_base_maps_with_a_cut_out(self):
        self.add_base_maps(green="down", alpha_cutoff=0.3)
        self.paint(stroke("linen", [0.1, 0.6], [0.4, 0.6]), stroke("silk", [0.6, 0.8], [0.9, 0.8]))
        self.compare("urp", "unreal", "hdrp")

    def test_hard_index_in_a_gamma_project_and_as_a_sub_graph(self):
        self.set_option("felt", "mode=overlap", "value=0.3", "threshold=0.3")
        self.paint({"op": "configure", "border": "hard"})
        self.compare("gamma", "sub_graph")

    def test_blend_with_overlap(self):
        self.set_option("leather", "mode=overlap", "value=0.2", "threshold=0.3")
        self.paint({"op": "configure", "mask": "blend"})
        self.compare("builtin", "unreal")

    def test_splat4_with_local_triplanar(self):
        self.set_option("felt", "projection=triplanar", "sharpness=2")
        self.paint({"op": "configure", "mask": "splat4"})
        self.compare("urp", "unreal")

    def test_splat5_with_world_triplanar_and_an_effect(self):
        self.set_option("denim", "projection=triplanar", "sharpness=2")
        self.paint(stroke("linen", [0.1, 0.6], [0.4, 0.6]), stroke("silk", [0.6, 0.8], [0.9, 0.8]),
                   {"op": "configure", "mask": "splat5", "triplanar_space": "world"},
                   {"op": "effect", "projection": "screen", "texture": "felt_c.png"})
        first, *others = self.compare("urp", "unreal")
        # The viewport has no mode for emission alone, but the engines must agree on it.
        self.assertGreater(first[:, :3].std(0).min(), 2)
        for glow in others:
            self.assertGreaterEqual((abs(glow - first).max(-1) <= 2).mean(), 0.995)

    def test_displacement_moves_the_surface_as_in_the_viewport(self):
        for material in ("denim", "felt"):
            self.set_option(material, "height_scale=0.06")
        self.paint({"op": "configure", "tessellation": "uniform", "max_factor": 47})
        # The viewport is multisampled, and so blends the tiny triangles that share a pixel.
        self.compare("urp", also=("builtin",), share=0.98)


if __name__ == "__main__":
    unittest.main()
