#pragma once

#include "ui/views/Marks.h"
#include "ui/views/Pointer.h"

namespace mw {

class OptionsRow;

/// One sample of the pointer, with what lies under it.
struct ToolInput : Pointer {
    Canvas canvas;
    std::optional<Hit> hit;
};

/// One use of a tool, from the press to its single undo step. It ends when it says so, or when it
/// is destroyed; whatever it previewed and did not commit is then withdrawn. Any call may throw
/// Error, which ends it too. Its inputs all come from the view that it began in.
class Gesture {
public:
    enum class State { Going, Done };

    virtual ~Gesture() = default;

    /// For every sample, so it should only take note.
    virtual void move(const ToolInput& input) = 0;
    /// Once the samples that were waiting have arrived: the time to preview.
    virtual void flush() {}
    virtual State release(const ToolInput& input) = 0;

    // For a gesture that outlasts a release.
    virtual State confirm() { return State::Going; }
    virtual State stepBack() { return State::Going; }

    /// Draws over its view.
    virtual void paint(QPainter&, const Canvas&) const {}
};

/// The tool bar has a line between groups.
enum class ToolGroup { Painting, Selecting, Other };

struct ToolInfo {
    QString id; ///< Its action is "tool.<id>".
    QString name;
    QString icon;
    QString shortcut;
    QString help; ///< One sentence, for the tooltip.
    QString hint; ///< Its modifier keys, for the status bar.
    ToolGroup group = ToolGroup::Other;
    bool edits = true;         ///< If so, it is disabled in review mode.
    bool controlPicks = false; ///< Ctrl-click picks a material instead.
    Qt::CursorShape cursor = Qt::CrossCursor;
};

/// Something to do with the pointer. To add one, pass it to Toolbox::add.
class Tool {
public:
    explicit Tool(ToolInfo info) : m_info(std::move(info)) {}
    virtual ~Tool() = default;

    const ToolInfo& info() const { return m_info; }

    /// Fills the bar that shows while the tool is in hand. Called once.
    virtual void addOptions(OptionsRow&) {}
    /// At a press. Null if there is nothing more to do. May throw Error.
    virtual std::unique_ptr<Gesture> begin(const ToolInput& input) = 0;
    /// What to show on the character; asked during gestures too.
    virtual Marks marks(const ToolInput&) { return {}; }
    /// Makes it larger or smaller, if it has a size.
    virtual void resize(float /*factor*/) {}
    /// Draws over the view that the pointer is in.
    virtual void paint(QPainter&, const ToolInput&) const {}

private:
    ToolInfo m_info;
};

} // namespace mw
