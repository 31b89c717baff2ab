#pragma once

class QWidget;

namespace mw {

/// Gives the application its style sheet. Call it once `window` is built, since Qt styles a widget
/// afresh each time it changes parent. What is out of sight is styled later, between events.
void applyStyleSheet(QWidget& window);

} // namespace mw
