"""Imports the Maskwright export beside this file into /Game/Maskwright.

Run it in Unreal Editor, with the Python Editor Script and Editor Scripting Utilities plugins on.
It can be run again at any time, and touches only what has changed. In Unreal 5 it then follows
further exports until the editor closes. Maskwright overwrites any change to this file.
"""
from __future__ import annotations

import json
import sys
from pathlib import Path, PurePosixPath
from typing import Any, Dict, Tuple

import unreal  # type: ignore[import]

Json = Dict[str, Any]
Pin = Tuple[Any, str]  # A node, and the name of one of its outputs.

CONTENT = "/Game/Maskwright"
STAMP = "MaskwrightStamp"  # Metadata: what an asset was made from. Only ours have it.
UNFINISHED = "unfinished"
FORMAT_VERSION = 1

# For each kind of texture: compression, filter and mips. Only "color" is sRGB.
FROM_GROUP = ("TF_DEFAULT", "TMGS_FROM_TEXTURE_GROUP")
IMPORT_SETTINGS = {
    "index_mask": ("TC_GRAYSCALE", "TF_NEAREST", "TMGS_NO_MIPMAPS"),
    "blend_mask": ("TC_VECTOR_DISPLACEMENTMAP", "TF_NEAREST", "TMGS_NO_MIPMAPS"),
    "splat_mask": ("TC_VECTOR_DISPLACEMENTMAP", "TF_TRILINEAR", "TMGS_SIMPLE_AVERAGE"),
    "damping": ("TC_GRAYSCALE", "TF_BILINEAR", "TMGS_NO_MIPMAPS"),
    "height": ("TC_GRAYSCALE", "TF_BILINEAR", "TMGS_NO_MIPMAPS"),
    "color": ("TC_BC7", *FROM_GROUP),
    "normal": ("TC_NORMALMAP", *FROM_GROUP),
    "data": ("TC_BC7", *FROM_GROUP),
    "normal_array": ("TC_NORMALMAP", *FROM_GROUP),
    "color_array": ("TC_BC7", *FROM_GROUP),
    "height_array": ("TC_GRAYSCALE", *FROM_GROUP),
}
STREAMED = ("color", "normal", "data")

# The surface node's outputs: their width, the material's pin, and that pin as an attribute.
SURFACE_OUTPUTS = {
    "": (3, "MP_BASE_COLOR", "BaseColor"),
    "OutNormal": (3, "MP_NORMAL", "Normal"),
    "OutRoughness": (1, "MP_ROUGHNESS", "Roughness"),
    "OutMetallic": (1, "MP_METALLIC", "Metallic"),
    "OutSpecular": (1, "MP_SPECULAR", "Specular"),
    "OutOcclusion": (1, "MP_AMBIENT_OCCLUSION", "AmbientOcclusion"),
    "OutEmissive": (3, "MP_EMISSIVE_COLOR", "EmissiveColor"),
    "OutOpacityMask": (1, "MP_OPACITY_MASK", "OpacityMask"),
}
DISPLACEMENT_OUTPUTS = {"": 1, "OutWorldDisplacement": 3, "OutTessellationMultiplier": 1}
# The detail function's inputs and outputs: the node's output, its width, and the default.
DETAIL_PINS = {
    "BaseColor": ("", 3, (0.5, 0.5, 0.5)),
    "Normal": ("OutNormal", 3, (0.0, 0.0, 1.0)),
    "Roughness": ("OutRoughness", 1, (0.5,) * 3),
    "Specular": ("OutSpecular", 1, (0.5,) * 3),
}


class ImportProblem(Exception):
    """A step that failed, in words for an artist."""


def check(succeeded: Any, problem: str) -> None:
    if not succeeded:
        raise ImportProblem(problem)


def has_property(owner: Any, name: str) -> bool:
    try:
        owner.get_editor_property(name)
    except Exception:  # Unreal raises no narrower class.
        return False
    return True


