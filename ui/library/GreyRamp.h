#pragma once

#include <QWidget>

namespace mw {

class EditorState;

/// The mask's greys from black to white, cut into the library's N buckets, each with its
/// material's swatch beneath. A click chooses the material.
class GreyRamp : public QWidget {
    Q_OBJECT

public:
    explicit GreyRamp(EditorState& state);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    int sliceAt(int x) const;

    EditorState& m_state;
};

} // namespace mw
