#include "core/demo/Dyer.h"

#include "core/base/Parallel.h"
#include "core/mask/UvLayout.h"

#include <glm/gtc/noise.hpp>

namespace mw::demo {
namespace {

glm::vec3 colorOf(const Fabric& fabric)
{
    return glm::vec3(glm::uvec3(fabric.color >> 16, fabric.color >> 8, fabric.color) & 255U) /
           255.0f;
}

Rgba8 toTexel(glm::vec3 color)
{
    return {glm::clamp(color, 0.0f, 1.0f) * 255.0f + 0.5f, 255};
}

/// For each vertex: the share of the sky that it sees nearby, and a mottle about 1.
std::vector<glm::vec2> weather(const Surface& surface)
{
    constexpr int rays = 24;
    constexpr float reach = 0.14f;
    const Mesh& mesh = surface.mesh();
    std::vector<glm::vec2> result(mesh.positions.size());
    const auto shade = [&](int index) {
        const glm::vec3 position = mesh.positions[size_t(index)];
        const glm::vec3 normal = mesh.normals[size_t(index)];
        const glm::mat3 axes = facing(normal, {0.31f, 0.83f, 0.47f});
        int open = 0;
        for (int ray = 0; ray < rays; ++ray) {
            // A sunflower spiral on the disc, lifted to the hemisphere.
            const float share = (float(ray) + 0.5f) / rays;
            const glm::vec2 disc =
                glm::vec2(std::cos(float(ray) * 2.4f), std::sin(float(ray) * 2.4f)) *
                std::sqrt(share);
            open += !surface.occluded(
                {position + normal * 0.004f, axes * glm::vec3(disc, std::sqrt(1 - share)), reach});
        }
        result[size_t(index)] = {float(open) / rays, 1 + 0.035f * glm::simplex(position * 6.0f) +
                                                         0.02f * glm::simplex(position * 15.0f)};
    };
    parallelFor(int(result.size()), shade, 256);
    return result;
}

/// Lays a tile's materials down texel by texel.
class TileWriter {
public:
    explicit TileWriter(const Library& library) : m_library(library) {}

    void put(int offset, const char* material)
    {
        if (material != m_last) {
            std::shared_ptr<Plane>& plane = m_planes[material];
            plane = plane ? plane : std::make_shared<Plane>();
            m_last = material;
            m_lastPlane = plane.get();
        }
        (*m_lastPlane)[offset] = 255;
    }

