#include "ui/shell/Workbench.h"
#include "ui/tools/PaintActions.h"
#include "ui/tools/Toolbox.h"
#include "ui/tools/Tools.h"
#include "ui/views/ViewInput.h"

#include <QMenu>

namespace mw {
namespace {

enum class Piece { Island, Part, Object, MeshMaterial };
enum class Verb { Hide, Isolate };

bool inSamePiece(const Character& character, Piece piece, std::uint32_t a, std::uint32_t b)
{
    const Topology& topology = character.surface->topology();
    const std::vector<std::uint32_t>& groupOf = piece == Piece::Island ? topology.islandOf
                                                : piece == Piece::Part ? topology.shellOf
                                                : piece == Piece::Object
                                                    ? character.mesh().partOf
                                                    : character.mesh().materialOf;
    return groupOf[a] == groupOf[b];
}

void apply(Workbench& workbench, Verb verb, Piece piece, const std::optional<Hit>& hit)
{
    if (!hit) {
        workbench.showStatus(
            Text::tr("Point at a part and press the key, or right-click the part."));
        return;
    }
    EditorState& state = workbench.state();
    const Character& character = state.document()->character();
    TriangleFlags hidden = state.hiddenTriangles();
    hidden.resize(character.mesh().triangles.size());
    size_t count = 0;
    for (std::uint32_t triangle = 0; triangle < hidden.size(); ++triangle) {
        const bool inside = inSamePiece(character, piece, triangle, hit->point.triangle);
        hidden[triangle] = verb == Verb::Hide ? hidden[triangle] || inside : !inside;
        count += hidden[triangle];
    }
    if (count == hidden.size()) {
        workbench.showStatus(
            Text::tr("That would hide everything. Right-click to hide one UV island."));
        return;
    }
    // Isolating the same piece again brings the rest back.
    state.setHiddenTriangles(count == 0 || hidden == state.hiddenTriangles() ? TriangleFlags()
                                                                             : hidden);
}

void showMenu(Toolbox& toolbox, QWidget& view, glm::vec2 pixel)
{
    Workbench& workbench = toolbox.workbench();
    auto* menu = new QMenu(&view);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // The hit names a triangle, so the menu must not outlast the mesh.
    QObject::connect(&workbench.state(), &EditorState::changed, menu, &QMenu::close);
    if (const std::optional<Hit> hit = toolbox.hitUnderPointer()) {
        const auto add = [&](const QString& text, Verb verb, Piece piece) {
            menu->addAction(text,
                            [&workbench, verb, piece, hit] { apply(workbench, verb, piece, hit); });
        };
        const auto keysOf = [&](const QString& id) {
            return '\t' + workbench.action(id)->shortcut().toString(QKeySequence::NativeText);
        };
        menu->addAction(Text::tr("Pick material"),
                        [&workbench, hit] { pickMaterial(workbench, *hit); });
        menu->addSeparator();
        add(Text::tr("Hide UV island"), Verb::Hide, Piece::Island);
        add(Text::tr("Hide part") + keysOf("view.hidePart"), Verb::Hide, Piece::Part);
        add(Text::tr("Hide object"), Verb::Hide, Piece::Object);
        add(Text::tr("Hide mesh material"), Verb::Hide, Piece::MeshMaterial);
        menu->addSeparator();
        add(Text::tr("Isolate UV island"), Verb::Isolate, Piece::Island);
        add(Text::tr("Isolate part") + keysOf("view.isolatePart"), Verb::Isolate, Piece::Part);
        add(Text::tr("Isolate object"), Verb::Isolate, Piece::Object);
        add(Text::tr("Isolate mesh material"), Verb::Isolate, Piece::MeshMaterial);
        menu->addSeparator();
    }
    for (const char* id : {"view.showAll", "select.none", "view.frame"}) {
        menu->addAction(workbench.action(id));
    }
    menu->popup(view.mapToGlobal(toPoint(pixel).toPoint()));
}

} // namespace

void addHidingActions(Toolbox& toolbox)
{
    Workbench& workbench = toolbox.workbench();
    EditorState& state = workbench.state();
    const auto add = [&](ActionInfo info, std::function<void()> run) {
        info.menu = Menu::View;
        info.section = 12;
        workbench.addAction(info, std::move(run));
    };
    add({.id = "view.hidePart",
         .text = Text::tr("Hide part under pointer"),
         .icon = "eye-off",
         .shortcut = "H",
         .help =
             Text::tr("Hide a part to reach what lies under it. Tools leave hidden parts alone.")},
        [&] { apply(workbench, Verb::Hide, Piece::Part, toolbox.hitUnderPointer()); });
    add({.id = "view.isolatePart",
         .text = Text::tr("Isolate part under pointer"),
         .shortcut = "Shift+H",
         .help = Text::tr("Hide every other part, or bring them back.")},
        [&] { apply(workbench, Verb::Isolate, Piece::Part, toolbox.hitUnderPointer()); });
    add({.id = "view.showAll",
         .text = Text::tr("Show all parts"),
         .icon = "eye",
         .shortcut = "Ctrl+H",
         .help = Text::tr("Bring back every hidden part."),
         .enabled = [&state] { return !state.hiddenTriangles().empty(); }},
        [&state] { state.setHiddenTriangles({}); });
    add({.id = "view.endSolo",
         .text = Text::tr("Show all materials"),
         .help = Text::tr("Stop dimming all but the soloed material."),
         .enabled = [&state] { return !state.solo().isNull(); }},
        [&state] { state.setSolo({}); });

    for (const auto side : {PaintViews::Side::Surface, PaintViews::Side::Uv}) {
        QObject::connect(&toolbox.views().input(side), &ViewInput::clicked, &toolbox,
                         [&toolbox, side](glm::vec2 pixel, Qt::MouseButton button) {
                             if (button == Qt::RightButton && !toolbox.isBusy()) {
                                 showMenu(toolbox, toolbox.views().widget(side), pixel);
                             }
                         });
    }
}

} // namespace mw
