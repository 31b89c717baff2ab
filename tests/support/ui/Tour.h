#pragma once

#include "tests/support/ui/Editor.h"

namespace mw::test {

/// Shows in turn the start page, every panel with its sections unfolded, every tool's options, and
/// every dialog that a command opens but for those that choose files. `visit` is given the window
/// or the dialog, and a name for the stop. It finds no name of the user's other than denim, felt,
/// leather, linen, square, Plane and what lies in the scratch folder.
void tour(Editor& editor, const std::function<void(QWidget& window, const QString& stop)>& visit);

/// The widget's class and name, and those of its nearest parents.
QString describe(const QWidget& widget);

} // namespace mw::test
