#pragma once

#include "core/mesh/TriangleTree.h"
#include "core/transfer/Alignment.h"
#include "core/transfer/UvIndex.h"

#include <span>

namespace mw {

/// Where a point of the new surface was on the old one.
struct Origin {
    std::uint32_t triangle = 0;
    glm::vec2 uv{0};
    bool isDoubtful = false;
};

/// Relates a new surface to an old one, island by island, on the best evidence there is: the same
/// UVs, else the same faces in the same order, else nearness in space. Safe on any thread.
class SurfaceMatch {
public:
    /// Both must outlive the match.
    SurfaceMatch(const Surface& before, const Surface& after);

    const Surface& before() const { return m_before; }
    const Surface& after() const { return m_after; }

    /// Whether the new triangle's island lies in UV space just where it did.
    bool keepsUvs(std::uint32_t triangle) const { return m_links[triangle].kind == Kind::SameUvs; }
    /// Of the new triangle's middle; for one that keeps its UVs, any triangle of the old island.
    Origin originOf(std::uint32_t triangle) const;
    /// `hint` is an old triangle that a point close by came from, if one is known.
    Origin originOf(const SurfacePoint& point, std::optional<std::uint32_t> hint) const;
    /// Where the corners of a new triangle were in UV space, if all of it follows them linearly.
    std::optional<std::array<glm::vec2, 3>> oldUvsOf(std::uint32_t triangle) const;
    /// From the new surface's space to the old one's. Unset if no island needed it.
    const std::optional<Alignment>& alignment() const { return m_alignment; }

private:
    enum class Kind : std::uint8_t { Unknown, SameUvs, SameFace, WithinFace, Nearest };
    struct Link {
        Kind kind = Kind::Unknown;
        bool isDoubtful = false;
        std::uint32_t triangle = 0; ///< Old.
    };
    using Island = std::span<const std::uint32_t>;

    bool linkUnchanged(Island island);
    bool linkByUvs(Island island, const UvIndex& index);
    bool linkByOrder(Island island);
    void linkByPosition(std::uint32_t triangle);

    bool mayBeSameMaterial(std::uint32_t triangle, std::uint32_t old) const;
    bool coincide(glm::vec3 aligned, glm::vec3 old) const;
    /// Whether so much is untouched that the two surfaces are plainly in one space.
    bool standsStill() const;
    bool liesOnOldVertices(Island island) const;
    Origin search(std::uint32_t triangle, glm::vec3 aligned) const;
    Origin originOn(std::uint32_t old, std::uint32_t triangle, glm::vec3 aligned) const;

    const Surface& m_before;
    const Surface& m_after;
    float m_size;                     ///< Of the old surface; metres.
    std::vector<int> m_oldMaterialOf; ///< By name, for each new material; or -1.
    std::vector<int> m_oldPartOf;
    std::optional<Alignment> m_alignment;
    std::optional<TriangleTree> m_tree;
    std::vector<Link> m_links;
};

} // namespace mw
