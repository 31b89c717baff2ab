#include "core/image/RowWriters.h"
#include "core/library/starter/StarterLibrary.h"
#include "core/mesh/Primitives.h"
#include "tests/support/render/Stage.h"

#include <QBuffer>
#include <QTest>

using namespace mw;
using namespace mw::test;

namespace {

bool isCovered(const Rgba8Image& image, int x, int y)
{
    return x >= 0 && y >= 0 && x < image.width && y < image.height && image.at(x, y).a > 0;
}

bool isOnOutline(const Rgba8Image& image, int x, int y)
{
    return isCovered(image, x, y) && !(isCovered(image, x - 1, y) && isCovered(image, x + 1, y) &&
                                       isCovered(image, x, y - 1) && isCovered(image, x, y + 1));
}

/// The share of one outline that is within two pixels of the other.
double shareNear(const Rgba8Image& image, const Rgba8Image& reference)
{
    double total = 0;
    double near = 0;
    for (int index = 0; index < image.width * image.height; ++index) {
        const glm::ivec2 pixel(index % image.width, index / image.width);
        if (isOnOutline(image, pixel.x, pixel.y)) {
            bool isNear = false;
            for (int step = 0; step < 25; ++step) {
                const glm::ivec2 offset(step % 5 - 2, step / 5 - 2);
                isNear |= glm::length(glm::vec2(offset)) <= 2 &&
                          isOnOutline(reference, pixel.x + offset.x, pixel.y + offset.y);
            }
            ++total;
            near += isNear;
        }
    }
    return near / total;
}

/// Background pixels that look at the inside of a ball about the origin.
int holesWithin(const Rgba8Image& image, const Camera& camera, float radius)
{
    int holes = 0;
    for (int index = 0; index < image.width * image.height; ++index) {
        const glm::vec2 pixel = glm::vec2(index % image.width, index / image.width) + 0.5f;
        holes += image.texels[size_t(index)].a == 0 &&
                 glm::length(camera.unproject(pixel, glm::vec3(0))) < radius;
    }
    return holes;
}

/// How far the surface reaches from the origin, along the row through the middle of the picture.
float reachOf(const Stage& stage, float yaw)
{
    View view = stage.view(ViewMode::Mask, 512);
    view.camera =
        Camera::along(AxisView::Front, {glm::vec3(-1.3f), glm::vec3(1.3f)}, glm::vec2(512));
    view.camera.yaw = yaw;
    const Rgba8Image image = stage.render(view).image;
    int x = 511;
    while (x > 0 && !isCovered(image, x, 256)) {
        --x;
    }
    return view.camera.toPlane({x + 1, 0}).x;
}

} // namespace

