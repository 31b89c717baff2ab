#include "core/import/SuggestRegions.h"

#include "core/base/Error.h"
#include "core/import/BaseLook.h"
#include "core/import/Clusters.h"
#include "core/import/MeshSources.h"
#include "core/mask/UvLayout.h"
#include "core/mesh/AreaSampling.h"

#include <numeric>

namespace mw {
namespace {

/// A point of the surface, or a whole island, and what it looks like.
struct Sample {
    WeightedPoint look;
    std::uint32_t island = 0;
    float area = 1;        ///< In any unit that all samples share.
    glm::vec3 color{0.6f}; ///< sRGB.
};

/// An island whose look varies no more than wear or wood grain does is one thing all over.
void evenOutPlainIslands(std::vector<Sample>& samples)
{
    constexpr float plainSpread = 0.028f;
    struct Sums {
        glm::vec4 looks{0};
        float squares = 0;
        float count = 0;
    };
    std::map<std::uint32_t, Sums> islands;
    for (const Sample& sample : samples) {
        Sums& sums = islands[sample.island];
        sums.looks += sample.look.point;
        sums.squares += glm::dot(sample.look.point, sample.look.point);
        ++sums.count;
    }
    for (Sample& sample : samples) {
        const Sums& sums = islands[sample.island];
        const glm::vec4 mean = sums.looks / sums.count;
        if (sums.squares / sums.count - glm::dot(mean, mean) < plainSpread * plainSpread) {
            sample.look.point = mean;
        }
    }
}

/// Puts the centres in order of area, and returns a value for each, in its mean colour.
std::vector<ImportValue> rankGroups(std::vector<glm::vec4>& centres,
                                    const std::vector<Sample>& samples)
{
    struct Group {
        glm::vec4 centre{0};
        glm::vec3 colors{0};
        float area = 0;
    };
    std::vector<Group> groups(centres.size());
    for (const Sample& sample : samples) {
        const size_t nearest = nearestCentre(centres, sample.look.point);
        groups[nearest].centre = centres[nearest];
        groups[nearest].colors += sample.color * sample.area;
        groups[nearest].area += sample.area;
    }
    std::erase_if(groups, [](const Group& group) { return group.area == 0; });
    std::ranges::sort(groups, std::greater(), &Group::area);
    centres.clear();
    std::vector<ImportValue> values;
    for (const Group& group : groups) {
        centres.push_back(group.centre);
        values.push_back(
            {Text::tr("Region %1").arg(centres.size()), group.colors / group.area * 255.0f});
    }
    return values;
}

class Suggester {
public:
    Suggester(const Character& character, int set)
        : m_character(character),
          m_set(set),
          m_surface(*character.surface),
          m_topology(m_surface.topology())
    {
        for (const int index : setsMeant(character, set)) {
            const TextureSet& meant = character.sets[size_t(index)];
            std::ranges::copy(meant.layout->triangles(), std::back_inserter(m_triangles));
            for (const int material : meant.meshMaterials) {
                const BaseMaps& maps = character.baseMaps[size_t(material)];
                m_bases.try_emplace(material, character.mesh(), maps);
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
            clusterCentres(looks, count, m_hasColorMaps ? 0.018f : 0.05f);
        const std::vector<ImportValue> values = rankGroups(centres, samples);
        if (values.empty()) {
            throw Error(m_character.meshPath, Text::tr("The mesh has no surface to group."),
                        Text::tr("Check it in the program that made it."));
        }

        const std::vector<std::uint8_t> ofIsland = wholeIslands(samples, centres);
        std::vector<std::uint8_t> ofTriangle(m_topology.islandOf.size());
        std::ranges::transform(m_topology.islandOf, ofTriangle.begin(),
                               [&](size_t island) { return ofIsland[island]; });
        const auto ofPoint = [&](const SurfacePoint& point) {
            return std::uint8_t(
                nearestCentre(centres, baseOf(point.triangle).lookAt(m_surface.uvAt(point))));
        };

        return {MaskType::Index, values, labelSurface(m_character, m_set, ofTriangle, ofPoint)};
    }

private:
    const BaseLook& baseOf(std::uint32_t triangle) const
    {
        return m_bases.at(int(m_character.mesh().materialOf[triangle]));
    }

    /// Spread evenly by area.
    std::vector<Sample> colorSamples() const
    {
        constexpr int sampleCount = 16000;
        std::vector<Sample> samples;
        for (const SurfacePoint& point : evenSamples(m_surface, m_triangles, sampleCount)) {
            const glm::vec2 uv = m_surface.uvAt(point);
            const BaseLook& base = baseOf(point.triangle);
            samples.push_back(
                {{base.lookAt(uv), 1}, m_topology.islandOf[point.triangle], 1, base.colorAt(uv)});
        }
        evenOutPlainIslands(samples);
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
                                   index,
                                   island.area});
            }
        }
        return samples;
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
    int m_set;
    const Surface& m_surface;
    const Topology& m_topology;
    std::vector<std::uint32_t> m_triangles;
    std::map<int, BaseLook> m_bases; ///< By mesh material.
    bool m_hasColorMaps = false;
};

} // namespace

ImportSource suggestRegions(const Character& character, int count, int set)
{
    return Suggester(character, set).suggest(count);
}

} // namespace mw
