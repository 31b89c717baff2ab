#include "ui/review/NotePins.h"

#include "ui/review/LiveReview.h"
#include "ui/review/NoteDialog.h"
#include "ui/review/ReviewWidgets.h"
#include "ui/tools/Toolbox.h"
#include "ui/widgets/Theme.h"

#include <QAction>
#include <QPainter>
#include <QPainterPath>
#include <QTimer>

namespace mw {
namespace {

constexpr float headRadius = 10;        ///< Pixels.
constexpr glm::vec2 headOffset(0, -17); ///< From the pin's point.

struct Pin {
    size_t note = 0;
    glm::vec2 pixel{0};
    bool behind = false;
};

std::vector<Pin> pinsOn(const Canvas& canvas, const LiveReview& live, const PaintViews& views)
{
    const EditorState& state = live.workbench().state();
    std::vector<Pin> pins;
    for (size_t index = 0; index < live.anchors().size() && views.isReady(); ++index) {
        const Character& character = state.document()->character();
        const Note& note = live.review().notes[index];
        const SurfacePoint& point = live.anchors()[index].point;
        const bool onThisMesh = point.triangle < character.mesh().triangles.size();
        if (!onThisMesh || (note.isResolved() && note.id != live.selectedNote())) {
            continue;
        }
        if (const auto pixel = canvas.pixelOf(hitOf(character, point))) {
            const auto front = canvas.isUv()
                                   ? std::nullopt
                                   : canvas.hitAt(character, *pixel, state.hiddenTriangles());
            const float slack = character.surface->bounds().radius() * 0.01f;
            pins.push_back({index, *pixel,
                            front && glm::distance(front->point.position, point.position) > slack});
        }
    }
    return pins;
}

void drawPin(QPainter& painter, const Pin& pin, const QColor& color)
{
    const QPointF head = toPoint(pin.pixel + headOffset);
    QPainterPath disc;
    disc.addEllipse(head, headRadius, headRadius);
    QPainterPath point;
    point.addPolygon({{head - QPointF(7, -5), toPoint(pin.pixel), head + QPointF(7, 5)}});
    painter.save();
    painter.setOpacity(pin.behind ? 0.3 : 1);
    painter.setPen(QPen(theme::canvas, 1.5));
    painter.setBrush(color);
    painter.drawPath(disc.united(point));
    QFont font = painter.font();
    font.setBold(true);
    painter.setFont(font);
    painter.drawText(disc.boundingRect(), Qt::AlignCenter, QString::number(pin.note + 1));
    painter.restore();
}

class NoteTool : public Tool {
public:
    explicit NoteTool(LiveReview& live)
        : Tool({.id = "note",
                .name = Text::tr("Note"),
                .icon = "tool-note",
                .shortcut = "C",
                .help = Text::tr("Pin a note to the surface."),
                .hint = Text::tr("Click the surface to pin a note"),
                .edits = false}),
          m_live(live)
    {
    }

    std::unique_ptr<Gesture> begin(const ToolInput& input) override
    {
        if (!input.hit) {
            return nullptr;
        }
        const EditorState& state = m_live.workbench().state();
        const Character& character = state.document()->character();
        Note note = noteAt(character, input.hit->point);
        note.viewpoint = input.canvas.isUv()
                             ? viewpointFor(*character.surface, siteAt(character, input.hit->point))
                             : Viewpoint{state.camera().eye(), state.camera().target};
        // Once the press is over: a dialog opened during it would swallow the release.
        QTimer::singleShot(0, &m_live, [&live = m_live, note]() mutable {
            if (askForNote(live.workbench(), note) == NoteAnswer::Keep) {
                static_cast<Remark&>(note) = signedNow(reviewerName(), note.text);
                live.addNote(note);
            }
        });
        return nullptr;
    }

private:
    LiveReview& m_live;
};

} // namespace

void installNotePins(LiveReview& live)
{
    Toolbox& toolbox = Toolbox::of(live.workbench());
    PaintViews& views = toolbox.views();
    toolbox.add(std::make_unique<NoteTool>(live));

    QAction* shown =
        live.workbench().addAction({.id = "review.pins",
                                    .text = Text::tr("Show pins"),
                                    .menu = Menu::Review,
                                    .section = 30,
                                    .help = Text::tr("Show open notes on the character."),
                                    .checkable = true},
                                   [&views] { views.updateDecorations(); });
    shown->setChecked(true);
    views.addDecoration([&live, &views, shown](QPainter& painter, const Canvas& canvas) {
        for (const Pin& pin :
             shown->isChecked() ? pinsOn(canvas, live, views) : std::vector<Pin>()) {
            const bool selected = live.review().notes[pin.note].id == live.selectedNote();
            drawPin(painter, pin,
                    selected                          ? Qt::white
                    : live.anchors()[pin.note].adrift ? theme::danger
                                                      : theme::warning);
        }
    });
    toolbox.addPressFilter([&live, &views, shown](const ToolInput& input) {
        for (const Pin& pin :
             shown->isChecked() ? pinsOn(input.canvas, live, views) : std::vector<Pin>()) {
            if (!pin.behind && glm::distance(pin.pixel + headOffset, input.pixel) <= headRadius) {
                live.workbench().showPanel("review");
                live.selectNote(live.review().notes[pin.note].id);
                return true;
            }
        }
        return false;
    });
    for (const auto signal : {&LiveReview::reviewChanged, &LiveReview::noteSelected}) {
        QObject::connect(&live, signal, &views, &PaintViews::updateDecorations);
    }
}

} // namespace mw
