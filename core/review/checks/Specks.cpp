#include "core/review/checks/Inspection.h"

#include "core/paint/CleanUp.h"
#include "core/paint/Specks.h"
#include "core/review/Repaint.h"

namespace mw {
namespace {

/// The side of a square as large as the largest speck.
constexpr int speckSide = 2;

} // namespace

void findSpecksOfPaint(Inspection& inspection)
{
    const Coverage specks =
        findSpecks(inspection.composite(), inspection.layout(), speckSide * speckSide);
    const qint64 texels = coveredCount(specks, inspection.layout());
    if (texels == 0) {
        return;
    }
    const int set = inspection.setIndex();
    Finding finding{.message = counted(texels,
                                       Text::tr("1 texel is a speck, too small to show its "
                                                "material. Remove it."),
                                       Text::tr("%L1 texels lie in specks too small to show their "
                                                "material. Remove them.")),
                    .amount = double(texels),
                    .region = {{set, specks}}};
    if (canRepaint(inspection.set())) {
        finding.fix = {Text::tr("Remove the specks"), [=](Snapshot& snapshot) {
                           const CleanUpRule rule{CleanUp::Despeckle, speckSide};
                           repaint(snapshot, set, specks, cleanedComposite(snapshot, set, rule));
                       }};
    }
    inspection.report(std::move(finding));
}

} // namespace mw
