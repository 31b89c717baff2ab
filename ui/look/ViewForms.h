#pragma once

class QWidget;

namespace mw {

class EditorState;

/// The light and the quality of the 3D view. They are remembered from one run to the next.
QWidget* makeLightingForm(EditorState& state);

/// Moves the object through the world, to show what world-space patterns then do.
QWidget* makePlacementForm(EditorState& state);

} // namespace mw
