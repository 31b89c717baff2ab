#include "ui/shell/Workbench.h"
#include "ui/tools/LiveStroke.h"
#include "ui/tools/OptionsRow.h"
#include "ui/tools/PenPath.h"
#include "ui/tools/Toolbox.h"
#include "ui/tools/Tools.h"
#include "ui/widgets/SliderField.h"

#include <QPainter>
#include <QPainterPath>

namespace mw {
namespace {

/// Where the last stroke ended, for Shift-click to go on from.
struct LineStart {
    glm::vec3 anchor{0};
    int set = -1; ///< As the canvas's, and so -1 for the 3D view.
};

ToolInfo infoOf(BrushKind kind)
{
    const QString hint =
        Text::tr("Shift-click: line   Ctrl-click: pick   [ ]: size   V: material colours");
    switch (kind) {
    case BrushKind::Brush:
        return {.id = "brush",
                .name = Text::tr("Brush"),
                .icon = "tool-brush",
                .shortcut = "B",
                .help = Text::tr("Paint the current material."),
                .hint = hint,
                .group = ToolGroup::Painting,
                .controlPicks = true};
    case BrushKind::Pencil:
        return {.id = "pencil",
                .name = Text::tr("Pencil"),
                .icon = "tool-pencil",
                .shortcut = "N",
                .help = Text::tr("Paint whole texels, with no soft edge."),
                .hint = hint,
                .group = ToolGroup::Painting,
                .controlPicks = true};
    case BrushKind::Eraser:
        break;
    }
    return {.id = "eraser",
            .name = Text::tr("Eraser"),
            .icon = "tool-eraser",
            .shortcut = "E",
            .help = Text::tr("Take paint off the active layer."),
            .hint = hint,
            .group = ToolGroup::Painting,
            .controlPicks = true};
}

class BrushTool : public Tool {
public:
    BrushTool(Toolbox& toolbox, BrushKind kind)
        : Tool(infoOf(kind)), m_toolbox(toolbox), m_state(toolbox.workbench().state()), m_kind(kind)
    {
        QObject::connect(&m_state, &EditorState::opened, &toolbox, [this] { m_lineStart.reset(); });
    }

    void addOptions(OptionsRow& row) override;
    std::unique_ptr<Gesture> begin(const ToolInput& input) override;
    Marks marks(const ToolInput& input) override;
    void resize(float factor) override;
    void paint(QPainter& painter, const ToolInput& input) const override;

private:
    class Drag;

    const ToolOptions& options() const { return m_toolbox.settings().options(); }
    const Character& character() const { return m_state.document()->character(); }
    bool isPencil() const { return m_kind == BrushKind::Pencil; }
    float hardness() const { return isPencil() ? 1 : options().hardness; }
    float radiusAt(const ToolInput& input) const;
    glm::vec2 snapped(const Canvas& canvas, glm::vec2 pixel) const;
    std::optional<glm::vec2> lineStartFor(const ToolInput& input) const;
    /// The input as it is where the brush is, which a stabiliser holds back.
    ToolInput atTip(const ToolInput& input) const;

    Toolbox& m_toolbox;
    EditorState& m_state;
    BrushKind m_kind;
    std::optional<LineStart> m_lineStart;
    const PenPath* m_path = nullptr; ///< Of the drag in progress.
};

class BrushTool::Drag : public Gesture {
public:
    Drag(BrushTool& tool, const ToolInput& press, const Brush& brush)
        : m_tool(tool),
          m_canvas(press.canvas),
          m_stroke(tool.m_toolbox, m_canvas.beginStroke(tool.m_state.document()->snapshot(),
                                                        tool.m_toolbox.settings().reach(), brush)),
          m_path(feelFor(press), press),
          m_lineFrom(tool.lineStartFor(press)),
          m_label(
              brush.ink.material.isNull()
                  ? Text::tr("Erase")
                  : Text::tr("Paint %1")
                        .arg(tool.m_state.document()->snapshot().materialName(brush.ink.material)))
    {
        tool.m_path = &m_path;
    }

    ~Drag() override { m_tool.m_path = nullptr; }

    void move(const ToolInput& input) override { m_path.move(input); }

    void flush() override
    {
        takePoints();
        m_stroke.showProgress();
    }

    State release(const ToolInput& input) override
    {
        m_path.release(input);
        takePoints();
        m_stroke.showAll();
        const ToolInput end = m_tool.atTip(input);
        m_tool.m_lineStart = {m_canvas.anchorAt(end.pixel, end.hit), m_canvas.set()};
        m_tool.m_state.document()->commit(m_label);
        return State::Done;
    }

private:
    void takePoints()
    {
        std::vector<StrokePoint> points = m_path.take();
        if (m_lineFrom && !points.empty()) {
            points.insert(points.begin(),
                          {*m_lineFrom, points.front().radius, points.front().strength});
            m_lineFrom.reset();
        }
        for (StrokePoint& point : points) {
            point.position = m_tool.snapped(m_canvas, point.position);
            m_stroke.add(m_canvas.toStroke(point));
        }
    }

    PenPath::Feel feelFor(const ToolInput& press) const
    {
        // A line is even: the first touch of a pen is too light to draw all of it with.
        const bool even = m_tool.isPencil() || m_tool.lineStartFor(press);
        const ToolOptions& options = m_tool.options();
        return {m_tool.radiusAt(press), options.stabiliser, options.pressureToSize && !even,
                options.pressureToOpacity && !even};
    }

