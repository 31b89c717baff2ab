#include "core/image/ImageFile.h"
#include "core/mask/UvLayout.h"
#include "core/mesh/Primitives.h"
#include "core/paint/HiddenParts.h"
#include "core/paint/Stroke.h"
#include "tests/support/Scratch.h"
#include "tests/support/core/Subjects.h"

#include <QTest>

#include <glm/gtc/matrix_transform.hpp>
#include <hwy/targets.h>

#include <numbers>
#include <random>

using namespace mw;
using namespace mw::test;

namespace {

float distanceToLine(glm::vec2 point, const std::vector<glm::vec2>& line)
{
    float least = 1e30f;
    for (size_t index = 1; index < line.size(); ++index) {
        const glm::vec2 along = line[index] - line[index - 1];
        const float share = glm::dot(point - line[index - 1], along) / glm::dot(along, along);
        least = std::min(
            least, glm::distance(point, line[index - 1] + along * glm::clamp(share, 0.0f, 1.0f)));
    }
    return least;
}

/// The island texels for which `check(position, isPainted)` holds.
template <class Check>
int countTexels(const Snapshot& snapshot, const Check& check)
{
    const UvLayout& layout = *snapshot.character.sets[0].layout;
    const Paint paint = compositeOf(snapshot);
    int count = 0;
    for (int tile = 0; tile < layout.tiling().tileCount(); ++tile) {
        const auto points = layout.texelPoints(tile);
        for (int offset = 0; offset < tileArea; ++offset) {
            const auto& point = points[size_t(offset)];
            const bool isPainted = paint.at(tile) && !paint.at(tile)->winnerAt(offset).isNull();
            count += point && check(point->position, isPainted) ? 1 : 0;
        }
    }
    return count;
}

QByteArray box(const char* op, const char* keys, glm::vec4 box)
{
    return QString(
               "{'op': '%1', %2, 'by': 'outline', 'uv': [[%3, %4], [%5, %4], [%5, %6], [%3, %6]]}")
        .arg(op, keys)
        .arg(box.x)
        .arg(box.y)
        .arg(box.z)
        .arg(box.w)
        .toUtf8();
}

int won(const Snapshot& start, const QByteArray& steps, int slice)
{
    return texelsWon(compositeOf(edited(start, "[" + steps + "]")), slice);
}

} // namespace

class PaintTest : public QObject {
    Q_OBJECT

    const Snapshot m_plane = subjectOf(makePlane(4), 256);
    /// m0, with a square of m1 that is 128 texels a side in the middle.
    const Snapshot m_square =
        edited(m_plane, "[{'op': 'fill', 'material': 'm0'}," +
                            box("fill", "'material': 'm1'", {0.25f, 0.25f, 0.75f, 0.75f}) + "]");

private slots:
    void aStrokeIsTheSmoothstepOfItsDistanceAtAnyPointerRate_data()
    {
        QTest::addColumn<float>("radius");
        QTest::addColumn<float>("hardness");
        QTest::addColumn<int>("eventsPerLeg");
        QTest::newRow("thin") << 2.5f << 1.0f << 90;
        QTest::newRow("soft") << 40.0f << 0.0f << 1;
        QTest::newRow("soft, many events") << 40.0f << 0.0f << 50;
        QTest::newRow("wide") << 100.0f << 0.9f << 7;
    }

