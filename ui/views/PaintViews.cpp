#include "ui/views/PaintViews.h"

#include "core/paint/WarmUp.h"
#include "ui/shell/Workbench.h"
#include "ui/views/EditorViewport.h"
#include "ui/views/UvHeader.h"
#include "ui/views/UvView.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QSplitter>
#include <QToolBar>

namespace mw {
namespace {

constexpr int headerHeight = 34;

QWidget* paneOf(QWidget* header, QWidget* view)
{
    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    header->setFixedHeight(headerHeight);
    header->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    layout->addWidget(header);
    layout->addWidget(view, 1);
    header->show();
    return pane;
}

} // namespace

PaintViews::PaintViews(Workbench& workbench)
    : m_workbench(workbench),
      m_surfaceView(new EditorViewport(workbench)),
      m_uvView(new UvView(workbench)),
      m_surfacePane(paneOf(&workbench.bar(Bar::ViewHeader), m_surfaceView)),
      m_uvPane(paneOf(makeUvHeader(workbench, *m_uvView), m_uvView))
{
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_surfacePane);
    splitter->addWidget(m_uvPane);
    splitter->setSizes({10000, 10000});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);

    addLayoutActions();
    addCameraActions();
    connect(&workbench.state(), &EditorState::opened, this, [this] { m_prepared.clear(); });
    connect(&workbench.state(), &EditorState::changed, this, &PaintViews::prepare);
}

Viewport& PaintViews::viewport()
{
    return *m_surfaceView;
}

QWidget& PaintViews::widget(Side side)
{
    return side == Side::Uv ? static_cast<QWidget&>(*m_uvView) : *m_surfaceView;
}

ViewInput& PaintViews::input(Side side)
{
    return side == Side::Uv ? m_uvView->input() : m_surfaceView->input();
}

Canvas PaintViews::canvas(Side side) const
{
    return side == Side::Uv ? m_uvView->canvas() : Canvas(m_surfaceView->camera());
}

void PaintViews::setMarks(const Marks& marks)
{
    m_surfaceView->setMarks(marks);
    m_uvView->setMarks(marks);
}

void PaintViews::addDecoration(const Decoration& decoration)
{
    m_uvView->addDecoration(decoration);
    m_surfaceView->addDecoration([decoration](QPainter& painter, const Camera& camera) {
        decoration(painter, Canvas(camera));
    });
}

void PaintViews::updateDecorations()
{
    m_surfaceView->updateDecorations();
    m_uvView->update();
}

void PaintViews::addLayoutActions()
{
    auto* group = new QActionGroup(this);
    const auto add = [&](const QString& id, const QString& text, const QString& key, bool surface,
                         bool uv) {
        return group->addAction(
            m_workbench.addAction({.id = id,
                                   .text = text,
                                   .menu = Menu::View,
                                   .section = 5,
                                   .shortcut = key,
                                   .help = tr("Choose which views fill the window."),
                                   .checkable = true},
                                  [this, surface, uv] {
                                      m_surfacePane->setVisible(surface);
                                      m_uvPane->setVisible(uv);
                                  }));
    };
    add("view.both", tr("3D and UV views"), "F1", true, true)->setChecked(true);
    add("view.surface", tr("3D view only"), "F2", true, false);
    add("view.uv", tr("UV view only"), "F3", false, true);
}

void PaintViews::addCameraActions()
{
    m_workbench.addAction(
        {.id = "view.frame",
         .text = tr("Frame"),
         .menu = Menu::View,
         .section = 10,
         .icon = "view-frame",
         .shortcut = "F",
         .help = tr("Fit everything into the view under the pointer, or into both.")},
        [this] {
            if (!m_uvView->underMouse()) {
                m_surfaceView->frameShown(Viewport::Travel::Fly);
            }
            if (!m_surfaceView->underMouse()) {
                m_uvView->frameAll();
            }
        });

    const auto add = [this](const QString& id, const QString& text, const QString& key,
                            const std::function<void(Camera&)>& change, bool checkable = false) {
        return m_workbench.addAction(
            {.id = id,
             .text = text,
             .menu = Menu::View,
             .section = 10,
             .submenu = tr("Camera"),
             .shortcut = key,
             .help = checkable ? tr("Show the 3D view without perspective.")
                               : tr("Look at the character from this side."),
             .checkable = checkable},
            [this, change, checkable] {
                Camera camera = m_surfaceView->camera();
                change(camera);
                m_surfaceView->setCamera(camera, checkable ? Viewport::Travel::Jump
                                                           : Viewport::Travel::Fly);
            });
    };
    const auto along = [](AxisView view) {
        return [view](Camera& camera) { camera.lookAlong(view); };
    };
    add("view.front", tr("Front"), "Alt+1", along(AxisView::Front));
    add("view.back", tr("Back"), "Alt+2", along(AxisView::Back));
    add("view.left", tr("Left"), "Alt+3", along(AxisView::Left));
    add("view.right", tr("Right"), "Alt+4", along(AxisView::Right));
    add("view.top", tr("Top"), "Alt+5", along(AxisView::Top));
    QAction* orthographic = add(
        "view.orthographic", tr("Orthographic"), "O",
        [](Camera& camera) { camera.perspective = !camera.perspective; }, true);
    connect(m_surfaceView, &Viewport::cameraChanged, orthographic, [this, orthographic] {
        orthographic->setChecked(!m_surfaceView->camera().perspective);
    });
}

void PaintViews::prepare()
{
    const Document* document = m_workbench.state().document();
    const auto layouts = document ? layoutsOf(document->character()) : Layouts();
    if (std::exchange(m_prepared, layouts) == layouts || !document) {
        return;
    }
    m_ready = false;
    m_workbench.runInBackground({.key = "views.prepare"},
                                [this, character = document->character()](const Progress&) {
                                    warmUp(character);
                                    return [this] {
                                        m_ready = true;
                                        emit becameReady();
                                    };
                                });
}

} // namespace mw
