#pragma once

#include "ui/tools/Tool.h"
#include "ui/views/PaintViews.h"

class QAction;
class QActionGroup;
class QTimer;

namespace mw {

class Readout;
class ToolSettings;

/// Holds the tools, and gives the pointer of either view to the one in hand.
class Toolbox : public QObject {
    Q_OBJECT

public:
    /// Returns true to keep a press from the tool in hand, as for one on a marker.
    using PressFilter = std::function<bool(const ToolInput&)>;

    Toolbox(Workbench& workbench, PaintViews& views);

    /// The window's; there is one once installToolsUi has run.
    static Toolbox& of(Workbench& workbench);

    Workbench& workbench() { return m_workbench; }
    PaintViews& views() { return m_views; }
    ToolSettings& settings() { return *m_settings; }

    /// Gives it a button, a menu entry, a shortcut and an options bar.
    void add(std::unique_ptr<Tool> tool);
    void choose(const QString& id);
    /// Takes up the tool that was in hand before this one.
    void choosePrevious();
    const Tool& current() const { return *m_tools[m_current].tool; }
    /// The tool in hand, if it has a size.
    void resize(float factor);
    void addPressFilter(PressFilter filter);
    bool isBusy() const { return m_gesture != nullptr; }

    /// Soon asks the tool for its marks again.
    void refresh();
    /// What a view's pixel means now. There must be a document.
    ToolInput inputAt(const Canvas& canvas, const Pointer& pointer) const;
    /// Unset unless the pointer is over surface.
    std::optional<Hit> hitUnderPointer() const;

private:
    using Side = PaintViews::Side;
    struct Entry {
        std::unique_ptr<Tool> tool;
        QAction* action = nullptr;
        QAction* options = nullptr; ///< Stands for its row in the options bar.
    };

    void listenTo(Side side);
    void press(Side side, const Pointer& pointer);
    void move(Side side, const Pointer& pointer);
    void advance(const std::function<Gesture::State(Gesture&)>& step);
    void endGesture();
    void updateInputs();
    void showMarks();
    void paint(QPainter& painter, const Canvas& canvas) const;
    bool isPicking(const Pointer& pointer) const;
    bool showsTool() const;
    bool isUsable(Side side) const;
    bool showsCharacter(Side side) const;

    Workbench& m_workbench;
    PaintViews& m_views;
    ToolSettings* m_settings;
    Readout* m_readout;
    QActionGroup* m_group;
    QTimer* m_refresh;

    std::vector<Entry> m_tools;
    size_t m_current = 0;
    size_t m_previous = 0;
    std::vector<PressFilter> m_filters;

    std::optional<Pointer> m_pointer; ///< Unset while it is over neither view.
    Side m_side = Side::Surface;
    std::unique_ptr<Gesture> m_gesture;
    Side m_gestureSide = Side::Surface;
};

} // namespace mw
