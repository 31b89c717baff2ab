"""The Unity export, read back by GUID, and its shaders compiled.

MASKWRIGHT_UNITY_HEADERS, as "urp|builtin:UNITY_VERSION:folder", also compiles them against real
headers: a project with its Packages, or Unity's CGIncludes.
"""
import os
import re
import tarfile
import unittest

import hlsl
import unity
from scene import SceneTest, stroke, tree


def fit_for_glslang(source):
    """Unity's own headers, after the C preprocessor, without what only Unity's compilers take."""
    source = source.replace("UNITY_BUILTINS_WITH_WORLDTOOBJECTARRAYArray", "unity_Builtins0Array")
    source = source.replace("fogCoord.x =", "fogCoord =")
    # To glslang half is float, so a function that is overloaded on both is kept once.
    source = re.sub(r"\b(half|fixed|min16float)(\d(x\d)?)?\b", r"float\2", source)
    seen, kept, start, depth = set(), [], 0, 0
    for brace in re.finditer("[{}]", source):
        depth += 1 if brace[0] == "{" else -1
        if depth == 1 and brace[0] == "{":
            head = re.search(r"\w[\w\s]*?(\w+)\s*\(([^{};]*)\)\s*$",
                             source[start:brace.start()][-900:])
            opening = brace.start()
        elif depth == 0:
            signature = head and (head[1],
                                  *re.findall(r"(\w+)\s+\w+\s*(?:=[^,]*)?(?:,|$)", head[2]))
            is_repeat = head and signature in seen
            kept.append(source[start:opening - len(head[0]) if is_repeat else brace.end()])
            seen.add(signature)
            start = brace.end()
    return "".join(kept) + source[start:]


