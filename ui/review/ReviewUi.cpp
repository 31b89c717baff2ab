#include "ui/review/ReviewUi.h"

namespace mw {

void installReviewUi(Workbench&) {}

} // namespace mw
