#pragma once

#include "core/library/Material.h"

#include <map>
#include <vector>

namespace mw {

/// The materials that a cast shares, in slice order.
struct Library {
    QUuid id;
    std::vector<Material> materials;
    int sliceSize = 256; ///< Texels; a power of two.
    int reservedSlices = 0;
    /// From the id of a merged material straight to the one that took its place.
    std::map<MaterialId, MaterialId> aliases;

    /// N: at least 1, even with no materials.
    int sliceCount() const;
    MaterialId resolve(const MaterialId& material) const;
    /// Both follow aliases; -1 or null for a material that the library lacks.
    int sliceOf(const MaterialId& material) const;
    const Material* find(const MaterialId& material) const;
    /// Whatever the letter case; null if there is none.
    const Material* findByName(const QString& name) const;
    /// Throws an Error about `file` that lists the names there are.
    const Material& named(const QString& name, const QString& file) const;
    /// The first plain material, else the first; null if there are none.
    MaterialId defaultFallback() const;

    bool operator==(const Library&) const = default;
};

} // namespace mw
