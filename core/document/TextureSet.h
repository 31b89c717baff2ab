#pragma once

#include "core/document/SetOptions.h"
#include "core/library/Library.h"
#include "core/mask/Layer.h"

#include <QJsonObject>

namespace mw {

class UvLayout;

/// The triangles that share one mask, and their paint.
struct TextureSet {
    QString name;
    /// Indices into the mesh's materials. Empty when a reloaded mesh no longer has them: the set
    /// then keeps its paint, and is neither drawn nor exported.
    std::vector<int> meshMaterials;
    bool ignored = false; ///< Drawn with its base maps alone; never painted or exported.
    SetOptions options;
    MaterialId fallback; ///< What unassigned surface is exported as.
    /// The artist's order of splat channels; a null id is a free channel.
    std::vector<MaterialId> channels;
    /// Material options that differ on this set, by their keys.
    std::map<MaterialId, QJsonObject> overrides;

    std::vector<Layer> layers; ///< Bottom first; never empty.
    int activeLayer = 0;
    std::shared_ptr<const UvLayout> layout; ///< Never null; has the layers' size.
    /// Where tools may paint; anywhere if unset. Undone like any edit, but not saved.
    std::optional<Coverage> selection;

    const Tiling& tiling() const { return layers.front().paint.tiling(); }
    int size() const { return tiling().size; }
    bool isActive() const { return !ignored && !meshMaterials.empty(); }
    /// The material's options with this set's overrides.
    MaterialOptions optionsFor(const Material& material) const;

    bool operator==(const TextureSet&) const = default;
};

} // namespace mw