def set_properties(owner: Any, **values: Any) -> Any:
    """In order, and only where they differ, since each change can rebuild the asset."""
    for name, value in values.items():
        if owner.get_editor_property(name) != value:
            owner.set_editor_property(name, value)
    return owner


def asset_path(file: str) -> str:
    """Assets lie below CONTENT as their files lie below the manifest."""
    return f"{CONTENT}/{PurePosixPath(file).with_suffix('')}"


def load_ours(path: str) -> Any:
    """None if there is no such asset."""
    if not unreal.EditorAssetLibrary.does_asset_exist(path):
        return None
    asset = unreal.EditorAssetLibrary.load_asset(path)
    check(asset is not None and stamp_of(asset),
          f"{path} exists, and this script did not make it. Move it away and run this again.")
    return asset


def stamp_of(asset: Any) -> str:
    return str(unreal.EditorAssetLibrary.get_metadata_tag(asset, STAMP))


def set_stamp(asset: Any, stamp: str) -> None:
    if stamp_of(asset) != stamp:
        unreal.EditorAssetLibrary.set_metadata_tag(asset, STAMP, stamp)


def create(path: str, asset_class: Any, factory: Any, hint: str = "") -> Any:
    folder, name = path.rsplit("/", 1)
    tools = unreal.AssetToolsHelpers.get_asset_tools()
    asset = tools.create_asset(name, folder, asset_class, factory)
    check(asset is not None, f"{path} could not be created. {hint}")
    set_stamp(asset, UNFINISHED)
    return asset


def finish(asset: Any, path: str, stamp: str) -> Any:
    is_new = stamp_of(asset) != stamp
    set_stamp(asset, stamp)
    if not unreal.EditorAssetLibrary.save_loaded_asset(asset, not is_new):
        set_stamp(asset, UNFINISHED if is_new else stamp)
        raise ImportProblem(f"{path} could not be saved. Check it out of version control, and "
                            "save it or run this again.")
    return asset


def configure(texture: Any, kind: str) -> None:
    """Sets everything, since the importer guesses."""
    compression, sampling, mips = IMPORT_SETTINGS[kind]
    group = "TEXTUREGROUP_CHARACTER" + ("_NORMAL_MAP" if kind.startswith("normal") else "")
    # A virtual texture can be neither mip-less nor a Custom node's input, so that goes first.
    settings = dict(
        virtual_texture_streaming=False,
        lod_group=getattr(unreal.TextureGroup, group),
        compression_settings=getattr(unreal.TextureCompressionSettings, compression),
        srgb=kind == "color",
        flip_green_channel=False,
        filter=getattr(unreal.TextureFilter, sampling),
        mip_gen_settings=getattr(unreal.TextureMipGenSettings, mips),
        never_stream=kind not in STREAMED,
        address_x=unreal.TextureAddress.TA_WRAP,
        address_y=unreal.TextureAddress.TA_WRAP)
    if kind.endswith("_mask"):
        settings["max_texture_size"] = 0
    set_properties(texture, **settings)
    # Older versions give no mips to a map whose size is not a power of two, which does no harm.
    optional = ("mip_gen_settings", "never_stream") if kind in STREAMED else ()
    for name, value in settings.items():
        check(name in optional or texture.get_editor_property(name) == value,
              f"Unreal would not set {name} to {value} on {texture.get_name()}.")


