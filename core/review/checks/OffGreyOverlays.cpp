#include "core/review/checks/Inspection.h"

#include "core/review/FileFacts.h"

namespace mw {
namespace {

/// How far, of 0..1, an overlay may move the base colour on average.
constexpr float largestShift = 0.15f;

} // namespace

void findOffGreyOverlays(Inspection& inspection)
{
    for (const Material& material : inspection.library().materials) {
        const MaterialOptions& options = material.options;
        if (options.mode != ColorMode::Overlay || options.center) {
            continue;
        }
        const glm::vec3 mean =
            factsOf(material.colorMap).value_or(MapFacts{.mean = glm::vec4(0.5f)}).mean;
        const glm::vec3 shifts = glm::abs(mean * 2.0f - 1.0f) * options.colorScale;
        const float shift = std::max({shifts.r, shifts.g, shifts.b});
        if (shift <= largestShift) {
            continue;
        }
        const glm::ivec3 bytes = glm::round(mean * 255.0f);
        inspection.report(
            {.subject = material.id.toString(QUuid::WithoutBraces),
             .message = Text::tr("%1: the overlay averages (%2), far from mid-grey, so it tints "
                                 "whatever it is painted on. Centre it.")
                            .arg(material.name,
                                 QString("%1, %2, %3").arg(bytes.r).arg(bytes.g).arg(bytes.b)),
             .amount = shift,
             .fix =
                 materialRepair(Text::tr("Centre %1 on mid-grey").arg(material.name), material.id,
                                [](Material& target) { target.options.center = true; })});
    }
}

} // namespace mw
