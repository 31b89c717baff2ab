"""A strict stand-in for Unreal's Python module, with the traps that the real one is known for.

Any name that is not listed here is an error. make(version) gives a module and an empty project.
"""
import copy
import enum
import re
import types
from pathlib import Path

from PIL import Image

ENUMS = {
    "TextureCompressionSettings": "TC_DEFAULT TC_GRAYSCALE TC_VECTOR_DISPLACEMENTMAP TC_BC7 "
                                  "TC_NORMALMAP",
    "TextureFilter": "TF_DEFAULT TF_NEAREST TF_BILINEAR TF_TRILINEAR",
    "TextureMipGenSettings": "TMGS_FROM_TEXTURE_GROUP TMGS_NO_MIPMAPS TMGS_SIMPLE_AVERAGE",
    "TextureAddress": "TA_CLAMP TA_WRAP",
    "TextureGroup": "TEXTUREGROUP_WORLD TEXTUREGROUP_CHARACTER TEXTUREGROUP_CHARACTER_NORMAL_MAP",
    "BlendMode": "BLEND_OPAQUE BLEND_MASKED",
    "CustomMaterialOutputType": "CMOT_FLOAT1 CMOT_FLOAT2 CMOT_FLOAT3 CMOT_FLOAT4",
    "FunctionInputType": "FUNCTION_INPUT_VECTOR3 FUNCTION_INPUT_SCALAR",
    "MaterialVectorCoordTransformSource": "TRANSFORMSOURCE_TANGENT TRANSFORMSOURCE_WORLD",
    "MaterialVectorCoordTransform": "TRANSFORM_WORLD TRANSFORM_LOCAL",
    "MaterialPositionTransformSource": "TRANSFORMPOSSOURCE_LOCAL TRANSFORMPOSSOURCE_WORLD",
    "WorldPositionIncludedOffsets": "WPT_DEFAULT WPT_EXCLUDE_ALL_SHADER_OFFSETS",
    "MaterialProperty": "MP_BASE_COLOR MP_NORMAL MP_ROUGHNESS MP_METALLIC MP_SPECULAR "
                        "MP_AMBIENT_OCCLUSION MP_EMISSIVE_COLOR MP_OPACITY_MASK",
}
# A property's default gives its type; the name of an enum stands for its first value.
TEXTURE = dict(srgb=True, compression_settings="TextureCompressionSettings", filter="TextureFilter",
               mip_gen_settings="TextureMipGenSettings", never_stream=False, max_texture_size=0,
               flip_green_channel=False, lod_group="TextureGroup", address_x="TextureAddress",
               address_y="TextureAddress", virtual_texture_streaming=False)
CLASSES = {
    "Texture2D": TEXTURE,
    "Texture2DArray": dict(TEXTURE, source_textures=[]),
    "Material": dict(blend_mode="BlendMode", two_sided=False, tangent_space_normal=True,
                     used_with_skeletal_mesh=False, used_with_morph_targets=False,
                     used_with_clothing=False, use_material_attributes=False),
    "MaterialFunction": dict(expose_to_library=False),
    "MaterialInstanceConstant": dict(parent=None, base_property_overrides=None),
    "MaterialInstanceBasePropertyOverrides": {},
    "AssetImportTask": dict(filename="", destination_path="", automated=False, save=False,
                            replace_existing=False, imported_object_paths=[]),
    "CustomInput": dict(input_name=""),
    "CustomOutput": dict(output_name="", output_type="CustomMaterialOutputType"),
    "Texture2DArrayFactory": {}, "MaterialFactoryNew": {}, "MaterialFunctionFactoryNew": {},
    "MaterialInstanceConstantFactoryNew": {},
}
ATTRIBUTES = ("BaseColor Metallic Specular Roughness EmissiveColor OpacityMask Normal "
              "AmbientOcclusion Displacement").split()
