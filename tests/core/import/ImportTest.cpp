#include "core/document/BakedMask.h"
#include "core/document/SetEdits.h"
#include "core/image/ImageFile.h"
#include "core/import/MaskImage.h"
#include "core/import/MeshSources.h"
#include "core/import/SuggestRegions.h"
#include "core/mesh/Primitives.h"
#include "tests/support/Scratch.h"
#include "tests/support/core/Square.h"

#include <QTest>

using namespace mw;
using namespace mw::test;

namespace {

Snapshot snapshotOf(Mesh mesh)
{
    const auto library = squareSnapshot().library;
    return {makeCharacter(std::make_shared<Surface>(std::make_shared<Mesh>(std::move(mesh))),
                          *library, 256),
            library};
}

ImportMapping slices(const Snapshot& snapshot, const std::vector<size_t>& order)
{
    ImportMapping mapping;
    for (const size_t slice : order) {
        mapping.push_back(snapshot.library->materials[slice].id);
    }
    return mapping;
}

int sliceAt(const Snapshot& snapshot, glm::vec2 uv)
{
    const TextureSet& set = snapshot.character.sets.front();
    return snapshot.library->sliceOf(
        materialAt(compositeOf(set, *snapshot.library), set.tiling().texelAt(uv)));
}

/// Three upright stripes.
Rgba8Image stripes(Rgba8 left, Rgba8 middle, Rgba8 right)
{
    Rgba8Image image(240, 240);
    for (size_t texel = 0; texel < image.texels.size(); ++texel) {
        image.texels[texel] = std::array{left, middle, right}[texel % 240 / 80];
    }
    return image;
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void vertexColoursMeetHalfwayWithNothingBetween()
    {
        Mesh mesh = makePlane(4);
        for (const glm::vec3 position : mesh.positions) {
            mesh.colors.push_back(position.x < 0.4f ? Rgba8(250, 0, 0, 255)
                                                    : Rgba8(0, 0, 255, 255));
        }
        Snapshot snapshot = snapshotOf(mesh);
        const ImportSource source = vertexColorSource(snapshot.character, -1, {{255, 0, 0}});
        QCOMPARE(source.values.size(), size_t(2));
        applyImport(snapshot.character, source, slices(snapshot, {3, 1}), "Colours");
        QCOMPARE((QList{sliceAt(snapshot, {0.365f, 0.6f}), sliceAt(snapshot, {0.385f, 0.6f})}),
                 (QList{3, 1}));
        QVERIFY(errorFrom([] {
                    vertexColorSource(squareSnapshot().character);
                }).contains("no vertex colours"));
    }

    void meshMaterialsOfOneSetAreToldApart()
    {
        Mesh mesh = makePlane(2);
        mesh.materials.push_back({"Trim"});
        mesh.materialOf.back() = 1;
        Snapshot snapshot = snapshotOf(mesh);
        Character& character = snapshot.character;
        character.sets = {
            makeTextureSet(character.surface, "Both", {0, 1}, Tiling{256}, *snapshot.library)};
        const ImportSource source = meshMaterialSource(character);
        QCOMPARE(source.values.back().name, QString("Trim"));
        QVERIFY(std::abs(previewImport(character, source).extents.back().share - 1.0 / 8) < 0.005);
    }

    void suggestionsJoinWhatLooksAlike()
    {
        const Scratch scratch;
        Snapshot snapshot = squareSnapshot();
        snapshot.character.baseMaps.front().colorMap = scratch.write(
            "color.png",
            encodePng(stripes({140, 80, 40, 255}, {40, 70, 150, 255}, {130, 75, 38, 255})));
        applyImport(snapshot.character, suggestRegions(snapshot.character, 2),
                    slices(snapshot, {2, 0}), "Regions");
        QCOMPARE((QList{sliceAt(snapshot, {0.1f, 0.5f}), sliceAt(snapshot, {0.5f, 0.5f}),
                        sliceAt(snapshot, {0.9f, 0.5f})}),
                 (QList{2, 0, 2}));
    }

    void withoutColourIslandsAreGroupedByShapeAndHeight()
    {
        const Character cube = snapshotOf(makeCube()).character;
        const auto extents = previewImport(cube, suggestRegions(cube, 6)).extents;
        QCOMPARE(extents.size(), size_t(3)); // The four sides, the top and the bottom.
        QVERIFY(std::abs(extents.front().share - 4.0 / 6) < 0.005);
    }

    void olderPaintSurvivesBeneathAnImport()
    {
        const Scratch scratch;
        Snapshot snapshot = squareSnapshot();
        paintTile(snapshot, 15, 2);
        const Paint older = snapshot.character.sets.front().layers.front().paint;
        const MaskImage image(
            scratch.write("id.png",
                          encodePng(stripes({255, 0, 0, 255}, {255, 0, 0, 255}, {9, 99, 9, 255}))),
            snapshot.character, 0);
        applyImport(snapshot.character, image.asColors(), slices(snapshot, {1}), "ID");
        QVERIFY(snapshot.character.sets.front().layers.front().paint == older);
        QCOMPARE((QList{sliceAt(snapshot, {0.1f, 0.1f}), sliceAt(snapshot, {0.9f, 0.1f}),
                        sliceAt(snapshot, {0.9f, 0.9f})}),
                 (QList{1, 2, -1}));
    }

    void theKindOfAnImageIsGuessed()
    {
        const Scratch scratch;
        const std::pair<ImageKind, Rgba8Image> cases[] = {
            {ImageKind::Index, stripes({32, 32, 32, 255}, {96, 96, 96, 255}, {223, 223, 223, 255})},
            {ImageKind::Blend, stripes({32, 32, 0, 255}, {32, 96, 70, 255}, {96, 96, 0, 255})},
            {ImageKind::Splat4, stripes({255, 0, 0, 0}, {0, 100, 0, 155}, {0, 0, 0, 0})},
            {ImageKind::Splat5, stripes({255, 0, 0, 255}, {255, 255, 255, 0}, {0, 0, 0, 255})},
            {ImageKind::Colors, stripes({255, 255, 0, 255}, {0, 200, 200, 255}, {255, 0, 0, 255})}};
        for (const auto& [kind, image] : cases) {
            QCOMPARE(int(MaskImage(scratch.write("mask.png", encodePng(image)),
                                   squareSnapshot().character, 0)
                             .likeliestKind()),
                     int(kind));
        }
    }
};

QTEST_GUILESS_MAIN(ImportTest)
#include "ImportTest.moc"
