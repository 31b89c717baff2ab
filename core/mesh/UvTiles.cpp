#include "core/mesh/UvTiles.h"

#include "core/base/Error.h"
#include "core/mesh/Tangents.h"

#include <optional>
#include <set>

namespace mw {
namespace {

/// Samples one material's UV square, remembering which tile reached each sample first.
class TileCollisions {
public:
    void add(glm::vec2 a, glm::vec2 b, glm::vec2 c)
    {
        const float facing = glm::sign(uvWinding(a, b, c));
        const glm::ivec2 low(glm::ceil(glm::min(a, glm::min(b, c)) * float(side) - 0.5f));
        const glm::ivec2 high(glm::floor(glm::max(a, glm::max(b, c)) * float(side) - 0.5f));
        for (int y = low.y; y <= high.y && m_samplesLeft > 0; ++y) {
            for (int x = low.x; x <= high.x; ++x, --m_samplesLeft) {
                const glm::vec2 uv = (glm::vec2(x, y) + 0.5f) / float(side);
                if (uvWinding(a, b, uv) * facing > 0 && uvWinding(b, c, uv) * facing > 0 &&
                    uvWinding(c, a, uv) * facing > 0) {
                    cover((y & (side - 1)) * side + (x & (side - 1)), glm::floor(uv));
                }
            }
        }
    }

    /// Of the samples that anything covers.
    double share() const { return double(m_collided.size()) / std::max(m_covered, 1); }
    /// Two tiles that collide.
    glm::ivec4 example() const { return m_example; }

private:
    static constexpr int side = 256;

    void cover(int sample, glm::i16vec2 tile)
    {
        m_tiles.resize(side * side);
        std::optional<glm::i16vec2>& first = m_tiles[size_t(sample)];
        if (!first) {
            first = tile;
            ++m_covered;
        } else if (first != tile && m_collided.insert(sample).second) {
            m_example = {*first, tile};
        }
    }

    std::vector<std::optional<glm::i16vec2>> m_tiles;
    std::set<int> m_collided;
    int m_covered = 0;
    int m_samplesLeft = 64 * side * side; ///< Bounds the work on heavily tiled UVs.
    glm::ivec4 m_example{0};
};

} // namespace

QStringList uvTileNotes(const Mesh& mesh, int uvChannel)
{
    const std::vector<glm::vec2>& uvs = mesh.uvSets[size_t(uvChannel)];
    if (std::ranges::all_of(uvs, [](glm::vec2 uv) { return uv == glm::clamp(uv, 0.0f, 1.0f); })) {
        return {};
    }
    std::vector<TileCollisions> collisions(mesh.materials.size());
    for (size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        const glm::uvec3 at = mesh.triangles[triangle];
        collisions[mesh.materialOf[triangle]].add(uvs[at.x], uvs[at.y], uvs[at.z]);
    }
    QStringList notes;
    for (size_t material = 0; material < collisions.size(); ++material) {
        if (const double share = collisions[material].share(); share > 0) {
            const glm::ivec4 tiles = collisions[material].example();
            notes.push_back(
                Text::tr("In \"%5\", islands of UV tiles (%1, %2) and (%3, %4) collide when they "
                         "wrap, so %6% of its texels show the same paint in two places.")
                    .arg(tiles.x)
                    .arg(tiles.y)
                    .arg(tiles.z)
                    .arg(tiles.w)
                    .arg(mesh.materials[material].name,
                         QString::number(std::max(share * 100, 0.1), 'f', 1)));
        }
    }
    return notes;
}

} // namespace mw
