#include "core/review/checks/Inspection.h"

#include "core/mask/PlaneMath.h"
#include "core/mask/TileMath.h"
#include "core/review/Repaint.h"

namespace mw {
namespace {

/// A texel is soft where neither a material nor the remainder has this much.
constexpr int firmWeight = 230;
/// An anti-aliased edge is soft too, but nowhere three texels wide. A tile needs this many texels
/// that are, so that edges which merely meet do not count.
constexpr int leastWideTexels = 12;

TexelBits softTexels(const Tile& tile)
{
    PlanePointer heaviest = inverted(opacityOf(&tile));
    for (const MaterialWeights& plane : tile.planes) {
        heaviest = maximum(heaviest, plane.weights);
    }
    return texelsEqualTo(*difference(heaviest, flatPlane(firmWeight - 1)), 0);
}

bool isSolid(const Tile& tile)
{
    return tile.isFlat() && (*tile.planes.front().weights)[0] == 255;
}

} // namespace

void findSoftPaint(Inspection& inspection)
{
    if (inspection.set().options.mask != MaskType::Index) {
        return;
    }
    const Paint& composite = inspection.composite();
    const UvLayout& layout = inspection.layout();
    const Coverage soft = coverageOf(composite.tiling(), composite.occupied(), [&](int tile) {
        if (isSolid(*composite.at(tile))) {
            return TexelBits{};
        }
        const TexelBits bits = softTexels(*composite.at(tile)) & layout.islandTexels(tile);
        return texelCount(~withNeighbours(~bits)) >= leastWideTexels ? bits : TexelBits{};
    });
    if (soft.empty()) {
        return;
    }
    const int set = inspection.setIndex();
    const qint64 texels = coveredCount(soft, layout);
    Finding finding{.message = Text::tr("%L1 texels are soft paint, which an index mask will turn "
                                        "into a hard edge. Harden it, or use a blend mask.")
                                   .arg(texels),
                    .amount = double(texels),
                    .region = {{set, soft}}};
    if (canRepaint(inspection.set())) {
        finding.fix = {Text::tr("Harden the soft paint"),
                       [=](Snapshot& snapshot) { repaint(snapshot, set, soft, composite); }};
    }
    inspection.report(std::move(finding));
}

} // namespace mw
