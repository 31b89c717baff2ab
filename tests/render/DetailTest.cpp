#include "core/document/SetEdits.h"
#include "core/mesh/Primitives.h"
#include "tests/support/render/Stage.h"

#include <QTest>

using namespace mw;
using namespace mw::test;

namespace {

constexpr float baseGrey = 102;
constexpr glm::vec2 middle(0.5f);

/// Makes a material show its own colour wherever it has any weight.
void cover(Material& material)
{
    material.options.mode = ColorMode::Overlap;
}

/// A dome in the middle of the tile.
Rgba8Image dome(Green green)
{
    return pictureOf(32, [green](glm::vec2 uv) {
        const glm::vec2 lean = glm::length(uv - 0.5f) < 0.4f ? (uv - 0.5f) * 3.0f : glm::vec2(0);
        return normalTexel({lean.x, green == Green::Up ? lean.y : -lean.y, 1});
    });
}

glm::vec3 encoded(glm::vec3 normal)
{
    return (glm::normalize(normal) + 1.0f) * 127.5f;
}

/// Slice 0 on the left and slice 3 on the right, along a slanting line.
int slantedBorder(int slice, glm::vec2 uv)
{
    return slice == (uv.x + 0.3f * uv.y < 0.65f ? 0 : 3) ? 255 : 0;
}

void addMasksAndBorders()
{
    QTest::addColumn<int>("mask");
    QTest::addColumn<int>("border");
    for (int index = 0; index < 6; ++index) {
        QTest::addRow("mask %d, border %d", index / 3, index % 3) << index / 3 << index % 3;
    }
}

} // namespace

class DetailTest : public QObject {
    Q_OBJECT

private slots:
    void midGreyOverlayChangesNothing()
    {
        Stage stage;
        stage.base().colorMap =
            stage.write(pictureOf(64, [](glm::vec2 uv) { return Rgba8(uv * 255.0f, 20, 255); }));
        stage.base().color = glm::vec3(1);
        stage.add({solid({127, 128, 127, 128})}).options.colorScale = 16;
        stage.fill(0);
        for (const ViewMode mode : {ViewMode::BaseColor, ViewMode::Lit}) {
            View without = stage.view(mode);
            without.settings.detail = DetailView::Off;
            QCOMPARE(difference(stage.draw(mode), stage.render(without).image), 0);
        }
    }

    void overlayAddsToTheEncodedColour()
    {
        Stage stage;
        Material& material = stage.add({solid({255, 0, 159, 255})});
        stage.fill(0);
        COMPARE_COLOR(pixelAt(stage.draw(ViewMode::BaseColor), middle), {255, 0, baseGrey + 63});
        material.options.colorScale = 0.25f;
        COMPARE_COLOR(pixelAt(stage.draw(ViewMode::BaseColor), middle),
                      baseGrey + glm::vec3(255, -255, 63) / 4.0f);
        stage.set().overrides[material.id] = {{"mode", "none"}};
        COMPARE_COLOR(pixelAt(stage.draw(ViewMode::BaseColor), middle), glm::vec3(baseGrey));
    }

    void overlayAlphaMovesTheHighlight()
    {
        const auto highlight = [](int alpha) {
            Stage stage;
            stage.base() = {.color = glm::vec3(0), .roughness = 0.6f};
            stage.add({solid({128, 128, 128, alpha})});
            stage.fill(0);
            View view = stage.view(ViewMode::Lit);
            view.settings.lightAzimuth = view.settings.lightElevation = 0;
            return pixelAt(stage.render(view).image, middle).g;
        };
        QVERIFY(highlight(10) + 20 < highlight(128));
        QVERIFY(highlight(128) + 20 < highlight(250));
    }

    void overlapFollowsValueAndThreshold()
    {
        Stage stage;
        stage.options().mask = MaskType::Splat4;
        Material& stones = stage.add({solid({250, 10, 30, 204})});
        cover(stones);
        stage.paint([](int, glm::vec2 uv) { return int(uv.x * 64) * 4; });
        for (const auto& [value, threshold] :
             {std::pair(0.0f, 0.05f), {0.3f, 0.4f}, {0.41f, 0.0f}, {1.0f, 0.05f}}) {
            stones.options.value = value;
            stones.options.threshold = threshold;
            const Rgba8Image image = stage.draw(ViewMode::BaseColor);
            for (int x = 1; x < 64; ++x) {
                const float amount = 0.8f * float(x * 4) / 255;
                const float visible =
                    std::clamp((amount - value) / std::max(threshold, 1e-6f), 0.0f, 1.0f);
                COMPARE_COLOR(image.at(x, 30),
                              glm::mix(glm::vec3(baseGrey), {250, 10, 30}, visible));
            }
        }
    }

