#pragma once

class QWidget;

namespace mw {

/// Opens the installed manual in a window of its own, which can stay beside the work.
/// Throws Error if it is not installed.
void showManual(QWidget* parent);

} // namespace mw