    TilePointer finish() const
    {
        Tile tile;
        for (const auto& [material, plane] : m_planes) {
            tile.planes.push_back({m_library.named(material.data(), {}).id, plane});
        }
        return makeTile(std::move(tile));
    }

private:
    const Library& m_library;
    std::map<std::string_view, std::shared_ptr<Plane>> m_planes;
    const char* m_last = nullptr;
    Plane* m_lastPlane = nullptr;
};

/// How much of a texel a dashed thread covers, `distance` from its line.
float thread(float distance, const Spot& spot, float texel)
{
    const float line = 1 - std::abs(distance) / (texel * 1.1f);
    if (line <= 0) {
        return 0;
    }
    return line * (glm::fract((spot.flat.x + spot.flat.y * 1.3f) * 90) < 0.65f ? 0.7f : 0.1f);
}

struct Dyed {
    glm::vec3 color;
    const Fabric* fabric; ///< The uppermost that has a material.
};

Dyed dyeSpot(const Finish& finish, const Spot& spot, float texel)
{
    constexpr float seamAllowance = 0.007f;
    const glm::vec3 threadColor(0.87f, 0.76f, 0.55f);
    Dyed dyed{colorOf(finish.fabric), &finish.fabric};
    for (const Mark& mark : finish.marks) {
        const float outside = mark.outline(spot);
        if (outside > 0.004f) {
            continue;
        }
        if (mark.isStitched) {
            dyed.color *= 0.7f + 0.3f * glm::smoothstep(0.0f, 0.004f, outside);
        }
        dyed.color = glm::mix(dyed.color, colorOf(mark.fabric),
                              glm::clamp(0.5f - outside / texel, 0.0f, 1.0f));
        if (mark.isStitched) {
            dyed.color = glm::mix(dyed.color, threadColor,
                                  thread(outside + seamAllowance * 0.8f, spot, texel));
        }
        dyed.fabric = outside < 0 && mark.fabric.material ? &mark.fabric : dyed.fabric;
    }
    if (finish.thickness > 0) { // Edges wear pale.
        dyed.color *= 1.14f - 0.14f * glm::smoothstep(0.0f, 0.012f, spot.fromEdge());
    }
    if (finish.isStitched) {
        dyed.color =
            glm::mix(dyed.color, threadColor, thread(spot.fromEdge() - seamAllowance, spot, texel));
    }
    return dyed;
}

Spot spotAt(const std::vector<Spot>& spots, glm::uvec3 at, glm::vec3 weights)
{
    const auto blend = [&](auto member) {
        return spots[at.x].*member * weights.x + spots[at.y].*member * weights.y +
               spots[at.z].*member * weights.z;
    };
    return {blend(&Spot::position),  blend(&Spot::flat),       blend(&Spot::fromLeft),
            blend(&Spot::fromRight), blend(&Spot::fromBottom), blend(&Spot::fromTop)};
}

/// Spreads the islands outwards, so that filtering finds no stranger beside them, and gives what
/// is left one colour. Texels outside the islands are those with no alpha.
void bleed(Rgba8Image& image, int reach, glm::vec3 background)
{
    const int side = image.width;
    const auto spread = [&](const glm::ivec2 first, const glm::ivec2 step) {
        int age = reach;
        for (glm::ivec2 at = first, end = first + step * side; at != end; at += step) {
            Rgba8& texel = image.at(at.x, at.y);
            age = texel.a != 0 ? 0 : age + 1;
            if (age > 0 && age <= reach) {
                texel = image.at(at.x - step.x, at.y - step.y);
            }
        }
    };
    parallelFor(
        side,
        [&](int y) {
            spread({0, y}, {1, 0});
            spread({side - 1, y}, {-1, 0});
        },
        64);
    parallelFor(
        side,
        [&](int x) {
            spread({x, 0}, {0, 1});
            spread({x, side - 1}, {0, -1});
        },
        64);
    std::ranges::replace(image.texels, Rgba8(0), toTexel(background));
}

} // namespace

DyedFigure dye(const Figure& figure, const TailoredFigure& tailored, const UvLayout& layout,
               const Library& library)
{
    const Tiling tiling = layout.tiling();
    const Rgba8 black(0, 0, 0, 255);
    const int half = tiling.size / 2;
    DyedFigure result{{tiling.size, tiling.size},
                      {half, half},
                      {half, half, black},
                      Paint(tiling),
                      Paint(tiling)};
    const std::vector<glm::vec2> weathering = weather(layout.surface());
    const float texelMetres = tailored.metresPerUv / float(tiling.size);
    std::vector<Paint::Change> garments(size_t(tiling.tileCount()));
    std::vector<Paint::Change> trim(garments.size());
    parallelFor(tiling.tileCount(), [&](int tile) {
        TileWriter below(library);
        TileWriter above(library);
        const auto points = layout.texelPoints(tile);
        for (int offset = 0; offset < int(points.size()); ++offset) {
            const std::optional<SurfacePoint>& point = points[size_t(offset)];
            if (!point) {
                continue;
            }
            const glm::uvec3 at = tailored.mesh.triangles[point->triangle];
            const Finish& finish = figure.pieces()[tailored.pieceOf[point->triangle]].finish;
            const Spot spot = spotAt(tailored.spots, at, point->barycentric);
            const glm::vec2 light =
                glm::mat3x2(weathering[at.x], weathering[at.y], weathering[at.z]) *
                point->barycentric;
            const auto [color, fabric] = dyeSpot(finish, spot, texelMetres);

            below.put(offset, finish.fabric.material);
            if (fabric != &finish.fabric) {
                above.put(offset, fabric->material);
            }
            const glm::ivec2 texel =
                tiling.originOf(tile) + glm::ivec2(offset % tileSide, offset / tileSide);
            result.color.at(texel.x, texel.y) =
                toTexel(color * light.y * (0.72f + 0.28f * light.x));
            result.surface.at(texel.x / 2, texel.y / 2) =
                toTexel({0.35f + 0.65f * light.x, fabric->roughness, fabric->isMetal});
            result.emissive.at(texel.x / 2, texel.y / 2) = fabric->glows ? toTexel(color) : black;
        }
        garments[size_t(tile)] = {tile, below.finish()};
        trim[size_t(tile)] = {tile, above.finish()};
    });
    bleed(result.color, 8, glm::vec3(0.25f));
    bleed(result.surface, 4, {0.85f, 0.8f, 0});
    result.garments.assign(std::move(garments));
    result.trim.assign(std::move(trim));
    if (std::ranges::count(result.emissive.texels, black) == std::ssize(result.emissive.texels)) {
        result.emissive = {};
    }
    return result;
}

} // namespace mw::demo
