#include "render/scene/MeshBuffers.h"

#include <numeric>

namespace mw {

bool MeshBuffers::update(const std::shared_ptr<const Surface>& surface, const TriangleFlags& hidden)
{
    const bool isNewMesh = surface != m_surface;
    if (!isNewMesh && hidden == m_hidden) {
        return false;
    }
    m_surface = surface;
    m_hidden = hidden;
    if (isNewMesh) {
        uploadVertices();
    }
    uploadTriangles();
    return true;
}

void MeshBuffers::uploadVertices()
{
    m_vertexArray = gl::makeVertexArray();
    m_attributes.clear();
    const auto add = [&]<class Vector>(const std::vector<Vector>& values) {
        const auto location = GLuint(m_attributes.size());
        m_attributes.push_back(gl::makeBuffer(values));
        glVertexArrayVertexBuffer(m_vertexArray, location, m_attributes.back(), 0, sizeof(Vector));
        glVertexArrayAttribFormat(m_vertexArray, location, Vector::length(), GL_FLOAT, GL_FALSE, 0);
        glEnableVertexArrayAttrib(m_vertexArray, location);
    };
    const Mesh& mesh = m_surface->mesh();
    add(mesh.positions);
    add(mesh.normals);
    add(m_surface->tangents());
    add(m_surface->uvs());
    add(mesh.uvSets[size_t(m_surface->secondUvChannel())]);
}

void MeshBuffers::uploadTriangles()
{
    const Mesh& mesh = m_surface->mesh();
    const auto isVisible = [&](size_t triangle) {
        return m_hidden.size() != mesh.triangles.size() || !m_hidden[triangle];
    };
    m_firstPlaces.assign(mesh.materials.size() + 1, 0);
    for (size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        m_firstPlaces[mesh.materialOf[triangle] + 1] += int(isVisible(triangle));
    }
    std::partial_sum(m_firstPlaces.begin(), m_firstPlaces.end(), m_firstPlaces.begin());

    std::vector<int> next = m_firstPlaces;
    std::vector<glm::uvec3> ordered(size_t(m_firstPlaces.back()));
    m_places.assign(mesh.triangles.size(), -1);
    for (size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        if (isVisible(triangle)) {
            m_places[triangle] = next[mesh.materialOf[triangle]]++;
            ordered[size_t(m_places[triangle])] = mesh.triangles[triangle];
        }
    }
    m_triangles = gl::makeBuffer(ordered);
    glVertexArrayElementBuffer(m_vertexArray, m_triangles);
}

int MeshBuffers::triangleCount(int meshMaterial) const
{
    return firstPlace(meshMaterial + 1) - firstPlace(meshMaterial);
}

void MeshBuffers::draw(int first, int count, bool asPatches) const
{
    const size_t offset = size_t(first) * sizeof(glm::uvec3);
    glBindVertexArray(m_vertexArray);
    glDrawElements(asPatches ? GL_PATCHES : GL_TRIANGLES, count * 3, GL_UNSIGNED_INT,
                   reinterpret_cast<const void*>(offset));
}

} // namespace mw
