#include "core/mask/GridEdits.h"
#include "core/mask/PlaneMath.h"
#include "core/paint/SurfaceView.h"

// Both kinds of outlineRegion.

namespace mw {
namespace {

/// A closed polygon, with its edges sorted into horizontal bands.
class Outline {
public:
    explicit Outline(std::span<const glm::vec2> points) : m_bands(points.size())
    {
        for (const glm::vec2 point : points) {
            m_bounds.add({point, point});
        }
        for (size_t index = 0; index < points.size(); ++index) {
            const Edge edge{points[index], points[(index + 1) % points.size()]};
            for (auto& band : bandsOf(*this, edge.bounds())) {
                band.push_back(edge);
            }
        }
    }

    const Rect& bounds() const { return m_bounds; }

    TexelBits texelsInside(const Sheet& sheet, glm::vec2 origin) const
    {
        const Rect rect{sheet.bounds.min + origin, sheet.bounds.max + origin};
        if (!crosses(rect)) {
            return contains(rect.center()) ? sheet.texels : TexelBits{};
        }
        TexelBits inside{};
        forEachTexel(sheet.texels, [&](int x, int y) {
            const int offset = y * tileSide + x;
            if (contains(origin + glm::vec2(sheet.x[size_t(offset)], sheet.y[size_t(offset)]))) {
                addTexel(inside, offset);
            }
        });
        return inside;
    }

private:
    struct Edge {
        glm::vec2 from;
        glm::vec2 to;

        Rect bounds() const { return {glm::min(from, to), glm::max(from, to)}; }
    };

    size_t bandOf(float y) const
    {
        const float share =
            (y - m_bounds.min.y) / std::max(m_bounds.max.y - m_bounds.min.y, 1e-20f);
        return size_t(std::clamp(share, 0.0f, 1.0f) * float(m_bands.size() - 1));
    }

    template <class Self>
    static auto bandsOf(Self& self, const Rect& rect) -> decltype(std::span(self.m_bands))
    {
        const size_t first = self.bandOf(rect.min.y);
        return std::span(self.m_bands).subspan(first, self.bandOf(rect.max.y) + 1 - first);
    }

    bool crosses(const Rect& rect) const
    {
        const auto passesThrough = [&](const Edge& edge) {
            const glm::vec2 normal(edge.to.y - edge.from.y, edge.from.x - edge.to.x);
            return edge.bounds().meets(rect) &&
                   std::abs(glm::dot(normal, rect.center() - edge.from)) <=
                       glm::dot(glm::abs(normal), rect.max - rect.center());
        };
        return std::ranges::any_of(bandsOf(*this, rect), [&](const std::vector<Edge>& band) {
            return std::ranges::any_of(band, passesThrough);
        });
    }

    bool contains(glm::vec2 point) const
    {
        bool isInside = false;
        for (const auto& [from, to] : m_bands[bandOf(point.y)]) {
            if ((from.y > point.y) != (to.y > point.y)) {
                isInside ^= point.x < glm::mix(from.x, to.x, (point.y - from.y) / (to.y - from.y));
            }
        }
        return isInside;
    }

    Rect m_bounds;
    std::vector<std::vector<Edge>> m_bands;
};

} // namespace

Region outlineRegion(const Character& character, int set, std::span<const glm::vec2> outline)
{
    if (outline.size() < 3) {
        return {};
    }
    const Tiling& tiling = character.sets[size_t(set)].tiling();
    std::vector<glm::vec2> inTexels;
    for (const glm::vec2 uv : outline) {
        inTexels.push_back(tiling.toTexels(uv));
    }
    const Outline polygon(inTexels);
    Coverage coverage(tiling);
    remake(coverage, allTiles(tiling), [&](int tile) {
        return orNull(planeOf(polygon.texelsInside(Sheet::grid(), tiling.originOf(tile))));
    });
    return {{set, coverage}};
}

Region outlineRegion(const Character& character, const Projector& projector,
                     std::span<const glm::vec2> outline, const Reach& reach)
{
    if (outline.size() < 3) {
        return {};
    }
    const Outline polygon(outline);
    const SurfaceView view(character, projector, reach);
    Region region;
    for (int set = 0; set < std::ssize(character.sets); ++set) {
        if (!view.takes(set)) {
            continue;
        }
        std::vector<int> tiles;
        view.findTiles(
            set, [&](const Rect& rect, float) { return rect.meets(polygon.bounds()); }, tiles);
        const auto cover = [&](int tile) {
            TexelBits inside{};
            for (const auto& sheet : view.sheets(set, tile)) {
                inside = inside | polygon.texelsInside(*sheet, {});
            }
            return orNull(planeOf(inside));
        };
        Coverage coverage(character.sets[size_t(set)].tiling());
        remake(coverage, tiles, cover, 4);
        if (!coverage.empty()) {
            region[set] = std::move(coverage);
        }
    }
    return region;
}

} // namespace mw
