#pragma once

#include "core/transfer/Transfer.h"

namespace mw {

/// Above this share of doubtful surface, a reload needs the artist's say-so.
constexpr double tolerableDoubt = 0.05;

/// Reads `meshPath` and moves the character to it. What `placement` leaves unset is chosen so that
/// the character keeps its size and stays upright. Throws Error.
Transfer reloadMesh(const Snapshot& snapshot, const QString& meshPath,
                    const MeshPlacement& placement = {}, const Progress& progress = {});

/// The character as if its mesh had been read with other units or axis, or painted in another UV
/// channel. It needs no file. Throws Error.
Transfer reinterpretMesh(const Snapshot& snapshot, const MeshPlacement& placement, int uvChannel,
                         const Progress& progress = {});

/// Whether the mesh's file exists, and differs from the one that was read.
bool meshFileChanged(const Character& character);

} // namespace mw
