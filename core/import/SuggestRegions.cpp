#include "core/import/SuggestRegions.h"

#include "core/base/Error.h"
#include "core/document/BaseImages.h"
#include "core/image/Oklab.h"
#include "core/import/Clusters.h"
#include "core/import/MeshSources.h"
#include "core/library/LibraryEdits.h"
#include "core/mask/UvLayout.h"

#include <glm/gtc/color_space.hpp>

#include <numeric>

namespace mw {
namespace {

/// A mesh material's base colour, blurred so that a weave or a scratch makes no region.
class BlurredColor {
public:
    BlurredColor(const Mesh& mesh, const BaseMaps& maps) : m_image(1, 1, glm::vec4(1))
    {
        if (const auto image = loadBaseImage(mesh, maps.colorMap)) {
            const int step = std::max(std::max(image->width, image->height) / side, 1);
            m_image =
                FloatImage((image->width + step - 1) / step, (image->height + step - 1) / step);
            for (int y = 0; y < image->height; ++y) {
                for (int x = 0; x < image->width; ++x) {
                    m_image.at(x / step, y / step) +=
                        glm::vec4(glm::vec3(image->at(x, y)) / 255.0f, 1);
                }
            }
        }
        // Lightness counts for less than hue, since dirt and baked shadow change it most.
        for (glm::vec4& texel : m_image.texels) {
            const glm::vec3 linear =
                glm::convertSRGBToLinear(glm::vec3(texel) / texel.a * maps.color);
            texel = glm::vec4(oklab(linear) * glm::vec3(0.4f, 1, 1), 0);
        }
    }

    glm::vec4 at(glm::vec2 uv) const
    {
        const glm::ivec2 size(m_image.width, m_image.height);
        const glm::vec2 place = glm::fract(glm::vec2(uv.x, -uv.y)) * glm::vec2(size) - 0.5f;
        const glm::ivec2 first = glm::max(glm::ivec2(place), 0);
        const glm::ivec2 second = glm::min(first + 1, size - 1);
        const glm::vec2 share = glm::max(place - glm::vec2(first), 0.0f);
        return glm::mix(
            glm::mix(m_image.at(first.x, first.y), m_image.at(second.x, first.y), share.x),
            glm::mix(m_image.at(first.x, second.y), m_image.at(second.x, second.y), share.x),
            share.y);
    }

private:
    static constexpr int side = 192;
    FloatImage m_image;
};

/// A point of the surface, or a whole island, and what it looks like.
struct Sample {
    WeightedPoint look;
    std::uint32_t island = 0;
};

class Suggester {
public:
    explicit Suggester(const Character& character)
        : m_character(character), m_surface(*character.surface), m_topology(m_surface.topology())
    {
        for (const int index : setsMeant(character, -1)) {
            const TextureSet& set = character.sets[size_t(index)];
            std::ranges::copy(set.layout->triangles(), std::back_inserter(m_triangles));
            for (const int material : set.meshMaterials) {
                const BaseMaps& maps = character.baseMaps[size_t(material)];
                m_colors.try_emplace(material, character.mesh(), maps);
                m_hasColorMaps = m_hasColorMaps || !maps.colorMap.isEmpty();
            }
        }
    }

    ImportSource suggest(int count)
    {
        const std::vector<Sample> samples = m_hasColorMaps ? colorSamples() : shapeSamples();
        std::vector<WeightedPoint> looks(samples.size());
        std::ranges::transform(samples, looks.begin(), &Sample::look);
        std::vector<glm::vec4> centres =
            clusterCentres(looks, count, m_hasColorMaps ? 0.012f : 0.05f);
        sortByWeight(centres, looks);

        const std::vector<std::uint8_t> ofIsland = wholeIslands(samples, centres);
        std::vector<std::uint8_t> ofTriangle(m_topology.islandOf.size());
        std::ranges::transform(m_topology.islandOf, ofTriangle.begin(),
                               [&](size_t island) { return ofIsland[island]; });
        const auto ofPoint = [&](const SurfacePoint& point) {
            return std::uint8_t(nearestCentre(centres, colorAt(point)));
        };

        ImportSource source{
            MaskType::Index, {}, labelSurface(m_character, -1, ofTriangle, ofPoint)};
        Library swatches;
        while (source.values.size() < centres.size()) {
            const QString name = Text::tr("Region %1").arg(source.values.size() + 1);
            source.values.push_back(
                {name, swatches.find(addMaterial(swatches, {.name = name}))->swatch});
        }
        return source;
    }

private:
    glm::vec4 colorAt(const SurfacePoint& point) const
    {
        return m_colors.at(int(m_character.mesh().materialOf[point.triangle]))
            .at(m_surface.uvAt(point));
    }

