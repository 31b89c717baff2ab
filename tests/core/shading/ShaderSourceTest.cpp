#include "core/shading/ShaderSource.h"

#include "core/shading/ShaderConstants.h"
#include "tests/support/Scratch.h"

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

    void theMinimalShaderCompilesToThreeReads()
    {
        const ShaderVariant minimal{.border = Border::Hard, .normalArray = true, .normalMap = true};
        for (const ShaderLanguage language : {ShaderLanguage::Unity, ShaderLanguage::Unreal}) {
            const QString code = compiled(hlslProgram(minimal, language));
            QCOMPARE(code.count(QRegularExpression(" Image(Sample|Fetch|Gather)")), 3);
            QVERIFY(!code.contains("LoopMerge"));
        }
    }
};

QTEST_GUILESS_MAIN(ShaderSourceTest)
#include "ShaderSourceTest.moc"
