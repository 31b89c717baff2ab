#pragma once

namespace mw {

class Workbench;

void installReviewUi(Workbench& workbench);

} // namespace mw
