#include "core/shading/ShaderSource.h"

#include "core/base/Options.h"
#include "core/shading/ShaderConstants.h"
#include "core/shading/ShadingCost.h"
#include "tests/support/Scratch.h"
#include "tests/support/core/Square.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTest>

using namespace mw;

Q_DECLARE_METATYPE(ShaderVariant)

namespace {

QString declarations(const ShaderVariant& variant, ShaderLanguage language)
{
    const bool isUnity = language == ShaderLanguage::Unity;
    const QString prefix = isUnity ? "_" : "";
    QString code = "float3 UnpackNormal(float4 texel) { return texel.xyz * 2 - 1; }\n"
                   "float4 UnpackNormalMap(float4 texel) { return texel * 2 - 1; }\n"
                   "float4 " +
                   prefix + "MwSlices[512];\n";
    for (const QString& name : shaderVectorNames(variant)) {
        code += "float4 " + prefix + name + ";\n";
    }
    for (const ShaderTexture& texture : shaderTextures(variant)) {
        code += QString(isUnity ? "%1 _%2; SamplerState sampler_%2;\n"
                                : "%1 %2; SamplerState %2Sampler;\n")
                    .arg(texture.isArray ? "Texture2DArray" : "Texture2D", texture.name);
    }
    return code;
}

/// A pixel shader that calls everything the variant offers.
QString hlslProgram(const ShaderVariant& variant, ShaderLanguage language)
{
    QString statements = R"(
        MwPoint at = mwBlankPoint();
        at.uv = input.xy; at.secondUv = input.zw; at.screen = input.yx; at.time = input.w;
        at.local.position = input.xyz; at.local.normal = input.yzw; at.world = at.local;
        MwSurface surface = mwShade(at);
        float3 sum = surface.color + surface.normal + surface.emissive + surface.roughness +
                     surface.metallic + surface.specular + surface.occlusion + surface.alpha;
    )";
    if (variant.tessellated) {
        statements += R"(
            sum += mwDisplacement(at) + mwInsideFactor(sum);
            sum += mwEdgeFactor(mwVertexFactor(input.x, input.y), 2.0, input.xy, input.zw);
            sum += mwPatchPosition(sum, at.uv, sum, input.xyz, input.yzw, sum, sum, sum);
            if (mwPatchFacesAway(sum) || mwPatchIsOutside(input, sum, sum, sum)) { sum *= 2; }
        )";
    }
    statements += "return float4(sum, 1);\n";
    const QString entry = "float4 main(float4 input : TEXCOORD0) : SV_Target {\n";
    return declarations(variant, language) +
           (language == ShaderLanguage::Unity
                ? shaderFunctions(variant, language) + entry + statements
                : entry + flatShaderBody(variant, statements)) +
           "}\n";
}

/// The SPIR-V as text, or the compiler's complaint after "refused".
QString compiled(const QString& hlsl)
{
    const test::Scratch scratch;
    QProcess glslang;
    glslang.start("glslangValidator",
                  {"-D", "-V", "-H", "-S", "frag", "-e", "main", "--amb", "--aml", "-o",
                   scratch.path("out.spv"), scratch.write("in.hlsl", hlsl.toUtf8())});
    const bool passed = glslang.waitForFinished(120'000) && glslang.exitCode() == 0;
    return (passed ? "" : "refused: ") + QString::fromUtf8(glslang.readAll());
}

ShaderVariant everything(MaskType mask, Border border, EffectProjection effect)
{
    ShaderVariant variant{.mask = mask, .border = border, .effect = effect};
    using V = ShaderVariant;
    for (const auto flag :
         {&V::normalArray, &V::colorArray, &V::heightArray, &V::triplanar, &V::colorMap,
          &V::normalMap, &V::roughnessMap, &V::metallicMap, &V::occlusionMap, &V::emissiveMap,
          &V::tessellated, &V::pnTriangles, &V::heightMap}) {
        variant.*flag = true;
    }
    for (const auto flag : {&V::effectTexture, &V::distortionA, &V::distortionB, &V::effectMask}) {
        variant.*flag = effect != EffectProjection::Off;
    }
    return variant;
}

/// The square with a base normal map, and as many of `count` materials as it has tiles for.
Snapshot withNormalMaps(int count, bool withColor)
{
    Snapshot snapshot = test::squareSnapshot();
    const auto library = std::make_shared<Library>();
    snapshot.library = library;
    snapshot.character.baseMaps[0].normalMap = "base.png";
    for (int slice = 0; slice < count; ++slice) {
        library->materials.push_back({.id = QUuid::createUuid(),
                                      .normalMap = "normal.png",
                                      .colorMap = withColor ? "color.png" : ""});
        test::paintTile(snapshot, slice % 16, slice);
    }
    return snapshot;
}

} // namespace

