#pragma once

#include "tests/support/ui/Hand.h"
#include "ui/tools/ToolSettings.h"

namespace mw::test {

/// The slices of squareSnapshot's library.
constexpr int unassigned = -1;
constexpr int denim = 0;
constexpr int felt = 1;
constexpr int leather = 2;

Snapshot snapshotOf(Mesh mesh, int size = 256);

/// Two squares with UVs in the left and right halves of the mask, the second `offset` from the
/// first. Stacked, both take the left half.
Mesh twoSquares(glm::vec3 offset, bool stacked = false);

/// The base of tests that work the views. One window serves every case.
class ToolFixture : public QObject {
protected:
    using Side = PaintViews::Side;

    /// An unpainted square, and the brush with its default options.
    void startAfresh();
    void open(Snapshot snapshot);

    Toolbox& toolbox() { return Toolbox::of(m_editor->workbench()); }
    ToolSettings& settings() { return toolbox().settings(); }
    Document& document() { return m_editor->document(); }
    int steps();
    const Paint& paint() { return document().masks()[0].composite(); }
    int sliceAt(glm::vec2 uv);
    int texelsOf(int slice, const QRect& texels = {0, 0, 256, 256});

    /// A row of data for each view.
    static void bothViews();
    /// In the view that the row of data names.
    Hand hand();
    /// The brush's diameter as a share of the square's side.
    void setSize(const Hand& hand, float share);

    std::unique_ptr<Editor> m_editor;
};

} // namespace mw::test
