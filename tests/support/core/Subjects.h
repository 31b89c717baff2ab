#pragma once

#include "core/document/Character.h"

namespace mw::test {

/// The id of the material at `slice` in plainLibrary(). Ids rise with the slice.
MaterialId materialId(int slice);

/// Materials with no maps, named m0, m1, ...
Library plainLibrary(int count);

/// An unpainted character of the mesh.
Snapshot subjectOf(Mesh mesh, int maskSize, int materialCount = 4);

/// Quads that face +Z and lie where their UVs do, each its own island. Each is {u0, v0, u1, v1}.
Mesh makeQuads(const std::vector<glm::vec4>& quads);

/// Runs an edit script, in which ' stands for ".
Snapshot edited(const Snapshot& snapshot, QByteArray script);

/// The weight of the material at `slice`.
int weightAt(const Paint& paint, int slice, glm::ivec2 texel);

/// Of the first set.
Paint compositeOf(const Snapshot& snapshot);

/// The texels on which the material at `slice` wins; -1 counts the unassigned.
int texelsWon(const Paint& paint, int slice);

} // namespace mw::test
