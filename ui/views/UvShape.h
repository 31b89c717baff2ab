#pragma once

#include "core/image/Image.h"
#include "ui/views/Canvas.h"

namespace mw {

/// Triangles in UV space, kept as their borders, so that drawing a million costs little more than
/// drawing their outline. Islands outside 0..1 are wrapped in. Pictures are the frame's size.
class UvShape {
public:
    enum class Wire { Without, With };

    UvShape(const Surface& surface, std::span<const std::uint32_t> triangles, Wire wire);

    /// Adds to each pixel the number of triangles that lie on its centre, up to 255.
    void fill(GreyImage& picture, const UvFrame& frame) const;
    /// Anti-aliased lines, each pixel keeping the strongest.
    void drawOutline(GreyImage& picture, const UvFrame& frame, int strength) const;
    /// The modeller's edges. They fade away as they come too close to tell apart.
    void drawWire(GreyImage& picture, const UvFrame& frame, int strength) const;

private:
    struct Edge {
        glm::vec2 from;
        glm::vec2 to;
    };

    std::vector<Edge> m_border; ///< Closed loops with the inside on their left; takes in folds.
    std::vector<Edge> m_outline;
    std::vector<Edge> m_wire;
    float m_meanWireLength = 0;
};

/// The pixels whose centres lie at or beyond `position` start at this one; within 0..limit.
inline int firstPixelFrom(float position, int limit)
{
    return int(std::ceil(glm::clamp(position - 0.5f, 0.0f, float(limit))));
}

} // namespace mw