class Graph:
    """Adds nodes to a new material or material function."""

    def __init__(self, asset: Any, shader: Json, textures: Json, vectors: Json) -> None:
        self.asset = asset
        self.shader = shader
        self.textures = textures
        self.vectors = vectors
        self.pins: dict[str, Pin] = {}  # By the name of the Custom node's input that each feeds.

    def node(self, node_class: Any, **properties: Any) -> Any:
        editing = unreal.MaterialEditingLibrary
        if isinstance(self.asset, unreal.MaterialFunction):
            node = editing.create_material_expression_in_function(self.asset, node_class)
        else:
            node = editing.create_material_expression(self.asset, node_class)
        check(node is not None, f"A {node_class.__name__} node could not be added.")
        for name, value in properties.items():
            node.set_editor_property(name, value)
        return node

    def connect(self, source: Pin, target: Any, pin: str = "") -> Any:
        check(unreal.MaterialEditingLibrary.connect_material_expressions(*source, target, pin),
              f"The pin '{pin}' of a {type(target).__name__} node could not be connected.")
        return target

    def connect_output(self, source: Pin, name: str) -> None:
        pin = getattr(unreal.MaterialProperty, name)
        check(unreal.MaterialEditingLibrary.connect_material_property(*source, pin),
              f"The material's pin {name} could not be connected.")

    def custom(self, part: Json, code: str, outputs: dict[str, int]) -> Any:
        """A Custom node with every input connected. The output "" is its return value."""
        def width(count: int) -> Any:
            return getattr(unreal.CustomMaterialOutputType, f"CMOT_FLOAT{count}")

        node = self.node(
            unreal.MaterialExpressionCustom, description=part["title"], code=code,
            output_type=width(outputs[""]),
            inputs=[set_properties(unreal.CustomInput(), input_name=name)
                    for name in part["inputs"]],
            additional_outputs=[
                set_properties(unreal.CustomOutput(), output_name=name, output_type=width(count))
                for name, count in outputs.items() if name])
        for name in part["inputs"]:
            if name not in self.pins:
                self.pins[name] = (self.source(name), "")
            self.connect(self.pins[name], node, name)
        return node

    def source(self, name: str) -> Any:
        if name in self.textures:
            # The default's class decides the type in HLSL, so an array must be a real one.
            return self.node(unreal.MaterialExpressionTextureObjectParameter, parameter_name=name,
                             group="Maskwright", texture=self.textures[name])
        if name in self.vectors:
            # A vector parameter's first output lacks its alpha.
            vector = self.node(unreal.MaterialExpressionVectorParameter, parameter_name=name,
                               group="Maskwright",
                               default_value=unreal.LinearColor(*self.vectors[name]))
            whole = self.connect((vector, ""), self.node(unreal.MaterialExpressionAppendVector),
                                 "A")
            return self.connect((vector, "A"), whole, "B")
        return self.geometry(name)

    def geometry(self, name: str) -> Any:
        if name in ("InUv", "InSecondUv"):
            channel = self.shader["uv_channel" if name == "InUv" else "second_uv_channel"]
            return self.node(unreal.MaterialExpressionTextureCoordinate, coordinate_index=channel)
        if name in ("InRestPosition", "InRestNormal"):
            # The bind pose is known only to the vertex stage.
            rest = self.node(unreal.MaterialExpressionPreSkinnedPosition if name == "InRestPosition"
                             else unreal.MaterialExpressionPreSkinnedNormal)
            return self.connect((rest, ""), self.node(unreal.MaterialExpressionVertexInterpolator))
        if name in ("InWorldTangent", "InWorldBitangent"):
            axis = (1, 0, 0, 0) if name == "InWorldTangent" else (0, 1, 0, 0)
            return self.transformed(
                self.node(unreal.MaterialExpressionConstant3Vector,
                          constant=unreal.LinearColor(*axis)),
                unreal.MaterialVectorCoordTransformSource.TRANSFORMSOURCE_TANGENT,
                unreal.MaterialVectorCoordTransform.TRANSFORM_WORLD)
        if name == "InLocalNormal":
            return self.transformed(self.geometry("InWorldNormal"),
                                    unreal.MaterialVectorCoordTransformSource.TRANSFORMSOURCE_WORLD,
                                    unreal.MaterialVectorCoordTransform.TRANSFORM_LOCAL)
        if name == "InLocalPosition":
            return self.connect(
                (self.geometry("InWorldPosition"), ""),
                self.node(
                    unreal.MaterialExpressionTransformPosition, transform_source_type=unreal.
                    MaterialPositionTransformSource.TRANSFORMPOSSOURCE_WORLD,
                    transform_type=unreal.MaterialPositionTransformSource.TRANSFORMPOSSOURCE_LOCAL))
        if name == "InWorldPosition":
            return self.node(unreal.MaterialExpressionWorldPosition, world_position_shader_offset=(
                unreal.WorldPositionIncludedOffsets.WPT_EXCLUDE_ALL_SHADER_OFFSETS))
        return self.node({"InWorldNormal": unreal.MaterialExpressionVertexNormalWS,
                          "InCameraPosition": unreal.MaterialExpressionCameraPositionWS,
                          "InScreen": unreal.MaterialExpressionScreenPosition,
                          "InViewSize": unreal.MaterialExpressionViewSize,
                          "InTime": unreal.MaterialExpressionTime}[name])

    def transformed(self, vector: Any, source: Any, target: Any) -> Any:
        return self.connect((vector, ""),
                            self.node(unreal.MaterialExpressionTransform,
                                      transform_source_type=source, transform_type=target))


