#pragma once

#include "core/mesh/Surface.h"
#include "render/gl/Objects.h"

namespace mw {

/// A mesh on the device, with its visible triangles grouped by mesh material.
class MeshBuffers {
public:
    /// Returns whether anything was uploaded.
    bool update(const std::shared_ptr<const Surface>& surface, const TriangleFlags& hidden);

    /// A run of triangles, by their places.
    void draw(int first, int count, bool asPatches) const;
    int triangleCount(int meshMaterial) const;
    /// The place in the order of drawing of the material's first triangle.
    int firstPlace(int meshMaterial) const { return m_firstPlaces[size_t(meshMaterial)]; }
    /// For each of the mesh's triangles, its place, or -1 if it is hidden.
    const std::vector<int>& places() const { return m_places; }

private:
    void uploadVertices();
    void uploadTriangles();

    std::shared_ptr<const Surface> m_surface;
    TriangleFlags m_hidden;
    gl::VertexArray m_vertexArray;
    std::vector<gl::Buffer> m_attributes;
    gl::Buffer m_triangles;
    std::vector<int> m_firstPlaces; ///< With the total at the end.
    std::vector<int> m_places;
};

} // namespace mw
