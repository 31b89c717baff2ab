#include "core/mesh/Primitives.h"
#include "tests/support/render/Stage.h"

#include <QTest>

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/color_space.hpp>

using namespace mw;
using namespace mw::test;

namespace {

/// Red is U and green is V.
Rgba8Image ramp()
{
    return pictureOf(32, [](glm::vec2 uv) { return Rgba8(uv * 256.0f, 0, 255); });
}

glm::vec3 rampAt(glm::vec2 tiles)
{
    return {glm::fract(tiles) * 256.0f, 0};
}

/// A black mirror with no reflection, so that a lit view shows the glow alone.
void glowWith(Stage& stage, EffectProjection projection)
{
    stage.add({solid({128, 128, 128, 0})});
    stage.fill(0);
    stage.base() = {.color = glm::vec3(0), .roughness = 1};
    stage.character.effect = {.projection = projection,
                              .texture = stage.write(ramp()),
                              .tint = glm::vec3(1),
                              .scale = 1,
                              .sharpnessX = 100,
                              .sharpnessY = 100,
                              .sharpnessZ = 100,
                              .panY = 0};
}

/// What shows of `position`, from a camera turned by `yaw` and `pitch`.
Rgba8 seenAt(const Stage& stage, View view, glm::vec3 position, glm::vec2 angles = {})
{
    view.camera.yaw = angles.x;
    view.camera.pitch = angles.y;
    view.camera.target = position;
    view.camera.zoom(8);
    return pixelAt(stage.render(view).image, glm::vec2(0.5f));
}

} // namespace

class ProjectionTest : public QObject {
    Q_OBJECT

private slots:
    void aLocalPatternStaysOnAMovedObjectAndAWorldOneDoesNot()
    {
        Stage stage;
        stage.add({ramp()}).options = {.scaleX = 1,
                                       .scaleY = 1,
                                       .mode = ColorMode::Overlap,
                                       .projection = Projection::Triplanar};
        stage.options().detailScale = 7; // Which a triplanar material ignores.
        stage.fill(0);
        View moved = stage.view(ViewMode::BaseColor);
        moved.settings.worldFromMesh =
            glm::scale(glm::translate(glm::mat4(1), {0.25f, 0.1f, 3}), glm::vec3(2));
        const glm::vec3 point(0.2f, 0.3f, 0);

        QCOMPARE(difference(stage.draw(ViewMode::BaseColor), stage.render(moved).image), 0);
        COMPARE_COLOR(seenAt(stage, moved, point), rampAt({0.2f, 0.3f}), 2);
        stage.options().triplanarSpace = Space::World;
        COMPARE_COLOR(seenAt(stage, moved, point), rampAt({0.65f, 0.7f}), 2);
    }

    void triplanarNormalsLeanTheSameWayOnEveryFace()
    {
        Mesh cube = makeCube();
        cube.tangents.clear();
        for (glm::vec2& uv : cube.uvSets[0]) {
            uv = {uv.y, uv.x}; // Mirrored and turned, which must not matter.
        }
        Stage stage(cube);
        const glm::vec3 lean = glm::normalize(glm::vec3(0.5f, 0.25f, 1));
        stage.add({.normal = solid(normalTexel(lean))}).options.projection = Projection::Triplanar;
        stage.fill(0);
        for (const glm::vec2 angles :
             {glm::vec2(0, 0), {90, 0}, {180, 0}, {-90, 0}, {0, 90}, {0, -90}}) {
            COMPARE_COLOR(seenAt(stage, stage.view(ViewMode::Normals), glm::vec3(0), angles),
                          (lean + 1.0f) * 127.5f, 2);
        }
    }

    void triplanarPlanesAreWeighedBySharpness()
    {
        Stage stage(makeSphere(128, 64));
        stage.add({ramp()}).options = {.scaleX = 1,
                                       .scaleY = 1,
                                       .offsetY = 0.5f,
                                       .mode = ColorMode::Overlap,
                                       .projection = Projection::Triplanar,
                                       .sharpness = 3};
        stage.fill(0);
        const float alongX = std::pow(0.6f, 3.0f) / (std::pow(0.6f, 3.0f) + std::pow(0.8f, 3.0f));
        COMPARE_COLOR(seenAt(stage, stage.view(ViewMode::BaseColor, 65), {0.6f, 0, 0.8f}),
                      glm::mix(rampAt({0.6f, 0.5f}), rampAt({-0.8f, 0.5f}), alongX), 2);
    }

