#include "core/review/checks/Inspection.h"

#include "core/mask/PlaneMath.h"
#include "core/review/Repaint.h"

namespace mw {
namespace {

/// Texels in one tile. The tip of any sharp corner is thin for a few.
constexpr int shortestSliver = 12;

/// The texels of the tile that lie in no 2 x 2 block of `material`. What lies outside the islands
/// counts as any material, since padding will make it so.
TexelBits thinTexels(const Paint& paint, const UvLayout& layout, int tile,
                     const TexelBits& material, const MaterialId& id)
{
    const TexelBits& island = layout.islandTexels(tile);
    const TexelBits open = material | ~island;
    TexelBits thin = material & island;
    for (size_t y = 0; y + 1 < tileSide; ++y) {
        const std::uint64_t columns = open[y] & open[y + 1];
        const std::uint64_t blocks = columns & (columns >> 1);
        thin[y] &= ~(blocks | blocks << 1);
        thin[y + 1] &= ~(blocks | blocks << 1);
    }
    // The few left over may be in a block that reaches into the next tile.
    const glm::ivec2 origin = paint.tiling().originOf(tile);
    const auto isOpen = [&](glm::ivec2 texel) {
        const glm::ivec2 wrapped = (origin + texel) & (paint.tiling().size - 1);
        return !layout.isIslandTexel(wrapped) || materialAt(paint, wrapped) == id;
    };
    TexelBits result{};
    if (texelCount(thin) < shortestSliver) {
        return result;
    }
    forEachTexel(thin, [&](int x, int y) {
        const glm::ivec2 at(x, y);
        const bool onRim = glm::any(glm::equal(at % (tileSide - 1), glm::ivec2(0)));
        const auto inBlock = [&](int dx, int dy) {
            return isOpen({at.x + dx, at.y}) && isOpen({at.x, at.y + dy}) &&
                   isOpen({at.x + dx, at.y + dy});
        };
        if (!onRim || !(inBlock(1, 1) || inBlock(1, -1) || inBlock(-1, 1) || inBlock(-1, -1))) {
            addTexel(result, Tiling::offsetOf(at));
        }
    });
    return result;
}

TexelBits longRuns(TexelBits thin)
{
    TexelBits result{};
    while (texelCount(thin) >= shortestSliver) {
        const auto row = std::ranges::find_if(thin, [](std::uint64_t bits) { return bits != 0; });
        TexelBits run{};
        addTexel(run, int(row - thin.begin()) * tileSide + std::countr_zero(*row));
        for (TexelBits last{}; run != last;) {
            last = std::exchange(run, withNeighbours(run) & thin);
        }
        thin = thin & ~run;
        if (texelCount(run) >= shortestSliver) {
            result = result | run;
        }
    }
    return result;
}

TexelBits sliversIn(const Paint& paint, const UvLayout& layout, int tile)
{
    const Tile& content = *paint.at(tile);
    TexelBits slivers{};
    if (content.isFlat()) {
        return slivers;
    }
    const PlanePointer winners = winnersOf(content);
    for (int index = 0; index < content.planes.size(); ++index) {
        const TexelBits ours = texelsEqualTo(*winners, std::uint8_t(index));
        const MaterialId& material = content.planes[index].material;
        slivers = slivers | longRuns(thinTexels(paint, layout, tile, ours, material));
    }
    return slivers;
}

/// The commonest other material around the texel; its own if there is none.
MaterialId neighbourOf(const Paint& paint, const UvLayout& layout, glm::ivec2 texel)
{
    const MaterialId own = materialAt(paint, texel);
    std::map<MaterialId, int> votes{{own, 0}};
    for (const glm::ivec2 step : fourSteps) {
        const glm::ivec2 at = (texel + step) & (paint.tiling().size - 1);
        if (layout.isIslandTexel(at) && materialAt(paint, at) != own) {
            ++votes[materialAt(paint, at)];
        }
    }
    return std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first;
}

Paint absorbed(const Paint& paint, const UvLayout& layout, const Coverage& slivers)
{
    std::vector<Paint::Change> changes;
    for (const int tile : slivers.occupied()) {
        std::map<MaterialId, Plane> planes;
        forEachTexel(coveredTexels(slivers, tile), [&](int x, int y) {
            const glm::ivec2 texel(x, y);
            const glm::ivec2 at = paint.tiling().originOf(tile) + texel;
            planes[neighbourOf(paint, layout, at)][Tiling::offsetOf(texel)] = 255;
        });
        planes.erase(MaterialId());
        Tile content;
        for (const auto& [material, plane] : planes) {
            content.planes.push_back({material, std::make_shared<const Plane>(plane)});
        }
        changes.push_back({tile, makeTile(content)});
    }
    Paint result(paint.tiling());
    result.assign(std::move(changes));
    return result;
}

} // namespace

void findSlivers(Inspection& inspection)
{
    const Paint& paint = inspection.composite();
    const auto layout = inspection.set().layout;
    const Coverage slivers = coverageOf(paint.tiling(), paint.occupied(),
                                        [&](int tile) { return sliversIn(paint, *layout, tile); });
    if (slivers.empty()) {
        return;
    }
    const int set = inspection.setIndex();
    const qint64 texels = coveredCount(slivers, *layout);
    Finding finding{.message = Text::tr("%L1 texels lie in slivers one texel wide, which will "
                                        "flicker at a distance. Widen or remove them.")
                                   .arg(texels),
                    .amount = double(texels),
                    .region = {{set, slivers}}};
    if (canRepaint(inspection.set())) {
        // Not automatic: a line of stitching is a sliver too.
        finding.fix = {Text::tr("Remove the slivers"),
                       [=](Snapshot& snapshot) {
                           repaint(snapshot, set, slivers, absorbed(paint, *layout, slivers));
                       },
                       false};
    }
    inspection.report(std::move(finding));
}

} // namespace mw
