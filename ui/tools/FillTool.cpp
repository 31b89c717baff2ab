#include "ui/shell/LongEdit.h"
#include "ui/shell/Workbench.h"
#include "ui/tools/FillCatch.h"
#include "ui/tools/OptionsRow.h"
#include "ui/tools/Selecting.h"
#include "ui/tools/Toolbox.h"
#include "ui/tools/Tools.h"
#include "ui/widgets/SliderField.h"
#include "ui/widgets/Theme.h"

#include <QLabel>

namespace mw {
namespace {

constexpr float dragStep = 2; ///< Pixels between the places that a drag takes.

std::vector<OptionsRow::Choice> ruleChoices()
{
    return {
        {"fill-triangle", Text::tr("Triangle"), Text::tr("One triangle.")},
        {"fill-polygon", Text::tr("Polygon"),
         Text::tr("One face as it was modelled, such as a quad.")},
        {"fill-angle", Text::tr("Angle"), Text::tr("Faces up to the next crease.")},
        {"fill-island", Text::tr("UV island"), Text::tr("One piece of the unwrap.")},
        {"fill-part", Text::tr("Part"), Text::tr("All that is joined in space.")},
        {"fill-material", Text::tr("Mesh material"),
         Text::tr("All faces with the same material in the mesh's file.")},
        {"fill-region", Text::tr("Painted region"),
         Text::tr("One patch of a material, or of unassigned surface.")},
        {"fill-color", Text::tr("Similar colour"), Text::tr("One patch of the base colour map.")},
    };
}

/// Takes surface by one of the fill rules, to paint it or to select it.
class FillTool : public Tool {
public:
    enum class Purpose { Paint, Select };

    FillTool(Toolbox& toolbox, Purpose purpose, ToolInfo info)
        : Tool(std::move(info)),
          m_toolbox(toolbox),
          m_workbench(toolbox.workbench()),
          m_purpose(purpose)
    {
        const auto forgetHover = [this] {
            if (!m_dragging) {
                forget();
            }
        };
        QObject::connect(&m_workbench.state(), &EditorState::changed, &toolbox, forgetHover);
        QObject::connect(&m_workbench.state(), &EditorState::hiddenTrianglesChanged, &toolbox,
                         forgetHover);
        QObject::connect(&toolbox.settings(), &ToolSettings::changed, &toolbox, forgetHover);
    }

    void addOptions(OptionsRow& row) override;
    std::unique_ptr<Gesture> begin(const ToolInput& input) override;
    Marks marks(const ToolInput& input) override;

private:
    class Drag;

    const Snapshot& snapshot() const { return m_workbench.state().document()->snapshot(); }
    bool erases(const Pointer& pointer) const
    {
        return pointer.eraserEnd || m_toolbox.settings().options().fillErases;
    }
    bool canTake(const std::optional<Hit>& hit) const;
    void forget();
    void floodInBackground();

    Toolbox& m_toolbox;
    Workbench& m_workbench;
    Purpose m_purpose;
    bool m_dragging = false;
    FillCatch m_catch; ///< Of the drag in progress, or else of the pointer's place.
    std::optional<glm::vec3> m_hovered;
    int m_generation = 0; ///< Tells a flood that ends late that nobody wants it.
};

class FillTool::Drag : public Gesture {
public:
    Drag(FillTool& tool, const ToolInput& press)
        : m_tool(tool), m_rule(tool.m_toolbox.settings().fillRule()), m_last(press.pixel)
    {
        const ToolSettings& settings = tool.m_toolbox.settings();
        if (tool.m_purpose == Purpose::Paint) {
            m_ink = settings.ink(tool.erases(press));
        }
        m_mode = selectionModeFor(press, settings.options());
        // A flood depends on the very texel that it starts from, but the one on show is the
        // promise.
        if (!press.hit || !tool.m_catch.has(*press.hit) || takesTriangles(m_rule.by)) {
            tool.forget();
        }
        tool.m_dragging = true;
        take(press.hit);
    }

    ~Drag() override
    {
        m_tool.m_dragging = false;
        m_tool.forget();
    }

    void move(const ToolInput& input) override
    {
        const int steps = int(glm::distance(m_last, input.pixel) / dragStep);
        for (int step = 1; step <= steps; ++step) {
            const Pointer along{glm::mix(m_last, input.pixel, float(step) / float(steps))};
            take(m_tool.m_toolbox.inputAt(input.canvas, along).hit);
        }
        m_last = steps > 0 ? input.pixel : m_last;
    }

    void flush() override
    {
        if (std::exchange(m_grown, false)) {
            m_tool.floodInBackground();
        }
    }

    State release(const ToolInput& input) override
    {
        move(input);
        const QString label =
            !m_ink ? Text::tr("Select")
            : m_ink->material.isNull()
                ? Text::tr("Erase")
                : Text::tr("Fill with %1").arg(m_tool.snapshot().materialName(m_ink->material));
        const auto edit = [taken = m_tool.m_catch, rule = m_rule, ink = m_ink,
                           mode = m_mode](Snapshot& snapshot) {
            const Region region = taken.region(snapshot, rule);
            ink ? paintRegion(snapshot, region, *ink) : select(snapshot.character, region, mode);
        };
        if (m_tool.m_catch.waiting.empty()) {
            editPromptly(m_tool.m_workbench, label, edit);
        } else {
            editInBackground(m_tool.m_workbench, label, edit);
        }
        return State::Done;
    }

private:
    void take(const std::optional<Hit>& hit)
    {
        if (m_tool.canTake(hit) && !m_tool.m_catch.has(*hit)) {
            m_grown = true;
            m_tool.m_catch.add(*m_tool.snapshot().character.surface, *hit, m_rule);
        }
    }