    void effectsFollowTheirProjectionAndPan_data()
    {
        QTest::addColumn<int>("projection");
        QTest::addColumn<float>("yaw");
        QTest::addColumn<QPointF>("tiles"); // At (0.2, 0.3) on the face in sight, at time 0.
        using enum EffectProjection;
        QTest::newRow("local") << int(TriplanarLocal) << 0.0f << QPointF(0.2, 0.3);
        QTest::newRow("local, from behind") << int(TriplanarLocal) << 180.0f << QPointF(0.2, 0.3);
        QTest::newRow("local, from -X") << int(TriplanarLocal) << -90.0f << QPointF(0.2, 0.3);
        QTest::newRow("world") << int(TriplanarWorld) << 0.0f << QPointF(0.45, 0.3);
        // Three repeats fit around a cylinder one metre across.
        QTest::newRow("cylindrical")
            << int(Cylindrical) << 0.0f << QPointF(3 * std::atan2(0.2, 0.5) / (2 * M_PI), 0.3);
        QTest::newRow("screen") << int(Screen) << 0.0f << QPointF(0.5, 0.5);
        QTest::newRow("second UV set") << int(SecondUv) << 0.0f << QPointF(0.3, 0.2);
    }

    void effectsFollowTheirProjectionAndPan()
    {
        QFETCH(int, projection);
        QFETCH(float, yaw);
        QFETCH(QPointF, tiles);
        Mesh cube = makeCube();
        cube.uvSets.emplace_back();
        for (const glm::vec3 position : cube.positions) {
            cube.uvSets.back().emplace_back(position.y, position.x);
        }
        Stage stage(cube);
        glowWith(stage, EffectProjection(projection));
        stage.character.effect.panX = -0.1f;
        stage.character.effect.panY = 0.05f;
        View view = stage.view(ViewMode::Lit, 65);
        view.settings.worldFromMesh = glm::translate(glm::mat4(1), {0.25f, 0, 0});
        const glm::vec3 point(glm::rotate(glm::mat4(1), glm::radians(yaw), {0, 1, 0}) *
                              glm::vec4(0.2f, 0.3f, 0.5f, 1));
        for (const float time : {0.0f, 2.0f}) {
            view.settings.time = time;
            const glm::vec2 expected =
                glm::vec2(tiles.x(), tiles.y()) - glm::vec2(-0.1f, 0.05f) * time;
            COMPARE_COLOR(seenAt(stage, view, point, {yaw, 0}), rampAt(expected), 2.5f);
        }
    }

    void anEffectIsDistortedMaskedTintedAndKeptToItsMaterials()
    {
        Stage stage;
        glowWith(stage, EffectProjection::TriplanarLocal);
        Effect& effect = stage.character.effect;
        effect.distortion = 0.1f;
        effect.distortionA = stage.write(solid({255, 0, 0, 255}));
        effect.distortionB = stage.write(solid({255, 255, 0, 255}));
        effect.mask = stage.write(solid({102, 0, 0, 255}));
        effect.tint = {1, 0, 1};
        effect.intensity = 2;
        const glm::vec3 point(0.7f, 0.5f, 0);
        const glm::vec3 glow = glm::convertSRGBToLinear(rampAt({0.5f, 0}) / 255.0f) * 0.4f * 2.0f;
        const View view = stage.view(ViewMode::Lit, 65);
        COMPARE_COLOR(seenAt(stage, view, point), glm::convertLinearToSRGB(glow) * 255.0f, 2);

        stage.character.effectMaterials = {stage.add().id};
        COMPARE_COLOR(seenAt(stage, view, point), glm::vec3(0), 2);
        stage.character.effectMaterials.insert(stage.library.materials[0].id);
        COMPARE_COLOR(seenAt(stage, view, point), glm::convertLinearToSRGB(glow) * 255.0f, 2);
    }
};

QTEST_GUILESS_MAIN(ProjectionTest)
#include "ProjectionTest.moc"
