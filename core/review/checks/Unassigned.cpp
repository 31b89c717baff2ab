#include "core/review/checks/Inspection.h"

#include "core/document/SplatChannels.h"
#include "core/mask/SurfaceShares.h"
#include "core/paint/CleanUp.h"
#include "core/review/Repaint.h"

namespace mw {
namespace {

/// Up to this share, unassigned surface is gaps between strokes, not work that is still to do.
constexpr double gapShare = 0.01;

} // namespace

void findUnassigned(Inspection& inspection)
{
    const double area = areaByMaterial(inspection.composite(), inspection.layout())[{}];
    if (area <= 0) {
        return;
    }
    const double share = std::min(area / inspection.setArea(), 1.0);
    const int set = inspection.setIndex();
    const Library& library = inspection.library();
    const Material* fallback = library.find(fallbackOf(inspection.set(), library));
    const bool showsBase = inspection.set().options.mask == MaskType::Splat4 || !fallback;

    Finding finding{.amount = share, .region = materialRegion(inspection.snapshot(), {}, set)};
    finding.message =
        showsBase
            ? Text::tr("%1 of the surface is unassigned, and will have no detail. Paint it.")
                  .arg(percentText(share))
            : Text::tr("%1 of the surface is unassigned, and will be exported as %2. Paint it.")
                  .arg(percentText(share), fallback->name);
    const Coverage where = finding.region[set];
    if (canRepaint(inspection.set()) && share <= gapShare) {
        finding.fix = {Text::tr("Fill the gaps from their neighbours"), [=](Snapshot& snapshot) {
                           repaint(snapshot, set, where,
                                   cleanedComposite(snapshot, set, {CleanUp::FillUnassigned}));
                       }};
    } else if (canRepaint(inspection.set()) && !showsBase) {
        const Paint solid(where.tiling(), solidTile(fallback->id));
        finding.fix = {Text::tr("Fill with %1").arg(fallback->name),
                       [=](Snapshot& snapshot) { repaint(snapshot, set, where, solid); },
                       fallback->isPlain()};
    }
    inspection.report(std::move(finding));
}

} // namespace mw
