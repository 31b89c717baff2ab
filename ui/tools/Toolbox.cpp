#include "ui/tools/Toolbox.h"

#include "render/ViewSettings.h"
#include "ui/shell/Workbench.h"
#include "ui/tools/OptionsRow.h"
#include "ui/tools/Readout.h"
#include "ui/tools/Tools.h"
#include "ui/views/ViewInput.h"

#include <QActionGroup>
#include <QTimer>
#include <QToolBar>

namespace mw {
namespace {

constexpr std::array sides{PaintViews::Side::Surface, PaintViews::Side::Uv};

} // namespace

Toolbox::Toolbox(Workbench& workbench, PaintViews& views)
    : QObject(&views),
      m_workbench(workbench),
      m_views(views),
      m_settings(new ToolSettings(workbench.state(), this)),
      m_readout(new Readout),
      m_group(new QActionGroup(this)),
      m_refresh(new QTimer(this))
{
    workbench.addStatusItem(m_readout, 0);
    m_refresh->setSingleShot(true);
    connect(m_refresh, &QTimer::timeout, this, [this] {
        advance([](Gesture& gesture) {
            gesture.flush();
            return Gesture::State::Going;
        });
        m_refresh->stop();
        showMarks();
    });
    for (const Side side : sides) {
        listenTo(side);
    }
    views.addDecoration(
        [this](QPainter& painter, const Canvas& canvas) { paint(painter, canvas); });

    EditorState& state = workbench.state();
    // An edit from elsewhere has changed what the gesture started from.
    for (const auto signal :
         {&EditorState::opened, &EditorState::settled, &EditorState::reviewModeChanged}) {
        connect(&state, signal, this, [this] {
            if (m_gesture) {
                endGesture();
            }
            refresh();
        });
    }
    for (const auto signal : {&EditorState::materialChanged, &EditorState::hiddenTrianglesChanged,
                              &EditorState::activeSetChanged}) {
        connect(&state, signal, this, &Toolbox::refresh);
    }
    connect(&state, &EditorState::cameraChanged, this, [this] {
        if (m_pointer) {
            refresh();
        }
    });
    connect(&views, &PaintViews::becameReady, this, &Toolbox::refresh);
    for (const auto signal : {&EditorState::opened, &EditorState::reviewModeChanged,
                              &EditorState::viewSettingsChanged}) {
        connect(&state, signal, this, &Toolbox::updateInputs);
    }
    connect(m_settings, &ToolSettings::changed, this, &Toolbox::refresh);
}

Toolbox& Toolbox::of(Workbench& workbench)
{
    return *workbench.window()->findChild<Toolbox*>();
}

void Toolbox::add(std::unique_ptr<Tool> tool)
{
    const ToolInfo& info = tool->info();
    const bool selects = info.group == ToolGroup::Selecting;
    QAction* action =
        m_workbench.addAction({.id = "tool." + info.id,
                               .text = info.name,
                               .menu = selects ? Menu::Select : Menu::Paint,
                               .section = selects ? 30 : 10,
                               .icon = info.icon,
                               .shortcut = info.shortcut,
                               .help = info.help,
                               .needs = info.edits ? Needs::Editable : Needs::Document,
                               .checkable = true},
                              [this, id = info.id] { choose(id); });
    m_group->addAction(action);
    QToolBar& bar = m_workbench.bar(Bar::Tools);
    if (!m_tools.empty() && m_tools.back().tool->info().group != info.group) {
        bar.addSeparator();
    }
    bar.addAction(action);

    auto* row = new OptionsRow(m_workbench, *m_settings, info.name);
    tool->addOptions(*row);
    QAction* options = m_workbench.bar(Bar::ToolOptions).addWidget(row);
    options->setVisible(false);
    m_tools.push_back({std::move(tool), action, options});
}

void Toolbox::choose(const QString& id)
{
    const auto found =
        std::ranges::find(m_tools, id, [](const Entry& entry) { return entry.tool->info().id; });
    endGesture();
    m_tools[m_current].options->setVisible(false);
    if (const auto index = size_t(found - m_tools.begin());
        index != m_current && found != m_tools.end()) {
        m_previous = std::exchange(m_current, index);
    }
    m_tools[m_current].options->setVisible(true);
    m_tools[m_current].action->setChecked(true);
    updateInputs();
}

void Toolbox::choosePrevious()
{
    choose(m_tools[m_previous].tool->info().id);
}

void Toolbox::resize(float factor)
{
    m_tools[m_current].tool->resize(factor);
}

void Toolbox::addPressFilter(PressFilter filter)
{
    m_filters.push_back(std::move(filter));
}

void Toolbox::refresh()
{
    if (!m_refresh->isActive()) {
        m_refresh->start(0);
    }
}

ToolInput Toolbox::inputAt(const Canvas& canvas, const Pointer& pointer) const
{
    const EditorState& state = m_workbench.state();
    return {pointer, canvas,
            canvas.hitAt(state.document()->character(), pointer.pixel, state.hiddenTriangles())};
}

std::optional<Hit> Toolbox::hitUnderPointer() const
{
    return m_pointer && showsCharacter(m_side) ? inputAt(m_views.canvas(m_side), *m_pointer).hit
                                               : std::nullopt;
}

void Toolbox::listenTo(Side side)
{
    ViewInput& input = m_views.input(side);

    connect(&input, &ViewInput::pressed, this,
            [this, side](const Pointer& pointer) { press(side, pointer); });
    connect(&input, &ViewInput::moved, this,
            [this, side](const Pointer& pointer) { move(side, pointer); });
    connect(&input, &ViewInput::released, this, [this, side](const Pointer& pointer) {
        if (side == m_gestureSide) {
            advance([&](Gesture& gesture) {
                return gesture.release(inputAt(m_views.canvas(side), pointer));
            });
        }
    });
    connect(&input, &ViewInput::left, this, [this, side] {
        if (side == m_side) {
            m_pointer.reset();
            refresh();
        }
    });
    connect(&input, &ViewInput::clicked, this,
            [this, side](glm::vec2 pixel, Qt::MouseButton button) {
                if (button == Qt::LeftButton && !isUsable(side)) {
                    press(side, {pixel}); // For the filters, or else to be told why not.
                }
            });
    connect(&input, &ViewInput::cancelled, this, &Toolbox::endGesture);
    connect(&input, &ViewInput::confirmed, this, [this] { advance(&Gesture::confirm); });
    connect(&input, &ViewInput::steppedBack, this, [this] { advance(&Gesture::stepBack); });
    connect(&input, &ViewInput::navigated, this, [this](Navigation kind, glm::vec2 pixels) {
        if (kind == Navigation::ResizeBrush) {
            resize(zoomForDrag(pixels));
        }
    });
}

void Toolbox::press(Side side, const Pointer& pointer)
{
    move(side, pointer);
    if (m_gesture && side == m_gestureSide) {
        return;
    }
    endGesture();
    EditorState& state = m_workbench.state();
    if (!showsCharacter(side)) {
        m_workbench.showStatus(tr("A preview shape cannot be painted. Show the character again."));
        return;
    }
    m_workbench.guard([&] {
        const ToolInput input = inputAt(m_views.canvas(side), pointer);
        if (std::ranges::any_of(m_filters,
                                [&](const PressFilter& filter) { return filter(input); })) {
            return;
        }
        if (input.hit) {
            state.setActiveSet(input.hit->set);
        }
        if (isPicking(pointer)) {
            if (input.hit) {
                pickMaterial(m_workbench, *input.hit);
            }
        } else if (!current().info().edits || m_workbench.checkEditable()) {
            m_gestureSide = side;
            m_gesture = m_tools[m_current].tool->begin(input);
        }
    });
}

void Toolbox::move(Side side, const Pointer& pointer)
{
    m_side = side;
    m_pointer = pointer;
    updateInputs();
    if (side == m_gestureSide) {
        advance([&](Gesture& gesture) {
            gesture.move(inputAt(m_views.canvas(side), pointer));
            return Gesture::State::Going;
        });
    }
    refresh();
}

void Toolbox::advance(const std::function<Gesture::State(Gesture&)>& step)
{
    // Held here meanwhile, so that the gesture's own edits are not taken for someone else's.
    std::unique_ptr<Gesture> gesture = std::move(m_gesture);
    if (!gesture) {
        return;
    }
    auto state = Gesture::State::Done;
    m_workbench.guard([&] { state = step(*gesture); });
    m_gesture = std::move(gesture);
    if (state == Gesture::State::Done) {
        endGesture();
    }
    refresh();
}

void Toolbox::endGesture()
{
    refresh();
    if (!std::exchange(m_gesture, nullptr)) {
        return;
    }
    Document* document = m_workbench.state().document();
    if (document && document->snapshot() != document->committed()) {
        document->cancel();
    }
}

void Toolbox::updateInputs()
{
    // Where the tool can do nothing, as in review mode, a plain drag moves the view.
    const bool picking = m_pointer && isPicking(*m_pointer);
    for (const Side side : sides) {
        m_views.input(side).setToolsEnabled(isUsable(side));
        m_views.input(side).setCursor(!isUsable(side) ? Qt::ArrowCursor
                                      : picking       ? Qt::PointingHandCursor
                                                      : current().info().cursor);
    }
}

void Toolbox::showMarks()
{
    Marks marks;
    const std::optional<Hit> hit = m_views.isReady() ? hitUnderPointer() : std::nullopt;
    if (showsTool()) {
        marks = m_tools[m_current].tool->marks({*m_pointer, m_views.canvas(m_side), hit});
    }
    if (Document* document = m_workbench.state().document()) {
        marks.fromUv = m_side == Side::Uv;
        marks.layouts = layoutsOf(document->character());
        if (hit) {
            marks.twins = stackedTwins(document->character(), *hit);
            m_readout->showHit(*document, *hit, int(marks.twins.size()));
        }
    }
    if (!hit) {
        m_readout->setText(current().info().hint);
    }
    m_views.setMarks(marks);
    m_views.updateDecorations();
}

void Toolbox::paint(QPainter& painter, const Canvas& canvas) const
{
    const Side side = canvas.isUv() ? Side::Uv : Side::Surface;
    if (m_gesture && side == m_gestureSide) {
        m_gesture->paint(painter, canvas);
    }
    if (side == m_side && showsTool()) {
        current().paint(painter, inputAt(canvas, *m_pointer));
    }
}

bool Toolbox::isPicking(const Pointer& pointer) const
{
    return pointer.control && current().info().controlPicks && !m_gesture;
}

bool Toolbox::showsTool() const
{
    return m_pointer && isUsable(m_side) && m_views.isReady() && !isPicking(*m_pointer);
}

bool Toolbox::isUsable(Side side) const
{
    return showsCharacter(side) && (!current().info().edits || m_workbench.state().canEdit());
}

bool Toolbox::showsCharacter(Side side) const
{
    const EditorState& state = m_workbench.state();
    return state.document() &&
           (side == Side::Uv || state.viewSettings().previewMesh == PreviewMesh::Character);
}

} // namespace mw
