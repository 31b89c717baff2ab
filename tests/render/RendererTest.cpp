#include "core/document/SetEdits.h"
#include "core/image/RowWriters.h"
#include "core/mesh/Primitives.h"
#include "render/gl/Objects.h"
#include "render/gl/WindowlessContext.h"
#include "tests/support/core/Square.h"
#include "tests/support/render/Stage.h"

#include <QBuffer>
#include <QSemaphore>
#include <QTest>

using namespace mw;
using namespace mw::test;

namespace {

/// Four plain materials: slice 0 on the left half and slice 3 on the right.
void paintHalves(Stage& stage)
{
    for (int slice = 0; slice < 4; ++slice) {
        stage.add();
    }
    stage.paint([](int slice, glm::vec2 uv) { return slice == (uv.x < 0.5f ? 0 : 3) ? 255 : 0; });
}

glm::vec3 swatch(const Stage& stage, int slice)
{
    return stage.library.materials[size_t(slice)].swatch;
}

} // namespace

class RendererTest : public QObject {
    Q_OBJECT

private slots:
    void theCameraAgreesWithTheProjectorAndTheMatrices()
    {
        const Box bounds{{-1, 0, -0.5f}, {1, 2, 0.5f}};
        for (int axis = 0; axis < 5; ++axis) {
            const glm::mat3 ours(Camera::along(AxisView(axis), bounds, {4, 3}).viewFromMesh());
            const glm::mat3 theirs(Projector::along(AxisView(axis)).viewFromMesh);
            QVERIFY(glm::distance(ours * glm::vec3(1, 2, 3), theirs * glm::vec3(1, 2, 3)) < 1e-5f);
        }
        for (const bool perspective : {false, true}) {
            Camera camera{
                .yaw = 30, .pitch = 20, .perspective = perspective, .viewport = {800, 500}};
            camera.frame(bounds);
            for (int corner = 0; corner < 8; ++corner) {
                const glm::vec3 point = cornerOf(bounds, corner);
                const glm::vec2 pixel = *camera.project(point);
                const glm::vec4 clip =
                    camera.clipFromView(bounds) * camera.viewFromMesh() * glm::vec4(point, 1);
                QVERIFY(glm::all(glm::lessThan(glm::abs(glm::vec3(clip)), glm::vec3(clip.w))));
                QVERIFY(glm::distance(pixel, (glm::vec2(clip.x, -clip.y) / clip.w + 1.0f) *
                                                 glm::vec2(400, 250)) < 0.01f);
                QVERIFY(glm::distance(camera.unproject(pixel, point), point) < 1e-4f);
                const Ray ray = camera.rayThrough(pixel, bounds);
                QVERIFY(glm::length(glm::cross(point - ray.origin, ray.direction)) < 1e-4f);

                Camera moved = camera;
                moved.orbit({70, -30}, point);
                moved.zoom(3, point);
                QVERIFY(glm::distance(*moved.project(point), pixel) < 0.05f);
            }
        }
    }

    void eachModeShowsWhatItSays()
    {
        Stage stage;
        paintHalves(stage);
        const Rgba8Image mask = stage.draw(ViewMode::Mask, 50);
        for (int x = 0; x < 50; ++x) {
            QCOMPARE(mask.at(x, 7), Rgba8(glm::u8vec3(x < 25 ? 32 : 223), 255));
        }
        COMPARE_COLOR(pixelAt(stage.draw(ViewMode::Materials), {0.8f, 0.5f}), swatch(stage, 3), 0);
        COMPARE_COLOR(pixelAt(stage.draw(ViewMode::Normals), {0.8f, 0.5f}), {127.5f, 127.5f, 255});
        QVERIFY(difference(stage.draw(ViewMode::UvChecker), stage.draw(ViewMode::Lit)) > 50);

        stage.options().maskTiling = 16; // 1024 texels a metre: the fourth colour of the ramp.
        COMPARE_COLOR(pixelAt(stage.draw(ViewMode::TexelDensity), {0.3f, 0.5f}), {107, 209, 89});
        stage.options().tessellation = Tessellation::Uniform;
        stage.options().maxFactor = 8;
        COMPARE_COLOR(pixelAt(stage.draw(ViewMode::TessellationFactors), {0.3f, 0.5f}),
                      {107, 209, 89});
    }

