#include "core/review/checks/Inspection.h"

namespace mw {

void findDegenerateUvs(Inspection& inspection)
{
    const UvLayout& layout = inspection.layout();
    const Surface& surface = layout.surface();
    // A triangle that is as thin in space as it is in UV is only a thin triangle.
    const auto leastArea = float(inspection.setArea() * degenerateUvArea * 1000);
    std::vector<std::uint32_t> triangles;
    std::ranges::copy_if(layout.triangles(), std::back_inserter(triangles), [&](std::uint32_t at) {
        return isDegenerate(layout, texelArea(layout, at)) && surface.area(at) > leastArea;
    });
    const double share = inspection.shareOfSet(triangles);
    if (share < noticeableShare) {
        return;
    }
    inspection.report({.message = Text::tr("%1 of the surface has no area in UV, so it cannot be "
                                           "painted and its detail is smeared. Unwrap it.")
                                      .arg(percentText(share)),
                       .amount = share},
                      triangles);
}

} // namespace mw
