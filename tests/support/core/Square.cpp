#include "tests/support/core/Square.h"

#include "core/document/SetEdits.h"
#include "core/library/LibraryEdits.h"
#include "core/mesh/Primitives.h"

namespace mw::test {

Snapshot squareSnapshot(int maskSize)
{
    Library library = makeLibrary();
    for (const char* name : {"denim", "felt", "leather", "linen"}) {
        addMaterial(library, {.name = name});
    }
    const auto surface = std::make_shared<const Surface>(std::make_shared<const Mesh>(makePlane()));
    return {makeCharacter(surface, library, maskSize), std::make_shared<const Library>(library)};
}

void paintTile(Snapshot& snapshot, int tile, int slice)
{
    TextureSet& set = snapshot.character.sets.front();
    set.layers[size_t(set.activeLayer)].paint.assign(
        {{tile, solidTile(snapshot.library->materials[size_t(slice)].id)}});
}

int sliceOnTile(const Snapshot& snapshot, int tile)
{
    const TextureSet& set = snapshot.character.sets.front();
    const Paint& paint = set.layers[size_t(set.activeLayer)].paint;
    return snapshot.library->sliceOf(materialAt(paint, set.tiling().originOf(tile) + tileSide / 2));
}

} // namespace mw::test
