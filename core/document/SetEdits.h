#pragma once

#include "core/document/Character.h"

namespace mw {

constexpr int defaultMaskSize = 2048;

/// Throws an Error about `file` unless `size` is a power of two from 64 to 16384.
Tiling checkedTiling(int size, const QString& file = {});

/// An unpainted character with a texture set for each mesh material. The caller fills in the paths.
Character makeCharacter(std::shared_ptr<const Surface> surface, const Library& library,
                        int maskSize = defaultMaskSize);

/// An unpainted set with one layer, and its detail scale measured.
TextureSet makeTextureSet(const std::shared_ptr<const Surface>& surface, const QString& name,
                          std::vector<int> meshMaterials, Tiling tiling, const Library& library);

/// Metres per UV unit, averaged by area.
float measureDetailScale(const UvLayout& layout);

/// Resamples the weights of every layer.
void resizeSet(Character& character, int set, int size);

/// Moves the triangles and the paint of `from` into `into`. Throws Error if their UVs collide.
void mergeSets(Character& character, int into, int from);

/// Gives each of the set's mesh materials a set of its own, with a copy of the paint.
void splitSet(Character& character, int set);

} // namespace mw