def displacement_route(material: Any) -> str:
    """What this version offers: "patches", "nanite", "nanite by hand" or "none"."""
    if not hasattr(unreal, "MeshNaniteSettings"):
        return "patches"
    if not has_property(material, "displacement_scaling"):
        return "none"
    can_wire = hasattr(unreal.MaterialProperty, "MP_MATERIAL_ATTRIBUTES")
    return "nanite" if can_wire else "nanite by hand"


NANITE_STEPS = (
    "The mesh must use Nanite, with r.Nanite.Tessellation=1 (up to 5.4, also "
    "r.Nanite.AllowTessellation=1 in DefaultEngine.ini). Skinned meshes may not displace.")
STEPS_LEFT = {
    "patches": "Python cannot wire tessellation in this version. If you have not yet, open {0} and "
               "drag OutWorldDisplacement from the node 'Maskwright displacement' to World "
               "Displacement, and OutTessellationMultiplier to Tessellation Multiplier.",
    "none": "This version has no tessellation, so {0} is not displaced. All else works.",
    "nanite by hand": "Python cannot wire displacement in this version. If you have not yet, open "
                      "{0} and drag 'return' from the node 'Maskwright displacement' to "
                      "Displacement. " + NANITE_STEPS,
    "nanite": "Displacement is wired in {0}. " + NANITE_STEPS,
}


