#include "core/document/SetEdits.h"
#include "core/mask/UvLayout.h"
#include "core/mesh/Placement.h"
#include "core/mesh/Primitives.h"
#include "core/transfer/NewCharacter.h"
#include "core/transfer/Reload.h"
#include "core/transfer/Resampling.h"
#include "tests/support/Scratch.h"
#include "tests/support/core/Square.h"

#include <QTest>

#include <random>

using namespace mw;

namespace {

const std::shared_ptr<const Library> library = test::squareSnapshot().library;

/// What every test paints: slanted bands through space, a quarter of a metre wide.
MaterialId bandAt(glm::vec3 position)
{
    return library->materials[size_t(int(std::floor(glm::dot(position, {2.3f, 3.1f, 1.2f}))) & 3)]
        .id;
}

Snapshot unpainted(Mesh mesh, int size = 1024)
{
    return {makeCharacter(surfaceOf(std::move(mesh), 0, {}), *library, size), library};
}

Snapshot painted(Mesh mesh, int size = 1024)
{
    Snapshot snapshot = unpainted(std::move(mesh), size);
    for (TextureSet& set : snapshot.character.sets) {
        std::vector<Paint::Change> changes;
        for (int tile = 0; tile < set.tiling().tileCount(); ++tile) {
            TileBuilder builder;
            const auto points = set.layout->texelPoints(tile);
            for (int offset = 0; offset < int(points.size()); ++offset) {
                if (const auto& point = points[size_t(offset)]) {
                    builder.copy(offset, *solidTile(bandAt(point->position)));
                }
            }
            changes.push_back({tile, builder.finish(tileArea)});
        }
        set.layers[0].paint.assign(changes);
    }
    return snapshot;
}

/// The share of the surface whose top layer shows the right band. `back` undoes any move in space.
double keptShare(const Character& character, const glm::mat3& back = glm::mat3(1))
{
    const Surface& surface = *character.surface;
    std::mt19937 random(7);
    std::uniform_real_distribution<float> unit;
    double kept = 0;
    double total = 0;
    for (size_t sample = 0; sample < 30000; ++sample) {
        const auto triangle = std::uint32_t(sample % surface.mesh().triangles.size());
        const glm::vec2 pick{std::sqrt(unit(random)), unit(random)};
        const glm::vec3 weights(1 - pick.x, pick.x * pick.y, pick.x * (1 - pick.y));
        const auto [a, b, c] = surface.corners(triangle);
        const TextureSet& set = character.sets[size_t(character.setOfTriangle(triangle))];
        const MaterialId found = materialAt(
            set.layers.back().paint, set.tiling().texelAt(surface.uvAt({triangle, weights})));
        kept += found == bandAt(back * (glm::mat3(a, b, c) * weights)) ? surface.area(triangle) : 0;
        total += surface.area(triangle);
    }
    return kept / total;
}

Transfer moved(const Snapshot& snapshot, Mesh mesh)
{
    return moveToSurface(snapshot, surfaceOf(std::move(mesh), 0, {}));
}

/// A box with one corner pulled out, so that it fits on itself in only one way.
Mesh lopsided(int divisions)
{
    Mesh mesh = makeCube(divisions);
    for (glm::vec3& position : mesh.positions) {
        position = glm::mat3({0.6f, 0, 0}, {0.1f, 1.2f, 0.2f}, {0, 0, 0.4f}) * position +
                   glm::vec3(0, 0.6f, 0);
        position.x *= 1 + position.y / 3;
    }
    return mesh;
}

Mesh repacked(Mesh mesh)
{
    for (glm::vec2& uv : mesh.uvSets[0]) {
        uv = glm::mat2(0.05f, 0.93f, -0.93f, 0.05f) * (uv - 0.5f) + 0.5f;
    }
    return mesh;
}

/// The same triangles in another order, as another exporter would list them.
Mesh shuffled(Mesh mesh)
{
    for (auto* values : {&mesh.polygonOf, &mesh.materialOf, &mesh.partOf}) {
        std::ranges::reverse(*values);
    }
    std::ranges::reverse(mesh.triangles);
    for (glm::uvec3& at : mesh.triangles) {
        at = {at.y, at.z, at.x};
    }
    return mesh;
}

Mesh posed(Mesh mesh)
{
    for (glm::vec3& position : mesh.positions) {
        position =
            glm::vec3(position.x + position.y * position.y, position.y, position.z * 2) * 100.0f;
    }
    return mesh;
}

/// With its last face, of six, in a second material.
Mesh twoTone(Mesh mesh, const QString& second = "Sole")
{
    mesh.materials.push_back({second, {}});
    std::fill(mesh.materialOf.end() - std::ssize(mesh.triangles) / 6, mesh.materialOf.end(), 1);
    return mesh;
}

} // namespace

