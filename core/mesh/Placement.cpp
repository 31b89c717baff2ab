#include "core/mesh/Placement.h"

namespace mw {

QStringList lengthUnitSymbols()
{
    QStringList symbols;
    for (const LengthUnit& unit : lengthUnits) {
        symbols.push_back(unit.symbol);
    }
    return symbols;
}

QString lengthUnitName(float metres)
{
    for (const LengthUnit& unit : lengthUnits) {
        if (qFuzzyCompare(unit.metres, metres)) {
            return unit.symbol;
        }
    }
    return QString::number(metres) + " m";
}

Box boundsOf(const std::vector<glm::vec3>& points)
{
    Box bounds;
    for (const glm::vec3 point : points) {
        bounds.add(point);
    }
    return bounds;
}

glm::mat3 uprightRotation(UpAxis up)
{
    return up == UpAxis::Y ? glm::mat3(1) : glm::mat3({1, 0, 0}, {0, 0, -1}, {0, 1, 0});
}

Mesh withPlacement(Mesh mesh, const MeshPlacement& from, const MeshPlacement& to)
{
    const glm::mat3 turn = uprightRotation(to.up.value_or(UpAxis::Y)) *
                           glm::transpose(uprightRotation(from.up.value_or(UpAxis::Y)));
    const float scale = to.metresPerUnit.value_or(1) / from.metresPerUnit.value_or(1);
    for (glm::vec3& position : mesh.positions) {
        position = turn * position * scale;
    }
    for (glm::vec3& normal : mesh.normals) {
        normal = turn * normal;
    }
    for (glm::vec4& tangent : mesh.tangents) {
        tangent = {turn * glm::vec3(tangent), tangent.w};
    }
    return mesh;
}

} // namespace mw