class TessellationTest : public QObject {
    Q_OBJECT

private slots:
    void silhouetteModeKeepsTheOutlineWithHalfTheTriangles()
    {
        Stage stage(makeSphere(32, 16));
        Library starter;
        addStarterMaterials(starter, stage.scratch.path("maps"), {"Cobblestone"});
        stage.library.sliceSize = 256;
        Material& stones = stage.add();
        stones.heightMap = starter.materials.front().heightMap;
        stones.options = {.scaleX = 4, .scaleY = 2, .heightScale = 0.04f};
        stage.fill(0);

        stage.options().tessellation = Tessellation::Uniform;
        View view = stage.view(ViewMode::Mask, 1024);
        const RenderedImage uniform = stage.render(view);
        stage.options().tessellation = Tessellation::Silhouette;
        const RenderedImage silhouette = stage.render(view);
        stage.options().tessellation = Tessellation::Off;
        const RenderedImage plain = stage.render(view);

        const double near = std::min(shareNear(silhouette.image, uniform.image),
                                     shareNear(uniform.image, silhouette.image));
        qInfo("Triangles: %lld uniform, %lld silhouette; %.1f%% of the outline within 2 pixels",
              qint64(uniform.stats.triangles), qint64(silhouette.stats.triangles), near * 100);
        QCOMPARE(plain.stats.triangles, 960);
        QVERIFY(silhouette.stats.triangles * 2 <= uniform.stats.triangles);
        QVERIFY(near >= 0.95);
        QVERIFY(shareNear(plain.image, uniform.image) < 0.3);

        // Far away. Two-sided, so that no patch is dropped.
        stage.options().tessellation = Tessellation::Silhouette;
        stage.base().twoSided = true;
        view = stage.view(ViewMode::Mask);
        view.camera.perspective = true;
        view.camera.distance = 11 * stage.character.surface->bounds().radius();
        QCOMPARE(stage.render(view).stats.triangles, 960);
        view.camera.distance /= 2;
        QVERIFY(stage.render(view).stats.triangles > 20'000);
        view.camera.pan({1000, 0});
        QCOMPARE(stage.render(view).stats.triangles, 0);
    }

    void noBackgroundShowsThroughAClosedMesh_data()
    {
        QTest::addColumn<bool>("isCube");
        QTest::addColumn<bool>("isPn");
        QTest::newRow("sphere, flat") << false << false;
        QTest::newRow("sphere, PN") << false << true;
        QTest::newRow("cube, flat") << true << false;
        QTest::newRow("cube, PN") << true << true;
    }

    void noBackgroundShowsThroughAClosedMesh()
    {
        QFETCH(bool, isCube);
        QFETCH(bool, isPn);
        Mesh mesh = isCube ? makeCube(3) : makeSphere(16, 8);
        for (size_t vertex = 0; isCube && vertex < mesh.normals.size(); ++vertex) {
            // Still hard at the edges, but now curved, so that PN triangles have something to
            // round.
            mesh.normals[vertex] = glm::normalize(mesh.normals[vertex] + mesh.positions[vertex]);
        }
        Stage stage(mesh);
        const Rgba8Image slope =
            pictureOf(32, [](glm::vec2 uv) { return Rgba8(glm::u8vec3(100 + uv.x * 150), 255); });
        stage.add({.height = slope}).options = {
            .scaleX = 1.3f, .scaleY = 2.7f, .heightScale = 0.12f};
        stage.add({.height = slope}).options = {.scaleX = 3.1f, .heightScale = 0.02f};
        stage.paint([](int slice, glm::vec2 uv) {
            return slice == int(uv.x * 5 + uv.y * 3) % 2 ? 255 : 0;
        });
        stage.options().border = Border::Hard;
        stage.options().tessellation = Tessellation::Silhouette;
        stage.options().smoothing = isPn ? Smoothing::Pn : Smoothing::Flat;
        for (const glm::vec2 angles : {glm::vec2(45, 35), {171, 10}, {-140, -60}, {200, 85}}) {
            View view = stage.view(ViewMode::Mask, 400);
            view.camera.yaw = angles.x;
            view.camera.pitch = angles.y;
            QCOMPARE(holesWithin(stage.render(view).image, view.camera, isCube ? 0.49f : 0.95f), 0);
        }
    }

    void displacementSumsTheSculptAndTheMaterials()
    {
        Stage stage(makeSphere(32, 16));
        stage.add({.height = solid({51, 51, 51, 255})}).options.heightScale = 0.5f;
        stage.add();
        stage.options().mask = MaskType::Blend;
        stage.options().tessellation = Tessellation::Silhouette;
        stage.options().maxFactor = 4;
        stage.paint([](int slice, glm::vec2) { return slice == 0 ? 204 : 51; });
        constexpr float pixel = 0.006f;
        QVERIFY(std::abs(reachOf(stage, 0) - (1 + 0.8f * 0.2f * 0.5f)) < pixel);

        // Finer than 8 bits can tell from the mid level.
        QBuffer file;
        file.open(QIODevice::WriteOnly);
        writePng(file, Rows<std::uint16_t>{1, 1, 1, [](int, std::uint16_t* row) { *row = 32868; }});
        stage.options().heightMap = stage.scratch.write("sculpt.png", file.data());
        stage.options().heightMid = 32768.0f / 65535;
        stage.options().heightAmount = 65.535f;
        QVERIFY(std::abs(reachOf(stage, 0) - (1.08f + 0.1f)) < pixel);
    }

    void pnTrianglesRoundACoarseMesh()
    {
        Stage stage(makeSphere(8, 4));
        stage.options().tessellation = Tessellation::Uniform;
        stage.options().maxFactor = 9;
        const float halfFacet = 22.5f; // Degrees.
        QVERIFY(std::abs(reachOf(stage, halfFacet) - std::cos(glm::radians(halfFacet))) < 0.007f);
        stage.options().smoothing = Smoothing::Pn;
        QVERIFY(std::abs(reachOf(stage, halfFacet) - 0.991f) < 0.007f); // The middle of the cubic.
    }
};

QTEST_GUILESS_MAIN(TessellationTest)
#include "TessellationTest.moc"