class UnityTest(SceneTest):
    def export(self, *arguments, target="unity-urp", **more):
        result = super().export(*arguments, target=target, **more)
        self.assets = unity.assets_by_guid(self.out)
        return result

    def file(self, pattern):
        (file,) = self.out.rglob(pattern)
        return file

    def material(self):
        return unity.Material(self.file("*.mat"), self.assets)

    def use_everything(self):
        self.add_base_maps(alpha_cutoff=0.4, two_sided=True, metallic_map="base_orm.png")
        self.run_program("library", "set", "cast.mwlib", "felt", "projection=triplanar")
        self.paint({"op": "configure", "tessellation": "silhouette", "smoothing": "pn",
                    "height_map": "felt_h.png"},
                   {"op": "effect", "projection": "triplanar-world", "texture": "felt_c.png",
                    "distortion_a": "felt_n.png", "distortion_b": "silk_n.png"})

    def make_project(self, packages, pipeline="{fileID: 11400000, guid: 0a, type: 2}"):
        for folder in ("Assets", "Packages", "ProjectSettings"):
            (self.out / folder).mkdir(parents=True, exist_ok=True)
        (self.out / "Packages/manifest.json").write_text(
            "".join(f'"com.unity.render-pipelines.{name}": "14.0.6",' for name in packages))
        (self.out / "ProjectSettings/GraphicsSettings.asset").write_text(
            f"GraphicsSettings:\n  m_CustomRenderPipeline: {pipeline}\n")

    def test_the_pipeline_is_detected(self):
        for target, *project in (("unity-urp", ["universal"]), ("unity-hdrp", ["high-definition"]),
                                 ("unity-builtin", ["universal"], "{fileID: 0}")):
            self.make_project(*project)
            result = self.export(target="auto")
            self.assertEqual(result["target"], target)
            self.assertTrue(result["masks"][0]["file"].startswith("Assets/Maskwright/"))
        self.assertIn("project for Unity Built-in", self.export()["notes"][-1])

    def test_every_asset_has_a_meta_and_every_reference_resolves(self):
        self.use_everything()
        self.export()
        files = set((self.out / "Maskwright").rglob("*"))
        self.assertEqual(set(self.assets.values()),
                         {file
                          for file in files if file.suffix != ".meta"})
        self.assertTrue(all(re.fullmatch("[0-9a-f]{32}", guid) for guid in self.assets))
        material = self.material()
        declared = dict(re.findall(r'(_\w+) \("\w+", (\w+)\)', material.shader.read_text()))
        self.assertEqual(declared.keys(), {*material.textures, *material.vectors})
        for name, texture in material.textures.items():
            is_array = declared[name] == "2DArray"
            self.assertEqual(unity.importer_of(texture)["textureShape"], "4" if is_array else "1")
            self.assertEqual(material.references[name]["fileID"],
                             "18700000" if is_array else "2800000")

    def test_masks_are_imported_exactly(self):
        for mask, expected in (("index", "10 1 0 0 0 63 0"), ("blend", "0 0 0 0 0 4 0"),
                               ("splat4", "0 0 0 1 1 4 0")):
            self.paint({"op": "configure", "mask": mask})
            importer = unity.importer_of(self.out / self.export()["masks"][0]["file"])
            (platform,) = importer["platformSettings"]
            self.assertEqual([
                importer["textureType"], importer["singleChannelComponent"],
                importer["mipmaps"]["sRGBTexture"], importer["mipmaps"]["enableMipMap"],
                importer["textureSettings"]["filterMode"], platform["textureFormat"],
                platform["textureCompression"]
            ], expected.split())
            self.assertEqual((importer["alphaIsTransparency"], platform["maxTextureSize"]),
                             ("0", "16384"))

    def test_a_meta_is_patched_only_where_it_must_be(self):
        self.export()
        meta = self.file("*_Mask.png.meta")
        theirs = re.sub("guid: .*", "guid: " + "1e" * 16, meta.read_text()).replace(
            "serializedVersion: 12",
            "serializedVersion: 13\n  newerKey: 7").replace("isReadable: 0", "isReadable: 1")
        meta.write_text(theirs, newline="\r\n")
        self.assertNotIn("meta", " ".join(self.export()["written"]))
        self.assertEqual(self.material().references["_MwMask"]["guid"], "1e" * 16)

        android = ("  - serializedVersion: 4\n    buildTarget: Android\n    maxTextureSize: {}\n"
                   "    textureFormat: {}\n    textureCompression: 0\n    crunchedCompression: 0\n"
                   "    overridden: 1\n  userData:")
        meta.write_text(theirs.replace("sRGBTexture: 0", "sRGBTexture: 1")
                        .replace("  userData:", android.format(512, 50)))
        self.export()
        self.assertEqual(meta.read_text(), theirs.replace("  userData:", android.format(16384, 63)))

    def test_a_material_keeps_what_we_do_not_set(self):
        self.export()
        file = self.file("*.mat")
        theirs = (
            file.read_text().replace("m_Floats: []", "m_Floats:\n    - _Wetness: 0.25").replace(
                ", type: 3}", ",\n          type: 3}").replace("r: 1.1,", "r: 1.1000000238,") +
            "--- !u!114 &-42\nMonoBehaviour:\n  version: 7\n")
        file.write_text(theirs)
        self.assertEqual(self.export()["written"], [])
        self.paint(stroke("linen", [0.1, 0.6], [0.4, 0.6]), stroke("silk", [0.6, 0.8], [0.9, 0.8]))
        self.export()
        self.assertEqual(self.material().floats, {"_Wetness": "0.25"})
        self.assertEqual(self.material().vectors["_MwSlotSlices1"], [4, -1, -1, -1])
        self.assertEqual(self.material().shader, self.file("*.shader"))
        self.assertTrue(file.read_text().endswith("MonoBehaviour:\n  version: 7\n"))

    def test_with_the_detail_step_a_material_stays_on_a_studios_shader(self):
        self.export("--detail-step")
        ours = self.material().yaml["m_Shader"]["guid"]
        self.file("*.mat").write_text(self.file("*.mat").read_text().replace(ours, "ab" * 16))
        self.paint({"op": "configure", "detail_scale": 3})
        self.export("--detail-step")
        self.assertEqual(self.material().yaml["m_Shader"]["guid"], "ab" * 16)
        self.assertEqual(self.material().vectors["_MwMaskGrid"][3], 3)

    def test_a_cast_shares_arrays_and_shaders_and_libraries_stay_apart(self):
        self.new_character("other.mwchar")
        self.run_program("library", "new", "props.mwlib")
        self.run_program("library", "add", "props.mwlib", "wood", "--normal", "felt_n.png")
        self.run_program("new", "crate.mwchar", "--mesh", "panels.obj", "--library", "props.mwlib",
                         "--size", 64)
        self.export()
        written = self.export(characters=["other.mwchar"])["written"]
        self.assertFalse([name for name in written if "Shaders" in name or "Libraries" in name])
        self.export(characters=["crate.mwchar"])
        self.assertEqual([unity.Material(file, self.assets).textures["_MwNormals"].name
                          for file in sorted(self.out.rglob("*.mat"))],
                         ["props_Normal.png", "cast_Normal.png", "cast_Normal.png"])

    def test_names_stay_data(self):
        name = "鎧'{a},#b&%é😀"
        self.write_mesh(name)
        self.new_character('say "hi"\n.mwchar')
        self.export(characters=['say "hi"\n.mwchar'])
        self.assertEqual((self.material().yaml["m_Name"], self.file("*.mat").stem), (name, name))
        self.assertTrue(self.material().shader.read_bytes().isascii())

    def test_a_package_holds_the_same_assets_as_a_folder(self):
        self.export()
        loose = {f"Assets/{name}": data for name, data in tree(self.out).items()
                 if data and "maskwright.json" not in name}
        (package,) = self.export("--package")["packages"]
        self.assertEqual((self.out / package).read_bytes()[10:23], b"archtemp.tar\0")
        packed = {}
        with tarfile.open(self.out / package, "r:gz") as tar:
            for guid in (member.name for member in tar if member.isdir()):
                path = tar.extractfile(f"{guid}/pathname").read().decode()
                packed[path + ".meta"] = tar.extractfile(f"{guid}/asset.meta").read()
                self.assertIn(f"guid: {guid}\n".encode(), packed[path + ".meta"])
                if f"{guid}/asset" in tar.getnames():
                    packed[path] = tar.extractfile(f"{guid}/asset").read()
        self.assertEqual(packed, loose)

    def test_the_hdrp_graph_is_whole_and_its_functions_compile(self):
        self.use_everything()
        self.export(target="unity-hdrp")
        material = self.material()
        graph = unity.Graph(material.shader, self.assets)
        self.assertLessEqual(set(re.findall(r'"m_Id": "(\w+)"', material.shader.read_text())),
                             set(graph.objects))
        self.assertEqual(
            {graph.linked(link)["m_OverrideReferenceName"]
             for link in graph.root["m_Properties"]}, {*material.textures, *material.vectors})
        self.assertTrue(graph.of_type("SystemData")[0]["m_Tessellation"])
        self.assertEqual(material.yaml["m_ValidKeywords"], ["_ALPHATEST_ON", "_DOUBLESIDED_ON"])
        for node in graph.of_type("CustomFunctionNode"):
            is_surface = "Surface" in node["m_FunctionName"]
            source = graph.pixel_shader(
                node, "float4(BaseColor + Emission, Alpha)"
                if is_surface else "float4(TessellationDisplacement, TessellationFactor)")
            hlsl.compile_stage(hlsl.preprocess(source, unity.STAND_INS), "frag", "main")

    def shaders_of(self, target):
        """The passes of the plainest shader, and of one with every feature."""
        self.export(target=target)
        yield from unity.passes_of(self.material().shader)
        self.use_everything()
        self.export(target=target)
        yield from unity.passes_of(self.material().shader)

    def compile_every_stage(self, target, names):
        passes = list(self.shaders_of(target))
        self.assertEqual([(item.name, len(item.entries)) for item in passes],
                         [(name, stages) for stages in (2, 4) for name in names])
        for item in passes:
            for keywords in item.keyword_sets():
                source = hlsl.preprocess(item.source, unity.STAND_INS, keywords)
                for stage, entry in item.entries.items():
                    with self.subTest(name=item.name, stage=stage, keywords=keywords):
                        hlsl.compile_stage(source, stage, entry)

    def test_every_urp_stage_compiles(self):
        self.compile_every_stage("unity-urp",
                                 ["Forward", "ShadowCaster", "DepthOnly", "DepthNormals"])

    def test_every_builtin_stage_compiles(self):
        self.compile_every_stage("unity-builtin", ["ForwardBase", "ForwardAdd", "ShadowCaster"])

    @unittest.skipUnless(os.environ.get("MASKWRIGHT_UNITY_HEADERS"), "no real headers are named")
    def test_every_stage_compiles_against_real_headers(self):
        pipeline, version, folder = os.environ["MASKWRIGHT_UNITY_HEADERS"].split(":", 2)
        platform = [
            "SHADER_API_D3D11", "SHADER_API_DESKTOP", "SHADER_TARGET=50", f"UNITY_VERSION={version}"
        ]
        preamble = ""
        if pipeline == "builtin":
            platform += [
                "UNITY_COMPILER_HLSL", "UNITY_PBS_USE_BRDF1", "UNITY_SPECCUBE_BOX_PROJECTION",
                "UNITY_SPECCUBE_BLENDING"
            ]
            preamble = '#include "HLSLSupport.cginc"\n#include "UnityShaderVariables.cginc"\n'
        stage_names = {stage: name.upper() for name, stage in unity.STAGES.items()}
        for item in self.shaders_of(f"unity-{pipeline}"):
            # The product is too large: set n has the nth keyword of each group, so each is met.
            groups = item.keyword_groups(int(version))
            for index in range(max(map(len, groups))):
                keywords = " ".join(group[index % len(group)] for group in groups).split()
                for stage, entry in item.entries.items():
                    with self.subTest(name=item.name, stage=stage, keywords=keywords):
                        defines = [*platform, *keywords, f"SHADER_STAGE_{stage_names[stage]}"]
                        source = hlsl.preprocess(preamble + item.source, folder, defines)
                        hlsl.compile_stage(fit_for_glslang(source), stage, entry)


if __name__ == "__main__":
    unittest.main()
