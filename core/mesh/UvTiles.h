#pragma once

#include "core/mesh/Mesh.h"

#include <QStringList>

namespace mw {

/// A sentence for each mesh material whose UVs, in different tiles, land on each other as they
/// wrap.
QStringList uvTileNotes(const Mesh& mesh, int uvChannel);

} // namespace mw