class TransferTest : public QObject {
    Q_OBJECT

private slots:
    void facesWhoseUvsCollapseAreInDoubt()
    {
        Mesh mesh = makeCube();
        const Snapshot before = painted(mesh, 256);
        for (const glm::uvec3 at : std::span(mesh.triangles).first(mesh.triangles.size() / 2)) {
            mesh.uvSets[0][at.x] = mesh.uvSets[0][at.y] = mesh.uvSets[0][at.z] = glm::vec2(0);
        }
        const Transfer transfer = moved(before, mesh);
        QVERIFY(std::abs(transfer.doubtfulShare - 0.5) < 0.01);
        QVERIFY(transfer.notes.join(' ').contains("50.0%"));
    }

    void unchangedUvsKeepTheirTilesWhateverThePose()
    {
        const Snapshot before = painted(lopsided(4));
        for (const Mesh& mesh :
             {posed(lopsided(4)), posed(shuffled(lopsided(4))), posed(lopsided(2))}) {
            const Transfer after = moved(before, mesh);
            QVERIFY(after.character.sets[0].layers == before.character.sets[0].layers);
            QCOMPARE(after.doubtfulShare, 0.0);
            QVERIFY(after.character.sets[0].options.detailScale >
                    50 * before.character.sets[0].options.detailScale);
        }
    }

    void oneMovedIslandLeavesTheOthersBitForBit()
    {
        Mesh mesh = lopsided(4);
        const Snapshot before = painted(mesh);
        std::for_each_n(mesh.uvSets[0].begin(), 25, [](glm::vec2& uv) { uv.y = 0.47f - uv.y; });
        const Character after = moved(before, mesh).character;
        QVERIFY(keptShare(after) > 0.99);

        const TextureSet& set = after.sets[0];
        for (int y = 0; y < 1024; ++y) {
            for (int x = y < 512 ? 0 : 341; x < 1024; ++x) {
                QVERIFY(!set.layout->isIslandTexel({x, y}) ||
                        materialAt(set.layers[0].paint, {x, y}) ==
                            materialAt(before.character.sets[0].layers[0].paint, {x, y}));
            }
        }
    }

    void repackedIslandsKeepTheirMaterials()
    {
        const Snapshot before = painted(lopsided(4));
        for (const Mesh& mesh :
             {repacked(lopsided(4)), repacked(shuffled(lopsided(4))), repacked(lopsided(7))}) {
            const Transfer after = moved(before, mesh);
            QVERIFY(keptShare(after.character) > 0.99);
            QCOMPARE(after.doubtfulShare, 0.0);
        }
    }

    void islandsThatSwapPlacesAreNotTakenAsUnchanged()
    {
        Mesh mesh = makeCube(2);
        const Snapshot before = painted(mesh);
        std::rotate(mesh.uvSets[0].begin(), mesh.uvSets[0].begin() + 9, mesh.uvSets[0].end());
        QVERIFY(keptShare(moved(before, mesh).character) > 0.99);
    }

    void alignsScaleAndAxisFirst()
    {
        const Snapshot before = painted(lopsided(4));
        for (const float scale : {100.0f, 1 / 0.0254f, 1.7f}) {
            const Transfer after =
                moved(before, withPlacement(repacked(lopsided(5)), {}, {scale, UpAxis::Z}));
            QVERIFY(keptShare(after.character, glm::transpose(uprightRotation(UpAxis::Z)) / scale) >
                    0.99);
            QCOMPARE(after.doubtfulShare, 0.0);
        }
    }

    void everyLayerComesAcrossWithItsWeights()
    {
        Snapshot before = painted(lopsided(4));
        const Tile wash{{{library->materials[1].id, flatPlane(100)}}};
        std::vector<Layer>& layers = before.character.sets[0].layers;
        layers.insert(layers.begin(),
                      {"Wash", Paint(Tiling{1024}, makeTile(wash)), 0.5f, false, true});
        const Character after = moved(before, repacked(lopsided(4))).character;

        const Layer& layer = after.sets[0].layers.at(0);
        QVERIFY(layer.name == "Wash" && layer.opacity == 0.5f && !layer.visible && layer.locked);
        const glm::ivec2 texel = Tiling{1024}.texelAt(after.surface->uvs()[12]);
        QCOMPARE((*layer.paint.at(Tiling{1024}.tileOf(texel))->planes[0].weights)[Tiling::offsetOf(
                     texel)],
                 100);
        QVERIFY(keptShare(after) > 0.99);
    }

