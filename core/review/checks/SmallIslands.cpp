#include "core/review/checks/Inspection.h"

#include "core/base/Limits.h"
#include "core/document/SetEdits.h"

namespace mw {
namespace {

/// A smooth border blends 2 x 2 texels, so less than that cannot hold a material of its own.
constexpr float leastTexels = 4;
/// Square metres. An island smaller than this on the character is too small to be seen.
constexpr float leastVisibleArea = 0.005f * 0.005f;

struct Island {
    float texels = 0;
    float area = 0;
};

} // namespace

void findSmallIslands(Inspection& inspection)
{
    const UvLayout& layout = inspection.layout();
    const Topology& topology = layout.surface().topology();
    std::vector<Island> islands(topology.islandCount);
    for (const std::uint32_t triangle : layout.triangles()) {
        Island& island = islands[topology.islandOf[triangle]];
        island.texels += texelArea(layout, triangle);
        island.area += layout.surface().area(triangle);
    }
    const auto isSmall = [&](const Island& island) {
        // One with no area at all is degenerate, which no size of mask would mend.
        return island.texels < leastTexels && !isDegenerate(layout, island.texels) &&
               island.area >= leastVisibleArea;
    };
    int count = 0;
    float smallest = leastTexels;
    for (const Island& island : islands) {
        if (isSmall(island)) {
            ++count;
            smallest = std::min(smallest, island.texels);
        }
    }
    if (count == 0) {
        return;
    }
    std::vector<std::uint32_t> triangles;
    std::ranges::copy_if(layout.triangles(), std::back_inserter(triangles),
                         [&](std::uint32_t at) { return isSmall(islands[topology.islandOf[at]]); });

    const int size = layout.tiling().size;
    Finding finding{
        .message = Text::tr("%1 under 4 texels in a mask of %2, too small to hold a "
                            "material. Enlarge the islands or the mask.")
                       .arg(counted(count, Text::tr("1 island is"), Text::tr("%1 islands are")))
                       .arg(size),
        .amount = double(count)};
    const float needed = float(size) * std::sqrt(leastTexels / smallest);
    if (needed <= float(std::min(size * 4, limits::imageSide))) {
        const int larger = int(std::bit_ceil(unsigned(std::ceil(needed))));
        finding.fix = {Text::tr("Enlarge the mask to %1").arg(larger),
                       [set = inspection.setIndex(), larger](Snapshot& snapshot) {
                           resizeSet(snapshot.character, set, larger);
                       },
                       false};
    }
    inspection.report(std::move(finding), triangles);
}

} // namespace mw