# Properties, and input pins.
NODES = {
    "Custom": (dict(code="", description="", output_type="CustomMaterialOutputType", inputs=[],
                    additional_outputs=[]), []),
    "TextureObjectParameter": (dict(parameter_name="", group="", texture=None), []),
    "VectorParameter": (dict(parameter_name="", group="", default_value=None), []),
    "AppendVector": ({}, ["A", "B"]),
    "TextureCoordinate": (dict(coordinate_index=0), []),
    "VertexInterpolator": ({}, ["VS"]),
    "Constant": (dict(r=0.0), []),
    "Constant3Vector": (dict(constant=None), []),
    "Transform": (dict(transform_source_type="MaterialVectorCoordTransformSource",
                       transform_type="MaterialVectorCoordTransform"), [""]),
    "TransformPosition": (dict(transform_source_type="MaterialPositionTransformSource",
                               transform_type="MaterialPositionTransformSource"), [""]),
    "WorldPosition": (dict(world_position_shader_offset="WorldPositionIncludedOffsets"), []),
    "FunctionInput": (dict(input_name="", input_type="FunctionInputType", sort_priority=0,
                           use_preview_value_as_default=False), ["Preview"]),
    "FunctionOutput": (dict(output_name="", sort_priority=0), [""]),
    "MakeMaterialAttributes": ({}, ATTRIBUTES),
    **{name: ({}, []) for name in ("PreSkinnedPosition PreSkinnedNormal VertexNormalWS Time "
                                   "CameraPositionWS ScreenPosition ViewSize").split()},
}


def names_in(version):
    """The enums and classes of one version."""
    enums, classes = dict(ENUMS), copy.deepcopy(CLASSES)
    classes.update({"MaterialExpression" + name: node[0] for name, node in NODES.items()})
    if version < (5, 0):
        enums["MaterialTessellationMode"] = ("MTM_NO_TESSELLATION MTM_FLAT_TESSELLATION "
                                             "MTM_PN_TRIANGLES")
        classes["Material"].update(d3d11_tessellation_mode="MaterialTessellationMode",
                                   enable_adaptive_tessellation=True, max_displacement=0.0)
    else:
        classes.update(MeshNaniteSettings={}, LevelEditorSubsystem={})
        classes["Material"].update(used_with_nanite=False)
    if version >= (5, 3):
        classes["Material"].update(displacement_scaling=None)
    if version >= (5, 4):
        classes["Material"].update(enable_tessellation=False)
        classes["MaterialInstanceBasePropertyOverrides"].update(
            override_displacement_scaling=False, displacement_scaling=None)
    if version >= (5, 7):
        enums["MaterialProperty"] += " MP_MATERIAL_ATTRIBUTES"
    return enums, classes


class Object:
    defaults = {}

    def __init__(self):
        self.values = copy.deepcopy(self.defaults)
        self.kind = type(self).__name__.replace("MaterialExpression", "")
        self.path, self.dirty, self.tags = "", True, {}
        self.nodes, self.wires, self.parameters, self.pictures = [], {}, {}, []

    def get_name(self):
        return self.path.rsplit("/", 1)[-1]

    def get_editor_property(self, name):
        if name not in self.values:
            raise Exception(f"{self.kind}: Failed to find property '{name}'")
        return self.values[name]

    def set_editor_property(self, name, value):
        old = self.get_editor_property(name)
        if old is not None and type(value) is not type(old):
            raise TypeError(f"{self.kind}.{name} cannot take {value!r}")
        if value == old:
            return  # Nothing is notified, so an array with the same list stays stale.
        self.values[name] = value
        self.dirty = True
        if name == "source_textures":
            self.rebuild(value)
        if self.kind.startswith("Texture2D"):
            self.enforce_texture_rules()

    def rebuild(self, slices):
        self.pictures = [texture.pictures[0] for texture in slices]
        self.values.update(compression_settings=self.defaults["compression_settings"], srgb=True)
        if len(slices) == 1:
            self.values["mip_gen_settings"] = type(self.values["mip_gen_settings"]).TMGS_NO_MIPMAPS

    def enforce_texture_rules(self):
        if self.values["compression_settings"].name == "TC_NORMALMAP":
            self.values["srgb"] = False
        if self.values["virtual_texture_streaming"]:
            self.values["mip_gen_settings"] = self.defaults["mip_gen_settings"]

    def input_pins(self):
        if self.kind == "Custom":
            return [pin.values["input_name"] for pin in self.values["inputs"]]
        return NODES[self.kind][1]

    def output_pins(self):
        if self.kind == "Custom":
            return ["", *(pin.values["output_name"] for pin in self.values["additional_outputs"])]
        return ["", "A"] if self.kind == "VectorParameter" else [""]

    def parameter_nodes(self, kind):
        """Of a material, and of the functions that it calls."""
        nodes = [node for own in self.nodes for node in (own, *own.nodes)]
        return {node.values["parameter_name"]: node for node in nodes if node.kind == kind}


