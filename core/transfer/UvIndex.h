#pragma once

#include "core/mesh/Surface.h"

#include <QVarLengthArray>

namespace mw {

/// Whether two UVs are the same but for the rounding of a text format.
inline bool sameUv(glm::vec2 a, glm::vec2 b)
{
    return glm::all(glm::lessThanEqual(glm::abs(a - b), glm::vec2(6e-5f)));
}

/// Finds a surface's vertices by their UVs.
class UvIndex {
public:
    struct Entry {
        std::uint64_t cell = 0;
        std::uint32_t vertex = 0;
        std::uint32_t triangle = 0; ///< One of those that use the vertex.
    };

    /// The surface must outlive the index.
    explicit UvIndex(const Surface& surface);

    /// Some tens at most, however many are stacked there.
    QVarLengthArray<Entry, 8> at(glm::vec2 uv) const;

private:
    const Surface& m_surface;
    std::vector<Entry> m_entries;
};

} // namespace mw
