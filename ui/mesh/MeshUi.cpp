#include "ui/mesh/MeshUi.h"

#include "core/demo/Demo.h"
#include "core/mesh/MeshImport.h"
#include "ui/mesh/MeshChanges.h"
#include "ui/mesh/MeshPanel.h"
#include "ui/mesh/NewCharacterDialog.h"
#include "ui/mesh/SourceWatcher.h"
#include "ui/shell/Workbench.h"
#include "ui/widgets/Prompts.h"

#include <QFileInfo>
#include <QStandardPaths>
#include <QWidget>

namespace mw {
namespace {

/// Written once into the user's data folder, so that what they paint on it stays.
void openDemo(Workbench& workbench)
{
    const QString home = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
    workbench.runInBackground(
        {.label = Text::tr("Preparing the demo"), .blocking = true, .aboutDocument = false},
        [&workbench, home](const Progress& progress) -> Finish {
            // A folder that has lost its first character is left as it is.
            QString folder = home + "/Demo";
            for (int number = 2;
                 QFileInfo::exists(folder) && !QFileInfo::exists(demoCharacters(folder).front());
                 ++number) {
                folder = home + "/Demo " + QString::number(number);
            }
            if (!QFileInfo::exists(folder)) {
                writeDemo(folder, progress);
            }
            return
                [&workbench, folder] { workbench.openCharacter(demoCharacters(folder).front()); };
        });
}

void takeMesh(Workbench& workbench, MeshChanges& changes, const QString& path)
{
    const int choice =
        !workbench.state().canEdit()
            ? 0
            : askChoice(workbench.window(),
                        Text::tr("What is %1 for?").arg(QFileInfo(path).fileName()),
                        Text::tr("Replacing the mesh of %1 carries its paint across.")
                            .arg(workbench.state().name()),
                        {Text::tr("New character"), Text::tr("Replace the mesh")});
    if (choice == 0) {
        runNewCharacterDialog(workbench, path);
    } else if (choice == 1) {
        changes.reload(path);
    }
}

void addFileActions(Workbench& workbench)
{
    workbench.addAction(
        {.id = "mesh.new",
         .text = Text::tr("New from mesh…"),
         .menu = Menu::File,
         .section = 9,
         .icon = "mesh",
         .shortcut = "Ctrl+N",
         .help = Text::tr("Start a character from an FBX, glTF, OBJ or COLLADA file."),
         .needs = Needs::Nothing},
        [&workbench] {
            const QString path = askOpenFile(workbench.window(), {Text::tr("Mesh"), meshFilter()});
            if (!path.isEmpty()) {
                runNewCharacterDialog(workbench, path);
            }
        });
    workbench.addAction({.id = "mesh.demo",
                         .text = Text::tr("Open the demo"),
                         .menu = Menu::File,
                         .section = 10,
                         .icon = "demo",
                         .help = Text::tr("A painted character to try things on."),
                         .needs = Needs::Nothing},
                        [&workbench] { openDemo(workbench); });
}

void addMeshActions(Workbench& workbench, MeshChanges& changes)
{
    const auto meshPath = [&workbench] {
        return workbench.state().document()->character().meshPath;
    };
    workbench.addAction({.id = "mesh.reload",
                         .text = Text::tr("Reload mesh"),
                         .menu = Menu::Mesh,
                         .section = 10,
                         .icon = "refresh",
                         .shortcut = "Ctrl+Shift+R",
                         .help = Text::tr("Read the mesh's file again, and keep the paint."),
                         .needs = Needs::Editable,
                         .enabled = [meshPath] { return !meshPath().isEmpty(); }},
                        [&changes, meshPath] { changes.reload(meshPath()); });
    workbench.addAction({.id = "mesh.replace",
                         .text = Text::tr("Replace or relink mesh…"),
                         .menu = Menu::Mesh,
                         .section = 20,
                         .icon = "folder",
                         .help = Text::tr("Take the mesh from another file, and keep the paint."),
                         .needs = Needs::Editable},
                        [&workbench, &changes] {
                            const QString path =
                                askOpenFile(workbench.window(), {Text::tr("Mesh"), meshFilter()});
                            if (!path.isEmpty()) {
                                changes.reload(path);
                            }
                        });
    workbench.addAction(
        {.id = "mesh.copyPaint",
         .text = Text::tr("Copy paint from character…"),
         .menu = Menu::Mesh,
         .section = 20,
         .icon = "duplicate",
         .help = Text::tr("Bring over the layers of a LOD or a variant of this character."),
         .needs = Needs::Editable},
        [&workbench, &changes] {
            const QString path =
                askOpenFile(workbench.window(), {Text::tr("Copy paint from"), characterFilter()});
            if (!path.isEmpty()) {
                changes.copyPaintFrom(path);
            }
        });
}

} // namespace

void installMeshUi(Workbench& workbench)
{
    auto* changes = new MeshChanges(workbench);
    addFileActions(workbench);
    addMeshActions(workbench, *changes);
    new SourceWatcher(workbench, *changes);
    installRelinking(workbench);

    workbench.addPanel({.id = "mesh", .title = Text::tr("Mesh"), .order = 35},
                       makeMeshPanel(workbench, *changes));
    workbench.addPanel({.id = "parts",
                        .title = Text::tr("Parts"),
                        .dock = Dock::Structure,
                        .order = 25,
                        .scrolls = false},
                       makePartsPanel(workbench));
    // A mesh often arrives together with its textures.
    workbench.addFileHandler(
        {.priority = 80,
         .accepts = [](const QStringList& paths) { return std::ranges::any_of(paths, isMeshFile); },
         .open =
             [&workbench, changes](const QStringList& paths) {
                 takeMesh(workbench, *changes, *std::ranges::find_if(paths, isMeshFile));
             }});
}

} // namespace mw