    BrushTool& m_tool;
    Canvas m_canvas;
    LiveStroke m_stroke;
    PenPath m_path;
    std::optional<glm::vec2> m_lineFrom;
    QString m_label;
};

void BrushTool::addOptions(OptionsRow& row)
{
    SliderField* size =
        isPencil()
            ? row.addSlider(Text::tr("Texels"), &ToolOptions::pencilSize, 1,
                            ToolOptions::largestPencil,
                            Text::tr("The pencil's width in texels of the mask."))
            : row.addSlider(
                  Text::tr("Size"), &ToolOptions::size, 1, ToolOptions::largestSize,
                  Text::tr("The brush's width on the screen. Ctrl + right-drag sets it too."));
    size->setLogarithmic();
    size->setDecimals(0);
    if (!isPencil()) {
        size->setUnit(Text::tr("px"));
        row.addSlider(Text::tr("Hardness"), &ToolOptions::hardness, 0, 1,
                      Text::tr("The share of the radius that paints at full strength."))
            ->setPercent();
        row.addOpacity();
    }
    row.addSlider(Text::tr("Stabiliser"), &ToolOptions::stabiliser, 0, 100,
                  Text::tr("Pixels that the brush trails behind the pointer, for a steady line."))
        ->setDecimals(0);
    if (!isPencil()) {
        row.addActions({"paint.pressureSize", "paint.pressureOpacity"});
    }
    row.addSeparator();
    row.addMirror();
    row.addSeparator();
    row.addActions({"paint.occlusion", "paint.backFaces", "paint.stayInIsland"});
    row.addOnlyOver();
}

std::unique_ptr<Gesture> BrushTool::begin(const ToolInput& input)
{
    Brush brush{m_toolbox.settings().ink(m_kind == BrushKind::Eraser || input.eraserEnd),
                hardness(), isPencil(), options().stayInIsland, options().mirror()};
    if (isPencil()) {
        brush.ink.opacity = 1;
    }
    return std::make_unique<Drag>(*this, input, brush);
}

Marks BrushTool::marks(const ToolInput& input)
{
    const ToolInput tip = atTip(input);
    Marks marks;
    if (tip.hit) {
        const float radius = radiusAt(tip) / tip.canvas.pixelsPerMetre(character(), *tip.hit);
        for (const SurfacePoint& point : options().mirror().twins(
                 *character().surface, tip.hit->point, m_state.hiddenTriangles())) {
            marks.rings.push_back({hitOf(character(), point), radius, hardness()});
        }
    }
    return marks;
}

void BrushTool::resize(float factor)
{
    ToolSettings& settings = m_toolbox.settings();
    if (isPencil()) {
        settings.set(&ToolOptions::pencilSize, std::clamp(options().pencilSize * factor * factor,
                                                          1.0f, ToolOptions::largestPencil));
    } else {
        settings.set(&ToolOptions::size,
                     std::clamp(options().size * factor, 1.0f, ToolOptions::largestSize));
    }
}

void BrushTool::paint(QPainter& painter, const ToolInput& input) const
{
    const ToolInput tip = atTip(input);
    const glm::vec2 center = snapped(tip.canvas, tip.pixel);
    if (const auto from = m_path ? std::optional(input.pixel) : lineStartFor(input)) {
        QPainterPath line(toPoint(*from));
        line.lineTo(toPoint(tip.pixel));
        drawGuide(painter, line, Qt::DashLine);
    }
    // On the surface the renderer's ring follows the folds, and this one shows the reach past them.
    const bool hasOther = !tip.canvas.isUv() && tip.hit;
    drawRing(painter, center, glm::mat2(radiusAt(tip)), hasOther ? 1 : hardness(),
             hasOther ? 0.22f : 1);
}

float BrushTool::radiusAt(const ToolInput& input) const
{
    return isPencil() ? std::round(options().pencilSize) / 2 *
                            input.canvas.pixelsPerTexel(character(), input.hit)
                      : options().size / 2;
}

glm::vec2 BrushTool::snapped(const Canvas& canvas, glm::vec2 pixel) const
{
    if (!isPencil() || !canvas.isUv()) {
        return pixel;
    }
    // An odd width is centred on a texel, and an even one on a corner.
    const auto size = float(character().sets[size_t(canvas.set())].size());
    const glm::vec2 texels = canvas.frame().toUv(pixel) * size;
    const bool odd = std::lround(options().pencilSize) % 2 == 1;
    return canvas.frame().toPixel((odd ? glm::floor(texels) + 0.5f : glm::round(texels)) / size);
}

std::optional<glm::vec2> BrushTool::lineStartFor(const ToolInput& input) const
{
    return input.shift && m_lineStart && m_lineStart->set == input.canvas.set()
               ? input.canvas.pixelOf(m_lineStart->anchor)
               : std::nullopt;
}

ToolInput BrushTool::atTip(const ToolInput& input) const
{
    if (!m_path || m_path->tip() == input.pixel) {
        return input;
    }
    Pointer tip = input;
    tip.pixel = m_path->tip();
    return m_toolbox.inputAt(input.canvas, tip);
}

} // namespace

std::unique_ptr<Tool> makeBrushTool(Toolbox& toolbox, BrushKind kind)
{
    return std::make_unique<BrushTool>(toolbox, kind);
}

} // namespace mw