    void splatChannelsPickTheirMaterials_data()
    {
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("border");
        for (int index = 0; index < 6; ++index) {
            QTest::addRow("splat%d, border %d", 4 + index / 3, index % 3)
                << 4 + index / 3 << index % 3;
        }
    }

    void splatChannelsPickTheirMaterials()
    {
        QFETCH(int, count);
        QFETCH(int, border);
        const std::array<glm::vec3, 5> pushes{
            {{60, 0, 0}, {0, 60, 0}, {0, 0, 60}, {-60, -60, 0}, {60, 60, 60}}};
        Stage stage;
        stage.options().mask = count == 4 ? MaskType::Splat4 : MaskType::Splat5;
        stage.options().border = Border(border);
        for (int slice = 0; slice < count; ++slice) {
            const glm::vec3 push = pushes[size_t(slice)];
            stage.add({solid({glm::ceil(127.5f + (push + glm::sign(push)) / 2.0f), 255})});
        }
        // Eight stripes: each material alone, then mixed with the last.
        const auto weightOf = [count](int slice, glm::vec2 uv) {
            const int stripe = int(uv.x * 8);
            return stripe < count
                       ? (slice == stripe ? 255 : 0)
                       : (slice == stripe - count ? 85 : 0) + (slice == count - 1 ? 170 : 0);
        };
        stage.paint(weightOf);
        std::ranges::reverse(stage.set().channels);

        const Rgba8Image image = stage.draw(ViewMode::BaseColor, 256);
        for (float u = 1.0f / 16; u < 1; u += 0.125f) {
            glm::vec3 expected(baseGrey);
            for (int slice = 0; slice < count; ++slice) {
                expected += pushes[size_t(slice)] * float(weightOf(slice, {u, 0})) / 255.0f;
            }
            COMPARE_COLOR(pixelAt(image, {u, 0.5f}), expected, 2.5f);
        }
        for (const Rgba8 pixel : image.texels) {
            COMPARE_COLOR(pixel, glm::vec3(baseGrey), 62.5f);
        }

        // The last slice is red, and the first is alpha, or else transparency over white.
        const Rgba8Image bytes = stage.draw(ViewMode::Mask);
        QCOMPARE(pixelAt(bytes, {float(count) / 8 - 0.05f, 0.5f}),
                 Rgba8(255, 0, 0, count == 4 ? 0 : 255));
        QCOMPARE(pixelAt(bytes, {0.05f, 0.5f}),
                 count == 4 ? Rgba8(0, 0, 0, 255) : Rgba8(255, 255, 255, 0));
        QCOMPARE(pixelAt(bytes, {0.2f, 0.5f}),
                 count == 4 ? Rgba8(0, 0, 255, 0) : Rgba8(0, 0, 0, 255));
    }

    void aBlendMaskFadesBetweenTwo()
    {
        Stage stage;
        stage.options().mask = MaskType::Blend;
        stage.add({solid({191, 128, 128, 255})});
        stage.add({solid({128, 255, 128, 255})});
        stage.add({solid({128, 128, 191, 255})});
        stage.paint([](int slice, glm::vec2 uv) {
            const int share = int(uv.x * 64) * 4;
            return slice == 2 ? share : slice == 0 ? 255 - share : 0;
        });
        const Rgba8Image image = stage.draw(ViewMode::BaseColor);
        for (int x = 1; x < 63; ++x) {
            const float share = float(x * 4) / 255;
            COMPARE_COLOR(image.at(x, 9), baseGrey + 127.0f * glm::vec3(1 - share, 0, share), 1.5f);
        }
    }

    void aBorderNeverShowsTheSlicesBetween_data() { addMasksAndBorders(); }

