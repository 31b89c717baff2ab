#include "core/paint/SurfaceView.h"

#include "core/mask/UvLayout.h"
#include "core/paint/Visibility.h"

namespace mw {
namespace {

constexpr float nearestDepth = 1e-5f; ///< Metres in front of a perspective projector.
constexpr float rayClearance = 2e-4f; ///< Bounding radii between a ray's start and the surface.

glm::vec3 transformed(const glm::mat4& matrix, glm::vec3 point)
{
    return matrix[0] * point.x + matrix[1] * point.y + matrix[2] * point.z + matrix[3];
}

Rect projected(const Box& box, const Projector& projector)
{
    const glm::mat3 turn(projector.viewFromMesh);
    const glm::vec3 centre = transformed(projector.viewFromMesh, box.center());
    const glm::vec3 half = glm::mat3(glm::abs(turn[0]), glm::abs(turn[1]), glm::abs(turn[2])) *
                           (box.max - box.min) / 2.0f;
    const Rect across{centre - half, centre + half};
    if (!projector.perspective) {
        return across;
    }
    const float farthest = half.z - centre.z;
    const float nearest = std::max(-half.z - centre.z, nearestDepth);
    if (farthest < nearestDepth) {
        return {};
    }
    return {glm::min(across.min / nearest, across.min / farthest),
            glm::max(across.max / nearest, across.max / farthest)};
}

} // namespace

SurfaceView::SurfaceView(const Character& character, const Projector& projector, const Reach& reach)
    : m_character(character),
      m_reach(reach),
      m_projector(projector),
      m_meshFromView(glm::inverse(projector.viewFromMesh)),
      m_clearance(rayClearance * character.surface->bounds().radius())
{
}

bool SurfaceView::takes(int set) const
{
    return m_character.sets[size_t(set)].isActive() && (m_reach.set < 0 || m_reach.set == set);
}

void SurfaceView::findTiles(int set, const std::function<bool(const Rect&, float)>& wanted,
                            std::vector<int>& tiles) const
{
    const UvLayout& layout = *m_character.sets[size_t(set)].layout;
    const auto descend = [&](const auto& self, int level, glm::ivec2 square) -> void {
        const Box& box = layout.bounds(level, square);
        const Rect rect = box.empty() ? Rect() : projected(box, m_projector);
        if (rect.min.x > rect.max.x ||
            !wanted(rect, rect.radius() / float(tileSide / 4 << level))) {
            return;
        }
        if (level == 0) {
            tiles.push_back(layout.tiling().tileAt(square.x, square.y));
            return;
        }
        for (int quarter = 0; quarter < 4; ++quarter) {
            self(self, level - 1, square * 2 + glm::ivec2(quarter & 1, quarter >> 1));
        }
    };
    descend(descend, std::countr_zero(unsigned(layout.tiling().tilesAcross())), {0, 0});
}

std::vector<Piece> SurfaceView::piecesOn(const UvLayout& layout, int tile) const
{
    const Surface& surface = layout.surface();
    const std::vector<std::uint32_t>& islandOf = surface.topology().islandOf;
    const glm::vec3 eye(m_meshFromView[3]);
    const glm::vec3 backwards(m_meshFromView[2]);
    std::vector<Piece> pieces;
    pieces.reserve(layout.fragments(tile).size());
    for (const Fragment& fragment : layout.fragments(tile)) {
        const std::uint32_t triangle = fragment.triangle;
        if (!m_reach.hidden.empty() && m_reach.hidden[triangle]) {
            continue;
        }
        const auto [a, b, c] = surface.corners(triangle);
        const glm::vec3 toEye = m_projector.perspective ? eye - a : backwards;
        if (!m_reach.backFaces && !isDrawn(m_character, triangle, toEye)) {
            continue;
        }
        const Corners corners = layout.cornersIn(tile, fragment);
        const std::uint64_t group = std::uint64_t(islandOf[triangle]) << 32 |
                                    std::uint64_t(fragment.wrap.x & 0x7fff) << 16 |
                                    std::uint64_t(fragment.wrap.y & 0x7fff) << 1 |
                                    std::uint64_t(signedArea(corners) > 0);
        const auto inView = [&](glm::vec3 at) { return transformed(m_projector.viewFromMesh, at); };
        pieces.push_back({corners, {inView(a), inView(b), inView(c)}, group});
    }
    return pieces;
}

Sheets SurfaceView::sheets(int set, int tile) const
{
    const UvLayout& layout = *m_character.sets[size_t(set)].layout;
    std::vector<Piece> pieces = piecesOn(layout, tile);
    std::vector<std::vector<Piece>> stack;
    if (std::ranges::all_of(pieces, [&](const Piece& p) { return p.group == pieces[0].group; })) {
        stack.push_back(std::move(pieces));
    } else {
        // Each group goes on the first sheet that has room for it.
        std::ranges::stable_sort(pieces, {}, &Piece::group);
        std::vector<TexelBits> taken;
        for (auto first = pieces.begin(), last = first; first != pieces.end(); first = last) {
            TexelBits bits{};
            for (; last != pieces.end() && last->group == first->group; ++last) {
                addTouchedTexels(bits, last->corners);
            }
            const auto isFree = [&](const TexelBits& used) { return isEmpty(used & bits); };
            const auto index = size_t(std::ranges::find_if(taken, isFree) - taken.begin());
            taken.resize(std::max(taken.size(), index + 1));
            stack.resize(taken.size());
            taken[index] = taken[index] | bits;
            stack[index].insert(stack[index].end(), first, last);
        }
    }
    Sheets result;
    for (const std::vector<Piece>& layer : stack) {
        if (auto sheet = layer.empty() ? nullptr : makeSheet(layer, layout.islandTexels(tile))) {
            result.push_back(std::move(sheet));
        }
    }
    return result;
}

std::unique_ptr<Sheet> SurfaceView::makeSheet(std::span<const Piece> pieces,
                                              const TexelBits& island) const
{
    auto sheet = std::make_unique_for_overwrite<Sheet>();
    Depths z;
    layPieces(pieces, island, *sheet, z);
    if (m_reach.occlusion) {
        sheet->texels = visibleTexels(*sheet, z);
    }
    if (m_projector.perspective) {
        sheet->texelSize /= std::max(-pieces.front().inView[0].z, sheet->texelSize);
        forEachTexel(TexelBits(sheet->texels), [&](int x, int y) {
            const auto offset = size_t(Tiling::offsetOf({x, y}));
            if (-z[offset] < nearestDepth) {
                sheet->texels[size_t(y)] &= ~rowBits(x, x);
            }
            sheet->x[offset] /= -z[offset];
            sheet->y[offset] /= -z[offset];
        });
    }
    if (isEmpty(sheet->texels)) {
        return nullptr;
    }
    sheet->finish();
    return sheet;
}

TexelBits SurfaceView::visibleTexels(const Sheet& sheet, const Depths& z) const
{
    Sight sight(m_character, m_reach.hidden, m_reach.backFaces);
    const TexelBits visible =
        findVisible(sheet.texels, {sheet.x.data(), sheet.y.data(), z.data()},
                    [&](glm::vec3 inView) { return shadowAt(sight, inView); });
    // A half-hidden texel shows too, and smooth borders read a texel's neighbours.
    return dilated(dilated(visible)) & sheet.texels;
}

std::optional<Shadow> SurfaceView::shadowAt(Sight& sight, glm::vec3 inView) const
{
    const Surface& surface = *m_character.surface;
    Ray ray;
    ray.length = m_projector.perspective ? glm::length(inView) : ray.length;
    const glm::vec3 toEye = m_projector.perspective ? -inView / ray.length : glm::vec3(0, 0, 1);
    ray.direction = glm::mat3(m_meshFromView) * toEye;
    ray.origin = transformed(m_meshFromView, inView) + ray.direction * m_clearance;
    const auto hit = ray.length > 0 ? sight.towardsEye(ray) : std::nullopt;
    if (!hit) {
        return {};
    }
    Shadow::Triangle corners = surface.corners(hit->triangle);
    for (glm::vec3& corner : corners) {
        corner = transformed(m_projector.viewFromMesh, corner);
    }
    return Shadow(corners, m_projector.perspective, m_clearance);
}

} // namespace mw
