#pragma once

#include "core/document/Character.h"
#include "core/mask/EncodedMask.h"

namespace mw {

/// All that follows from a set's layers: the composite, and the padded bytes that the viewport
/// samples and export writes. A cheap value, like the set it came from.
class BakedMask {
public:
    BakedMask() = default;
    BakedMask(const TextureSet& set, const std::shared_ptr<const Library>& library);

    /// Redoes only the tiles that differ from those last baked; next to free if none do.
    void update(const TextureSet& set, const std::shared_ptr<const Library>& library);

    /// The visible layers, flattened, with merged materials resolved. Not padded.
    const Paint& composite() const { return m_composite; }
    const EncodedMask& encoded() const { return m_encoded; }

    /// The set's fallback, or the library's default if the library has lost it. Materials that the
    /// library lacks are encoded as this too.
    const MaterialId& fallback() const;
    /// For a splat type, the material of each channel (null where free); else empty.
    const std::vector<MaterialId>& channels() const;
    /// Materials that a splat type had no channel for. Export must refuse while there are any.
    const std::vector<MaterialId>& overflow() const { return m_overflow; }

private:
    struct State;

    /// Returns the tiles that changed.
    std::vector<int> recomposite(const TextureSet& set, const Library& library, bool everything);
    void reencode(const std::vector<int>& tiles);

    std::shared_ptr<const State> m_state;
    std::vector<Layer> m_layers;
    Paint m_composite;
    EncodedMask m_encoded;
    std::vector<MaterialId> m_overflow;
};

/// One for each set, in order. Those of an earlier snapshot spare it what has not changed.
std::vector<BakedMask> bakeMasks(const Snapshot& snapshot, std::vector<BakedMask> masks = {});

/// BakedMask::composite alone, for callers that need no bytes.
Paint compositeOf(const TextureSet& set, const Library& library);

} // namespace mw