    void aBorderNeverShowsTheSlicesBetween()
    {
        QFETCH(int, mask);
        QFETCH(int, border);
        Stage stage;
        resizeSet(stage.character, 0, 256);
        stage.options().mask = MaskType(mask);
        stage.options().border = Border(border);
        for (const Rgba8 color :
             {Rgba8(255, 0, 0, 255), {0, 255, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}}) {
            cover(stage.add({.color = solid(color), .height = solid(Rgba8(color.b))}));
        }
        stage.base().color = glm::vec3(0);
        stage.paint(slantedBorder);
        for (const float zoom : {0.08f, 0.37f, 1.0f, 40.0f}) {
            stage.options().heightBlend = 1 - stage.options().heightBlend;
            View view = stage.view(ViewMode::BaseColor);
            view.camera.orbit({50, 20});
            view.camera.zoom(zoom);
            view.settings.antialiasing = true;
            glm::u8vec4 most(0);
            for (const Rgba8 pixel : stage.render(view).image.texels) {
                most = glm::max(most, pixel);
            }
            QCOMPARE(most, Rgba8(255, 0, 255, 255));
        }
    }

    void aBorderHasNoLineWhereTilingDiffers_data() { addMasksAndBorders(); }

    void aBorderHasNoLineWhereTilingDiffers()
    {
        QFETCH(int, mask);
        QFETCH(int, border);
        // Each tile is light on its upper half. Only that half is in sight, so anything darker
        // comes from a mip chosen by a jump in the coordinates.
        const Rgba8Image halves = pictureOf(
            32, [](glm::vec2 uv) { return Rgba8(glm::u8vec3(uv.y > 0.5f ? 160 : 0), 255); });
        Stage stage;
        stage.options().mask = MaskType(mask);
        stage.options().border = Border(border);
        for (int slice = 0; slice < 4; ++slice) {
            stage.add({.color = halves, .height = halves}).options = {
                .scaleX = 1 + float(slice),
                .scaleY = 0.2f,
                .offsetX = 9.0f * float(slice),
                .offsetY = 0.65f + 5 * float(slice),
                .center = false};
        }
        stage.paint(slantedBorder);
        for (const Rgba8 pixel : stage.draw(ViewMode::BaseColor, 150).texels) {
            COMPARE_COLOR(pixel, glm::vec3(baseGrey + 64.5f), 1);
        }
    }

    void bordersAreHardSmoothDitheredOrFollowHeight()
    {
        Stage stage;
        cover(stage.add({.color = solid({0, 0, 0, 255}), .height = solid({0, 0, 0, 255})}));
        cover(stage.add(
            {.color = solid({255, 255, 255, 255}), .height = solid({128, 128, 128, 255})}));
        stage.paint([](int slice, glm::vec2 uv) { return slice == int(uv.x > 0.5f) ? 255 : 0; });
        // From the middle of the texel on one side of the border to that on the other.
        const auto across = [&](Border border) {
            stage.options().border = border;
            View view = stage.view(ViewMode::BaseColor);
            view.camera.zoom(64);
            return stage.render(view).image;
        };
        const Rgba8Image smooth = across(Border::Smooth);
        const Rgba8Image hard = across(Border::Hard);
        for (int x = 0; x < 64; ++x) {
            COMPARE_COLOR(smooth.at(x, 5), glm::vec3(255 * (float(x) + 0.5f) / 64), 1.5f);
            COMPARE_COLOR(hard.at(x, 5), glm::vec3(x < 32 ? 0 : 255), 0);
        }
        stage.options().heightBlend = 1;
        QVERIFY(across(Border::Smooth).at(26, 5).r > 240);
        QVERIFY(across(Border::Smooth).at(6, 5).r < 15);

        // A quarter of a texel to the right of the border, three in four are white.
        stage.options().border = Border::Dither;
        const Rgba8Image dithered = stage.draw(ViewMode::BaseColor, 512);
        int white = 0;
        for (int index = 0; index < 512 * 4; ++index) {
            const int level = dithered.at(256 + index % 4, index / 4).r;
            QVERIFY(level == 0 || level == 255);
            white += level / 255;
        }
        QVERIFY(std::abs(white - 512 * 3) < 80);
    }