class Importer:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.manifest = self.read("maskwright.json")
        self.arrays: dict[str, Any] = {}
        self.created: list[Any] = []
        self.steps_left: set[str] = set()

    def read(self, file: str) -> Json:
        try:
            data: Json = json.loads((self.root / file).read_text(encoding="utf-8-sig"))
        except (OSError, ValueError) as error:
            raise ImportProblem(f"{file} cannot be read ({error}). Export again.") from error
        check(data["version"] <= FORMAT_VERSION, f"{file} is newer than this script. Run the "
              "script that lies beside it.")
        return data

    def code(self, part: Json) -> str:
        return (self.root / str(part["code"])).read_text(encoding="utf-8-sig")

    def hash_of(self, file: str) -> str:
        return str(self.manifest["files"][file]["hash"])

    def texture(self, file: str, kind: str) -> Any:
        path = asset_path(file)
        texture = load_ours(path)
        is_new = texture is None
        if is_new or stamp_of(texture) != self.hash_of(file):
            check((self.root / file).is_file(), f"{file} is missing. Export again.")
            # The importer names the asset after the file, whatever it is told.
            task = set_properties(unreal.AssetImportTask(), filename=str(self.root / file),
                                  destination_path=path.rsplit("/", 1)[0], automated=True,
                                  replace_existing=True, save=False)
            unreal.AssetToolsHelpers.get_asset_tools().import_asset_tasks([task])
            check(len(task.get_editor_property("imported_object_paths")) > 0,
                  f"Unreal could not import {file}. The Output Log may say why.")
            texture = unreal.EditorAssetLibrary.load_asset(path)
            check(isinstance(texture, unreal.Texture2D), f"{file} did not arrive as {path}.")
            set_stamp(texture, UNFINISHED)
            self.created += [texture] if is_new else []
        configure(texture, kind)
        return finish(texture, path, self.hash_of(file))

    def array(self, library: str, kind: str) -> Any:
        role = kind.split("_")[0]
        path = f"{CONTENT}/Libraries/{library}/TA_{library}_{role.title()}"
        if path in self.arrays:
            return self.arrays[path]
        files = self.manifest["libraries"][library]["content"]["arrays"][role]["slices"]
        slices = [self.texture(file, kind) for file in files]
        stamp = " ".join(map(self.hash_of, files))
        array = load_ours(path) or create(path, unreal.Texture2DArray,
                                          unreal.Texture2DArrayFactory(),
                                          "Set r.AllowTexture2DArrayCreation to 1.")
        if stamp_of(array) == UNFINISHED:
            self.created.append(array)
        if stamp_of(array) != stamp:
            # An equal list would not rebuild it, and a list of one would take its mips away.
            array.set_editor_property("source_textures", [])
            array.set_editor_property("source_textures", slices * 2 if len(slices) == 1 else slices)
            check(len(array.get_editor_property("source_textures")) >= len(slices),
                  f"{path} did not take its slices. The Output Log may say why.")
        configure(array, kind)  # Only now: a rebuild resets it.
        self.arrays[path] = finish(array, path, stamp)
        return array

    def graph_asset(self, file: str, textures: Json, vectors: Json) -> Any:
        """A master or a function. Its name stands for its content, so it is built only once."""
        path = asset_path(file)
        shader = self.read(file)
        asset = load_ours(path)
        if asset is not None and stamp_of(asset) == UNFINISHED:
            # Emptying a graph leaves nodes behind, or crashes the editor.
            check(unreal.EditorAssetLibrary.delete_asset(path),
                  f"{path} was left half built. Delete it and run this again.")
            asset = None
        if asset is None and "detail" in shader:
            asset = create(path, unreal.MaterialFunction, unreal.MaterialFunctionFactoryNew())
            self.build_function(Graph(asset, shader, textures, vectors))
        elif asset is None:
            asset = create(path, unreal.Material, unreal.MaterialFactoryNew())
            self.build_master(Graph(asset, shader, textures, vectors))
        if "displacement" in shader:
            self.steps_left.add(STEPS_LEFT[displacement_route(asset)].format(path))
        return finish(asset, path, "built")

    def build_master(self, graph: Graph) -> None:
        material, shader = graph.asset, graph.shader
        blend = getattr(unreal.BlendMode, "BLEND_MASKED" if shader["cut_out"] else "BLEND_OPAQUE")
        set_properties(material, blend_mode=blend, two_sided=shader["two_sided"],
                       tangent_space_normal=True, used_with_skeletal_mesh=True,
                       used_with_morph_targets=True, used_with_clothing=True)
        if has_property(material, "used_with_nanite"):
            set_properties(material, used_with_nanite=True)
        widths = {name: output[0] for name, output in SURFACE_OUTPUTS.items()}
        surface = graph.custom(shader["surface"], self.code(shader["surface"]), widths)

        route = displacement_route(material) if "displacement" in shader else "none"
        height = None if route == "none" else self.add_displacement(graph, route)
        if route == "nanite":
            # Displacement has no pin that Python can name, other than as an attribute.
            attributes = graph.node(unreal.MaterialExpressionMakeMaterialAttributes)
            for name, (_, _, attribute) in SURFACE_OUTPUTS.items():
                graph.connect((surface, name), attributes, attribute)
            graph.connect((height, ""), attributes, "Displacement")
            set_properties(material, use_material_attributes=True)
            graph.connect_output((attributes, ""), "MP_MATERIAL_ATTRIBUTES")
        else:
            for name, (_, pin, _) in SURFACE_OUTPUTS.items():
                graph.connect_output((surface, name), pin)
        unreal.MaterialEditingLibrary.layout_material_expressions(material)
        errors = unreal.MaterialEditingLibrary.recompile_material(material)  # None before 5.8.
        check(not errors, f"{material.get_name()} does not compile: {errors}")

    def add_displacement(self, graph: Graph, route: str) -> Any:
        part = graph.shader["displacement"]
        if route == "patches":
            mode = "MTM_PN_TRIANGLES" if part["pn_triangles"] else "MTM_FLAT_TESSELLATION"
            set_properties(graph.asset, enable_adaptive_tessellation=False,
                           d3d11_tessellation_mode=getattr(unreal.MaterialTessellationMode, mode),
                           max_displacement=100 * max(abs(graph.vectors["MwReach"][0]),
                                                      sum(graph.vectors["MwReach"][:2])))
        else:
            set_properties(graph.asset, displacement_scaling=displacement_scaling(graph.vectors))
            if has_property(graph.asset, "enable_tessellation"):
                set_properties(graph.asset, enable_tessellation=True)
        return graph.custom(part, self.code(part), DISPLACEMENT_OUTPUTS)

    def build_function(self, graph: Graph) -> None:
        for order, (name, (_, width, default)) in enumerate(DETAIL_PINS.items()):
            kind = "FUNCTION_INPUT_VECTOR3" if width == 3 else "FUNCTION_INPUT_SCALAR"
            pin = graph.node(unreal.MaterialExpressionFunctionInput, input_name=name,
                             input_type=getattr(unreal.FunctionInputType, kind),
                             sort_priority=order, use_preview_value_as_default=True)
            constant = graph.node(unreal.MaterialExpressionConstant3Vector,
                                  constant=unreal.LinearColor(*default, 0.0)) if width == 3 else (
                graph.node(unreal.MaterialExpressionConstant, r=default[0]))
            graph.pins["In" + name] = (graph.connect((constant, ""), pin), "")
        part = graph.shader["detail"]
        node = graph.custom(part, self.code(part), {pin[0]: pin[1] for pin in DETAIL_PINS.values()})
        for order, (name, (output, _, _)) in enumerate(DETAIL_PINS.items()):
            graph.connect((node, output), graph.node(unreal.MaterialExpressionFunctionOutput,
                                                     output_name=name, sort_priority=order))
        set_properties(graph.asset, expose_to_library=True)
        unreal.MaterialEditingLibrary.layout_material_function_expressions(graph.asset)
        unreal.MaterialEditingLibrary.update_material_function(graph.asset)

    def material(self, file: str, library: str) -> None:
        data = self.read(file)
        textures = {name: self.texture(texture["file"], texture["kind"]) if "file" in texture
                    else self.array(library, texture["kind"])
                    for name, texture in data["textures"].items()}
        master = self.graph_asset(data["master"], textures, data["vectors"])
        if "function" in data:
            self.graph_asset(data["function"], textures, data["vectors"])

        path = asset_path(file)
        instance = load_ours(path) or create(path, unreal.MaterialInstanceConstant,
                                             unreal.MaterialInstanceConstantFactoryNew())
        parent = instance.get_editor_property("parent")
        # With the detail step, an instance that was moved to a studio's own master stays there.
        is_theirs = "function" in data and parent is not None and not stamp_of(parent)
        stamp = self.hash_of(file)
        # A texture that was deleted and has been imported again is a new object.
        has_new_texture = any(texture in self.created for texture in textures.values())
        if stamp_of(instance) != stamp or has_new_texture or not (is_theirs or parent == master):
            if not is_theirs:
                unreal.MaterialEditingLibrary.set_material_instance_parent(instance, master)
                check(instance.get_editor_property("parent") == master,
                      f"{path} did not take its master material.")
            set_parameters(instance, textures, data["vectors"])
            set_stamp(instance, UNFINISHED)
        finish(instance, path, stamp)

    def run(self) -> list[str]:
        """Returns what went wrong. One character's problem does not stop the others."""
        problems = []
        for name, character in self.manifest["characters"].items():
            try:
                for material in character["content"]["materials"]:
                    self.material(material["file"], character["library"])
            except (ImportProblem, OSError) as problem:
                problems.append(f"{name}: {problem}")
        for step in sorted(self.steps_left):
            unreal.log_warning("Maskwright: " + step)
        return problems


