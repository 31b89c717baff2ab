#include "core/mesh/Primitives.h"

#include <numbers>

namespace mw {
namespace {

struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec2 uv;
};

Mesh emptyMesh(const QString& name)
{
    return {.uvSets = {{}}, .materials = {{name, {}}}, .partNames = {name}};
}

/// Quads over `vertexAt(0..1, 0..1)`, less the triangles that collapse at a pole.
template <class VertexAt>
void addGrid(Mesh& mesh, int columns, int rows, const VertexAt& vertexAt)
{
    const auto first = std::uint32_t(mesh.positions.size());
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            const Vertex vertex = vertexAt(glm::vec2(column, row) / glm::vec2(columns, rows));
            mesh.positions.push_back(vertex.position);
            mesh.normals.push_back(vertex.normal);
            mesh.uvSets[0].push_back(vertex.uv);
        }
    }
    for (int quad = 0; quad < columns * rows; ++quad) {
        const std::uint32_t low = first + std::uint32_t(quad + quad / columns);
        const std::uint32_t high = low + std::uint32_t(columns) + 1;
        const std::uint32_t polygon = mesh.polygonOf.empty() ? 0 : mesh.polygonOf.back() + 1;
        for (const glm::uvec3 at : {glm::uvec3(low, low + 1, high + 1), {low, high + 1, high}}) {
            const glm::vec3 middle = mesh.positions[at.y];
            if (middle != mesh.positions[at.x] && middle != mesh.positions[at.z]) {
                mesh.triangles.push_back(at);
                mesh.polygonOf.push_back(polygon);
            }
        }
    }
    mesh.materialOf.resize(mesh.triangles.size());
    mesh.partOf.resize(mesh.triangles.size());
}

} // namespace

Mesh makeSphere(int columns, int rows)
{
    Mesh mesh = emptyMesh("Sphere");
    addGrid(mesh, columns, rows, [](glm::vec2 uv) {
        // The two sides of the seam, and all of a pole, must be the very same points.
        constexpr float pi = std::numbers::pi_v<float>;
        const float longitude = (glm::fract(uv.x) - 0.5f) * 2 * pi;
        const float ring = std::sin(glm::fract(uv.y) * pi);
        const glm::vec3 point(ring * std::sin(longitude), -std::cos(uv.y * pi),
                              ring * std::cos(longitude));
        return Vertex{point, point, uv};
    });
    return mesh;
}

Mesh makeCube(int divisions)
{
    constexpr glm::vec3 x(1, 0, 0), y(0, 1, 0), z(0, 0, 1);
    const std::pair<glm::vec3, glm::vec3> rightAndUp[] = {{x, y}, {-z, y}, {-x, y},
                                                          {z, y}, {x, -z}, {x, z}};
    Mesh mesh = emptyMesh("Cube");
    for (int face = 0; face < 6; ++face) {
        const glm::vec3 right = rightAndUp[face].first;
        const glm::vec3 up = rightAndUp[face].second;
        const glm::vec3 normal = glm::cross(right, up);
        const glm::vec2 middle = (glm::vec2(face % 3, face / 3) + 0.5f) / glm::vec2(3, 2);
        addGrid(mesh, divisions, divisions, [&](glm::vec2 share) {
            // Counted from the middle, so that two faces round their common edge alike.
            const auto steps = float(divisions);
            const glm::vec2 at = (glm::round(share * steps) - steps / 2) / steps;
            return Vertex{normal / 2.0f + right * at.x + up * at.y, normal, middle + at * 0.28f};
        });
    }
    return mesh;
}

Mesh makePlane(int divisions)
{
    Mesh mesh = emptyMesh("Plane");
    addGrid(mesh, divisions, divisions,
            [](glm::vec2 uv) { return Vertex{{uv, 0}, {0, 0, 1}, uv}; });
    return mesh;
}

} // namespace mw