    void splitSoloHidingAndCutOutEachTakeTheirPart()
    {
        Stage stage;
        paintHalves(stage);
        View view = stage.view(ViewMode::Materials);
        view.settings.solo = stage.library.materials[3].id;
        COMPARE_COLOR(pixelAt(stage.render(view).image, {0.8f, 0.5f}), swatch(stage, 3));
        COMPARE_COLOR(pixelAt(stage.render(view).image, {0.2f, 0.5f}), glm::vec3(45), 15);
        view.settings.hidden = {true, false};
        const RenderedImage half = stage.render(view);
        QCOMPARE(half.stats.triangles, 1);
        QVERIFY(std::abs(std::ranges::count(half.image.texels, Rgba8(0)) - 64 * 32) <= 32);

        stage.add({solid({255, 255, 255, 255})});
        stage.fill(4);
        stage.base().colorMap = stage.write(
            pictureOf(64, [](glm::vec2 uv) { return Rgba8(255, 255, 255, uv.y * 255); }));
        stage.base().alphaCutoff = 0.25f;
        view = stage.view(ViewMode::BaseColor);
        view.settings.detail = DetailView::Split;
        const Rgba8Image split = stage.render(view).image;
        COMPARE_COLOR(pixelAt(split, {0.45f, 0.3f}), glm::vec3(102));
        COMPARE_COLOR(pixelAt(split, {0.55f, 0.3f}), glm::vec3(255));
        QCOMPARE(pixelAt(split, {0.55f, 0.2f}).a, 0);
    }

    void overlaysLieOnTheSurface()
    {
        Stage stage;
        resizeSet(stage.character, 0, 128);
        stage.add();
        stage.paint([](int, glm::vec2 uv) { return uv.y < 0.8f ? 255 : 0; });
        View view = stage.view(ViewMode::Materials, 128);
        const Rgba8Image plain = stage.render(view).image;

        const std::vector<glm::vec2> corner{{0.1f, 0.1f}, {0.7f, 0.1f}, {0.1f, 0.7f}};
        view.overlays.regions = {{outlineRegion(stage.character, 0, corner), {1, 0, 0, 0.5f}}};
        view.overlays.rings = {{.center = {0.75f, 0.5f, 0}, .radius = 0.125f + 0.5f / 128}};
        view.settings.markUnassigned = true;
        const Rgba8Image marked = stage.render(view).image;
        COMPARE_COLOR(pixelAt(marked, {0.6f, 0.15f}),
                      (swatch(stage, 0) + glm::vec3(255, 0, 0)) / 2.0f);
        COMPARE_COLOR(pixelAt(marked, {0.45f, 0.45f}), swatch(stage, 0));
        COMPARE_COLOR(pixelAt(marked, {0.875f, 0.5f}), glm::vec3(255));
        COMPARE_COLOR(pixelAt(marked, {0.75f, 0.5f}), swatch(stage, 0));
        QVERIFY(pixelAt(marked, {0.5f, 0.9f}).g < swatch(stage, 0).g - 30);

        view.settings.markUnassigned = false;
        view.overlays = {.triangles = {1}, .triangleTint = {0, 0, 1, 1}};
        const auto corners = stage.character.surface->corners(1);
        const glm::vec2 inside((corners[0] + corners[1] + corners[2]) / 3.0f);
        COMPARE_COLOR(pixelAt(stage.render(view).image, inside), {0, 0, 255});
        COMPARE_COLOR(pixelAt(stage.render(view).image, 1.0f - inside), swatch(stage, 0));
        view.overlays = {};
        QCOMPARE(difference(stage.render(view).image, plain), 0);
    }

    void aWrongImportShowsItsSymptomAndIsCounted()
    {
        Stage stage;
        paintHalves(stage);
        stage.paint(
            [](int slice, glm::vec2 uv) { return slice == (uv.x * 64 < 30 ? 0 : 3) ? 255 : 0; });
        View view = stage.view(ViewMode::Materials, 256);
        const auto with = [&](ImportFault fault) {
            view.settings.fault = fault;
            return stage.render(view);
        };
        // sRGB takes 32 to 4, still slice 0, and 223 to 188, which is slice 2.
        QCOMPARE(with(ImportFault::Srgb).stats.wrongTexels, (WrongTexels{34 * 64, 64 * 64}));
        COMPARE_COLOR(pixelAt(with(ImportFault::Srgb).image, {0.8f, 0.5f}), swatch(stage, 2));
        // Two borders, as the mask wraps.
        QCOMPARE(with(ImportFault::Bilinear).stats.wrongTexels.wrong, 2 * 64);
        COMPARE_COLOR(with(ImportFault::Bilinear).image.at(119, 9), swatch(stage, 1));
        COMPARE_COLOR(with(ImportFault::Bilinear).image.at(120, 9), swatch(stage, 2));
        // One column of blocks has the border in it.
        QCOMPARE(with(ImportFault::Mips).stats.wrongTexels.wrong, 4 * 64);
        QCOMPARE(with(ImportFault::Compression).stats.wrongTexels.wrong, 0);
        QCOMPARE(with(ImportFault::None).stats.wrongTexels, WrongTexels());

        // A block holds four levels, evenly spaced, which cannot fit slices 0, 1, 2 and 31 of 32.
        while (stage.library.materials.size() < 32) {
            stage.add();
        }
        stage.paint([](int slice, glm::vec2 uv) {
            return slice == (int(uv.x * 64) % 4 + 31) % 32 ? 255 : 0;
        });
        QVERIFY(with(ImportFault::Compression).stats.wrongTexels.wrong >= 64 * 64 / 2);
    }