def displacement_scaling(vectors: Json) -> Any:
    least, span = vectors["MwReach"][:2]
    return unreal.DisplacementScaling(magnitude=span * 100, center=-least / span if span else 0.0)


def set_parameters(instance: Any, textures: Json, vectors: Json) -> None:
    # The setters return False even when they work, so each value is read back.
    editing = unreal.MaterialEditingLibrary
    refused = []
    for name, texture in textures.items():
        editing.set_material_instance_texture_parameter_value(instance, name, texture)
        if editing.get_material_instance_texture_parameter_value(instance, name) != texture:
            refused.append(name)
    for name, vector in vectors.items():
        editing.set_material_instance_vector_parameter_value(instance, name,
                                                             unreal.LinearColor(*vector))
        read = editing.get_material_instance_vector_parameter_value(instance, name)
        if any(abs(got - wanted) > 1e-5 * max(1, abs(wanted))
               for got, wanted in zip((read.r, read.g, read.b, read.a), vector)):
            refused.append(name)
    # A studio's master, or ours in a version with no displacement, lacks some of them.
    parent = instance.get_editor_property("parent")
    offered = {str(name) for name in (*editing.get_texture_parameter_names(parent),
                                      *editing.get_vector_parameter_names(parent))}
    refused = [name for name in refused if name in offered]
    check(not refused, f"{instance.get_name()} did not take {', '.join(refused)}.")

    overrides = instance.get_editor_property("base_property_overrides")
    if "MwReach" in vectors and has_property(overrides, "displacement_scaling"):
        instance.set_editor_property("base_property_overrides", set_properties(
            overrides, override_displacement_scaling=True,
            displacement_scaling=displacement_scaling(vectors)))
    editing.update_material_instance(instance)


