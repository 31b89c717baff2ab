#pragma once

namespace mw {

class LiveReview;

/// Adds the tool that pins a note, and draws the open notes' pins over both views.
void installNotePins(LiveReview& live);

} // namespace mw
