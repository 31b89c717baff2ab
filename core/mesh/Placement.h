#pragma once

#include "core/mesh/MeshImport.h"

namespace mw {

struct LengthUnit {
    const char* symbol;
    float metres;
};
constexpr LengthUnit lengthUnits[] = {
    {"m", 1}, {"dm", 0.1f}, {"cm", 0.01f}, {"mm", 0.001f}, {"in", 0.0254f}};

/// Those of lengthUnits, in order.
QStringList lengthUnitSymbols();
/// "cm", or "10 m" for a unit with no name.
QString lengthUnitName(float metres);

Box boundsOf(const std::vector<glm::vec3>& points);

/// Turns a mesh whose up is `up` so that its up is Y. A Z-up mesh faces -Y.
glm::mat3 uprightRotation(UpAxis up);

/// The mesh, read with `from`, as if it had been read with `to`. Unset members mean metres, and Y.
Mesh withPlacement(Mesh mesh, const MeshPlacement& from, const MeshPlacement& to);

} // namespace mw