class Project:
    """What the editor holds. Its public methods are those of Unreal's libraries."""

    LIBRARIES = {
        "EditorAssetLibrary": "does_asset_exist load_asset delete_asset save_loaded_asset "
                              "get_metadata_tag set_metadata_tag",
        "AssetTools": "create_asset import_asset_tasks",
        "MaterialEditingLibrary": (
            "create_material_expression create_material_expression_in_function "
            "connect_material_expressions connect_material_property recompile_material "
            "layout_material_expressions layout_material_function_expressions "
            "update_material_function update_material_instance set_material_instance_parent "
            "get_texture_parameter_names get_vector_parameter_names "
            "set_material_instance_texture_parameter_value "
            "get_material_instance_texture_parameter_value "
            "set_material_instance_vector_parameter_value "
            "get_material_instance_vector_parameter_value"),
    }

    def __init__(self, module, version):
        self.unreal, self.version = module, version
        self.assets, self.imported, self.saved, self.logs, self.callbacks = {}, [], [], [], {}
        self.read_only, self.broken_pin, self.is_playing = set(), None, False

    def does_asset_exist(self, path):
        return path in self.assets

    def load_asset(self, path):
        return self.assets.get(path)

    def delete_asset(self, path):
        return self.assets.pop(path, None) is not None

    def get_metadata_tag(self, asset, tag):
        return asset.tags.get(tag, "")

    def set_metadata_tag(self, asset, tag, value):
        asset.tags[tag] = value

    def save_loaded_asset(self, asset, only_if_is_dirty=True):
        if asset.dirty or not only_if_is_dirty:
            if asset.path in self.read_only:
                return False
            self.saved.append(asset.path)
            asset.dirty = False
        return True

    def create_asset(self, name, folder, asset_class, factory):
        path = f"{folder}/{name}"
        assert re.fullmatch(r"/Game(/\w+)+", path, re.A), path
        assert path.lower() not in map(str.lower, self.assets), f"{path} exists"
        assert factory is None or factory.kind.startswith(asset_class.__name__ + "Factory")
        asset = self.assets[path] = asset_class()
        asset.path = path
        if asset.kind == "MaterialInstanceConstant":
            overrides = self.unreal.MaterialInstanceBasePropertyOverrides()
            asset.values["base_property_overrides"] = overrides
        return asset

    def import_asset_tasks(self, tasks):
        for task in tasks:
            file, folder = Path(task.values["filename"]), task.values["destination_path"]
            assert task.values["automated"] and task.values["replace_existing"]
            assert not re.search(r"[_.]\d{4}$", file.stem), f"{file} would be taken for a UDIM tile"
            texture = self.assets.get(f"{folder}/{file.stem}")
            if texture is None:
                texture = self.create_asset(file.stem, folder, self.unreal.Texture2D, None)
                # The worst guesses: a large texture in a virtual project, and a normal map.
                texture.values.update(
                    virtual_texture_streaming=True, flip_green_channel=True, srgb=False,
                    compression_settings=self.unreal.TextureCompressionSettings.TC_NORMALMAP)
            with Image.open(file) as source:
                picture = source.convert("RGBA")
            if file.suffix == ".png":
                picture.putdata([(0, 0, 0, 0) if texel == (255, 255, 255, 0) else texel
                                 for texel in picture.getdata()])
            texture.pictures, texture.dirty = [picture], True
            task.values["imported_object_paths"] = [texture.path]
            self.imported.append(file.name)

    def create_material_expression(self, material, node_class):
        assert material.kind == "Material"
        material.nodes.append(node_class())
        return material.nodes[-1]

    def create_material_expression_in_function(self, function, node_class):
        assert function.kind == "MaterialFunction"
        function.nodes.append(node_class())
        return function.nodes[-1]

    def connect_material_expressions(self, source, output, target, pin):
        pins = target.input_pins()
        pin = pins[0] if pin == "" and pins else pin
        if output not in source.output_pins() or pin not in pins or pin == self.broken_pin:
            return False
        target.wires[pin] = (source, output)
        return True

    def connect_material_property(self, source, output, pin):
        (material,) = [asset for asset in self.assets.values() if source in asset.nodes]
        material.wires[pin.name] = (source, output)
        return output in source.output_pins()

    def recompile_material(self, material):
        for node in material.nodes:
            if node.kind != "MakeMaterialAttributes":
                assert set(node.wires) == set(node.input_pins()), f"{node.kind} lacks an input"
            if node.kind == "TextureObjectParameter":
                assert not node.values["texture"].values["virtual_texture_streaming"]
        return [] if self.version >= (5, 8) else None

    update_material_function = recompile_material

    def layout_material_expressions(self, material):
        pass

    layout_material_function_expressions = update_material_instance = layout_material_expressions

    def set_material_instance_parent(self, instance, parent):
        instance.set_editor_property("parent", parent)

    def get_texture_parameter_names(self, material):
        return list(material.parameter_nodes("TextureObjectParameter"))

    def get_vector_parameter_names(self, material):
        return list(material.parameter_nodes("VectorParameter"))

    def set_material_instance_texture_parameter_value(self, instance, name, value):
        parent = instance.values["parent"]
        if name in self.get_texture_parameter_names(parent) + self.get_vector_parameter_names(
                parent):
            instance.parameters[name], instance.dirty = value, True
        return False  # Even on success.

    set_material_instance_vector_parameter_value = set_material_instance_texture_parameter_value

    def get_material_instance_texture_parameter_value(self, instance, name):
        return instance.parameters.get(name)

    def get_material_instance_vector_parameter_value(self, instance, name):
        return instance.parameters.get(name, self.unreal.LinearColor(0, 0, 0, 1))

    def tick(self, seconds):
        for callback in list(self.callbacks):
            callback(seconds)


