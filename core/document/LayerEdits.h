#pragma once

#include "core/document/TextureSet.h"

namespace mw {

// Each leaves the resulting layer active, and throws Error where it cannot be done.

/// Above the active layer. An empty name is made up.
void addLayer(TextureSet& set, const QString& name = {});
void duplicateLayer(TextureSet& set, int layer);
/// Removing the only layer leaves an empty one.
void removeLayer(TextureSet& set, int layer);
void moveLayer(TextureSet& set, int layer, int to);
/// Into the layer below, looking as the two did.
void mergeLayerDown(TextureSet& set, int layer);

} // namespace mw