    void lightComesFromThePanoramaAndIsShadowed()
    {
        Stage stage(makeSphere(32, 16));
        stage.base() = {.color = glm::vec3(0.5f), .roughness = 1};
        QBuffer file;
        file.open(QIODevice::ReadWrite);
        writeExr(file, Rows<float>{16, 8, 3, [](int y, float* row) {
                                       for (int at = 0; at < 48; ++at) {
                                           row[at] = at % 3 == (y < 4 ? 0 : 2) ? 50 : 0;
                                       }
                                   }});
        View view = stage.view(ViewMode::Lit);
        view.settings.lighting = Lighting::Environment;
        view.settings.environment = stage.scratch.write("sky.exr", file.data());
        const Rgba8Image lit = stage.render(view).image;
        QVERIFY(pixelAt(lit, {0.5f, 0.9f}).r > 2 * pixelAt(lit, {0.5f, 0.9f}).b);
        QVERIFY(pixelAt(lit, {0.5f, 0.1f}).b > 2 * pixelAt(lit, {0.5f, 0.1f}).r);

        // A smooth ball casts nothing on its own lit side.
        view = stage.view(ViewMode::Lit);
        const Rgba8Image unshadowed = stage.render(view).image;
        view.settings.shadows = true;
        COMPARE_COLOR(pixelAt(stage.render(view).image, {0.4f, 0.6f}),
                      glm::vec3(pixelAt(unshadowed, {0.4f, 0.6f})));
    }

    void aMissingPictureIsReportedAndLeftOut()
    {
        Stage stage;
        const Rgba8Image without = stage.draw(ViewMode::BaseColor);
        stage.base().colorMap = stage.scratch.path("gone.png");
        const RenderedImage rendered = stage.render(stage.view(ViewMode::BaseColor));
        QCOMPARE(rendered.stats.problems.size(), 1U);
        QCOMPARE(rendered.stats.problems[0].file(), stage.base().colorMap);
        QCOMPARE(difference(rendered.image, without), 0);
    }

    void aMaterialBallShowsItsSwatchAndDetail()
    {
        Stage stage;
        stage.add({solid({255, 0, 0, 255})}).options.mode = ColorMode::Overlap;
        stage.add();
        OffscreenRenderer renderer;
        const auto library = stage.snapshot().library;
        const Rgba8Image red = renderer.materialBall(library, library->materials[0].id, 32);
        const Rgba8Image plain = renderer.materialBall(library, library->materials[1].id, 32);
        QCOMPARE(red.at(0, 0).a, 0);
        QVERIFY(red.at(16, 16).r > 2 * red.at(16, 16).g);
        QVERIFY(plain.at(16, 16).b > plain.at(16, 16).r + 50);
    }

    void aWindowLoadsInTheBackgroundAndSurvivesItsContext()
    {
        Stage stage;
        resizeSet(stage.character, 0, 512);
        paintHalves(stage);
        Snapshot snapshot = stage.snapshot();
        std::vector<BakedMask> masks = bakeMasks(snapshot);
        View view = stage.view(ViewMode::Materials, 128);
        QSemaphore loaded;
        Renderer renderer([&] { loaded.release(); });
        Rgba8Image image(128, 128); // Bottom row first.
        const auto draw = [&] {
            const gl::Texture color = gl::makeTexture(GL_RGBA8, glm::ivec2(128));
            const RenderStats stats =
                renderer.draw(snapshot, masks, view, gl::makeFramebuffer(color, 0));
            glGetTextureImage(color, 0, GL_RGBA, GL_UNSIGNED_BYTE, 128 * 128 * 4,
                              image.texels.data());
            return stats;
        };

        for (int round = 0; round < 2; ++round) {
            const gl::WindowlessContext context;
            if (round == 0) {
                draw();
                loaded.acquire();
            }
            QVERIFY(!draw().loading);
            COMPARE_COLOR(image.at(100, 20), swatch(stage, 3));

            // A stroke shows at once, and again when it ends.
            paintTile(snapshot, 9, 1 + round);
            masks[0].update(snapshot.character.sets[0], snapshot.library);
            for (const bool interacting : {true, false}) {
                view.interacting = interacting;
                const RenderStats stats = draw();
                QCOMPARE(stats.reduced, interacting && stats.software);
                COMPARE_COLOR(image.at(24, 104), swatch(stage, 1 + round));
                COMPARE_COLOR(image.at(24, 90), swatch(stage, 0));
            }
            QCOMPARE(glGetError(), GLenum(GL_NO_ERROR));
            renderer.release();
        }
    }
};

QTEST_GUILESS_MAIN(RendererTest)
#include "RendererTest.moc"
