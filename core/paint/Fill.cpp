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
    return by == FillBy::Polygon  ? surface.mesh().polygonOf
           : by == FillBy::Island ? surface.topology().islandOf
           : by == FillBy::Part   ? surface.topology().shellOf
                                  : surface.mesh().materialOf;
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
    std::vector<bool> isTaken(surface.mesh().triangles.size());
    for (const SurfacePoint& point : rule.mirror.twins(surface, click, rule.hidden)) {
        if (rule.by == FillBy::Triangle) {
            isTaken[point.triangle] = true;
        } else if (rule.by == FillBy::Angle) {
            floodByAngle(surface, point.triangle, rule, isTaken);
        } else {
            const std::vector<std::uint32_t>& groups = groupsOf(surface, rule.by);
            for (size_t triangle = 0; triangle < groups.size(); ++triangle) {
                if (groups[triangle] == groups[point.triangle]) {
                    isTaken[triangle] = true;
                }
            }
        }
    }
    std::vector<std::uint32_t> triangles;
    for (std::uint32_t triangle = 0; triangle < isTaken.size(); ++triangle) {
        if (isTaken[triangle] && (rule.hidden.empty() || !rule.hidden[triangle])) {
            triangles.push_back(triangle);
        }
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
