"""Reads a Unity export as the editor would: by GUID, and through a YAML parser that is not ours."""
import itertools
import json
import re
from pathlib import Path

import yaml

STAND_INS = Path(__file__).parent / "unity_headers"
STAGES = {"vertex": "vert", "hull": "tesc", "domain": "tese", "fragment": "frag"}
FOG = [["", "FOG_LINEAR", "FOG_EXP", "FOG_EXP2"]]
SHORTCUTS = {
    "fog": FOG,
    "instancing": [["", "INSTANCING_ON"]],
    "shadowcaster": [["SHADOWS_DEPTH", "SHADOWS_CUBE"]],
    "fwdbase": [["DIRECTIONAL"], ["", "LIGHTPROBE_SH"], ["", "SHADOWS_SCREEN"],
                ["", "SHADOWS_SHADOWMASK"], ["", "LIGHTMAP_SHADOW_MIXING"]],
    "fwdadd_fullshadows": [[
        "POINT", "DIRECTIONAL", "SPOT", "POINT_COOKIE", "DIRECTIONAL_COOKIE", "SPOT SHADOWS_DEPTH",
        "DIRECTIONAL SHADOWS_SCREEN", "DIRECTIONAL_COOKIE SHADOWS_SCREEN", "POINT SHADOWS_CUBE",
        "POINT_COOKIE SHADOWS_CUBE SHADOWS_SOFT"]],
}


def read_yaml(file):
    """Scalars stay strings, so that a GUID of digits is not taken for a number."""
    documents = yaml.load_all(Path(file).read_text(encoding="utf-8"), yaml.BaseLoader)
    return next(documents)


def assets_by_guid(folder):
    return {read_yaml(meta)["guid"]: meta.with_suffix("") for meta in folder.rglob("*.meta")}


def importer_of(texture):
    return read_yaml(f"{texture}.meta")["TextureImporter"]


class Material:
    def __init__(self, file, assets):
        self.yaml = read_yaml(file)["Material"]
        saved = {
            key: {name: value
                  for item in items for name, value in item.items()}
            for key, items in self.yaml["m_SavedProperties"].items() if isinstance(items, list)
        }
        self.shader = assets.get(self.yaml["m_Shader"]["guid"])
        self.references = {name: item["m_Texture"] for name, item in saved["m_TexEnvs"].items()}
        self.textures = {name: assets.get(reference.get("guid"))
                         for name, reference in self.references.items()}
        self.vectors = {name: [float(color[channel]) for channel in "rgba"]
                        for name, color in saved["m_Colors"].items()}
        self.floats = saved["m_Floats"]


class Pass:
    def __init__(self, name, source):
        self.name = name
        self.source = source
        self.entries = {STAGES[stage]: entry for stage, entry in
                        re.findall(r"#pragma (vertex|hull|domain|fragment) (\w+)", source)}

    def keyword_groups(self, version):
        source = re.sub(r"#if UNITY_VERSION >= (\d+)(.*?)#else(.*?)#endif",
                        lambda match: match[2 if version >= int(match[1]) else 3], self.source,
                        flags=re.S)
        groups = []
        for kind, words in re.findall(r"#pragma multi_compile_?(\w*)(.*)", source):
            groups += SHORTCUTS.get(kind) or [[
                "" if word == "_" else word for word in words.split()
            ]]
        return groups

    def keyword_sets(self):
        """Every combination of the keywords that the code, or a stand-in, can tell apart."""
        code = re.sub(r"#pragma.*", "", self.source)
        groups = [group for group in self.keyword_groups(202230)
                  if any(word and re.search(rf"\b{word}\b", code) for word in group)]
        return [" ".join(words).split() for words in itertools.product(*groups)]


def passes_of(shader):
    text = shader.read_text()
    shared = re.search(r"(?:HLSL|CG)INCLUDE(.*?)END(?:HLSL|CG)", text, re.S)[1]
    return [Pass(name, shared + code) for name, code in
            re.findall(r'Name "(\w+)".*?(?:HLSL|CG)PROGRAM(.*?)END(?:HLSL|CG)', text, re.S)]


class Graph:
    """A .shadergraph or .shadersubgraph, and the HLSL that Shader Graph would make of it."""

    GEOMETRY = {"PositionNode": "position", "NormalVectorNode": "normal", "TimeNode": "_Time.y",
                "TangentVectorNode": "tangent.xyz", "UVNode": "uv",
                "BitangentVectorNode": "cross(normal, tangent.xyz) * tangent.w",
                "ScreenPositionNode": "pixel.xy / _ScreenParams.xy"}

    def __init__(self, file, assets):
        objects = [json.loads(text) for text in file.read_text().split("\n\n") if text.strip()]
        self.root = objects[0]
        self.objects = {item["m_ObjectId"]: item for item in objects}
        self.assets = assets

    def linked(self, link):
        return self.objects[link["m_Id"]]

    def of_type(self, name):
        return [item for item in self.objects.values() if item["m_Type"].endswith("." + name)]

    def slot(self, end):
        node = self.linked(end["m_Node"])
        return next(slot for slot in map(self.linked, node["m_Slots"])
                    if slot["m_Id"] == end["m_SlotId"])

    def source_of(self, slot):
        (edge,) = [edge for edge in self.root["m_Edges"] if self.slot(edge["m_InputSlot"]) is slot]
        node = self.linked(edge["m_OutputSlot"]["m_Node"])
        if "m_Property" not in node:
            return self.GEOMETRY[node["m_Type"].split(".")[-1]]
        name = self.linked(node["m_Property"])["m_OverrideReferenceName"]
        return name + ("Pair" if "Texture" in slot["m_Type"] else "")

    def pixel_shader(self, node, shown, extra=""):
        """Calls the node with what its edges bring. `shown` may name what its outputs feed."""
        def hlsl_type(item):
            name = re.search(r"(Vector\d|Texture2D(Array)?)", item["m_Type"])[1]
            return name.replace("Vector1", "float").replace("Vector", "float")

        declarations, statements, arguments = [], [], []
        for item in map(self.linked, self.root["m_Properties"]):
            name, kind = item["m_OverrideReferenceName"], hlsl_type(item)
            declarations.append(f"{kind} {name};")
            if kind.startswith("Texture"):
                declarations.append(f"SamplerState sampler{name};")
                statements.append(f"Unity{kind} {name}Pair; {name}Pair.tex = {name};"
                                  f"{name}Pair.samplerstate = sampler{name};")
        for slot in map(self.linked, node["m_Slots"]):
            if slot["m_SlotType"] == 0:
                arguments.append(self.source_of(slot))
                continue
            (fed,) = [self.slot(edge["m_InputSlot"])["m_ShaderOutputName"]
                      for edge in self.root["m_Edges"] if self.slot(edge["m_OutputSlot"]) is slot]
            statements.append(f"{hlsl_type(slot)} {fed};")
            arguments.append(fed)
        return f"""
            #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
            float GetInverseCurrentExposureMultiplier() {{ return 1; }}
            {extra} {" ".join(declarations)}
            #include "{self.assets[node["m_FunctionSource"]]}"
            float4 main(float4 pixel : SV_POSITION, float3 position : TEXCOORD0,
                        float3 normal : TEXCOORD1, float4 tangent : TEXCOORD2,
                        float2 uv : TEXCOORD3) : SV_Target {{
                {" ".join(statements)}
                {node["m_FunctionName"]}_float({", ".join(arguments)});
                float3x3 toWorld = float3x3(tangent.xyz, {self.GEOMETRY["BitangentVectorNode"]},
                                            normal);
                return {shown};
            }}"""
