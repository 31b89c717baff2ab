#include "core/review/Site.h"

#include "core/review/Texels.h"

namespace mw {
namespace {

constexpr size_t mostSites = 12;
constexpr float viewDistance = 3.5f; ///< Radii of the site.

/// Tiles of a coverage that touch each other.
struct Patch {
    int set = 0;
    int texels = 0;
    int fullestTile = 0;
    double area = 0; ///< Roughly; square metres.
};

TexelBits coveredIslandTexels(const Coverage& coverage, const UvLayout& layout, int tile)
{
    return coveredTexels(coverage, tile) & layout.islandTexels(tile);
}

void findPatches(const Coverage& coverage, const UvLayout& layout, int set,
                 std::vector<Patch>& patches)
{
    const Tiling& tiling = coverage.tiling();
    std::vector<int> unvisited(size_t(tiling.tileCount())); // Texels in each tile.
    const std::vector<int> occupied = coverage.occupied();
    for (const int tile : occupied) {
        unvisited[size_t(tile)] = texelCount(coveredIslandTexels(coverage, layout, tile));
    }
    for (const int first : occupied) {
        Patch patch{set};
        int most = 0;
        for (std::vector<int> open{first}; !open.empty();) {
            const int tile = open.back();
            open.pop_back();
            const int texels = std::exchange(unvisited[size_t(tile)], 0);
            if (texels == 0) {
                continue;
            }
            patch.texels += texels;
            if (texels > most) {
                most = texels;
                patch.fullestTile = tile;
            }
            const glm::ivec2 at = tiling.originOf(tile) / tileSide;
            for (const glm::ivec2 step : fourSteps) {
                open.push_back(tiling.tileAt(at.x + step.x, at.y + step.y));
            }
        }
        if (patch.texels > 0) {
            const int islandTexels = texelCount(layout.islandTexels(patch.fullestTile));
            patch.area = layout.surfaceArea(patch.fullestTile) / islandTexels * patch.texels;
            patches.push_back(patch);
        }
    }
}

/// The surface under the set texel that is nearest their mean.
std::optional<SurfacePoint> middleOf(const TexelBits& bits, const UvLayout& layout, int tile)
{
    glm::vec2 mean(0);
    forEachTexel(bits, [&](int x, int y) { mean += glm::vec2(x, y); });
    mean /= float(texelCount(bits));
    glm::ivec2 best(2 * tileSide);
    forEachTexel(bits, [&](int x, int y) {
        if (glm::distance(glm::vec2(x, y), mean) < glm::distance(glm::vec2(best), mean)) {
            best = {x, y};
        }
    });
    return layout.texelPoints(tile)[size_t(Tiling::offsetOf(best))];
}

} // namespace

float closestRadius(const Surface& surface)
{
    return surface.bounds().radius() * 0.08f;
}

Site siteAt(const Character& character, const SurfacePoint& point, float radius)
{
    const Surface& surface = *character.surface;
    return {character.setOfTriangle(point.triangle), point.position, surface.normalAt(point),
            surface.uvAt(point),
            std::clamp(radius, closestRadius(surface), surface.bounds().radius())};
}

std::vector<Site> sitesIn(const Character& character, const Region& region)
{
    std::vector<Patch> patches;
    for (const auto& [set, coverage] : region) {
        findPatches(coverage, *character.sets[size_t(set)].layout, set, patches);
    }
    std::ranges::sort(patches, std::greater(), &Patch::area);
    patches.resize(std::min(patches.size(), mostSites));

    std::vector<Site> sites;
    for (const Patch& patch : patches) {
        const UvLayout& layout = *character.sets[size_t(patch.set)].layout;
        const TexelBits bits = coveredIslandTexels(region.at(patch.set), layout, patch.fullestTile);
        if (const auto point = middleOf(bits, layout, patch.fullestTile)) {
            sites.push_back(siteAt(character, *point, float(std::sqrt(patch.area))));
        }
    }
    return sites;
}

std::vector<Site> sitesOn(const Character& character, std::vector<std::uint32_t> triangles)
{
    const Surface& surface = *character.surface;
    std::ranges::sort(triangles, std::greater(),
                      [&](std::uint32_t triangle) { return surface.area(triangle); });
    std::vector<Site> sites;
    for (const std::uint32_t triangle : triangles) {
        const auto [a, b, c] = surface.corners(triangle);
        const glm::vec3 centre = (a + b + c) / 3.0f;
        const bool seen = std::ranges::any_of(sites, [&](const Site& site) {
            return glm::distance(site.position, centre) < site.radius;
        });
        if (!seen) {
            sites.push_back(siteAt(character, {triangle, glm::vec3(1.0f / 3), centre},
                                   2 * std::sqrt(surface.area(triangle))));
        }
        if (sites.size() == mostSites) {
            break;
        }
    }
    return sites;
}

std::optional<Viewpoint> clearViewOf(const Surface& surface, const Site& site)
{
    const glm::vec3 above = site.position + site.normal * surface.bounds().radius() * 1e-3f;
    const glm::vec3 leanings[] = {{0, 0, 0},  {0, 0, 1}, {0, 0, -1}, {1, 0, 0},
                                  {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}};
    for (const glm::vec3 leaning : leanings) {
        const glm::vec3 direction = glm::normalize(site.normal * 0.9f + leaning);
        if (glm::dot(direction, site.normal) > 0.3f && !surface.occluded({above, direction})) {
            return Viewpoint{site.position + direction * site.radius * viewDistance, site.position};
        }
    }
    return std::nullopt;
}

Viewpoint viewpointFor(const Surface& surface, const Site& site)
{
    const Viewpoint above{site.position + site.normal * site.radius * viewDistance, site.position};
    return clearViewOf(surface, site).value_or(above);
}

Viewpoint viewpointFor(const Surface& surface, const std::vector<Site>& sites)
{
    for (const Site& site : sites) {
        if (const auto clear = clearViewOf(surface, site)) {
            return *clear;
        }
    }
    return viewpointFor(surface, sites.front());
}

std::optional<Viewpoint> closeUpOf(const Snapshot& snapshot, const MaterialId& material,
                                   float radius)
{
    std::vector<Site> sites = sitesIn(snapshot.character, materialRegion(snapshot, material));
    if (sites.empty()) {
        return std::nullopt;
    }
    for (Site& site : sites) {
        site.radius = radius;
    }
    return viewpointFor(*snapshot.character.surface, sites);
}

} // namespace mw
