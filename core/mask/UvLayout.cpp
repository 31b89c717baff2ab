#include "core/mask/UvLayout.h"

#include "core/base/Lazy.h"
#include "core/mask/GridEdits.h"
#include "core/mask/Padding.h"
#include "core/mask/Raster.h"

namespace mw {
namespace {

constexpr float farthestUv = 16000; ///< Wraps fit 16 bits.
constexpr int widestWrap = 2; ///< Masks each way from its centre that one triangle is followed.
constexpr float leastUvArea = 1e-4f; ///< Square texels; below it a triangle counts as a point.
constexpr float largeUvArea = 16;    ///< Square texels.

/// Every tile's fragments, end to end.
struct Bins {
    std::vector<size_t> starts;
    std::vector<Fragment> fragments;
};

struct Islands {
    std::vector<std::unique_ptr<TexelBits>> partial;
    std::vector<const TexelBits*> ofTile;
};

template <class Visit>
void forEachTileOf(const Corners& uvs, const Tiling& tiling, const Visit& visit)
{
    const glm::vec2 centre = (uvs[0] + uvs[1] + uvs[2]) / 3.0f;
    const int across = tiling.tilesAcross();
    Corners corners;
    for (size_t corner = 0; corner < 3; ++corner) {
        if (std::max(std::abs(uvs[corner].x), std::abs(uvs[corner].y)) > farthestUv) {
            return;
        }
        corners[corner] = glm::vec2(uvs[corner].x, 1 - uvs[corner].y) * float(across);
    }
    const glm::ivec2 middle(glm::vec2(centre.x, 1 - centre.y) * float(across));
    const int shift = std::countr_zero(unsigned(across));
    TriangleRows(corners).touched(middle - widestWrap * across, middle + widestWrap * across,
                                  touchMargin / tileSide, [&](int row, int first, int last) {
                                      for (int column = first; column <= last; ++column) {
                                          visit(tiling.tileAt(column, row),
                                                glm::i16vec2(column >> shift, row >> shift));
                                      }
                                  });
}

Bins binTriangles(const UvLayout& layout)
{
    std::vector<std::pair<int, Fragment>> found;
    found.reserve(layout.triangles().size() * 3 / 2);
    Bins bins{std::vector<size_t>(size_t(layout.tiling().tileCount()) + 1)};
    for (const std::uint32_t triangle : layout.triangles()) {
        forEachTileOf(layout.surface().uvCorners(triangle), layout.tiling(),
                      [&](int tile, glm::i16vec2 wrap) {
                          found.push_back({tile, {triangle, wrap}});
                          ++bins.starts[size_t(tile) + 1];
                      });
    }
    std::partial_sum(bins.starts.begin(), bins.starts.end(), bins.starts.begin());
    std::vector<size_t> next = bins.starts;
    bins.fragments.resize(found.size());
    for (const auto& [tile, fragment] : found) {
        bins.fragments[next[size_t(tile)]++] = fragment;
    }
    return bins;
}

Islands rasterizeIslands(const UvLayout& layout)
{
    static const TexelBits none{};
    static const TexelBits all = ~none;
    const int count = layout.tiling().tileCount();
    Islands islands;
    islands.partial.resize(size_t(count));
    islands.ofTile.resize(size_t(count));
    const auto rasterize = [&](int tile) {
        TexelBits bits{};
        for (const Fragment& fragment : layout.fragments(tile)) {
            addTouchedTexels(bits, layout.cornersIn(tile, fragment));
        }
        auto& partial = islands.partial[size_t(tile)];
        if (!isEmpty(bits) && !isFull(bits)) {
            partial = std::make_unique<TexelBits>(bits);
        }
        islands.ofTile[size_t(tile)] = partial ? partial.get() : bits[0] ? &all : &none;
    };
    parallelFor(count, rasterize, tilesPerTask);
    return islands;
}

/// Square metres.
float areaOf(const Surface& surface, const Fragment& fragment, const Corners& corners)
{
    const float uvArea = std::abs(signedArea(corners));
    if (uvArea > leastUvArea) {
        return surface.area(fragment.triangle) * areaOnTile(corners) / uvArea;
    }
    const glm::vec2 centre = (corners[0] + corners[1] + corners[2]) / 3.0f + touchMargin;
    const bool isHere = glm::floor(centre / float(tileSide)) == glm::vec2(0);
    return isHere ? surface.area(fragment.triangle) : 0;
}

SurfacePoint pointOn(const Surface& surface, std::uint32_t triangle, glm::vec3 barycentric)
{
    const auto [a, b, c] = surface.corners(triangle);
    return {triangle, barycentric, glm::mat3(a, b, c) * barycentric};
}

void include(Box& box, const Box& other)
{
    box = {glm::min(box.min, other.min), glm::max(box.max, other.max)};
}

Box boundsOnTile(const UvLayout& layout, int tile)
{
    Box box;
    for (const Fragment& fragment : layout.fragments(tile)) {
        const auto [a, b, c] = layout.surface().corners(fragment.triangle);
        Box whole{glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c))};
        const Corners corners = layout.cornersIn(tile, fragment);
        if (std::abs(signedArea(corners)) > tileArea) {
            // A large triangle is bounded more tightly by the tile's own square, laid on it.
            const glm::mat2x3 toSpace =
                glm::mat2x3(b - a, c - a) *
                glm::inverse(glm::mat2(corners[1] - corners[0], corners[2] - corners[0]));
            const glm::vec3 centre = a + toSpace * (glm::vec2(tileSide / 2.0f) - corners[0]);
            const glm::vec3 reach = (glm::abs(toSpace[0]) + glm::abs(toSpace[1])) * 33.0f;
            whole = {glm::clamp(centre - reach, whole.min, whole.max),
                     glm::clamp(centre + reach, whole.min, whole.max)};
        }
        include(box, whole);
    }
    return box;
}

