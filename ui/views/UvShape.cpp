#include "ui/views/UvShape.h"

namespace mw {
namespace {

constexpr int mostWraps = 4; ///< Each way. An island that repeats more covers the mask anyway.
constexpr float wireHiddenBelow = 2.5f; ///< Mean length in pixels.
constexpr float wireFullAbove = 11;

bool isFlipped(const std::array<glm::vec2, 3>& uvs)
{
    return glm::determinant(glm::mat2(uvs[1] - uvs[0], uvs[2] - uvs[0])) < 0;
}

/// Whether `other` runs back along exactly this edge of `triangle`, so that the two cancel.
bool cancels(const Surface& surface, std::uint32_t triangle, int edge, std::uint32_t other)
{
    const auto mine = surface.uvCorners(triangle);
    const auto theirs = surface.uvCorners(other);
    for (int back = 0; back < 3; ++back) {
        if (surface.topology().neighbours[other][back] == int(triangle) &&
            theirs[size_t(back)] == mine[size_t(edge + 1) % 3] &&
            theirs[size_t(back + 1) % 3] == mine[size_t(edge)]) {
            return isFlipped(mine) == isFlipped(theirs);
        }
    }
    return false;
}

void drawLine(GreyImage& picture, glm::vec2 from, glm::vec2 to, int strength)
{
    const glm::ivec2 size(picture.width, picture.height);
    const glm::vec2 low = glm::min(from, to);
    const glm::vec2 high = glm::max(from, to);
    if (high.x < 0 || high.y < 0 || low.x > float(size.x) || low.y > float(size.y)) {
        return;
    }
    const int along = high.x - low.x >= high.y - low.y ? 0 : 1;
    const int across = 1 - along;
    const int end = firstPixelFrom(high[along], size[along]);
    const float slope = (to[across] - from[across]) / (to[along] - from[along]);
    glm::ivec2 pixel;
    for (pixel[along] = firstPixelFrom(low[along], size[along]); pixel[along] < end;
         ++pixel[along]) {
        const float middle = from[across] + (float(pixel[along]) + 0.5f - from[along]) * slope;
        const int last = firstPixelFrom(middle + 1, size[across]);
        for (pixel[across] = firstPixelFrom(middle - 1, size[across]); pixel[across] < last;
             ++pixel[across]) {
            const float share = 1 - std::abs(float(pixel[across]) + 0.5f - middle);
            std::uint8_t& value = picture.at(pixel.x, pixel.y);
            value = std::max(value, std::uint8_t(std::max(share, 0.0f) * float(strength)));
        }
    }
}

} // namespace

UvShape::UvShape(const Surface& surface, std::span<const std::uint32_t> triangles, Wire wire)
{
    const Topology& topology = surface.topology();
    const Mesh& mesh = surface.mesh();
    TriangleFlags taken(mesh.triangles.size());
    std::vector<Box> islands(topology.islandCount);
    for (const std::uint32_t triangle : triangles) {
        taken[triangle] = true;
        for (const glm::vec2 uv : surface.uvCorners(triangle)) {
            islands[topology.islandOf[triangle]].add(glm::vec3(uv, 0));
        }
    }

    double wireLength = 0;
    for (const std::uint32_t triangle : triangles) {
        const auto uvs = surface.uvCorners(triangle);
        const Box& island = islands[topology.islandOf[triangle]];
        const glm::vec2 first = glm::floor(glm::vec2(island.min));
        const glm::ivec2 wraps =
            glm::clamp(glm::ceil(glm::vec2(island.max)) - first, 1.0f, float(mostWraps));
        const auto add = [&](std::vector<Edge>& edges, glm::vec2 from, glm::vec2 to) {
            for (int wrap = 0; wrap < wraps.x * wraps.y; ++wrap) {
                const glm::vec2 shift = first + glm::vec2(wrap % wraps.x, wrap / wraps.x);
                edges.push_back({from - shift, to - shift});
            }
        };
        for (int edge = 0; edge < 3; ++edge) {
            const glm::vec2 from = uvs[size_t(edge)];
            const glm::vec2 to = uvs[size_t(edge + 1) % 3];
            const int neighbour = topology.neighbours[triangle][edge];
            const auto other = std::uint32_t(neighbour);
            const bool joined = neighbour >= 0 && taken[other] &&
                                topology.islandOf[other] == topology.islandOf[triangle];
            if (!joined || !cancels(surface, triangle, edge, other)) {
                isFlipped(uvs) ? add(m_border, to, from) : add(m_border, from, to);
            }
            if (!joined || (topology.seams[triangle] >> edge & 1)) {
                add(m_outline, from, to);
            } else if (wire == Wire::With && triangle < other &&
                       mesh.polygonOf[triangle] != mesh.polygonOf[other]) {
                add(m_wire, from, to);
                wireLength += glm::distance(from, to) * float(wraps.x * wraps.y);
            }
        }
    }
    m_meanWireLength = float(wireLength / double(std::max<size_t>(m_wire.size(), 1)));
}

void UvShape::fill(GreyImage& picture, const UvFrame& frame) const
{
    // Each border notes where it crosses each row; a running sum is then the winding number.
    Image<std::int16_t> crossings(picture.width + 1, picture.height);
    for (const Edge& edge : m_border) {
        const glm::vec2 from = frame.toPixel(edge.from);
        const glm::vec2 to = frame.toPixel(edge.to);
        const int end = firstPixelFrom(std::max(from.y, to.y), picture.height);
        for (int y = firstPixelFrom(std::min(from.y, to.y), picture.height); y < end; ++y) {
            const float x = glm::mix(from.x, to.x, (float(y) + 0.5f - from.y) / (to.y - from.y));
            crossings.at(firstPixelFrom(x, picture.width), y) += to.y > from.y ? 1 : -1;
        }
    }
    for (int y = 0; y < picture.height; ++y) {
        int winding = 0;
        for (int x = 0; x < picture.width; ++x) {
            winding += crossings.at(x, y);
            if (winding > 0) {
                picture.at(x, y) = std::uint8_t(std::min(picture.at(x, y) + winding, 255));
            }
        }
    }
}

void UvShape::drawOutline(GreyImage& picture, const UvFrame& frame, int strength) const
{
    for (const Edge& edge : m_outline) {
        drawLine(picture, frame.toPixel(edge.from), frame.toPixel(edge.to), strength);
    }
}

void UvShape::drawWire(GreyImage& picture, const UvFrame& frame, int strength) const
{
    const float fade =
        glm::smoothstep(wireHiddenBelow, wireFullAbove, m_meanWireLength * frame.scale);
    if (fade > 0) {
        for (const Edge& edge : m_wire) {
            drawLine(picture, frame.toPixel(edge.from), frame.toPixel(edge.to),
                     int(float(strength) * fade));
        }
    }
}

} // namespace mw