def import_all(root: Path) -> list[str]:
    try:
        check(hasattr(unreal, "EditorAssetLibrary"),
              "Turn on the Editor Scripting Utilities plugin, and restart the editor.")
        check(hasattr(unreal, "CustomOutput") and hasattr(unreal, "Texture2DArrayFactory"),
              "This version's Python cannot make texture arrays, or Custom nodes with several "
              "outputs. Use a later one, or export plain files.")
        check(not (root / ".maskwright-staging" / "journal.json").exists(),
              "The export is incomplete, so its masks and arrays may not match. Export again.")
        problems = Importer(root).run()
    except ImportProblem as problem:
        problems = [str(problem)]
    for line in problems:
        unreal.log_error("Maskwright: " + line)
    if not problems:
        unreal.log(f"Maskwright: {CONTENT} is up to date.")
    return problems


def follow(root: Path) -> None:
    """Imports again after each export, which writes its manifest last."""
    manifest = root / "maskwright.json"
    imported = manifest.stat().st_mtime_ns
    waited = 0.0

    def tick(seconds: float) -> None:
        nonlocal imported, waited
        waited += seconds
        if waited < 1:
            return
        waited = 0.0
        if not manifest.exists() or manifest.stat().st_mtime_ns == imported:
            return
        if not unreal.get_editor_subsystem(unreal.LevelEditorSubsystem).is_in_play_in_editor():
            imported = manifest.stat().st_mtime_ns
            waited = float("-inf")  # Importing ticks the editor, and so this function.
            try:
                import_all(root)
            finally:
                waited = 0.0

    # Each run of the script has fresh globals, so the last run's callback is kept elsewhere.
    followers = vars(sys).setdefault("maskwright_followers", {})
    if root in followers:
        unreal.unregister_slate_post_tick_callback(followers[root])
    followers[root] = unreal.register_slate_post_tick_callback(tick)


def main() -> None:
    root = Path(__file__).resolve().parent
    problems = import_all(root)
    if problems:
        raise RuntimeError("Maskwright's import is incomplete. " + " ".join(problems))
    if hasattr(unreal, "LevelEditorSubsystem"):
        follow(root)


if __name__ == "__main__":
    main()
