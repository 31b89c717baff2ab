#include "core/paint/LayerPainter.h"

#include "core/base/Error.h"
#include "core/document/SplatChannels.h"
#include "core/mask/PlaneMath.h"
#include "core/mask/TileMath.h"
#include "core/mask/UvLayout.h"

namespace mw {

LayerPainter::LayerPainter(const Snapshot& start, int set, const Ink& ink)
    : m_start(start),
      m_setIndex(set),
      m_set(start.character.sets[size_t(set)]),
      m_layer(m_set.layers[size_t(m_set.activeLayer)]),
      m_ink(ink)
{
    TextureSet pinned = m_set;
    pinChannels(pinned, *start.library);
    m_channels = std::move(pinned.channels);
}

Paint& LayerPainter::target(Snapshot& snapshot) const
{
    if (!canPaint()) {
        throw Error({},
                    (m_layer.locked ? Text::tr("The layer \"%1\" of \"%2\" is locked.")
                                    : Text::tr("The layer \"%1\" of \"%2\" is hidden."))
                        .arg(m_layer.name, m_set.name),
                    m_layer.locked ? Text::tr("Unlock it, or choose another layer.")
                                   : Text::tr("Show it, or choose another layer."));
    }
    TextureSet& set = snapshot.character.sets[size_t(m_setIndex)];
    set.channels = m_channels;
    return set.layers[size_t(m_set.activeLayer)].paint;
}

PlanePointer LayerPainter::allowed(int tile) const
{
    if (isEmpty(m_set.layout->islandTexels(tile))) {
        return flatPlane(0);
    }
    PlanePointer result = flatPlane(toWeight(m_ink.opacity));
    if (m_set.selection) {
        result = product(result, orZero(m_set.selection->share(tile)));
    }
    const std::set<MaterialId>& locked = m_start.character.lockedMaterials;
    if (result == flatPlane(0) || (locked.empty() && !m_ink.onlyOver)) {
        return result;
    }
    const Library& library = *m_start.library;
    const TilePointer composite = flattened(m_set.layers, tile, library.aliases);
    TexelBits open = m_ink.onlyOver ? texelsWonBy(composite.get(), library.resolve(*m_ink.onlyOver))
                                    : ~TexelBits{};
    for (const MaterialId& material : locked) {
        open = open & ~texelsWonBy(composite.get(), library.resolve(material));
    }
    return product(result, planeOf(open));
}

TilePointer LayerPainter::painted(int tile, const PlanePointer& coverage) const
{
    // Only island texels matter, so a tile on which they agree can stay flat.
    const TexelBits& island = m_set.layout->islandTexels(tile);
    const auto even = isFlat(*coverage) || isFull(island) || isEmpty(island)
                          ? std::nullopt
                          : commonValue(*coverage, island);
    return mw::painted(m_layer.paint.share(tile), m_ink.material,
                       even ? flatPlane(*even) : coverage);
}

} // namespace mw
