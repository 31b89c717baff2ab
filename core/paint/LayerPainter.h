#pragma once

#include "core/paint/Ink.h"

namespace mw {

/// Lays ink on one set's active layer, keeping to every limit that the artist has set. It always
/// works from the set as it was at the start, so a stroke may repaint a tile as its coverage grows.
class LayerPainter {
public:
    /// Keeps a reference to `start`.
    LayerPainter(const Snapshot& start, int set, const Ink& ink);

    /// The paint to change in a later state of the same snapshot. Throws Error if the layer is
    /// locked or hidden.
    Paint& target(Snapshot& snapshot) const;
    bool canPaint() const { return m_layer.visible && !m_layer.locked; }

    /// How much of each texel may be changed: the selection, less what is locked or not `onlyOver`,
    /// times the opacity.
    PlanePointer allowed(int tile) const;
    /// `coverage` already includes what is allowed.
    TilePointer painted(int tile, const PlanePointer& coverage) const;

private:
    const Snapshot& m_start;
    int m_setIndex;
    const TextureSet& m_set;
    const Layer& m_layer;
    Ink m_ink;
    std::vector<MaterialId> m_channels;
};

} // namespace mw