    /// Spread evenly by area.
    std::vector<Sample> colorSamples() const
    {
        constexpr int sampleCount = 16000;
        double total = 0;
        for (const std::uint32_t triangle : m_triangles) {
            total += m_surface.area(triangle);
        }
        std::vector<Sample> samples;
        double covered = 0;
        for (const std::uint32_t triangle : m_triangles) {
            covered += m_surface.area(triangle);
            while (double(samples.size()) * total < covered * sampleCount) {
                // An additive sequence that fills the square evenly, folded onto the triangle.
                glm::vec2 place =
                    glm::fract(double(samples.size()) * glm::dvec2(0.7548776662, 0.5698402910));
                place = place.x + place.y > 1 ? 1.0f - place : place;
                samples.push_back({{colorAt({triangle, {1 - place.x - place.y, place}}), 1},
                                   m_topology.islandOf[triangle]});
            }
        }
        return samples;
    }

    /// Mirrored twins are equal in all four measures, and straps in most.
    std::vector<Sample> shapeSamples() const
    {
        struct Island {
            float area = 0, outline = 0, moment = 0, material = 0;
        };
        std::map<std::uint32_t, Island> islands;
        for (const std::uint32_t triangle : m_triangles) {
            Island& island = islands[m_topology.islandOf[triangle]];
            const auto corners = m_surface.corners(triangle);
            island.area += m_surface.area(triangle);
            island.material = float(m_character.mesh().materialOf[triangle]);
            for (size_t edge = 0; edge < 3; ++edge) {
                island.moment += m_surface.area(triangle) * corners[edge].y / 3;
                if ((m_topology.seams[triangle] >> edge & 1) != 0) {
                    island.outline += glm::distance(corners[edge], corners[(edge + 1) % 3]);
                }
            }
        }
        std::vector<Sample> samples;
        for (const auto& [index, island] : islands) {
            if (island.area > 0) {
                const float slenderness =
                    std::log(1 + island.outline * island.outline / island.area);
                const float height = island.moment / island.area / m_surface.bounds().radius();
                samples.push_back({{{0.7f * slenderness, 0.25f * std::log(island.area),
                                     2.5f * height, 4 * island.material},
                                    std::sqrt(island.area)},
                                   index});
            }
        }
        return samples;
    }

    static void sortByWeight(std::vector<glm::vec4>& centres,
                             const std::vector<WeightedPoint>& looks)
    {
        std::vector<WeightedPoint> groups(centres.size());
        for (const auto& [point, weight] : looks) {
            const size_t centre = nearestCentre(centres, point);
            groups[centre] = {centres[centre], groups[centre].weight + weight};
        }
        std::ranges::stable_sort(groups, std::greater(), &WeightedPoint::weight);
        std::ranges::transform(groups, centres.begin(), &WeightedPoint::point);
    }

    /// The group of each island that is mostly one, and noLabel for the rest.
    std::vector<std::uint8_t> wholeIslands(const std::vector<Sample>& samples,
                                           const std::vector<glm::vec4>& centres) const
    {
        std::map<std::uint32_t, std::vector<int>> votes;
        for (const Sample& sample : samples) {
            ++votes.try_emplace(sample.island, centres.size())
                  .first->second[nearestCentre(centres, sample.look.point)];
        }
        std::vector<std::uint8_t> ofIsland(m_topology.islandCount, m_hasColorMaps ? noLabel : 0);
        for (const auto& [island, counts] : votes) {
            const auto most = std::ranges::max_element(counts);
            if (*most >= 0.8 * std::reduce(counts.begin(), counts.end())) {
                ofIsland[island] = std::uint8_t(most - counts.begin());
            }
        }
        return ofIsland;
    }

    const Character& m_character;
    const Surface& m_surface;
    const Topology& m_topology;
    std::vector<std::uint32_t> m_triangles;
    std::map<int, BlurredColor> m_colors; ///< By mesh material.
    bool m_hasColorMaps = false;
};

} // namespace

ImportSource suggestRegions(const Character& character, int count)
{
    return Suggester(character).suggest(count);
}

} // namespace mw
