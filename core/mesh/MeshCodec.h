#pragma once

#include "core/mesh/Mesh.h"

namespace mw {

/// The largest magnitudes in a mesh. Beyond them a float no longer tells texels apart.
constexpr float maxCoordinate = 1e6f; ///< Metres.
constexpr float maxUv = 1024;

/// The mesh as a character file holds it; the same mesh gives the same bytes. Base map paths are
/// stored relative to `owner`, the file that will hold the bytes.
QByteArray encodeMesh(const Mesh& mesh, const QString& owner);

/// Trusts nothing: what it returns keeps every promise of Mesh. Throws Error.
Mesh decodeMesh(const QByteArray& bytes, const QString& owner);

} // namespace mw
