#include "core/library/LibraryEdits.h"
#include "core/library/TextureFolder.h"
#include "core/library/starter/StarterLibrary.h"
#include "ui/library/LibraryActions.h"
#include "ui/library/LibraryDialogs.h"
#include "ui/shell/Workbench.h"
#include "ui/widgets/Prompts.h"

#include <QFileInfo>

namespace mw {
namespace {

void addFound(Workbench& workbench, const FoundMaterials& found)
{
    std::vector<MaterialId> added;
    if (!workbench.editLibrary(Text::tr("Add materials"), [&](Library& library) {
            added = addFoundMaterials(library, found.materials);
        })) {
        return;
    }
    QStringList names;
    for (const MaterialId& material : added) {
        names.push_back(workbench.state().document()->snapshot().materialName(material));
    }
    if (added.empty()) {
        workbench.notify({Text::tr("The library already has a material with each of these maps.")});
    } else {
        workbench.state().setMaterial(added.front());
        workbench.notify(
            {Text::tr("Added to the library: %1.").arg(names.join(", ")), Notice::Kind::Success});
    }
    for (const Error& problem : found.problems) {
        workbench.notify({Text::tr("Left out %1").arg(problem.message()), Notice::Kind::Warning});
    }
}

void addStarter(Workbench& workbench)
{
    const Snapshot snapshot = workbench.state().document()->snapshot();
    if (snapshot.character.libraryPath.isEmpty()) { // The maps need somewhere to go.
        workbench.save([&workbench] { addStarter(workbench); });
        return;
    }
    const QStringList names = askStarterMaterials(workbench.window(), *snapshot.library);
    if (!names.isEmpty()) {
        workbench.runInBackground(
            {.label = Text::tr("Generating materials")},
            [&workbench, snapshot, names](const Progress&) -> Finish {
                Library generated = makeLibrary(snapshot.library->sliceSize);
                addStarterMaterials(generated, starterMapFolder(snapshot.character.libraryPath),
                                    names);
                return [&workbench, generated] { addFound(workbench, {generated.materials}); };
            });
    }
}

void addPlain(Workbench& workbench)
{
    MaterialId added;
    if (workbench.editLibrary(Text::tr("Add material"), [&](Library& library) {
            added = addMaterial(library, {.name = freeMaterialName(library, Text::tr("Material"))});
        })) {
        workbench.state().setMaterial(added);
        workbench.showPanel("material");
        workbench.trigger("material.rename");
    }
}

} // namespace

void addMaterialsFrom(Workbench& workbench, const QStringList& paths)
{
    if (!paths.value(0).isEmpty() && workbench.checkEditable()) {
        workbench.runInBackground({.label = Text::tr("Reading textures")},
                                  [&workbench, paths](const Progress& progress) -> Finish {
                                      return [&workbench, found = findMaterials(paths, progress)] {
                                          addFound(workbench, found);
                                      };
                                  });
    }
}

void installAddingActions(Workbench& workbench)
{
    const auto add = [&](ActionInfo info, std::function<void()> run) {
        info.menu = Menu::Material;
        info.section = 10;
        info.needs = Needs::Editable;
        workbench.addAction(info, std::move(run));
    };
    add({.id = "material.addTextures",
         .text = Text::tr("Add from textures…"),
         .icon = "file",
         .help = Text::tr("Makes materials of normal, height and colour maps, matched by name.")},
        [&workbench] {
            addMaterialsFrom(
                workbench,
                askOpenFiles(workbench.window(), {Text::tr("Add from textures"), imageFilter()}));
        });
    add({.id = "material.addFolder",
         .text = Text::tr("Add from folder…"),
         .icon = "folder",
         .help = Text::tr("Makes a material of each set of textures in and below a folder.")},
        [&workbench] {
            addMaterialsFrom(workbench,
                             {askFolder(workbench.window(), {Text::tr("Add from folder")})});
        });
    add({.id = "material.addStarter",
         .text = Text::tr("Add starter materials…"),
         .icon = "material",
         .help = Text::tr("Adds denim, leather, chain mail and the other built-in materials.")},
        [&workbench] { addStarter(workbench); });
    add({.id = "material.add",
         .text = Text::tr("Add empty material"),
         .icon = "add",
         .help = Text::tr("Adds a material with no maps.")},
        [&workbench] { addPlain(workbench); });

    workbench.addFileHandler(
        {.priority = 20,
         .accepts =
             [&workbench](const QStringList& paths) {
                 // Folders are searched in the background. One alone may be a cast: see CastUi.
                 const bool hasFolder = std::ranges::any_of(
                     paths, [](const QString& path) { return QFileInfo(path).isDir(); });
                 return workbench.state().document() &&
                        (hasFolder ? paths.size() > 1 : namesMaterialMaps(paths));
             },
         .open = [&workbench](const QStringList& paths) { addMaterialsFrom(workbench, paths); }});
}

} // namespace mw