    FillTool& m_tool;
    FillRule m_rule;
    std::optional<Ink> m_ink; ///< Unset when selecting.
    SelectionMode m_mode;
    glm::vec2 m_last;
    bool m_grown = false;
};

void FillTool::addOptions(OptionsRow& row)
{
    row.addChoices(&ToolOptions::fillBy, ruleChoices());
    QLabel* name = plainLabel();
    name->setFixedWidth(96);
    row.add(name);
    row.addSeparator();
    row.addMirror();
    row.addSeparator();
    if (m_purpose == Purpose::Paint) {
        row.addActions({"paint.fillErases"});
        row.addOpacity();
        row.addOnlyOver();
    } else {
        row.addSelectionMode();
    }
    SliderField* angle =
        row.addSlider(Text::tr("Angle"), &ToolOptions::angle, 1, 120,
                      Text::tr("The sharpest bend between two faces that the fill goes round."));
    angle->setDecimals(0);
    angle->setUnit("°");
    SliderField* tolerance =
        row.addSlider(Text::tr("Tolerance"), &ToolOptions::tolerance, 0, 1,
                      Text::tr("How far a base colour may differ from the one clicked."));
    tolerance->setPercent();
    row.follow([=](const ToolOptions& options) {
        name->setText(ruleChoices()[size_t(options.fillBy)].name);
        angle->setVisible(options.fillBy == FillBy::Angle);
        tolerance->setVisible(options.fillBy == FillBy::Color);
    });
}

std::unique_ptr<Gesture> FillTool::begin(const ToolInput& input)
{
    return std::make_unique<Drag>(*this, input);
}

Marks FillTool::marks(const ToolInput& input)
{
    if (!m_dragging && !canTake(input.hit)) {
        return {};
    }
    if (!m_dragging && m_hovered != input.hit->point.position) {
        const FillRule rule = m_toolbox.settings().fillRule();
        // Elsewhere on the same triangles, only a mirror could change what is taken.
        if (!m_catch.has(*input.hit) || (takesTriangles(rule.by) && glm::any(rule.mirror.axes))) {
            forget();
            m_hovered = input.hit->point.position;
            m_catch.add(*snapshot().character.surface, *input.hit, rule);
            floodInBackground();
        }
    }
    Marks marks{.triangles = m_catch.triangles, .region = m_catch.flooded};
    const Material* material = snapshot().library->find(m_workbench.state().material());
    if (m_purpose == Purpose::Select) {
        marks.tint = theme::accent;
    } else if (material && !erases(input)) {
        marks.tint =
            QColor(material->swatch.r, material->swatch.g, material->swatch.b).lighter(130);
    }
    return marks;
}

bool FillTool::canTake(const std::optional<Hit>& hit) const
{
    return hit && hit->set >= 0 && snapshot().character.sets[size_t(hit->set)].isActive();
}

void FillTool::forget()
{
    m_catch = {};
    m_hovered.reset();
    ++m_generation;
}

void FillTool::floodInBackground()
{
    if (m_catch.waiting.empty()) {
        return;
    }
    const auto explain = [this](const Error& error) { m_workbench.showStatus(error.cause()); };
    m_workbench.runInBackground(
        {.key = "tools.flood", .onError = explain},
        [this, taken = m_catch, snapshot = snapshot(), rule = m_toolbox.settings().fillRule(),
         generation = m_generation](const Progress&) mutable {
            taken.flood(snapshot, rule);
            return [this, flooded = taken.flooded, generation] {
                if (generation == m_generation) {
                    m_catch.flooded = flooded;
                    std::erase_if(m_catch.waiting,
                                  [this](const Hit& hit) { return m_catch.has(hit); });
                    m_toolbox.refresh();
                }
            };
        });
}

} // namespace

std::unique_ptr<Tool> makeFillTool(Toolbox& toolbox)
{
    return std::make_unique<FillTool>(
        toolbox, FillTool::Purpose::Paint,
        ToolInfo{.id = "fill",
                 .name = Text::tr("Fill"),
                 .icon = "tool-fill",
                 .shortcut = "G",
                 .help = Text::tr("Paint a face, an island, a part or a patch with one click."),
                 .hint = Text::tr(
                     "Drag: take many   Shift+G: next rule   Ctrl-click: pick   Esc: cancel"),
                 .group = ToolGroup::Painting,
                 .controlPicks = true});
}

std::unique_ptr<Tool> makeWandTool(Toolbox& toolbox)
{
    return std::make_unique<FillTool>(
        toolbox, FillTool::Purpose::Select,
        ToolInfo{.id = "wand",
                 .name = Text::tr("Wand"),
                 .icon = "tool-wand",
                 .shortcut = "W",
                 .help = Text::tr("Select a face, an island, a part or a patch with one click."),
                 .hint =
                     Text::tr("Drag: take many   Shift: add   Ctrl: subtract   Shift+G: next rule"),
                 .group = ToolGroup::Selecting});
}

} // namespace mw
