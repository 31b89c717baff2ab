#pragma once

#include "ui/views/Tints.h"
#include "ui/views/UvPicture.h"
#include "ui/views/ViewInput.h"

#include <QWidget>

namespace mw {

class EditorState;
class Workbench;

/// The active texture set, flat. Needs no OpenGL.
class UvView : public QWidget {
    Q_OBJECT

public:
    using Decoration = std::function<void(QPainter&, const Canvas&)>;

    explicit UvView(Workbench& workbench);

    ViewInput& input() { return *m_input; }
    Canvas canvas() const;
    const UvLook& look() const { return m_look; }
    void setLook(const UvLook& look);

    /// The whole mask, and again at each resize until the view is moved.
    void frameAll();
    /// `side` is in UV units.
    void frameSquare(glm::vec2 middle, float side);

    void setMarks(const Marks& marks);
    void addDecoration(Decoration decoration);

signals:
    void lookChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// What a sheet is made from.
    struct SheetSource {
        std::shared_ptr<const UvLayout> layout;
        std::vector<BaseMaps> baseMaps;
        TriangleFlags hidden;

        bool operator==(const SheetSource&) const = default;
    };

    void navigate(Navigation kind, glm::vec2 pixels);
    void moved();
    void followDocument();
    void updateSheet();
    void updateTints();
    UvPicture::Stage stage() const;
    const BakedMask& bakedMask() const;
    QRect fromDevice(const QRect& pixels) const;
    UvFrame deviceFrame() const;
    void drawTexelGrid(QPainter& painter, int size) const;
    void drawRings(QPainter& painter, const Character& character) const;

    Workbench& m_workbench;
    EditorState& m_state;
    ViewInput* m_input;
    UvFrame m_frame;
    bool m_framed = true;
    glm::vec2 m_grabbed{0}; ///< The pixel where navigation began.
    UvLook m_look;

    SheetSource m_sheetSource;
    std::shared_ptr<const UvSheet> m_sheet; ///< Null until the first is ready.
    UvPicture m_picture;

    Marks m_marks;
    TintGatherer m_gatherer;
    Overlays m_tints;
    QImage m_tintPicture;
    std::optional<UvFrame> m_tintFrame; ///< What m_tintPicture is for; unset if it is out of date.
    std::vector<Decoration> m_decorations;
};

} // namespace mw