    void aStrokeIsTheSmoothstepOfItsDistanceAtAnyPointerRate()
    {
        QFETCH(float, radius);
        QFETCH(float, hardness);
        QFETCH(int, eventsPerLeg);
        const std::vector<glm::vec2> line{{20, 30}, {230, 90}, {40, 200}}; // Texels.
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            Snapshot snapshot = m_plane;
            Stroke stroke = Stroke::inUv(snapshot, 0, {{materialId(1), 0.8f}, hardness});
            for (int event = 0; event <= 2 * eventsPerLeg; ++event) {
                const auto leg = size_t(event > eventsPerLeg);
                const glm::vec2 at = glm::mix(line[leg], line[leg + 1],
                                              float(event) / float(eventsPerLeg) - float(leg));
                stroke.add({{at.x / 256, 1 - at.y / 256}, radius / 256});
                if (event % 5 == 0) {
                    stroke.applyTo(snapshot);
                }
            }
            stroke.applyTo(snapshot);
            const Paint paint = compositeOf(snapshot);
            const float widening = std::max(1 - radius * (1 - hardness), 0.0f) / 2;
            for (int texel = 0; texel < 256 * 256; texel += 3) {
                const glm::ivec2 at(texel % 256, texel / 256);
                const float coverage =
                    1 - glm::smoothstep(radius * hardness - widening, radius + widening,
                                        distanceToLine(glm::vec2(at) + 0.5f, line));
                QVERIFY(std::abs(float(weightAt(paint, 1, at)) - coverage * 0.8f * 255) <= 1);
            }
        }
        hwy::SetSupportedTargetsForTest(0);
    }

    void aPencilTakesWholeTexels()
    {
        const Paint paint = compositeOf(
            edited(m_plane, "[{'op': 'stroke', 'material': 'm1', 'pencil': true, 'radius': 0.001, "
                            "'uv': [[0.101, 0.499], [0.5, 0.499]]}]"));
        QCOMPARE(texelsWon(paint, 1), 128 - 25 + 1);
        QCOMPARE(weightAt(paint, 1, {25, 128}), 255);
        QCOMPARE(weightAt(paint, 1, {25, 127}), 0);
    }

    void aSurfaceStrokeCrossesTheSeamAndLeavesTheFarSide()
    {
        const Snapshot snapshot = edited(subjectOf(makeSphere(64, 32), 512),
                                         "[{'op': 'stroke', 'material': 'm1', 'view': 'back', "
                                         "'points': [[-0.5, -0.2], [0.5, 0.3]], 'radius': 0.15}]");
        QCOMPARE(countTexels(snapshot,
                             [](glm::vec3 at, bool isPainted) {
                                 const float outside =
                                     distanceToLine({-at.x, at.y}, {{-0.5f, -0.2f}, {0.5f, 0.3f}}) -
                                     0.15f;
                                 return std::abs(outside) > 0.004f &&
                                        isPainted != (outside < 0 && at.z < 0);
                             }),
                 0);
    }

    void aMirroredStrokeInPerspectiveMatchesItsTwin()
    {
        Snapshot snapshot = subjectOf(makeSphere(64, 32), 512);
        const Projector projector{
            glm::lookAt<float, glm::defaultp>({2, 1, 3}, {0, 0, 0}, {0, 1, 0}), true};
        Stroke stroke = Stroke::onSurface(
            snapshot, projector, {}, {.ink = {materialId(1)}, .mirror = {{true, false, false}}});
        stroke.add({{0, 0}, 0.05f});
        stroke.applyTo(snapshot);
        const glm::vec3 eye(2, 1, 3);
        QCOMPARE(countTexels(snapshot,
                             [&](glm::vec3 at, bool isPainted) {
                                 at.x = std::abs(at.x);
                                 const float tangent = std::tan(std::acos(
                                     glm::dot(glm::normalize(eye - at), glm::normalize(eye))));
                                 return std::abs(tangent - 0.05f) > 0.002f &&
                                        isPainted != (tangent < 0.05f && at.z > 0);
                             }),
                 0);
    }

    void aUvStrokeIsMirroredThroughTheSurface()
    {
        const Paint paint = compositeOf(edited(subjectOf(makeSphere(64, 32), 256),
                                               "[{'op': 'stroke', 'material': 'm1', 'mirror': 'x', "
                                               "'uv': [[0.6, 0.4], [0.8, 0.6]], 'radius': 0.03}]"));
        int unlike = 0;
        for (int texel = 0; texel < 256 * 256; ++texel) {
            const glm::ivec2 at(texel % 256, texel / 256);
            unlike += materialAt(paint, at) != materialAt(paint, {255 - at.x, at.y}) ? 1 : 0;
        }
        QVERIFY2(unlike < texelsWon(paint, 1) / 30, qPrintable(QString::number(unlike)));
    }

    void anOutlineInAViewIsMirrored()
    {
        const Snapshot start = subjectOf(makeSphere(64, 32), 256);
        const Snapshot snapshot = edited(
            start, "[{'op': 'fill', 'material': 'm1', 'by': 'outline', 'mirror': 'x', 'view': "
                   "'front', 'points': [[0.3, -2], [2, -2], [2, 2], [0.3, 2]]}]");
        QCOMPARE(countTexels(snapshot,
                             [](glm::vec3 at, bool isPainted) {
                                 const float inside = std::min(std::abs(at.x) - 0.3f, at.z);
                                 return std::abs(inside) > 0.03f && isPainted != (inside > 0);
                             }),
                 0);
        QVERIFY(errorFrom([&] {
                    edited(start, "[" +
                                      box("fill", "'material': 'm1', 'mirror': 'x'", {0, 0, 1, 1}) +
                                      "]");
                }).contains("cannot mirror"));
    }

    void whatIsHiddenStaysUnpaintedUnlessAsked()
    {
        // The small quad floats in front of the middle of the large one.
        Mesh mesh = makeQuads({{0, 0, 0.5f, 0.5f}, {0.75f, 0.75f, 1, 1}});
        for (size_t vertex = 4; vertex < 8; ++vertex) {
            mesh.positions[vertex] += glm::vec3(-0.625f, -0.625f, 0.1f);
        }
        mesh.partOf = {0, 0, 1, 1};
        mesh.partNames = {"Shirt", "Badge"};
        const Snapshot start = subjectOf(mesh, 256);
        const auto at = [&](const QByteArray& keys) {
            const Paint paint = compositeOf(edited(start, "[{'op': 'stroke', 'material': 'm1', "
                                                          "'points': [[0, 0.25]], 'radius': 1, " +
                                                              keys + "}]"));
            return QList{weightAt(paint, 1, {31, 192}), weightAt(paint, 1, {64, 192}),
                         weightAt(paint, 1, {224, 32})};
        };
        QCOMPARE(at("'view': 'front'"), (QList{255, 0, 255}));
        QCOMPARE(at("'view': 'front', 'occlusion': false"), (QList{255, 255, 255}));
        QCOMPARE(at("'view': 'front', 'hide': ['badge']"), (QList{255, 255, 0}));
        QCOMPARE(at("'view': 'back'"), (QList{0, 0, 0}));
        QCOMPARE(at("'view': 'back', 'back_faces': true"), (QList{255, 255, 0}));
    }

    void aFaceThatIsNotDrawnIsNeitherPickedNorInTheWay()
    {
        // Two badges float before a shirt. The first looks away; the second has a twin that looks
        // at the eye, back to back with it.
        Mesh mesh = makeQuads({{0, 0, 0.5f, 0.5f},
                               {0.75f, 0.75f, 0.875f, 0.875f},
                               {0.75f, 0.5f, 0.875f, 0.625f},
                               {0.5f, 0.5f, 0.625f, 0.625f}});
        for (size_t corner = 0; corner < 4; ++corner) {
            mesh.positions[4 + corner] += glm::vec3(-0.6875f, -0.6875f, 0.1f);
            mesh.positions[8 + corner] += glm::vec3(-0.4375f, -0.1875f, 0.1f);
            mesh.positions[12 + corner] = mesh.positions[8 + corner];
            std::swap(mesh.triangles[2 + corner].x, mesh.triangles[2 + corner].y);
        }
        const Snapshot start = subjectOf(mesh, 256);
        const auto after = [&](const QByteArray& keys) {
            const Paint paint =
                compositeOf(edited(start, "[{'material': 'm1', 'view': 'front', " + keys + "}]"));
            // The shirt behind each badge, and the three small faces.
            return QList{weightAt(paint, 1, {32, 224}), weightAt(paint, 1, {96, 160}),
                         weightAt(paint, 1, {208, 48}), weightAt(paint, 1, {208, 112}),
                         weightAt(paint, 1, {144, 112})};
        };
        const QByteArray stroke = "'op': 'stroke', 'points': [[0, 0]], 'radius': 1";
        const QByteArray fill = "'op': 'fill', 'by': 'island', 'point': ";
        QCOMPARE(after(stroke), (QList{255, 0, 0, 0, 255}));
        QCOMPARE(after(stroke + ", 'back_faces': true"), (QList{0, 0, 255, 255, 255}));
        QCOMPARE(after(fill + "[0.12, 0.13]"), (QList{255, 255, 0, 0, 0}));
        QCOMPARE(after(fill + "[0.37, 0.38]"), (QList{0, 0, 0, 0, 255}));
    }

    void hiddenPartsAreSparedInUvToo()
    {
        Mesh mesh = makeQuads({{0, 0, 0.5f, 0.5f}, {0.75f, 0.75f, 1, 1}});
        mesh.partOf = {0, 0, 1, 1};
        mesh.partNames = {"Shirt", "Badge"};
        const Snapshot start = subjectOf(mesh, 256);
        const QByteArray stroke =
            "{'op': 'stroke', 'material': 'm1', 'uv': [[0.4, 0.4]], 'radius': 2, ";
        QCOMPARE(won(start, stroke + "'hide': ['badge']}", 1), 128 * 128);
        QCOMPARE(won(start, stroke + "'hide': ['badge', 'shirt']}", 1), 0);
        QCOMPARE(won(start, box("fill", "'material': 'm1', 'hide': ['badge']", {0, 0, 1, 1}), 1),
                 128 * 128);

        Snapshot snapshot = edited(start, "[{'op': 'fill', 'material': 'm1'}]");
        editShown(snapshot, {true, true, false, false},
                  [](Snapshot& shown) { replaceMaterial(shown, materialId(1), materialId(2)); });
        QCOMPARE(texelsWon(compositeOf(snapshot), 2), 64 * 64);
        QVERIFY(!snapshot.character.sets[0].selection);
    }

    void occlusionAgreesWithARayForEachTexel()
    {
        // Tilted cards float before a wall, and some cut through it.
        std::mt19937 random(1);
        std::uniform_real_distribution<float> share;
        std::vector<glm::vec4> quads(25, {0.8f, 0.8f, 0.9f, 0.9f});
        quads[0] = {0, 0, 0.75f, 0.75f};
        Mesh mesh = makeQuads(quads);
        for (size_t card = 1; card < quads.size(); ++card) {
            const glm::vec3 place{share(random) - 1, share(random) - 1, share(random) / 8};
            for (glm::vec3& corner : std::span(mesh.positions).subspan(card * 4, 4)) {
                corner += place + glm::vec3(0, 0, (corner.x - 0.87f) * float(card % 3));
            }
        }
        const Snapshot start = subjectOf(mesh, 512);
        const glm::vec3 eye(0.6f, 0.2f, 1.5f);
        const glm::vec3 middle(0.4f, 0.4f, 0);
        const auto targets = hwy::SupportedAndGeneratedTargets();
        for (size_t run = 0; run < std::max<size_t>(targets.size(), 2); ++run) {
            hwy::SetSupportedTargetsForTest(targets[run % targets.size()]);
            const bool perspective = run % 2 == 0;
            Snapshot snapshot = start;
            Stroke stroke = Stroke::onSurface(
                snapshot, {glm::lookAt<float, glm::defaultp>(eye, middle, {0, 1, 0}), perspective},
                {}, {.ink = {materialId(1)}});
            stroke.add({{0, 0}, 5});
            stroke.applyTo(snapshot);
            const auto isSeen = [&](glm::vec3 at) {
                const glm::vec3 toEye = glm::normalize(eye - (perspective ? at : middle));
                return !start.character.surface->occluded({at + toEye * 1e-4f, toEye});
            };
            int hidden = 0;
            int leaks = 0;
            const int misses = countTexels(snapshot, [&](glm::vec3 at, bool isPainted) {
                if (at.z != 0 || isSeen(at)) {
                    return at.z == 0 && !isPainted;
                }
                // Paint may go four texels into a shadow.
                bool isNearLight = !isPainted;
                for (int near = 0; near < 17 * 17 && !isNearLight; ++near) {
                    isNearLight = isSeen(
                        at + glm::vec3(glm::ivec3(near % 17 - 8, near / 17 - 8, 0)) / 1024.0f);
                }
                ++hidden;
                leaks += isNearLight ? 0 : 1;
                return false;
            });
            QVERIFY(hidden > 10000);
            QCOMPARE(misses, 0);
            QCOMPARE(leaks, 0);
        }
        hwy::SetSupportedTargetsForTest(0);
    }

    void stackedUvsTakeTheGreatestCoverage()
    {
        Mesh mesh = makeQuads({{0, 0, 1, 1}, {0, 0, 1, 1}});
        for (size_t vertex = 4; vertex < 8; ++vertex) {
            mesh.positions[vertex].x += 2;
        }
        for (const QByteArray x : {"0.5", "2.5"}) {
            const int count = won(subjectOf(mesh, 128),
                                  "{'op': 'stroke', 'material': 'm1', 'view': "
                                  "'front', 'radius': 0.25, 'points': [[" +
                                      x + ", 0.5]]}",
                                  1);
            QVERIFY(std::abs(count - std::numbers::pi * 32 * 32) < 20);
        }
    }

    void fillsTakeWhatTheySay()
    {
        const Snapshot cube = subjectOf(makeCube(2), 256);
        const auto area = [&](const QByteArray& by, const QByteArray& more = {}) {
            const Snapshot filled =
                edited(cube, "[{'op': 'fill', 'material': 'm1', 'view': 'front', "
                             "'point': [0.3, 0.1], 'by': '" +
                                 by + "'" + more + "}]");
            const int all = countTexels(filled, [](glm::vec3, bool) { return true; });
            return std::lround(48.0 * countTexels(filled, [](glm::vec3, bool is) { return is; }) /
                               all);
        };
        QCOMPARE(area("triangle"), 1);
        QCOMPARE(area("polygon"), 2);
        QCOMPARE(area("polygon", ", 'mirror': 'xz'"), 8);
        QCOMPARE(area("island"), 8);
        QCOMPARE(area("angle"), 8);
        QCOMPARE(area("angle", ", 'angle': 91"), 48);
        QCOMPARE(area("part"), 48);
        QCOMPARE(area("mesh_material"), 48);
        QCOMPARE(area("region"), 48);
    }

    void aRegionFillStopsAtOtherPaintAndAtTheMasksEdge()
    {
        QCOMPARE(won(m_plane,
                     box("fill", "'material': 'm1'", {0.25f, 0, 0.5f, 1}) +
                         ", {'op': 'fill', 'material': 'm2', 'by': 'region', 'uv': [0.1, 0.5]}",
                     2),
                 64 * 256);
    }

    void aColourFillTakesJoinedTexelsOfALikeColour()
    {
        // Four upright bands: two near reds, a blue, and the first red again.
        Rgba8Image bands(4, 1);
        bands.texels = {{200, 0, 0, 255}, {190, 0, 0, 255}, {0, 0, 200, 255}, {200, 0, 0, 255}};
        const Scratch scratch;
        Snapshot start = m_plane;
        start.character.baseMaps[0].colorMap = scratch.write("bands.png", encodePng(bands));
        const QByteArray fill = "{'op': 'fill', 'material': 'm1', 'by': 'color', 'uv': [0.1, 0.5]";
        QCOMPARE(won(start, fill + "}", 1), 128 * 256);
        QCOMPARE(won(start, fill + ", 'tolerance': 0.01}", 1), 64 * 256);
    }

    void limitsHoldPaintBack()
    {
        const QByteArray all = "{'op': 'stroke', 'material': 'm2', 'uv': [[0.4, 0.4]], 'radius': 2";
        const QByteArray left = box("select", "'mode': 'replace'", {0, 0, 0.5f, 1}) + ',';
        const QByteArray top = box("select", "'mode': '#'", {0, 0.75f, 1, 1}) + ',';
        QCOMPARE(won(m_square, all + ", 'only_over': 'm1'}", 2), 128 * 128);
        QCOMPARE(won(m_square, "{'op': 'lock', 'material': 'm1'}," + all + "}", 1), 128 * 128);
        QCOMPARE(won(m_square,
                     "{'op': 'lock', 'material': 'm1'},"
                     "{'op': 'replace', 'from': 'm1', 'to': 'm3'},"
                     "{'op': 'replace', 'from': 'm0', 'to': 'm3'}",
                     3),
                 256 * 256 - 128 * 128);
        QCOMPARE(won(m_square, left + all + "}", 2), 128 * 256);
        QCOMPARE(won(m_square, left + QByteArray(top).replace('#', "add") + all + "}", 2),
                 128 * 320);
        QCOMPARE(won(m_square, left + QByteArray(top).replace('#', "subtract") + all + "}", 2),
                 128 * 192);
        QCOMPARE(won(m_square,
                     left + "{'op': 'select', 'mode': 'invert'},"
                            "{'op': 'replace', 'from': 'm1', 'to': 'm3'}",
                     3),
                 64 * 128);
        QCOMPARE(won(subjectOf(makeQuads({{0, 0, 0.5f, 0.5f}, {0.75f, 0, 1, 1}}), 256),
                     all + ", 'stay_in_island': true}", 2),
                 128 * 128);
        QVERIFY(errorFrom([&] {
                    won(m_square, "{'op': 'layer', 'locked': true}," + all + "}", 2);
                }).contains("is locked"));
    }

    void cleanUpMovesBordersByItsDistance()
    {
        const auto after = [&](const QByteArray& keys, int slice = 1) {
            return won(m_square, "{'op': 'clean_up', " + keys + "}", slice);
        };
        // Each corner gains the lattice points with x, y >= 1 in a disc of radius 5.
        QCOMPARE(after("'kind': 'grow', 'material': 'm1', 'texels': 5"),
                 128 * 128 + 4 * 128 * 5 + 4 * 15);
        QCOMPARE(after("'kind': 'shrink', 'material': 'm1', 'texels': 5"), 118 * 118);
        QCOMPARE(after("'kind': 'shrink', 'material': 'm1', 'texels': 5", -1), 0);
        // A corner texel sees 4 of 9; its neighbours see 6.
        QCOMPARE(after("'kind': 'smooth', 'texels': 1"), 128 * 128 - 4);
        const Paint soft =
            compositeOf(edited(m_square, "[{'op': 'clean_up', 'kind': 'feather', 'texels': 2}]"));
        for (int x = 60; x < 68; ++x) {
            QCOMPARE(weightAt(soft, 1, {x, 128}), 51 * std::clamp(x - 61, 0, 5));
        }
    }

    void despeckleTakesSpecksAndLeavesTheRest()
    {
        const float texel = 1.0f / 256;
        const QByteArray specks =
            box("fill", "'material': 'm2'", glm::vec4(127, 127, 129, 129) * texel) + ',' +
            box("fill", "'material': 'm3'", glm::vec4(10, 10, 15, 11) * texel) +
            ", {'op': 'clean_up', 'kind': 'despeckle', 'texels': 2}";
        QCOMPARE(won(m_square, specks, 1), 128 * 128);
        QCOMPARE(won(m_square, specks, 3), 5);
    }

    void growingNeverJumpsToAnotherIsland()
    {
        const Snapshot start = subjectOf(makeQuads({{0, 0, 0.49f, 1}, {0.5f, 0, 1, 1}}), 256);
        const Paint paint = compositeOf(
            edited(start, "[{'op': 'fill', 'material': 'm1', 'by': 'island', 'uv': [0.1, 0.5]},"
                          "{'op': 'clean_up', 'kind': 'grow', 'material': 'm1', 'texels': 20}]"));
        QCOMPARE(weightAt(paint, 1, {128, 100}), 0);
    }

    void unassignedSurfaceIsFilledAcrossSeams()
    {
        const Snapshot filled =
            edited(subjectOf(makeCube(2), 256),
                   "[{'op': 'stroke', 'material': 'm1', 'view': 'front', 'points': [[0, 0]], "
                   "'radius': 0.1}, {'op': 'clean_up', 'kind': 'fill_unassigned'}]");
        QCOMPARE(countTexels(filled, [](glm::vec3, bool isPainted) { return !isPainted; }), 0);
    }
};

QTEST_GUILESS_MAIN(PaintTest)
#include "PaintTest.moc"
