#pragma once

#include "core/mask/MaskType.h"
#include "core/mask/Tile.h"

#include <QHash>

namespace mw {

/// Turns composited weights into a mask type's bytes.
struct MaskEncoder {
    MaskType type = MaskType::Index;
    QHash<MaterialId, std::uint8_t> greys; ///< A material with none counts as unpainted.
    MaterialId fallback;
    std::vector<MaterialId> channels; ///< For a splat type, splatCapacity(type) of them.

    /// The first channelCount(type) are set.
    using Channels = std::array<PlanePointer, 4>;
    Channels encode(const Tile* tile) const;

    bool operator==(const MaskEncoder&) const = default;
};

} // namespace mw