std::vector<std::vector<Box>> boundsPyramid(const UvLayout& layout)
{
    std::vector<std::vector<Box>> levels(1, std::vector<Box>(size_t(layout.tiling().tileCount())));
    parallelFor(
        layout.tiling().tileCount(),
        [&](int tile) { levels[0][size_t(tile)] = boundsOnTile(layout, tile); }, tilesPerTask);
    for (auto across = size_t(layout.tiling().tilesAcross()); across > 1; across /= 2) {
        std::vector<Box> coarser(across * across / 4);
        for (size_t index = 0; index < across * across; ++index) {
            include(coarser[index / across / 2 * (across / 2) + index % across / 2],
                    levels.back()[index]);
        }
        levels.push_back(std::move(coarser));
    }
    return levels;
}

} // namespace

struct UvLayout::Derived {
    Lazy<Bins> bins;
    Lazy<Islands> islands;
    Lazy<std::vector<double>> areas;
    Lazy<std::vector<std::vector<Box>>> bounds;
    Lazy<std::unique_ptr<Padding>> padding;
};

UvLayout::UvLayout(std::shared_ptr<const Surface> surface, const std::vector<int>& meshMaterials,
                   Tiling tiling)
    : m_surface(std::move(surface)), m_tiling(tiling), m_derived(std::make_unique<Derived>())
{
    const Mesh& mesh = m_surface->mesh();
    std::vector<bool> isMember(mesh.materials.size());
    for (const int material : meshMaterials) {
        isMember[size_t(material)] = true;
    }
    for (std::uint32_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        if (isMember[mesh.materialOf[triangle]]) {
            m_triangles.push_back(triangle);
        }
    }
}

UvLayout::~UvLayout() = default;

std::span<const Fragment> UvLayout::fragments(int tile) const
{
    const Bins& bins = m_derived->bins.get([this] { return binTriangles(*this); });
    const size_t start = bins.starts[size_t(tile)];
    return std::span(bins.fragments).subspan(start, bins.starts[size_t(tile) + 1] - start);
}

Corners UvLayout::cornersIn(int tile, const Fragment& fragment) const
{
    const glm::vec2 origin(m_tiling.originOf(tile) + glm::ivec2(fragment.wrap) * m_tiling.size);
    const auto [a, b, c] = m_surface->uvCorners(fragment.triangle);
    return {m_tiling.toTexels(a) - origin, m_tiling.toTexels(b) - origin,
            m_tiling.toTexels(c) - origin};
}

const TexelBits& UvLayout::islandTexels(int tile) const
{
    return *m_derived->islands.get([this] { return rasterizeIslands(*this); }).ofTile[size_t(tile)];
}

bool UvLayout::isIslandTexel(glm::ivec2 texel) const
{
    return hasTexel(islandTexels(m_tiling.tileOf(texel)), Tiling::offsetOf(texel));
}

