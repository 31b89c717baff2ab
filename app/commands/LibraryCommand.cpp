#include "app/Commands.h"
#include "core/base/Files.h"
#include "core/base/Options.h"
#include "core/library/LibraryEdits.h"
#include "core/library/LibraryFile.h"
#include "core/library/MapAnalysis.h"
#include "core/library/TextureFolder.h"
#include "core/library/starter/StarterLibrary.h"
#include "core/recovery/SafeSave.h"

#include <algorithm>

namespace mw {
namespace {

constexpr int notGiven = std::numeric_limits<int>::min();

struct Arguments {
    QString path;
    QString name;
    QString other;
    QStringList items;
    QString normal;
    QString height;
    QString color;
    QString green;
    bool starter = false;
    int size = notGiven;
    int reserve = notGiven;
    int index = 0;
};

QJsonObject parseSettings(const QStringList& pairs)
{
    const std::vector<OptionInfo>& options = materialOptionTable().infos();
    QJsonObject settings;
    for (const QString& pair : pairs) {
        const QString key = pair.section('=', 0, 0).trimmed().toLower();
        if (!pair.contains('=') || !materialKeys().contains(key)) {
            throw Error(
                {}, Text::tr("\"%1\" sets no material option.").arg(pair),
                Text::tr("Write KEY=VALUE, with one of: %1.").arg(materialKeys().join(", ")));
        }
        const QString text = pair.section('=', 1);
        const auto option = std::ranges::find(options, key, &OptionInfo::key);
        settings[key] = option == options.end() ? text : option->parse(text);
    }
    return settings;
}

/// Reads every map that `settings` names, and works out a new normal map's green unless told.
void configure(Material& material, QJsonObject settings)
{
    for (const char* key : {"normal", "height", "color"}) {
        if (const QString map = settings.value(key).toString(); !map.isEmpty()) {
            readPicture(map);
            settings[key] = absolutePath(map);
        }
    }
    applyMaterialKeys(material, JsonReader(settings));
    if (!settings.value("normal").toString().isEmpty() && !settings.contains("green")) {
        material.green = guessGreen(material.normalMap, material.heightMap).green;
    }
}

void printMaterial(const Library& library, const MaterialId& id)
{
    const Material& material = *library.find(id);
    const QString line = Text::tr("Slice %1: %2").arg(library.sliceOf(id)).arg(material.name);
    print(material.normalMap.isEmpty()    ? line
          : material.green == Green::Down ? Text::tr("%1 (green down, DirectX)").arg(line)
                                          : Text::tr("%1 (green up, OpenGL)").arg(line));
}

void setSizes(Library& library, const Arguments& given)
{
    if (given.size != notGiven) {
        setSliceSize(library, given.size);
    }
    if (given.reserve != notGiven) {
        setReservedSlices(library, given.reserve);
    }
}

void create(Library& library, const Arguments& given)
{
    setSizes(library, given);
    if (given.starter) {
        addStarterMaterials(library, starterMapFolder(given.path));
    }
}

void add(Library& library, const Arguments& given)
{
    QJsonObject settings = parseSettings(given.items);
    for (const auto& [key, text] : {std::pair{"normal", given.normal},
                                    {"height", given.height},
                                    {"color", given.color},
                                    {"green", given.green}}) {
        if (!text.isEmpty()) {
            settings[key] = text;
        }
    }
    configure(editMaterial(library, addMaterial(library, {.name = given.name})), settings);
}

void addFolder(Library& library, const Arguments& given)
{
    const FoundMaterials found =
        findMaterials(given.items, terminalProgress(Text::tr("Reading maps")));
    if (!found.problems.empty()) {
        throw Error(found.problems.front());
    }
    addFoundMaterials(library, found.materials);
}

MaterialId subject(const Library& library, const Arguments& given)
{
    return library.named(given.name, given.path).id;
}

void set(Library& library, const Arguments& given)
{
    configure(editMaterial(library, subject(library, given)), parseSettings(given.items));
}

void rename(Library& library, const Arguments& given)
{
    renameMaterial(library, subject(library, given), given.other);
}

void move(Library& library, const Arguments& given)
{
    moveMaterial(library, subject(library, given), given.index);
}

void remove(Library& library, const Arguments& given)
{
    if (given.other.isNull()) {
        removeMaterial(library, subject(library, given));
    } else {
        mergeMaterial(library, subject(library, given), library.named(given.other, given.path).id);
    }
}

using Edit = void (*)(Library&, const Arguments&);

/// Every sub-command loads the library, edits it, saves it, and lists what it added.
ExitStatus run(Edit edit, const Arguments& given)
{
    if (edit == create) {
        refuseToOverwrite(given.path);
    }
    const QByteArray hash = hashOnDisk(given.path);
    Library library = edit == create ? makeLibrary() : loadLibrary(given.path);
    const size_t countBefore = library.materials.size();
    try {
        edit(library, given);
    } catch (const Error& error) {
        throw Error(error.file().isEmpty() ? given.path : error.file(), error.cause(),
                    error.remedy());
    }
    writeUnlessChanged(given.path, encodeLibrary(library, given.path), hash);
    for (size_t slice = countBefore; slice < library.materials.size(); ++slice) {
        printMaterial(library, library.materials[slice].id);
    }
    return ExitStatus::Done;
}

} // namespace

void declareLibraryCommand(Command& root)
{
    const auto given = std::make_shared<Arguments>();
    Command group = root.group("library", "Make or change a material library");
    const auto declare = [&](const char* name, const char* help, Edit edit) {
        Command command = group.subcommand(name, help);
        command.required("LIB", given->path, "The library's file");
        command.onRun([edit, given] { return run(edit, *given); });
        return command;
    };
    const auto declareWithName = [&](const char* name, const char* help, Edit edit) {
        Command command = declare(name, help, edit);
        command.required("NAME", given->name, "The material");
        return command;
    };
    const auto declareWithSizes = [&](const char* name, const char* help, Edit edit) {
        Command command = declare(name, help, edit);
        command.optional("--size", given->size, "Texels a side of each slice; 256 at first");
        command.optional("--reserve", given->reserve,
                         "Slices to hold, so that adding a material keeps the greys");
        return command;
    };

    declareWithSizes("new", "Write a new library", create)
        .flag("--starter", given->starter, "Fill it with the 16 starter materials");

    Command adding = declareWithName("add", "Append a material", add);
    adding.optional("--normal", given->normal, "Its normal map");
    adding.optional("--height", given->height, "Its height map");
    adding.optional("--color", given->color, "Its colour map");
    adding.optional("--green", given->green,
                    "up or down; left out, the map's name or content tells");
    adding.optional("SETTING", given->items, "Material options, each as KEY=VALUE");

    declare("add-folder", "Append a material for each set of maps, matched by name", addFolder)
        .required("PATH", given->items, "Folders or image files");
    declareWithName("set", "Change a material's options or maps", set)
        .required("SETTING", given->items, "Material options, each as KEY=VALUE");
    declareWithName("rename", "Rename a material", rename)
        .required("NEW", given->other, "Its new name");
    declareWithName("move", "Move a material to another slice", move)
        .required("INDEX", given->index, "Its new slice, from 0");
    declareWithName("remove", "Remove a material", remove)
        .optional("--into", given->other, "The material that its paint then means");
    declareWithSizes("configure", "Change the slice size or the reserve", setSizes);
}

} // namespace mw