    void aBumpReadsAsABump_data()
    {
        QTest::addColumn<bool>("greenDown");
        QTest::addColumn<bool>("inBase");
        QTest::addColumn<QPointF>("uvScale");
        QTest::addColumn<QPointF>("tiling");
        QTest::addColumn<float>("rotation");
        const QPointF one(1, 1);
        QTest::newRow("green up") << false << false << one << one << 0.0f;
        QTest::newRow("green down") << true << false << one << one << 0.0f;
        QTest::newRow("mirrored U") << false << false << QPointF(-1, 1) << one << 0.0f;
        QTest::newRow("mirrored V, green down") << true << false << QPointF(1, -1) << one << 0.0f;
        QTest::newRow("turned") << false << false << one << one << 90.0f;
        QTest::newRow("negative scale, turned")
            << false << false << one << QPointF(-1, 1) << -90.0f;
        QTest::newRow("base map") << false << true << one << one << 0.0f;
        QTest::newRow("base map, mirrored, green down")
            << true << true << QPointF(-1, 1) << one << 0.0f;
    }

    void aBumpReadsAsABump()
    {
        QFETCH(bool, greenDown);
        QFETCH(bool, inBase);
        QFETCH(QPointF, uvScale);
        QFETCH(QPointF, tiling);
        QFETCH(float, rotation);
        Mesh mesh = makePlane();
        mesh.tangents.clear();
        for (glm::vec2& uv : mesh.uvSets[0]) {
            uv = 0.5f + (uv - 0.5f) * glm::vec2(uvScale.x(), uvScale.y());
        }
        const Green green = greenDown ? Green::Down : Green::Up;
        Stage stage(mesh);
        Material& material = stage.add({.normal = inBase ? Rgba8Image() : dome(green)});
        material.green = stage.base().green = green;
        material.options = {
            .scaleX = float(tiling.x()), .scaleY = float(tiling.y()), .rotation = rotation};
        stage.base().normalMap = inBase ? stage.write(dome(green)) : QString();
        stage.fill(0);

        const Rgba8Image normals = stage.draw(ViewMode::Normals);
        for (const glm::vec2 side : {glm::vec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
            const glm::vec2 place = middle + side * 0.25f + 1.0f / 128;
            COMPARE_COLOR(pixelAt(normals, place), encoded({(place - middle) * 3.0f, 1}), 3);

            View view = stage.view(ViewMode::Lit);
            view.settings.lighting = Lighting::Raking;
            view.settings.lightAzimuth = side.x * 80;
            view.settings.lightElevation = side.y * 80;
            const Rgba8Image lit = stage.render(view).image;
            QVERIFY(pixelAt(lit, place).g > pixelAt(lit, 1.0f - place).g + 60);
        }
    }

    void detailIsScaledAndReorientedOverTheBase()
    {
        Stage stage;
        stage.base().normalMap = stage.write(solid(normalTexel({0.6f, 0, 0.8f})));
        stage.add({.normal = solid(normalTexel({0, 0.6f, 0.8f}))}).options.normalScale = 0.5f;
        stage.fill(0);
        // The detail, (0, 0.3, 0.8), turned as Z is turned onto the base normal.
        COMPARE_COLOR(pixelAt(stage.draw(ViewMode::Normals), middle), encoded({0.48f, 0.3f, 0.64f}),
                      2);
    }

    void tilingFollowsTheDetailScaleAndLeavesTheMask()
    {
        const Rgba8Image ramp =
            pictureOf(32, [](glm::vec2 uv) { return Rgba8(uv * 256.0f, 0, 255); });
        Stage stage;
        stage.add();
        stage.add({ramp}).options = {
            .scaleX = 0.25f, .scaleY = 0.125f, .offsetY = 0.5f, .mode = ColorMode::Overlap};
        stage.options().detailScale = 2;
        stage.paint([](int slice, glm::vec2 uv) { return slice == int(uv.x > 0.5f) ? 255 : 0; });
        const Rgba8Image image = stage.draw(ViewMode::BaseColor);
        COMPARE_COLOR(pixelAt(image, {0.3f, 0.5f}), glm::vec3(baseGrey));
        COMPARE_COLOR(pixelAt(image, {0.75f, 0.5f}), {0.375f * 256, 0.625f * 256, 0}, 2);

        stage.options().maskTiling = 2;
        QCOMPARE(pixelAt(stage.draw(ViewMode::Mask), {0.3f, 0.5f}).r, 191);
        QCOMPARE(pixelAt(stage.draw(ViewMode::Mask), {0.6f, 0.5f}).r, 64);
    }
};

QTEST_GUILESS_MAIN(DetailTest)
#include "DetailTest.moc"
