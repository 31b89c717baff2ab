#include "ui/look/FrameWatcher.h"

#include "ui/shell/Workbench.h"
#include "ui/widgets/Theme.h"

#include <QLabel>
#include <QToolBar>
#include <QToolButton>

namespace mw {
namespace {

constexpr int frameMilliseconds = 12;
constexpr float longestStep = 0.25f; // Seconds; so the effect resumes where it was paused.

QString symptomOf(ImportFault fault)
{
    switch (fault) {
    case ImportFault::Srgb:
        return Text::tr("With sRGB left on, whole areas take the wrong material or weight.");
    case ImportFault::Bilinear:
        return Text::tr("With bilinear filtering left on, other materials line the borders of an "
                        "index or blend mask.");
    case ImportFault::Mips:
        return Text::tr("With mips left on, other materials fringe the borders of an index or "
                        "blend mask from a distance.");
    default:
        return Text::tr("With compression left on, blocks of the wrong material appear where "
                        "several meet.");
    }
}

} // namespace

FrameWatcher::FrameWatcher(Workbench& workbench)
    : QObject(workbench.window()), m_workbench(workbench), m_triangles(plainLabel())
{
    m_triangles->setObjectName("triangleCount");
    m_triangles->setToolTip(tr("Triangles drawn, after tessellation"));
    workbench.addStatusItem(m_triangles, 70);

    m_play = workbench.addAction({.id = "view.playEffect",
                                  .text = tr("Play effect"),
                                  .menu = Menu::View,
                                  .section = 62,
                                  .icon = "look-play",
                                  .help = tr("Runs the effect's animation."),
                                  .checkable = true,
                                  .enabled = [this] { return effectMoves(); }},
                                 [this] { advanceTime(); });
    m_playButton = workbench.bar(Bar::ViewHeader).addWidget(iconButton(m_play));
    m_playButton->setVisible(false);

    m_nextFrame.setSingleShot(true);
    m_nextFrame.setInterval(frameMilliseconds);
    m_clock.start();
    connect(&m_nextFrame, &QTimer::timeout, this, &FrameWatcher::advanceTime);
    connect(&workbench.state(), &EditorState::settled, this,
            [this] { m_playButton->setVisible(effectMoves()); });
    connect(&workbench.state(), &EditorState::opened, this, [this] {
        m_triangles->clear();
        m_faultText.clear();
        m_problemText.clear();
    });
}

void FrameWatcher::report(const RenderStats& stats)
{
    if (!m_workbench.state().document()) {
        return;
    }
    if (std::exchange(m_isFirstFrame, false)) {
        m_play->setChecked(!stats.software); // There it would take all of the processor.
    }
    m_triangles->setText(stats.loading && stats.triangles == 0
                             ? tr("Loading textures…")
                             : tr("%L1 triangles").arg(stats.triangles));
    if (!stats.loading) {
        reportWrongTexels(stats.wrongTexels);
        reportProblems(stats.problems);
    }
    if (m_play->isChecked() && !m_nextFrame.isActive()) {
        m_nextFrame.start();
    }
}

bool FrameWatcher::effectMoves() const
{
    const Document* document = m_workbench.state().document();
    if (!document) {
        return false;
    }
    const Effect& effect = document->character().effect;
    return effect.projection != EffectProjection::Off && !effect.texture.isEmpty() &&
           (effect.panX != 0 || effect.panY != 0 || effect.distortion != 0);
}

void FrameWatcher::advanceTime()
{
    EditorState& state = m_workbench.state();
    if (m_play->isChecked() && effectMoves() && state.viewSettings().mode == ViewMode::Lit) {
        const float step = std::clamp(float(m_clock.restart()) / 1000, 0.001f, longestStep);
        state.changeViewSettings([&](ViewSettings& settings) { settings.time += step; });
    }
}

void FrameWatcher::reportWrongTexels(const WrongTexels& count)
{
    const ImportFault fault = m_workbench.state().viewSettings().fault;
    QString text;
    if (fault != ImportFault::None && count.total > 0) {
        text = tr("%1 Here %L2 of %L3 texels (%L4%) are wrong. Exports turn this setting off.")
                   .arg(symptomOf(fault))
                   .arg(count.wrong)
                   .arg(count.total)
                   .arg(100.0 * double(count.wrong) / double(count.total), 0, 'f', 2);
    }
    if (std::exchange(m_faultText, text) == text) {
        return;
    }
    if (text.isEmpty()) {
        m_workbench.dismiss("look.fault");
        return;
    }
    const Fix back{tr("Show the right import"), [this] { m_workbench.trigger("view.fault.none"); }};
    m_workbench.notify({text, Notice::Kind::Warning, {back}, "look.fault"});
}

void FrameWatcher::reportProblems(const std::vector<Error>& problems)
{
    QString text;
    if (problems.size() == 1) {
        text = tr("The 3D view is missing a picture. %1").arg(problems.front().message());
    } else if (!problems.empty()) {
        text = tr("The 3D view is missing %1 pictures. The first: %2")
                   .arg(QString::number(problems.size()), problems.front().message());
    }
    if (std::exchange(m_problemText, text) == text) {
        return;
    }
    if (text.isEmpty()) {
        m_workbench.dismiss("look.pictures");
        return;
    }
    const Fix again{tr("Try again"), [this] {
                        m_problemText.clear();
                        m_workbench.state().reloadTextures();
                    }};
    m_workbench.notify({text, Notice::Kind::Warning, {again}, "look.pictures"});
}

} // namespace mw
