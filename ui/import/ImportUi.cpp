#include "ui/import/ImportUi.h"

#include "core/base/Limits.h"
#include "core/import/MaskImage.h"
#include "core/import/MeshSources.h"
#include "core/import/SuggestRegions.h"
#include "ui/import/ImportDialog.h"
#include "ui/shell/Workbench.h"
#include "ui/widgets/Prompts.h"

#include <QComboBox>
#include <QFileInfo>
#include <QSpinBox>

namespace mw {
namespace {

using Reading = ImportDialog::Reading;

/// Maps each value whose name holds a material's, and each that is exactly a swatch.
Reading withNamesakes(ImportSource source, const Library& library)
{
    ImportMapping mapping;
    for (const ImportValue& value : source.values) {
        // The longest name wins, or "Worn leather" could become Leather.
        const auto fit = [&](const Material& material) {
            return value.color == material.swatch ? std::numeric_limits<qsizetype>::max()
                   : value.name.contains(material.name, Qt::CaseInsensitive) ? material.name.size()
                                                                             : 0;
        };
        const auto best = std::ranges::max_element(library.materials, {}, fit);
        mapping.push_back(best != library.materials.end() && fit(*best) > 0 ? best->id
                                                                            : MaterialId());
    }
    return {std::move(source), mapping};
}

struct ImageChoice {
    int set = 0;
    ImageKind kind = ImageKind::Index;
    int count = 1;
};

Reading readImage(const QString& path, const Snapshot& snapshot, const ImageChoice& choice)
{
    const MaskImage image(path, snapshot.character, choice.set);
    const ImportMapping mapping =
        image.usualMapping(choice.kind, snapshot.character, *snapshot.library);
    switch (choice.kind) {
    case ImageKind::Index:
        return {image.asIndex(choice.count), mapping};
    case ImageKind::Blend:
        return {image.asBlend(choice.count), mapping};
    case ImageKind::Colors:
        return withNamesakes(image.asColors(), *snapshot.library);
    default:
        return {image.asSplat(MaskType(choice.kind)), mapping};
    }
}

QSpinBox* makeCount(int least, int most, int value)
{
    auto* count = new QSpinBox;
    count->setRange(least, most);
    count->setValue(value);
    count->setKeyboardTracking(false);
    return count;
}

QComboBox* makeSetChoice(Workbench& workbench)
{
    const Character& character = workbench.state().document()->character();
    const std::vector<int> active = setsMeant(character, -1);
    auto* choice = new QComboBox;
    for (const int set : active) {
        choice->addItem(character.sets[size_t(set)].name, set);
    }
    return choice;
}

void mapImage(Workbench& workbench, const QString& path, const ImageChoice& guess)
{
    QComboBox* set = makeSetChoice(workbench);
    set->setCurrentIndex(set->findData(guess.set));
    auto* kind = new QComboBox;
    kind->setObjectName("importKind");
    kind->addItems({Text::tr("Index mask: one grey for each material"),
                    Text::tr("Blend mask: two greys and a share"),
                    Text::tr("Splat mask: red, green, blue, alpha"),
                    Text::tr("Splat mask: red, green, blue, black, transparent"),
                    Text::tr("Colour ID bake")});
    kind->setCurrentIndex(int(guess.kind));
    QSpinBox* count = makeCount(1, limits::slices, guess.count);

    const QFileInfo file(path);
    ImportDialog dialog(workbench, Text::tr("Import %1").arg(file.fileName()),
                        file.completeBaseName());
    dialog.addOption(Text::tr("Texture set"), set);
    dialog.addOption(Text::tr("Read as"), kind);
    dialog.addOption(Text::tr("Slices (N)"), count);
    const auto read = [&] {
        const ImageChoice choice{set->currentData().toInt(), ImageKind(kind->currentIndex()),
                                 count->value()};
        dialog.setOptionVisible(count, choice.kind <= ImageKind::Blend);
        dialog.read(
            [path, choice](const Snapshot& snapshot) { return readImage(path, snapshot, choice); });
    };
    QObject::connect(set, &QComboBox::currentIndexChanged, read);
    QObject::connect(kind, &QComboBox::currentIndexChanged, read);
    QObject::connect(count, &QSpinBox::valueChanged, read);
    read();
    dialog.exec();
}

void importImage(Workbench& workbench, const QString& path)
{
    if (path.isEmpty() || !workbench.checkEditable()) {
        return;
    }
    const auto guess = [&workbench, path, snapshot = workbench.state().document()->snapshot(),
                        active = workbench.state().activeSet()](const Progress&) -> Finish {
        const Character& character = snapshot.character;
        const int usual =
            character.sets[size_t(active)].isActive() ? active : setsMeant(character, -1).front();
        const int set = setNamedInFile(character, path, usual);
        const MaskImage image(path, character, set);
        const ImageKind kind = image.likeliestKind();
        const int slices = snapshot.library->sliceCount();
        const ImageChoice choice{set, kind,
                                 kind <= ImageKind::Blend ? image.likeliestCount(slices) : slices};
        return [&workbench, path, choice] { mapImage(workbench, path, choice); };
    };
    workbench.runInBackground({.label = Text::tr("Reading the mask"), .blocking = true}, guess);
}

void importFromMesh(Workbench& workbench, const QString& name,
                    const std::function<ImportSource(const Character&)>& sourceOf)
{
    ImportDialog dialog(workbench, Text::tr("Import %1").arg(name), name);
    dialog.read([sourceOf](const Snapshot& snapshot) {
        return withNamesakes(sourceOf(snapshot.character), *snapshot.library);
    });
    dialog.exec();
}

void suggest(Workbench& workbench)
{
    ImportDialog dialog(workbench, Text::tr("Suggest regions"), Text::tr("Suggested regions"));
    QComboBox* set = makeSetChoice(workbench);
    set->insertItem(0, Text::tr("All"), -1);
    set->setCurrentIndex(0);
    QSpinBox* count = makeCount(2, 32, 8);
    dialog.addOption(Text::tr("Texture set"), set);
    dialog.addOption(Text::tr("Regions, at most"), count);
    const auto read = [&] {
        dialog.read(
            [most = count->value(), meant = set->currentData().toInt()](const Snapshot& snapshot) {
                return Reading{suggestRegions(snapshot.character, most, meant)};
            });
    };
    QObject::connect(set, &QComboBox::currentIndexChanged, read);
    QObject::connect(count, &QSpinBox::valueChanged, read);
    read();
    dialog.exec();
}

} // namespace

void installImportUi(Workbench& workbench)
{
    const auto add = [&](ActionInfo info, std::function<void()> run) {
        info.menu = Menu::File;
        info.section = 30;
        info.submenu = Text::tr("Import");
        info.needs = Needs::Editable;
        workbench.addAction(info, std::move(run));
    };
    add({.id = "import.mask",
         .text = Text::tr("Mask or ID bake…"),
         .icon = "import-mask",
         .help = Text::tr("Paints from an index, blend or splat mask, or a colour ID bake.")},
        [&workbench] {
            importImage(workbench,
                        askOpenFile(workbench.window(), {Text::tr("Import mask"), imageFilter()}));
        });
    add({.id = "import.vertexColors",
         .text = Text::tr("Vertex colours…"),
         .help = Text::tr("Paints a material for each of the mesh's vertex colours."),
         .enabled =
             [&workbench] {
                 return !workbench.state().document()->character().mesh().colors.empty();
             }},
        [&workbench] {
            importFromMesh(workbench, Text::tr("Vertex colours"),
                           [](const Character& character) { return vertexColorSource(character); });
        });
    add({.id = "import.meshMaterials",
         .text = Text::tr("Mesh materials…"),
         .help = Text::tr("Paints a material for each of the mesh's own.")},
        [&workbench] {
            importFromMesh(workbench, Text::tr("Mesh materials"), [](const Character& character) {
                return meshMaterialSource(character);
            });
        });
    workbench.addAction(
        {.id = "import.suggest",
         .text = Text::tr("Suggest regions…"),
         .menu = Menu::Paint,
         .section = 5,
         .icon = "suggest-regions",
         .help =
             Text::tr("Groups the surface that looks alike, so that one click assigns each group."),
         .needs = Needs::Editable},
        [&workbench] { suggest(workbench); });

    workbench.addFileHandler(
        {.priority = 10,
         .accepts =
             [&workbench](const QStringList& paths) {
                 return workbench.state().document() && paths.size() == 1 &&
                        isImageFile(paths.front());
             },
         .open =
             [&workbench](const QStringList& paths) { importImage(workbench, paths.front()); }});
}

} // namespace mw
