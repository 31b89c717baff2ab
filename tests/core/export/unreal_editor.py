"""Runs the import script in the stand-in, and writes a Custom node's HLSL as Unreal would."""
import runpy
import sys

# As Unreal has them: Z up, centimetres, V down, and a bitangent that points down the picture.
GEOMETRY = {"TextureCoordinate": "uv", "WorldPosition": "position", "VertexNormalWS": "normal",
            "PreSkinnedPosition": "position", "PreSkinnedNormal": "normal", "Time": "Time.x",
            "CameraPositionWS": "float3(0, 500, 0)", "ViewSize": "ViewSize.xy",
            "ScreenPosition": "float2(pixel.x, ViewSize.y - pixel.y) / ViewSize.xy"}


def run_script(project, folder):
    sys.modules["unreal"] = project.unreal
    runpy.run_path(str(folder / "MaskwrightImport" / "maskwright_import.py"), run_name="__main__")


def custom_nodes(asset):
    return {node.values["description"].split()[-1]: node for node in asset.nodes
            if node.kind == "Custom"}


def expression(node, output):
    """The HLSL of one output, and its type. The object is at the origin, unturned."""
    values = node.values
    inputs = [expression(*node.wires[pin]) for pin in node.input_pins()]
    if node.kind == "TextureObjectParameter":
        return values["parameter_name"], values["texture"].kind
    if node.kind == "VectorParameter":
        return values["parameter_name"] + (".a" if output else ".rgb"), None
    if node.kind == "AppendVector":
        return f"float4({inputs[0][0]}, {inputs[1][0]})", "float4"
    if node.kind == "Constant":
        return str(values["r"]), "float"
    if node.kind == "Constant3Vector":
        return "float3({r}, {g}, {b})".format(**vars(values["constant"])), "float3"
    if node.kind == "Transform" and values["transform_source_type"].name.endswith("TANGENT"):
        return f"mul({inputs[0][0]}, toWorld)", "float3"
    if inputs:
        return inputs[0]
    widths = {"TextureCoordinate": "2", "ScreenPosition": "2", "ViewSize": "2", "Time": ""}
    return GEOMETRY[node.kind], "float" + widths.get(node.kind, "3")


def pixel_shader(node, shown):
    """Calls the node. `shown` may name its outputs; the first is Return."""
    def width(values):
        return "float" + values["output_type"].name[-1].strip("1")

    declarations, parameters, arguments = [], [], []
    for pin in node.input_pins():
        code, kind = expression(*node.wires[pin])
        parameters.append(f"{kind} {pin}")
        arguments.append(code)
        if kind.startswith("Texture"):
            declarations.append(f"{kind} {code}; SamplerState {code}Sampler;")
            parameters.append(f"SamplerState {pin}Sampler")
            arguments.append(code + "Sampler")
        elif kind == "float4":
            declarations.append(
                f"float4 {node.wires[pin][0].wires['A'][0].values['parameter_name']};")
    outputs = [(width(pin.values), pin.values["output_name"])
               for pin in node.values["additional_outputs"]]
    return f"""
        float4 Shown, Time, ViewSize;
        {" ".join(declarations)}
        float4 UnpackNormalMap(float4 texel) {{
            float2 lean = texel.rg * 2 - 1;
            return float4(lean, sqrt(saturate(1 - dot(lean, lean))), 1);
        }}
        {width(node.values)} CustomExpression0(
            {", ".join(parameters + [f"inout {kind} {name}" for kind, name in outputs])}) {{
{node.values["code"]}
        }}
        float4 main(float4 pixel : SV_POSITION, float3 position : TEXCOORD0,
                    float3 normal : TEXCOORD1, float4 tangent : TEXCOORD2,
                    float2 uv : TEXCOORD3) : SV_Target {{
            float3x3 toWorld = float3x3(tangent.xyz, cross(normal, tangent.xyz) * tangent.w,
                                        normal);
            {" ".join(f"{kind} {name} = 0;" for kind, name in outputs)}
            {width(node.values)} Return = CustomExpression0(
                {", ".join(arguments + [name for _, name in outputs])});
            return {shown};
        }}"""