class ShaderSourceTest : public QObject {
    Q_OBJECT

private slots:
    void linesAreSelectedByFlags()
    {
        const QString source = "#if A && !B\n1\n#elif B || C\n2\n#ifdef X\n3\n#else\n4\n#endif\n"
                               "#else\n5\n#endif\n#if defined(Y)\n6\n#endif";
        const QString tail = "#if defined(Y)\n6\n#endif";
        QCOMPARE(selectLines(source, {"A"}), "1\n" + tail);
        QCOMPARE(selectLines(source, {"A", "B"}), "2\n#ifdef X\n3\n#else\n4\n#endif\n" + tail);
        QCOMPARE(selectLines(source, {}), "5\n" + tail);
    }

    void compilesForUnityAndAsOneFlatBody_data()
    {
        QTest::addColumn<ShaderVariant>("variant");
        QTest::newRow("base maps alone") << ShaderVariant{.masked = false, .colorMap = true};
        QTest::newRow("no maps") << ShaderVariant{.tessellated = true,
                                                  .effect = EffectProjection::Screen};
        for (int index = 0; index < 12; ++index) {
            QTest::addRow("mask %d, border %d, effect %d", index / 3, index % 3, index % 6)
                << everything(MaskType(index / 3), Border(index % 3), EffectProjection(index % 6));
        }
    }

    void compilesForUnityAndAsOneFlatBody()
    {
        QFETCH(ShaderVariant, variant);
        for (const ShaderLanguage language : {ShaderLanguage::Unity, ShaderLanguage::Unreal}) {
            const QString result = compiled(hlslProgram(variant, language));
            QVERIFY2(!result.startsWith("refused"), qPrintable(result));
        }
    }

    void theCostIsTheNumberOfReadsInTheCompiledShader_data()
    {
        QTest::addColumn<int>("slices");
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("reads");
        for (const int slices : {4, 16, 128}) {
            QTest::addRow("minimal, N = %d", slices) << slices << "hard" << 3;
        }
        QTest::newRow("no base normal") << 4 << "hard bare" << 2;
        QTest::newRow("smooth") << 4 << "" << 3;
        QTest::newRow("colour") << 4 << "hard color" << 4;
        QTest::newRow("smooth blend") << 4 << "blend" << 5;
    }

    void theCostIsTheNumberOfReadsInTheCompiledShader()
    {
        QFETCH(int, slices);
        QFETCH(QString, options);
        QFETCH(int, reads);
        Snapshot snapshot = withNormalMaps(slices, options.contains("color"));
        SetOptions& set = snapshot.character.sets[0].options;
        set.border = options.contains("hard") ? Border::Hard : Border::Smooth;
        set.mask = options.contains("blend") ? MaskType::Blend : MaskType::Index;
        snapshot.character.baseMaps[0].normalMap = options.contains("bare") ? "" : "base.png";

        QCOMPARE(characterCost(snapshot, bakeMasks(snapshot)).reads, reads);
        for (const ShaderLanguage language : {ShaderLanguage::Unity, ShaderLanguage::Unreal}) {
            const QString code = compiled(hlslProgram(shaderVariant(snapshot, 0), language));
            QCOMPARE(code.count(QRegularExpression(" Image(Sample|Fetch|Gather)")), reads);
            // A read in a loop would count once but could happen often.
            QCOMPARE(code.contains("LoopMerge"), set.border == Border::Smooth);
        }
    }

    void aSamplerForEachMaterialCostsMore()
    {
        for (const auto& [materials, reads, masks] : {std::tuple(4, 6, 1), {8, 11, 2}}) {
            const Snapshot snapshot = withNormalMaps(materials, false);
            const ShadingCost cost = characterCost(snapshot, bakeMasks(snapshot));
            QCOMPARE(cost.samplerReads, reads);
            QCOMPARE(cost.maskBytes, 256 * 256);
            QCOMPARE(cost.samplerMaskBytes, masks * (256 * 256 * 4 * 4 / 3));
            QCOMPARE(cost.arrayBytes, materials * (256 * 256 * 4 / 3));
        }
    }

    void noSliderChangesTheVariant()
    {
        Snapshot snapshot = withNormalMaps(4, true);
        Character& character = snapshot.character;
        character.sets[0].options.tessellation = Tessellation::Silhouette;
        character.effect = {
            .projection = EffectProjection::Screen, .texture = "a", .distortionA = "b"};
        const auto library = std::make_shared<Library>(*snapshot.library);
        snapshot.library = library;
        library->materials[0].heightMap = "height.png";
        const ShaderVariant before = shaderVariant(snapshot, 0);

        const auto slideAll = [&](const auto& table, auto& owner) {
            for (const OptionInfo& info : table.infos()) {
                for (const double value : {info.min, info.max}) {
                    if (info.kind == OptionInfo::Kind::Number) {
                        table.apply(owner, JsonReader(QJsonObject{{info.key, value}}));
                        QVERIFY2(shaderVariant(snapshot, 0) == before, qPrintable(info.key));
                    }
                }
            }
        };
        slideAll(setOptionTable(), character.sets[0].options);
        slideAll(materialOptionTable(), library->materials[0].options);
        slideAll(effectTable(), character.effect);
        slideAll(baseMapTable(), character.baseMaps[0]);
    }
};

QTEST_GUILESS_MAIN(ShaderSourceTest)
#include "ShaderSourceTest.moc"
