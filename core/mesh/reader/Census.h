#pragma once

#include <QString>

namespace mw {

/// Whether a glance at the file shows more triangles than the limit, long before Assimp could have
/// parsed them. It never counts too many, and may count too few.
bool hasTooManyTriangles(const QString& path);

} // namespace mw
