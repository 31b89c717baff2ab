#include "ui/mesh/Relinking.h"

#include "core/document/MaterialUse.h"
#include "core/library/LibraryFile.h"
#include "core/transfer/SourceFiles.h"
#include "ui/shell/Workbench.h"
#include "ui/widgets/Prompts.h"

#include <QFileInfo>
#include <QWidget>

namespace mw {
namespace {

void relinkLibrary(Workbench& workbench)
{
    const QString path = askOpenFile(workbench.window(), {Text::tr("Library"), libraryFilter()});
    if (path.isEmpty()) {
        return;
    }
    const auto library = std::make_shared<const Library>(loadLibrary(path));
    const Snapshot& snapshot = workbench.state().document()->snapshot();
    QStringList lacking;
    for (const MaterialId& material : materialsIn(snapshot.character)) {
        if (!library->find(material)) {
            lacking.push_back(snapshot.materialName(material));
        }
    }
    lacking.removeDuplicates();
    if (!lacking.isEmpty() &&
        askChoice(workbench.window(),
                  Text::tr("This is not the library that the character was painted from."),
                  Text::tr("It lacks %1. Their paint is kept, and Checks will list it.")
                      .arg(lacking.join(", ")),
                  {Text::tr("Use it anyway")}) < 0) {
        return;
    }
    workbench.edit(Text::tr("Relink library"), [&](Snapshot& edited) {
        for (const Material& material : edited.library->materials) {
            edited.character.materialNames[material.id] = material.name;
        }
        edited.character.libraryPath = path;
        edited.library = library;
    });
}

void relinkTextures(Workbench& workbench)
{
    QStringList lost = textureFiles(workbench.state().document()->snapshot());
    lost.removeIf([](const QString& path) { return QFileInfo::exists(path); });
    if (lost.isEmpty()) {
        workbench.showStatus(Text::tr("No texture is missing"));
        return;
    }
    const QString path = askOpenFile(
        workbench.window(),
        {Text::tr("Where is %1?").arg(QFileInfo(lost.front()).fileName()), imageFilter()});
    if (path.isEmpty()) {
        return;
    }
    // The others have probably gone the same way.
    std::map<QString, QString> moves = findTextures(lost, QFileInfo(path).path());
    moves[lost.front()] = path;
    if (workbench.edit(Text::tr("Relink textures"),
                       [&](Snapshot& snapshot) { relinkTextures(snapshot, moves); })) {
        workbench.showStatus(
            Text::tr("Relinked %1 of %2 missing textures").arg(moves.size()).arg(lost.size()));
    }
}

} // namespace

void installRelinking(Workbench& workbench)
{
    workbench.addAction(
        {.id = "mesh.relinkLibrary",
         .text = Text::tr("Relink library…"),
         .menu = Menu::Mesh,
         .section = 40,
         .icon = "link",
         .help = Text::tr("Point the character at a library that has moved, or at another one."),
         .needs = Needs::Editable},
        [&workbench] { relinkLibrary(workbench); });
    workbench.addAction(
        {.id = "mesh.relinkTextures",
         .text = Text::tr("Relink textures…"),
         .menu = Menu::Mesh,
         .section = 40,
         .help = Text::tr("Find one missing texture; the rest are looked for near it."),
         .needs = Needs::Editable},
        [&workbench] { relinkTextures(workbench); });
}

void offerRelinking(Workbench& workbench, const MissingFiles& before, const MissingFiles& now)
{
    const auto offer = [&](const QString& action, bool isMissing, const QString& text) {
        if (isMissing) {
            workbench.notify({.text = text,
                              .kind = Notice::Kind::Warning,
                              .fixes = {{Text::tr("Locate…"),
                                         [&workbench, action] { workbench.trigger(action); }}},
                              .key = action});
        } else {
            workbench.dismiss(action);
        }
    };
    const Character& character = workbench.state().document()->character();
    if (now.mesh != before.mesh) {
        offer("mesh.replace", now.mesh,
              Text::tr(
                  "The mesh %1 is missing. You can paint on, but changes to it will not be seen.")
                  .arg(QFileInfo(character.meshPath).fileName()));
    }
    if (now.library != before.library) {
        offer("mesh.relinkLibrary", now.library,
              Text::tr("The library %1 is missing. The paint is safe.")
                  .arg(QFileInfo(character.libraryPath).fileName()));
    }
    if (now.textures != before.textures) {
        const QString first = QFileInfo(now.textures.value(0)).fileName();
        offer("mesh.relinkTextures", !now.textures.isEmpty(),
              now.textures.size() == 1 ? Text::tr("The texture %1 is missing.").arg(first)
                                       : Text::tr("%1 textures are missing, such as %2.")
                                             .arg(now.textures.size())
                                             .arg(first));
    }
}

} // namespace mw