std::vector<SurfacePoint> UvLayout::pointsAt(glm::vec2 uv) const
{
    const glm::ivec2 texel = m_tiling.texelAt(uv);
    const int tile = m_tiling.tileOf(texel);
    const glm::vec2 point = glm::vec2(texel % tileSide) + glm::fract(m_tiling.toTexels(uv));
    std::vector<SurfacePoint> points;
    for (const Fragment& fragment : fragments(tile)) {
        const Corners corners = cornersIn(tile, fragment);
        const auto [left, right] = std::minmax({corners[0].x, corners[1].x, corners[2].x});
        if (point.x < left - 2 * touchMargin || point.x > right + 2 * touchMargin) {
            continue;
        }
        const glm::vec3 barycentric = nearestBarycentric(corners, point);
        const glm::vec2 nearest = glm::mat3x2(corners[0], corners[1], corners[2]) * barycentric;
        if (glm::distance(nearest, point) > 2 * touchMargin) {
            continue;
        }
        const SurfacePoint found = pointOn(*m_surface, fragment.triangle, barycentric);
        const auto isSamePlace = [&](const SurfacePoint& other) {
            return glm::distance(other.position, found.position) <
                   1e-4f * m_surface->bounds().radius();
        };
        if (std::ranges::none_of(points, isSamePlace)) {
            points.push_back(found);
        }
    }
    return points;
}

std::vector<std::optional<SurfacePoint>> UvLayout::texelPoints(int tile) const
{
    std::vector<std::optional<SurfacePoint>> points(tileArea);
    TexelBits left = islandTexels(tile);
    for (const bool inner : {true, false}) {
        for (const Fragment& fragment : isEmpty(left) ? std::span<Fragment>() : fragments(tile)) {
            const Corners corners = cornersIn(tile, fragment);
            const auto take = [&](int y, int first, int last) {
                std::uint64_t& row = left[size_t(y)];
                for (auto bits = row & rowBits(first, last); bits; bits &= bits - 1) {
                    const int x = std::countr_zero(bits);
                    const glm::vec3 at = nearestBarycentric(corners, glm::vec2(x, y) + 0.5f);
                    points[size_t(y) * tileSide + size_t(x)] =
                        pointOn(*m_surface, fragment.triangle, at);
                }
                row &= ~rowBits(first, last);
            };
            inner ? forEachInnerSpan(corners, take) : forEachTouchedSpan(corners, take);
        }
    }
    return points;
}

std::array<float, tileArea> UvLayout::texelAreas(int tile) const
{
    std::array<float, tileArea> areas{};
    std::vector<glm::ivec2> spans; // First and last offset.
    for (const Fragment& fragment : fragments(tile)) {
        const Corners corners = cornersIn(tile, fragment);
        int count = 0;
        spans.clear();
        const auto collect = [&](int y, int first, int last) {
            spans.push_back(glm::ivec2(first, last) + y * tileSide);
            count += last - first + 1;
        };
        forEachInnerSpan(corners, collect);
        // A large triangle's centres stand for a texel each; a small one's area is shared out.
        const float uvArea = std::abs(signedArea(corners));
        if (count == 0 && uvArea < largeUvArea) {
            forEachTouchedSpan(corners, collect);
        }
        const float each = uvArea < largeUvArea
                               ? areaOf(*m_surface, fragment, corners) / float(std::max(count, 1))
                               : m_surface->area(fragment.triangle) / uvArea;
        for (const glm::ivec2 span : spans) {
            for (int offset = span.x; offset <= span.y; ++offset) {
                areas[size_t(offset)] += each;
            }
        }
    }
    const double total = std::reduce(areas.begin(), areas.end(), 0.0);
    const auto correction = float(total > 0 ? surfaceArea(tile) / total : 0);
    std::ranges::transform(areas, areas.begin(), [=](float area) { return area * correction; });
    return areas;
}

double UvLayout::surfaceArea(int tile) const
{
    const auto measure = [this] {
        std::vector<double> areas(size_t(m_tiling.tileCount()));
        const auto measureTile = [&](int index) {
            for (const Fragment& fragment : fragments(index)) {
                areas[size_t(index)] += areaOf(*m_surface, fragment, cornersIn(index, fragment));
            }
        };
        parallelFor(m_tiling.tileCount(), measureTile, tilesPerTask);
        return areas;
    };
    return m_derived->areas.get(measure)[size_t(tile)];
}

const Box& UvLayout::bounds(int level, glm::ivec2 square) const
{
    const auto& levels = m_derived->bounds.get([this] { return boundsPyramid(*this); });
    const int index = square.y * (m_tiling.tilesAcross() >> level) + square.x;
    return levels[size_t(level)][size_t(index)];
}

const Padding& UvLayout::padding() const
{
    return *m_derived->padding.get([this] { return std::make_unique<Padding>(*this); });
}

} // namespace mw
