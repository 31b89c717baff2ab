#include "ui/shell/LongEdit.h"
#include "ui/shell/Workbench.h"
#include "ui/tools/OptionsRow.h"
#include "ui/tools/Selecting.h"
#include "ui/tools/Toolbox.h"
#include "ui/tools/Tools.h"

#include <QPainter>
#include <QPainterPath>

namespace mw {
namespace {

constexpr float closingDistance = 7; ///< Pixels from a polygon's first or last corner.
constexpr float lassoStep = 2;

/// Draws a closed outline, and selects what it holds.
class Outline : public Gesture {
public:
    Outline(Toolbox& toolbox, OutlineKind kind, const ToolInput& press)
        : m_toolbox(toolbox),
          m_kind(kind),
          m_mode(selectionModeFor(press, toolbox.settings().options())),
          m_side(press.canvas.isUv() ? PaintViews::Side::Uv : PaintViews::Side::Surface),
          m_pointer(press.pixel)
    {
        addCorner(press);
    }

    void move(const ToolInput& input) override
    {
        m_pointer = input.pixel;
        if (m_kind == OutlineKind::Lasso && !isNear(input, m_corners.back(), lassoStep)) {
            addCorner(input);
        }
    }

    State release(const ToolInput& input) override
    {
        move(input);
        if (m_kind != OutlineKind::Polygon) {
            return finish(outlineIn(input.canvas));
        }
        if (!isNear(input, m_corners.front(), closingDistance) &&
            !isNear(input, m_corners.back(), closingDistance)) {
            addCorner(input);
            return State::Going;
        }
        return m_corners.size() >= 3 ? confirm() : State::Going;
    }

    State confirm() override
    {
        if (m_kind != OutlineKind::Polygon) {
            return State::Going;
        }
        std::vector<glm::vec2> outline = outlineIn(m_toolbox.views().canvas(m_side));
        outline.pop_back();
        return finish(outline);
    }

    State stepBack() override
    {
        if (m_kind == OutlineKind::Polygon) {
            m_corners.pop_back();
        }
        return m_corners.empty() ? State::Done : State::Going;
    }

    void paint(QPainter& painter, const Canvas& canvas) const override
    {
        QPolygonF polygon;
        for (const glm::vec2 corner : outlineIn(canvas)) {
            polygon.push_back(toPoint(corner));
        }
        QPainterPath path;
        path.addPolygon(polygon);
        path.closeSubpath();
        painter.fillPath(path, QColor(255, 255, 255, 24));
        drawGuide(painter, path, Qt::DashLine);
        if (m_kind == OutlineKind::Polygon) {
            drawRing(painter, toVector(polygon.front()), glm::mat2(closingDistance - 2), 1);
        }
    }

private:
    void addCorner(const ToolInput& input)
    {
        m_corners.push_back(input.canvas.anchorAt(input.pixel, input.hit));
    }

    static bool isNear(const ToolInput& input, glm::vec3 corner, float distance)
    {
        const auto pixel = input.canvas.pixelOf(corner);
        return pixel && glm::distance(*pixel, input.pixel) < distance;
    }

    /// In pixels; never empty, since the pointer is a corner too.
    std::vector<glm::vec2> outlineIn(const Canvas& canvas) const
    {
        std::vector<glm::vec2> outline;
        for (const glm::vec3 corner : m_corners) {
            if (const auto pixel = canvas.pixelOf(corner)) {
                outline.push_back(*pixel);
            }
        }
        outline.push_back(m_pointer);
        if (m_kind == OutlineKind::Rectangle) {
            const glm::vec2 first = outline.front();
            return {first, {m_pointer.x, first.y}, m_pointer, {first.x, m_pointer.y}};
        }
        return outline;
    }

    State finish(const std::vector<glm::vec2>& outline)
    {
        const bool isClick = outline.size() < 3 ||
                             std::ranges::all_of(
                                 outline,
                                 [&](glm::vec2 corner) {
                                     return glm::distance(corner, outline.front()) <= clickSlack;
                                 });
        if (!isClick) {
            editPromptly(m_toolbox.workbench(), Text::tr("Select"),
                         [outline, canvas = m_toolbox.views().canvas(m_side),
                          reach = m_toolbox.settings().reach(), mode = m_mode](Snapshot& snapshot) {
                             select(snapshot.character,
                                    canvas.enclosed(snapshot.character, outline, reach), mode);
                         });
        } else if (m_mode == SelectionMode::Replace) {
            m_toolbox.workbench().edit(Text::tr("Select none"), [](Snapshot& snapshot) {
                clearSelection(snapshot.character);
            });
        }
        return State::Done;
    }

    Toolbox& m_toolbox;
    OutlineKind m_kind;
    SelectionMode m_mode;
    PaintViews::Side m_side;
    std::vector<glm::vec3> m_corners; ///< Anchors, so the view may move between a polygon's clicks.
    glm::vec2 m_pointer;
};

ToolInfo infoOf(OutlineKind kind)
{
    const QString hint = Text::tr("Shift: add   Ctrl: subtract   Click: select none   Esc: cancel");
    switch (kind) {
    case OutlineKind::Rectangle:
        return {.id = "rectangle",
                .name = Text::tr("Rectangle"),
                .icon = "tool-rectangle",
                .shortcut = "R",
                .help = Text::tr("Drag a box to keep painting inside it."),
                .hint = hint,
                .group = ToolGroup::Selecting};
    case OutlineKind::Lasso:
        return {.id = "lasso",
                .name = Text::tr("Lasso"),
                .icon = "tool-lasso",
                .shortcut = "L",
                .help = Text::tr("Draw round an area to keep painting inside it."),
                .hint = hint,
                .group = ToolGroup::Selecting};
    case OutlineKind::Polygon:
        break;
    }
    return {.id = "polygon",
            .name = Text::tr("Polygon lasso"),
            .icon = "tool-polygon",
            .shortcut = "Shift+L",
            .help = Text::tr("Click the corners of an area to keep painting inside it."),
            .hint = Text::tr("Enter or double-click: close   Backspace: last corner   Esc: cancel"),
            .group = ToolGroup::Selecting};
}

class OutlineTool : public Tool {
public:
    OutlineTool(Toolbox& toolbox, OutlineKind kind)
        : Tool(infoOf(kind)), m_toolbox(toolbox), m_kind(kind)
    {
    }

    void addOptions(OptionsRow& row) override
    {
        row.addSelectionMode();
        row.addSeparator();
        row.addActions({"paint.occlusion", "paint.backFaces"});
        row.addSeparator();
        row.addActions({"paint.fillSelection", "paint.eraseSelection"});
    }

    std::unique_ptr<Gesture> begin(const ToolInput& input) override
    {
        return std::make_unique<Outline>(m_toolbox, m_kind, input);
    }

private:
    Toolbox& m_toolbox;
    OutlineKind m_kind;
};

} // namespace

std::unique_ptr<Tool> makeOutlineTool(Toolbox& toolbox, OutlineKind kind)
{
    return std::make_unique<OutlineTool>(toolbox, kind);
}

} // namespace mw
