#include "core/paint/Fill.h"

#include "core/base/Error.h"
#include "core/document/BaseImages.h"
#include "core/mask/TileMath.h"
#include "core/mask/UvLayout.h"
#include "core/paint/Flood.h"

namespace mw {
namespace {

/// Flags the triangles joined to `start` across edges that bend less than the rule's angle.
void floodByAngle(const Surface& surface, std::uint32_t start, const FillRule& rule,
                  std::vector<bool>& isTaken)
{
    const float leastCosine = std::cos(glm::radians(rule.angle)) - 1e-6f;
    std::vector<std::uint32_t> waiting{start};
    isTaken[start] = true;
    while (!waiting.empty()) {
        const std::uint32_t triangle = waiting.back();
        waiting.pop_back();
        const glm::vec3 normal = surface.faceNormal(triangle);
        for (int edge = 0; edge < 3; ++edge) {
            const int next = surface.topology().neighbours[triangle][edge];
            if (next >= 0 && !isTaken[size_t(next)] &&
                (rule.hidden.empty() || !rule.hidden[size_t(next)]) &&
                glm::dot(normal, surface.faceNormal(std::uint32_t(next))) >= leastCosine) {
                isTaken[size_t(next)] = true;
                waiting.push_back(std::uint32_t(next));
            }
        }
    }
}

const std::vector<std::uint32_t>& groupsOf(const Surface& surface, FillBy by)
{
    return by == FillBy::Island ? surface.topology().islandOf
           : by == FillBy::Part ? surface.topology().shellOf
                                : surface.mesh().materialOf;
}

/// A drag takes dozens of faces at each move, so this looks no further than the clicks.
std::vector<std::uint32_t> facesAt(const Mesh& mesh, std::span<const SurfacePoint> clicks,
                                   FillBy by)
{
    std::set<std::uint32_t> triangles;
    for (const SurfacePoint& click : clicks) {
        triangles.insert(click.triangle);
        const auto isOfFace = [&](std::uint32_t other) {
            return by == FillBy::Polygon && other < mesh.polygonOf.size() &&
                   mesh.polygonOf[other] == mesh.polygonOf[click.triangle];
        };
        // A polygon's triangles follow one another.
        for (std::uint32_t next = click.triangle + 1; isOfFace(next); ++next) {
            triangles.insert(next);
        }
        for (std::uint32_t after = click.triangle; after > 0 && isOfFace(after - 1); --after) {
            triangles.insert(after - 1);
        }
    }
    return {triangles.begin(), triangles.end()};
}

std::vector<std::uint32_t> piecesAt(const Surface& surface, std::span<const SurfacePoint> clicks,
                                    const FillRule& rule)
{
    std::vector<bool> isTaken(surface.mesh().triangles.size());
    for (const SurfacePoint& click : clicks) {
        if (rule.by == FillBy::Angle) {
            floodByAngle(surface, click.triangle, rule, isTaken);
            continue;
        }
        const std::vector<std::uint32_t>& groups = groupsOf(surface, rule.by);
        for (size_t triangle = 0; triangle < groups.size(); ++triangle) {
            if (groups[triangle] == groups[click.triangle]) {
                isTaken[triangle] = true;
            }
        }
    }
    std::vector<std::uint32_t> triangles;
    for (std::uint32_t triangle = 0; triangle < isTaken.size(); ++triangle) {
        if (isTaken[triangle]) {
            triangles.push_back(triangle);
        }
    }
    return triangles;
}

Region floodMaterial(const Snapshot& snapshot, const SurfacePoint& click, const FillRule& rule)
{
    const Character& character = snapshot.character;
    const auto compositeAt = [&](int set, int tile) {
        return flattened(character.sets[size_t(set)].layers, tile, snapshot.library->aliases);
    };
    const int set = character.setOfTriangle(click.triangle);
    const Tiling& tiling = character.sets[size_t(set)].tiling();
    const glm::ivec2 texel = tiling.texelAt(character.surface->uvAt(click));
    const TilePointer clicked = compositeAt(set, tiling.tileOf(texel));
    const MaterialId material = clicked ? clicked->winnerAt(Tiling::offsetOf(texel)) : MaterialId();
    const auto isOpen = [&](int other, int tile) {
        return texelsWonBy(compositeAt(other, tile).get(), material);
    };
    return flood(character, {&click, 1}, isOpen, rule.hidden);
}

Region floodColor(const Character& character, const SurfacePoint& click, const FillRule& rule)
{
    const Mesh& mesh = character.mesh();
    std::map<std::uint32_t, std::shared_ptr<const Rgba8Image>> images;
    const auto imageOf = [&](std::uint32_t triangle) {
        const std::uint32_t material = mesh.materialOf[triangle];
        if (!images.contains(material)) {
            images[material] = loadBaseImage(mesh, character.baseMaps[material].colorMap);
        }
        return images[material].get();
    };
    const auto colorAt = [](const Rgba8Image& image, glm::ivec2 texel, int size) {
        const glm::ivec2 at = (texel * 2 + 1) * glm::ivec2(image.width, image.height) / (2 * size);
        return glm::ivec3(image.at(at.x, at.y));
    };
    if (!imageOf(click.triangle)) {
        throw Error({},
                    Text::tr("\"%1\" has no base colour map to go by.")
                        .arg(mesh.materials[mesh.materialOf[click.triangle]].name),
                    Text::tr("Give it one, or fill by island or by part."));
    }
    const Tiling& clicked =
        character.sets[size_t(character.setOfTriangle(click.triangle))].tiling();
    const glm::ivec3 wanted = colorAt(
        *imageOf(click.triangle), clicked.texelAt(character.surface->uvAt(click)), clicked.size);
    const float farthest = rule.tolerance * rule.tolerance * 3 * 255 * 255;
    const auto isOpen = [&](int set, int tile) {
        const UvLayout& layout = *character.sets[size_t(set)].layout;
        TexelBits open{};
        std::set<const Rgba8Image*> seen{nullptr};
        for (const Fragment& fragment : layout.fragments(tile)) {
            if (const Rgba8Image* image = imageOf(fragment.triangle); seen.insert(image).second) {
                const glm::ivec2 origin = layout.tiling().originOf(tile);
                forEachTexel(layout.islandTexels(tile), [&](int x, int y) {
                    const glm::vec3 apart =
                        colorAt(*image, origin + glm::ivec2(x, y), layout.tiling().size) - wanted;
                    if (glm::dot(apart, apart) <= farthest) {
                        addTexel(open, y * tileSide + x);
                    }
                });
            }
        }
        return open;
    };
    return flood(character, {&click, 1}, isOpen, rule.hidden);
}

} // namespace

QStringList fillByNames()
{
    return {"triangle", "polygon", "angle", "island", "part", "mesh_material", "region", "color"};
}

bool takesTriangles(FillBy by)
{
    return by != FillBy::Region && by != FillBy::Color;
}

std::vector<std::uint32_t> fillTriangles(const Surface& surface, const SurfacePoint& click,
                                         const FillRule& rule)
{
    const std::vector<SurfacePoint> clicks = rule.mirror.twins(surface, click, rule.hidden);
    const bool takesFaces = rule.by == FillBy::Triangle || rule.by == FillBy::Polygon;
    std::vector<std::uint32_t> triangles =
        takesFaces ? facesAt(surface.mesh(), clicks, rule.by) : piecesAt(surface, clicks, rule);
    if (!rule.hidden.empty()) {
        std::erase_if(triangles, [&](std::uint32_t triangle) { return rule.hidden[triangle]; });
    }
    return triangles;
}

Region fillRegion(const Snapshot& snapshot, const SurfacePoint& click, const FillRule& rule)
{
    const Character& character = snapshot.character;
    if (takesTriangles(rule.by)) {
        return triangleRegion(character, fillTriangles(*character.surface, click, rule));
    }
    Region region;
    for (const SurfacePoint& point : rule.mirror.twins(*character.surface, click, rule.hidden)) {
        region = united(std::move(region), rule.by == FillBy::Region
                                               ? floodMaterial(snapshot, point, rule)
                                               : floodColor(character, point, rule));
    }
    return region;
}

} // namespace mw
