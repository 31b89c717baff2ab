#include "core/base/Files.h"
#include "core/image/ImageFile.h"
#include "core/library/DetailArrays.h"
#include "core/library/LibraryEdits.h"
#include "core/library/LibraryFile.h"
#include "core/library/MapAnalysis.h"
#include "core/library/MapNames.h"
#include "core/library/TextureFolder.h"
#include "core/library/starter/StarterLibrary.h"
#include "tests/support/Scratch.h"

#include <QTest>

#include <numbers>
#include <set>
#include <span>

using namespace mw;
using namespace mw::test;

namespace {

constexpr float tau = 2 * std::numbers::pi_v<float>;

/// `texelAt` takes a UV and gives 0..1.
template <class TexelAt>
Rgba8Image imageOf(int width, int height, const TexelAt& texelAt)
{
    Rgba8Image image(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            image.at(x, y) = glm::round(
                255.0f * texelAt(glm::vec2(x + 0.5, height - y - 0.5) / glm::vec2(width, height)));
        }
    }
    return image;
}

/// The normals of the surface sin(tau u) sin(tau v) / 10.
Rgba8Image bumps(int width, int height, Green green)
{
    return imageOf(width, height, [&](glm::vec2 uv) {
        const glm::vec2 slope =
            tau / 10 * glm::cos(tau * uv) * glm::sin(tau * glm::vec2(uv.y, uv.x));
        return glm::vec4(
            glm::normalize(glm::vec3(-slope.x, green == Green::Up ? -slope.y : slope.y, 1)) / 2.0f +
                0.5f,
            1);
    });
}

int greatestDifference(const Rgba8Image& a, const Rgba8Image& b)
{
    int greatest = 0;
    for (size_t texel = 0; texel < a.texels.size(); ++texel) {
        const glm::ivec4 difference =
            glm::abs(glm::ivec4(a.texels[texel]) - glm::ivec4(b.texels[texel]));
        greatest = std::max({greatest, difference.r, difference.g, difference.b, difference.a});
    }
    return greatest;
}

Library libraryOf(const std::vector<Material>& materials, int sliceSize = 32)
{
    Library library = makeLibrary(sliceSize);
    for (const Material& material : materials) {
        addMaterial(library, material);
    }
    return library;
}

QByteArray sample()
{
    return readFile(sourcePath("tests/core/library/samples/version1.mwlib"));
}

} // namespace

class LibraryTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstVersionStillReadsAndSurvivesASave()
    {
        const Scratch scratch;
        const Library library = loadLibrary(scratch.write("cast.mwlib", sample()));
        const Material& denim = library.materials.front();
        QCOMPARE(library.sliceCount(), 8);
        QCOMPARE(denim.normalMap, scratch.path("maps/jeans_normal.png"));
        QVERIFY(denim.green == Green::Down && denim.options.scaleX == 12.5f &&
                denim.options.roughness == 0.75f);
        QCOMPARE(library.find(QUuid("00000000-0000-4000-8000-00000000000c"))->name,
                 QString("Épaulière"));

        const QByteArray saved = encodeLibrary(library, scratch.path("cast.mwlib"));
        QVERIFY(saved.contains("\"maps/jeans_normal.png\""));
        QVERIFY(decodeLibrary(saved, scratch.path("cast.mwlib")) == library);
        QVERIFY(decodeLibrary("\xEF\xBB\xBF" + sample().replace("\n", "\r\n"),
                              scratch.path("cast.mwlib")) == library);
    }

    void aMapPathFromAnotherMachineIsFoundBesideTheLibrary()
    {
        const Scratch scratch;
        const QString map = scratch.write("maps/jeans color.png", "");
        const QByteArray text =
            sample().replace("maps/jeans color", R"(D:\\Art\\maps\\jeans color)");
        QCOMPARE(decodeLibrary(text, scratch.path("cast.mwlib")).materials.front().colorMap, map);
    }

    void slipsInHandEditingAreNamed_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("named");
        QTest::newRow("newer") << "\"version\": 1" << "\"version\": 2" << "newer Maskwright";
        QTest::newRow("misspelt") << "scale_x" << "scalex" << "scalex";
        QTest::newRow("copied id") << "00a\"" << "00b\"" << "also the id of \"Denim\"";
        QTest::newRow("copied name") << "Épaulière" << "DENIM" << "is taken";
        QTest::newRow("odd size") << "512" << "500" << "power of two";
        QTest::newRow("too many") << ": 8" << ": 129" << "128";
        QTest::newRow("circle") << "00b\"\n" << "00c\"\n" << "circle";
    }

    void slipsInHandEditingAreNamed()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, named);
        const QString message = errorFrom(
            [&] { decodeLibrary(sample().replace(from.toUtf8(), to.toUtf8()), "cast.mwlib"); });
        QVERIFY2(message.startsWith("cast.mwlib") && message.contains(named), qPrintable(message));
    }

    void paintFollowsMovesAndChainsOfMerges()
    {
        Library library = libraryOf({{.name = "a"}, {.name = "b"}, {.name = "c"}, {.name = "d"}});
        const auto [a, b, c] =
            std::array{library.materials[0].id, library.materials[1].id, library.materials[2].id};
        moveMaterial(library, a, 3);
        moveMaterial(library, c, 0);
        QCOMPARE((QList{library.sliceOf(a), library.sliceOf(b), library.sliceOf(c)}),
                 (QList{3, 1, 0}));
        mergeMaterial(library, a, b);
        mergeMaterial(library, b, c);
        QCOMPARE(library.find(a)->name, QString("c"));
        QVERIFY(errorFrom([&] { mergeMaterial(library, c, a); }).contains("itself"));
        removeMaterial(library, c);
        QVERIFY(!library.find(a) && library.aliases.empty());
    }

    void aFullLibraryHasDistinctSwatchesAndTakesNoMore()
    {
        Library library = makeLibrary();
        std::set<std::array<int, 3>> swatches;
        for (int count = 0; count < 128; ++count) {
            const auto swatch =
                library.find(addMaterial(library, {.name = freeMaterialName(library, "Cloth")}))
                    ->swatch;
            swatches.insert({swatch.r, swatch.g, swatch.b});
        }
        QCOMPARE(swatches.size(), size_t(128));
        QVERIFY(errorFrom([&] {
                    addMaterial(library, {.name = "One more"});
                }).contains("limit of 128"));
    }

    void mapsOfAnySizeAndGreenGiveTheSameNormals()
    {
        const Scratch scratch;
        const DetailArrays arrays = buildDetailArrays(libraryOf(
            {{.name = "same",
              .normalMap = scratch.write("a.png", encodePng(bumps(32, 32, Green::Up)))},
             {.name = "large",
              .normalMap = scratch.write("b.png", encodePng(bumps(301, 90, Green::Down))),
              .green = Green::Down},
             {.name = "small",
              .normalMap = scratch.write("c.png", encodePng(bumps(20, 24, Green::Up)))}}));
        QVERIFY(arrays.height.empty() && arrays.color.empty());
        for (const auto& mips : arrays.normal) {
            QVERIFY(greatestDifference(mips->front(), bumps(32, 32, Green::Up)) <=
                    1); // At the edges too.
            QCOMPARE(mips->size(), size_t(6));
            for (const Rgba8Image& mip : *mips) {
                for (const Rgba8 texel : mip.texels) {
                    QVERIFY(std::abs(glm::length(glm::vec3(texel) / 127.5f - 1.0f) - 1) < 0.01f);
                }
            }
        }
    }

    void colourIsCentredOnlyForOverlays()
    {
        const Scratch scratch;
        const QString map =
            scratch.write("c.png", encodePng(imageOf(32, 32, [](glm::vec2 uv) {
                              return glm::vec4(uv.x < 0.5f ? 0.0f : 0.4f, 0.2f, 1, 1);
                          })));
        Library library = libraryOf(
            {{.name = "centred", .colorMap = map},
             {.name = "as it is", .colorMap = map, .options = {.center = false}},
             {.name = "overlap", .colorMap = map, .options = {.mode = ColorMode::Overlap}}});
        library.reservedSlices = 4;
        const DetailArray color = buildDetailArrays(library).color;
        QVERIFY(color[0]->front().at(0, 0) == Rgba8(77, 128, 128, 128));
        QVERIFY(color[0]->back().at(0, 0) == Rgba8(128));
        QVERIFY(color[1]->front().at(0, 0) == Rgba8(0, 51, 255, 128));
        QVERIFY(color[2]->front().at(0, 0) == Rgba8(0, 51, 255, 255));
        QVERIFY(color[3]->front().at(0, 0) == Rgba8(128));
    }

    void onlyChangedSourcesAreBuiltAgain()
    {
        const Scratch scratch;
        const Library library = libraryOf(
            {{.name = "kept", .heightMap = scratch.write("a.png", encodePng(GreyImage(4, 4, 10)))},
             {.name = "lost", .heightMap = scratch.path("b.png")}});
        const DetailArrays before = buildDetailArrays(library);
        QCOMPARE(before.problems.at(0).file(), scratch.path("b.png"));
        QVERIFY(before.height[1]->front().at(0, 0) == Rgba8(0, 0, 0, 255));
        scratch.write("b.png", encodePng(GreyImage(4, 4, 200)));
        const DetailArrays after = buildDetailArrays(library);
        QVERIFY(after.problems.empty() && after.height[0] == before.height[0]);
        QVERIFY(after.height[1]->front().at(5, 9) == Rgba8(200, 200, 200, 255));
    }

    void contentTellsGreenAndTiling()
    {
        for (const Green green : {Green::Up, Green::Down}) {
            QVERIFY(greenFromContent(Picture(bumps(64, 64, green))) == green);
        }
        QVERIFY(!greenFromContent(Picture(Rgba8Image(16, 16, {128, 128, 255, 255}))));
        const Picture ramp(
            imageOf(64, 64, [](glm::vec2 uv) { return glm::vec4(glm::vec3(uv.y), 1); }));
        QVERIFY(!tilesSeamlessly(ramp) && !looksLikeNormalMap(ramp));
    }

    void namesTellRolesAndGreen()
    {
        using enum MapRole;
        const std::tuple<const char*, MapRole, const char*, std::optional<Green>> cases[] = {
            {"rough_linen_nor_gl_4k.exr", Normal, "rough linen", Green::Up},
            {"rough_linen_rough_4k.exr", Other, "rough linen", {}},
            {"Metal032_2K-PNG_NormalDX.PNG", Normal, "Metal032", Green::Down},
            {"suit_Normal_OpenGL.tga", Normal, "suit", Green::Up},
            {"glove_normal_directx.tga", Normal, "glove", Green::Down},
            {"T_Glass_N.tga", Normal, "Glass", {}},
            {"Leather_008_Base Color.jpg", Color, "Leather 008", {}},
            {"布_disp.tif", Height, "布", {}},
            {"knight_ColorID.png", Other, "knight Color", {}}};
        for (const auto& [file, role, material, green] : cases) {
            QVERIFY2(parseMapName(file).role == role && greenFromName(file) == green, file);
            QCOMPARE(parseMapName(file).material, QString(material));
        }
    }

    void downloadedTexturesBecomeMaterials()
    {
        if (assetPath("textures").isEmpty()) {
            QSKIP("No sample textures.");
        }
        Library library = makeLibrary();
        const FoundMaterials found = findMaterials({assetPath("textures")});
        QCOMPARE(addFoundMaterials(library, found.materials).size(), size_t(5));
        QVERIFY(addFoundMaterials(library, found.materials).empty());
        for (const Material& material : library.materials) {
            QCOMPARE(material.green == Green::Down, material.name.startsWith("Leather"));
            QCOMPARE(material.heightMap.isEmpty(), material.name.contains("pattern"));
            // This copy of the denim is damaged: its red and green average 48 and 37.
            const MapFacts normal = inspectMap(material.normalMap);
            QCOMPARE(normal.leansFalsely, material.name.startsWith("Denim"));
            QVERIFY2(normal.isNormalMap != normal.leansFalsely && normal.tiles,
                     qPrintable(material.name));
            const glm::vec2 mean(
                buildDetailArrays(libraryOf({material})).normal[0]->back().at(0, 0));
            QVERIFY2(glm::distance(mean, glm::vec2(127.5f)) < 6, qPrintable(material.name));
            QVERIFY2(!inspectMap(material.colorMap).isNormalMap &&
                         inspectMap(material.colorMap).tiles,
                     qPrintable(material.name));
        }
    }

    void starterMaterialsTileAndAgreeWithThemselves()
    {
        const Scratch scratch;
        const QString ownFile = scratch.write("cast_maps/denim_color.png", "the artist's");
        const Library library = makeStarterLibrary(scratch.path("cast.mwlib"));
        QCOMPARE(readFile(ownFile), QByteArray("the artist's"));
        QCOMPARE(library.sliceCount(), 16);
        QCOMPARE(library.sliceOf(library.defaultFallback()), 15);
        for (const Material& material : std::span(library.materials).first(15)) {
            const Picture height = readPicture(material.heightMap);
            const MapFacts normal = inspectMap(material.normalMap);
            const MapFacts color = inspectMap(material.colorMap);
            QVERIFY2(normal.isNormalMap && normal.tiles && color.tiles && tilesSeamlessly(height),
                     qPrintable(material.name));
            QVERIFY2(greenFromContent(readPicture(material.normalMap), &height) == Green::Up,
                     qPrintable(material.name));
            QVERIFY2(std::abs(color.mean.g - 0.5f) < 0.01f, qPrintable(material.name));
        }
    }
};

QTEST_GUILESS_MAIN(LibraryTest)
#include "LibraryTest.moc"