def make(version):
    module = types.ModuleType("unreal")
    project = Project(module, version)
    enums, classes = names_in(version)
    for name, values in enums.items():
        setattr(module, name, enum.Enum(name, values))
    for name, properties in classes.items():
        defaults = {key: next(iter(getattr(module, value))) if isinstance(value, str) and value
                    else value for key, value in properties.items()}
        setattr(module, name, type(name, (Object,), {"defaults": defaults}))
    for name, functions in Project.LIBRARIES.items():
        setattr(module, name, types.SimpleNamespace(
            **{function: getattr(project, function) for function in functions.split()}))
    module.AssetToolsHelpers = types.SimpleNamespace(get_asset_tools=lambda: module.AssetTools)
    module.LinearColor = lambda r, g, b, a: types.SimpleNamespace(r=r, g=g, b=b, a=a)
    if version >= (5, 3):
        module.DisplacementScaling = lambda *, magnitude, center: (magnitude, center)
    module.log = module.log_warning = module.log_error = project.logs.append
    module.get_editor_subsystem = lambda _: types.SimpleNamespace(
        is_in_play_in_editor=lambda: project.is_playing)
    module.register_slate_post_tick_callback = lambda call: project.callbacks.setdefault(call, call)
    module.unregister_slate_post_tick_callback = lambda handle: project.callbacks.pop(handle, None)
    return project
