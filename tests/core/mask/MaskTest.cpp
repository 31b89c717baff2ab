#include "core/document/BakedMask.h"
#include "core/document/SetEdits.h"
#include "core/library/SliceCode.h"
#include "core/mask/NearestSite.h"
#include "core/mask/Padding.h"
#include "core/mask/PlaneMath.h"
#include "core/mask/SurfaceShares.h"
#include "core/mask/TexelSet.h"
#include "core/mask/TileMath.h"
#include "core/mask/UvLayout.h"
#include "core/mask/UvOverlap.h"
#include "core/mesh/Primitives.h"
#include "tests/support/core/Subjects.h"

#include <QTest>

#include <hwy/targets.h>

#include <numbers>
#include <random>

using namespace mw;
using namespace mw::test;

namespace {

PlanePointer noise(std::mt19937& random, unsigned below = 256)
{
    auto plane = newPlane();
    std::ranges::generate(plane->values, [&] { return std::uint8_t(random() % below); });
    return plane;
}

Mesh scatteredQuads(std::mt19937& random, int count)
{
    std::uniform_real_distribution<float> unit;
    std::vector<glm::vec4> quads;
    for (int index = 0; index < count; ++index) {
        const glm::vec2 corner{unit(random), unit(random)};
        quads.emplace_back(corner, corner + glm::vec2{unit(random), unit(random)} * 0.12f);
    }
    Mesh mesh = makeQuads(quads);
    for (glm::vec2& uv : mesh.uvSets[0]) {
        uv += glm::vec2{unit(random), unit(random)} * 0.05f;
    }
    return mesh;
}

Rgba8 encodedAtCentre(const QByteArray& steps, const QByteArray& configuration)
{
    const Snapshot snapshot = edited(subjectOf(makePlane(), 64, 5),
                                     "[" + steps + ", {'op': 'configure', " + configuration + "}]");
    return bakeMasks(snapshot)[0].encoded().at({32, 32});
}

} // namespace