    void flatGroundIsCarriedWholeAndSpecksOnItAreNotMissed()
    {
        Snapshot before = unpainted(makePlane(8), 1024);
        Paint& paint = before.character.sets[0].layers[0].paint;
        const TilePointer ground = solidTile(library->materials[0].id);
        paint = Paint(Tiling{1024}, ground);
        // In a corner of their tiles, where a new tile overlaps least.
        const std::vector<int> specked = {37, 90, 141, 200};
        for (const int tile : specked) {
            TileBuilder builder;
            for (int offset = 0; offset < tileArea; ++offset) {
                const bool isSpeck = offset % tileSide < 4 && offset / tileSide < 4;
                builder.copy(offset, *solidTile(library->materials[isSpeck ? 1 : 0].id));
            }
            paint.assign({{tile, builder.finish(tileArea)}});
        }
        const Character after = moved(before, repacked(makePlane(8))).character;
        const Paint& carried = after.sets[0].layers[0].paint;
        for (const int tile : specked) {
            const glm::vec2 at = (glm::vec2(Tiling{1024}.originOf(tile)) + 2.0f) / 1024.0f;
            const SurfacePoint point =
                before.character.sets[0].layout->pointsAt({at.x, 1 - at.y}).at(0);
            QCOMPARE(materialAt(carried, Tiling{1024}.texelAt(after.surface->uvAt(point))),
                     library->materials[1].id);
        }
        QVERIFY(std::ranges::count(carried.occupied(), ground.get(),
                                   [&](int tile) { return carried.at(tile); }) > 180);
    }

    void paintFollowsFacesBetweenSets()
    {
        const Character split = moved(painted(lopsided(4)), twoTone(lopsided(4))).character;
        QCOMPARE(split.sets.size(), 2U);
        QVERIFY(keptShare(split) > 0.99);

        const Character joined = moved({split, library}, repacked(lopsided(4))).character;
        QCOMPARE(joined.sets[0].layers.size(), 1U);
        QVERIFY(keptShare(joined) > 0.99);
    }

    void aSetWithNoMatchKeepsItsPaintAndCanReturn()
    {
        const Snapshot before = painted(twoTone(lopsided(4)));
        const Character without = moved(before, lopsided(4)).character;
        QVERIFY(without.sets[1].meshMaterials.empty());
        QVERIFY(without.sets[1].layers == before.character.sets[1].layers);

        const Character back = moved({without, library}, twoTone(lopsided(4))).character;
        QVERIFY(back.sets.size() == 2 && back.sets[1].isActive());
        QVERIFY(back.sets[1].layers == before.character.sets[1].layers);
    }

    void aRenamedMaterialKeepsItsSetAndTheArtistsBaseMaps()
    {
        Snapshot before = painted(twoTone(lopsided(4)));
        before.character.baseMaps[1].roughness = 0.25f;
        Mesh mesh = twoTone(lopsided(4), "Tread");
        mesh.materials[1].baseMaps.twoSided = true;
        const Character after = moved(before, mesh).character;
        QCOMPARE(after.sets.size(), 2U);
        QVERIFY(after.sets[1].layers == before.character.sets[1].layers);
        QVERIFY(after.baseMaps[1].roughness == 0.25f && after.baseMaps[1].twoSided);
    }

    void anotherShapeIsDoubtful()
    {
        const Transfer after = moved(painted(lopsided(4), 128), makeSphere(12, 8));
        QVERIFY(after.doubtfulShare > 0.5);
        QVERIFY(!after.doubtful.empty());
    }

    void copiesToALodOverItsOwnPaint()
    {
        const Character source = painted(makeSphere(64, 32), 1024).character;
        Snapshot lod = unpainted(repacked(makeSphere(40, 20)), 1024);
        const Transfer fresh = copyPaint(source, lod.character);
        QCOMPARE(fresh.character.sets[0].layers.size(), 1U);
        QVERIFY(keptShare(fresh.character) > 0.97);
        QCOMPARE(fresh.doubtfulShare, 0.0);

        test::paintTile(lod, 0, 1);
        const std::vector<Layer> layers = copyPaint(source, lod.character).character.sets[0].layers;
        QVERIFY(layers.size() == 2 && layers[0] == lod.character.sets[0].layers[0]);
    }

    void realCharactersSurviveARepack()
    {
        for (const auto& [name, metres] :
             {std::pair("casual_suit/male_casualsuit05.obj", 0.1f), {"knight/armor.gltf", 0.3f}}) {
            const QString path = test::assetPath(QString("meshes/") + name);
            if (path.isEmpty()) {
                QSKIP("The sample meshes are absent.");
            }
            const Mesh mesh = importMesh(path, {metres}).mesh;
            const Transfer after = moved(painted(mesh, 2048), shuffled(repacked(mesh)));
            QVERIFY(keptShare(after.character) > 0.99);
            QVERIFY(after.doubtfulShare < 0.001);
        }
    }
};

QTEST_GUILESS_MAIN(TransferTest)
#include "TransferTest.moc"