class MaskTest : public QObject {
    Q_OBJECT

private slots:
    void kernelsMatchPlainArithmeticOnEveryInstructionSet()
    {
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            std::mt19937 random(1);
            const PlanePointer a = noise(random);
            const PlanePointer b = noise(random);
            const PlanePointer p = noise(random, 128);
            const PlanePointer q = noise(random, 128);
            const std::array labelled{LabelledPlane{p.get(), 7}, LabelledPlane{q.get(), 9}};
            const std::array results{product(a, b),         sum(a, b),
                                     difference(a, b),      maximum(a, b),
                                     heaviest(labelled, 1), planeOf(texelsEqualTo(*a, 200))};
            const PlanePointer r = noise(random, 64);
            const PlanePointer s = noise(random, 64);
            const auto two = heaviestTwo(
                std::array{labelled[0], LabelledPlane{r.get(), 8}, LabelledPlane{s.get(), 9}}, 2);
            for (int at = 0; at < tileArea; ++at) {
                std::array<std::pair<int, int>, 3> ranks{
                    {{-(*p)[at], 7}, {-(*r)[at], 8}, {(*p)[at] + (*r)[at] - 255, 9}}};
                std::ranges::sort(ranks);
                QCOMPARE((*two[0])[at], ranks[0].second);
                QCOMPARE((*two[1])[at], ranks[ranks[1].first == 0 ? 0 : 1].second);
                QCOMPARE(long((*two[2])[at]),
                         std::lround(255.0 * ranks[1].first / (ranks[0].first + ranks[1].first)));
                const int x = (*a)[at];
                const int y = (*b)[at];
                QCOMPARE(long((*results[0])[at]), std::lround(x * y / 255.0));
                QCOMPARE((*results[1])[at], std::min(x + y, 255));
                QCOMPARE((*results[2])[at], std::max(x - y, 0));
                QCOMPARE((*results[3])[at], std::max(x, y));
                QCOMPARE((*results[4])[at], 255 - (*p)[at] > (*p)[at] ? 9 : 7);
                QCOMPARE((*results[5])[at], x == 200 ? 255 : 0);
            }
        }
        hwy::SetSupportedTargetsForTest(0);
    }

    void theNearestSiteIsFoundOnEveryInstructionSet()
    {
        std::mt19937 random(1);
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            for (const int spread : {1, 20, 100, 8200}) {
                Sites sites;
                for (int site = 0; site < std::min(spread, 150); ++site) {
                    sites.x.push_back(int(random() % unsigned(2 * spread)) - spread + 32);
                    sites.y.push_back(int(random() % unsigned(2 * spread)) - spread + 32);
                    sites.label.push_back(site);
                }
                TexelBits wanted{};
                std::generate_n(wanted.begin() + 3, 50,
                                [&] { return std::uint64_t(random()) << 20; });
                Labels found;
                labelByNearestSite(sites, wanted, found);
                int wrong = 0;
                forEachTexel(wanted, [&](int x, int y) {
                    wrong += found[size_t(Tiling::offsetOf({x, y}))] !=
                             std::ranges::min(sites.label, {}, [&](int site) {
                                 const glm::dvec2 gap(sites.x[size_t(site)] - x,
                                                      sites.y[size_t(site)] - y);
                                 return std::tuple(glm::dot(gap, gap), gap.x, gap.y);
                             });
                });
                QCOMPARE(wrong, 0);
            }
        }
        hwy::SetSupportedTargetsForTest(0);
    }

    void paintingFollowsTheFormulaAndKeepsAnOpaqueTexelOpaque()
    {
        std::mt19937 random(2);
        TilePointer tile = solidTile(materialId(0));
        for (int round = 0; round < 30; ++round) {
            const MaterialId material = materialId(int(random() % 6));
            const PlanePointer coverage = noise(random);
            const TilePointer next = painted(tile, material, coverage);
            QCOMPARE(opacityOf(next.get()), flatPlane(255));
            for (const auto& [id, weights] : next->planes) {
                const Plane* before = tile->weightsOf(id);
                for (int at = 0; at < tileArea; at += 7) {
                    const double exact =
                        std::lerp(before ? (*before)[at] : 0.0, id == material ? 255.0 : 0.0,
                                  (*coverage)[at] / 255.0);
                    QVERIFY(std::abs((*weights)[at] - exact) <= 1);
                }
            }
            tile = next;
        }
        QVERIFY(painted(tile, materialId(1), flatPlane(255))->isFlat());
        QVERIFY(!painted(tile, {}, flatPlane(255)));
    }

    void aGridReportsExactlyWhatChanged()
    {
        const Paint before(Tiling{16384}, solidTile(materialId(0)));
        Paint after = before;
        after.assign({{65535, nullptr}, {3, solidTile(materialId(1))}});
        QCOMPARE(after.differences(before), (std::vector{3, 65535}));
        QVERIFY(before.at(65535));

        std::mt19937 random(3);
        const std::array contents{PlanePointer(), flatPlane(1), flatPlane(2), flatPlane(3)};
        std::vector<std::pair<Coverage, std::vector<PlanePointer>>> versions{
            {Coverage(Tiling{512}), std::vector<PlanePointer>(64)}};
        for (int round = 0; round < 300; ++round) {
            auto [grid, plain] = versions.back();
            const size_t tile = random() % 64;
            plain[tile] = contents[random() % 16 == 0 ? 0 : 1 + random() % 3];
            grid.assign({{int(tile), plain[tile]}});
            const auto& earlier =
                versions[versions.size() - 1 - random() % std::min<size_t>(versions.size(), 12)];
            std::vector<int> expected;
            for (int index = 0; index < 64; ++index) {
                QCOMPARE(grid.share(index), plain[size_t(index)]);
                if (plain[size_t(index)] != earlier.second[size_t(index)]) {
                    expected.push_back(index);
                }
            }
            QCOMPARE(grid.differences(earlier.first), expected);
            versions.emplace_back(grid, plain);
        }
    }

    void anIslandOnGridLinesTakesNoTexelBeyondThem()
    {
        const Snapshot snapshot = subjectOf(makeQuads({{0.5f, 0, 1, 0.25f}}), 256);
        for (int texel = 0; texel < 256 * 256; ++texel) {
            const glm::ivec2 at(texel % 256, texel / 256);
            QCOMPARE(snapshot.character.sets[0].layout->isIslandTexel(at),
                     at.x >= 128 && at.y >= 192);
        }
    }

    void paddingTakesTheNearestIslandTexel_data()
    {
        QTest::addColumn<int>("size");
        QTest::addColumn<int>("islands");
        QTest::newRow("one tile") << 64 << 2;
        QTest::newRow("two across") << 128 << 1;
        QTest::newRow("crowded") << 256 << 30;
        QTest::newRow("sparse") << 512 << 3;
    }

    void paddingTakesTheNearestIslandTexel()
    {
        QFETCH(int, size);
        QFETCH(int, islands);
        std::mt19937 random(unsigned(size + islands));
        const Snapshot snapshot = subjectOf(scatteredQuads(random, islands), size);
        const UvLayout& layout = *snapshot.character.sets[0].layout;
        std::vector<PlanePointer> planes(size_t(layout.tiling().tileCount()));
        std::ranges::generate(planes, [&] { return noise(random); });
        const auto planeOf = [&](int tile) -> const Plane& { return *planes[size_t(tile)]; };
        std::vector<glm::ivec2> sites;
        for (int texel = 0; texel < size * size; ++texel) {
            if (layout.isIslandTexel({texel % size, texel / size})) {
                sites.emplace_back(texel % size, texel / size);
            }
        }
        for (int tile = 0; tile < layout.tiling().tileCount(); ++tile) {
            const PlanePointer result =
                layout.padding().padded(tile, planes[size_t(tile)], planeOf);
            for (int offset = tile % 5; offset < tileArea; offset += size / 2 + 1) {
                const glm::ivec2 at =
                    layout.tiling().originOf(tile) + glm::ivec2(offset % 64, offset / 64);
                int least = INT_MAX;
                bool matches = false;
                for (const glm::ivec2 site : sites) {
                    const glm::ivec2 apart =
                        glm::min(glm::abs(site - at), size - glm::abs(site - at));
                    if (const int distance = apart.x * apart.x + apart.y * apart.y;
                        distance <= least) {
                        matches = (matches && distance == least) ||
                                  planeOf(layout.tiling().tileOf(site))[Tiling::offsetOf(site)] ==
                                      (*result)[offset];
                        least = distance;
                    }
                }
                QVERIFY(matches);
            }
        }
    }

    void eachMaskTypeHoldsItsFormula()
    {
        const QByteArray mix = "{'op': 'fill', 'material': 'm1'},"
                               "{'op': 'fill', 'material': 'm4', 'opacity': 0.2}";
        const QByteArray channels = ", 'channels': ['m0', 'm1', 'm2', 'm3', 'm4']";
        const int grey1 = sliceGrey(1, 5);
        const int grey4 = sliceGrey(4, 5);
        QCOMPARE(encodedAtCentre(mix, "'mask': 'index'"), Rgba8(grey1, 0, 0, 0));
        QCOMPARE(encodedAtCentre(mix, "'mask': 'blend'"), Rgba8(grey1, grey4, 51, 0));
        QCOMPARE(encodedAtCentre(mix, "'mask': 'splat4', 'channels': ['m4', null, 'm1']"),
                 Rgba8(51, 0, 204, 0));
        QCOMPARE(encodedAtCentre(mix, "'mask': 'splat5'" + channels), Rgba8(51, 255, 51, 204));

        const QByteArray thin = "{'op': 'fill', 'material': 'm1', 'opacity': 0.4}";
        QCOMPARE(encodedAtCentre(thin, "'fallback': 'm4'"), Rgba8(grey4, 0, 0, 0));
        QCOMPARE(encodedAtCentre(thin, "'mask': 'splat4'"), Rgba8(102, 0, 0, 0));
        QCOMPARE(encodedAtCentre(thin, "'mask': 'splat5', 'fallback': 'm2'" + channels),
                 Rgba8(0, 102, 153, 255));
    }

    void reorderingChangesTheGreysAndNotTheMaterials()
    {
        Snapshot snapshot =
            edited(subjectOf(makePlane(), 64), "[{'op': 'fill', 'material': 'm3'}]");
        BakedMask mask(snapshot.character.sets[0], snapshot.library);
        QCOMPARE(mask.encoded().at({1, 1}).x, 223);
        Library moved = *snapshot.library;
        std::swap(moved.materials[1], moved.materials[3]);
        mask.update(snapshot.character.sets[0], std::make_shared<const Library>(moved));
        QCOMPARE(mask.encoded().at({1, 1}).x, 96);
        QCOMPARE(materialAt(mask.composite(), {1, 1}), materialId(3));
    }

    void aFifthMaterialOverflowsSplat4AndErasingOneShiftsNoOther()
    {
        QByteArray script = "[{'op': 'configure', 'mask': 'splat4'}";
        for (const char slice : {'3', '1', '2', '4'}) {
            script += QByteArray(", {'op': 'stroke', 'material': 'm#', 'uv': [[0.#, 0.5]], "
                                 "'radius': 0.03}")
                          .replace('#', slice);
        }
        const Snapshot full = edited(subjectOf(makePlane(), 128, 5), script + "]");
        const QByteArray fifth =
            "{'op': 'stroke', 'material': 'm0', 'uv': [[0.8, 0.5]], 'radius': 0.03}";
        QCOMPARE(bakeMasks(edited(full, "[" + fifth + "]"))[0].overflow(),
                 std::vector{materialId(0)});
        const Snapshot freed =
            edited(full, "[{'op': 'replace', 'from': 'm1', 'to': null}," + fifth + "]");
        QCOMPARE(bakeMasks(freed)[0].channels(),
                 (std::vector{materialId(3), materialId(0), materialId(2), materialId(4)}));
    }

    void sharesFollowSurfaceAreaAndNotTexels()
    {
        // Above latitude 45 degrees lies (1 - sin 45) / 2 of a sphere, and a quarter of its texels.
        const Snapshot snapshot = edited(subjectOf(makeSphere(96, 48), 512),
                                         "[{'op': 'fill', 'material': 'm1', 'by': 'outline',"
                                         "  'uv': [[0, 0.75], [1, 0.75], [1, 1], [0, 1]]}]");
        auto areas = areaByMaterial(compositeOf(snapshot), *snapshot.character.sets[0].layout);
        const double total = areas[materialId(1)] + areas[MaterialId()];
        QVERIFY(std::abs(total / (4 * std::numbers::pi) - 1) < 0.002);
        QVERIFY(std::abs(areas[materialId(1)] / total - (1 - std::sqrt(0.5)) / 2) < 0.001);
    }

    void resizingKeepsTheShapeAndAddsNoMaterial()
    {
        const Snapshot start = edited(subjectOf(makePlane(), 256),
                                      "[{'op': 'fill', 'material': 'm0'}, {'op': 'stroke', "
                                      "'material': 'm3', 'uv': [[0.5, 0.5]], 'radius': 0.3}]");
        for (const int size : {64, 1024}) {
            Snapshot resized = start;
            resizeSet(resized.character, 0, size);
            const Paint paint = compositeOf(resized);
            QCOMPARE(texelsWon(paint, 0) + texelsWon(paint, 3), size * size);
            for (int texel = 0; texel < size * size; texel += 3) {
                const glm::ivec2 at(texel % size, texel / size);
                const float outside =
                    glm::length(glm::vec2(at) + 0.5f - float(size) / 2) - 0.3f * float(size);
                QVERIFY(std::abs(outside) < 1 ||
                        materialAt(paint, at) == materialId(outside < 0 ? 3 : 0));
            }
        }
    }

    void overlapIsFoundOnlyWhereIslandsShareTexels()
    {
        const auto shared = [](Mesh mesh) {
            const Snapshot snapshot = subjectOf(std::move(mesh), 256);
            return sharedTexels(*snapshot.character.sets[0].layout).occupied();
        };
        QCOMPARE(shared(makeSphere(32, 16)), std::vector<int>{});
        QCOMPARE(shared(makeQuads({{0, 0.5f, 0.5f, 1}, {1.1f, 0.8f, 1.2f, 0.9f}})), std::vector{0});
    }

    void withinIsADisc()
    {
        const Snapshot snapshot = subjectOf(makePlane(), 256);
        TexelSet set{TileNeighbours(*snapshot.character.sets[0].layout)};
        TexelBits one{};
        addTexel(one, Tiling::offsetOf({70, 120}));
        set.assign(5, one);
        for (const int radius : {1, 9, 64}) {
            for (int tile = 0; tile < 16; ++tile) {
                const TexelBits bits = set.within(tile, radius);
                for (int offset = 0; offset < tileArea; ++offset) {
                    const glm::ivec2 apart = Tiling{256}.originOf(tile) +
                                             glm::ivec2(offset % 64, offset / 64) -
                                             glm::ivec2(70, 120);
                    QCOMPARE(hasTexel(bits, offset),
                             apart.x * apart.x + apart.y * apart.y <= radius * radius);
                }
            }
        }
    }
};

QTEST_GUILESS_MAIN(MaskTest)
#include "MaskTest.moc"
