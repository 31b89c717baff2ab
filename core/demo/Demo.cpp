#include "core/demo/Demo.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/demo/Dyer.h"
#include "core/document/CharacterFile.h"
#include "core/document/SetEdits.h"
#include "core/image/ImageFile.h"
#include "core/library/LibraryFile.h"
#include "core/library/starter/StarterLibrary.h"
#include "core/paint/CleanUp.h"

namespace mw {
namespace {

using namespace demo;

const QStringList names{"Wanderer", "Sentinel", "Golem"};

QString mapPath(const QDir& folder, const QString& character, const QString& kind)
{
    return folder.absoluteFilePath("Textures/" + character + '_' + kind + ".png");
}

BaseMaps writeBaseMaps(const QDir& folder, const QString& name, const DyedFigure& dyed)
{
    const auto write = [&](const char* kind, const Rgba8Image& image) {
        writeFile(mapPath(folder, name, kind), encodePng(image));
        return mapPath(folder, name, kind);
    };
    const QString packed = write("ORM", dyed.surface);
    BaseMaps maps{.colorMap = write("BaseColor", dyed.color),
                  .color = glm::vec3(1),
                  .roughnessMap = packed,
                  .roughnessChannel = Channel::Green,
                  .roughness = 1,
                  .metallicMap = packed,
                  .metallicChannel = Channel::Blue,
                  .metallic = 1,
                  .occlusionMap = packed,
                  .twoSided = true};
    if (!dyed.emissive.empty()) {
        maps.emissiveMap = write("Emissive", dyed.emissive);
        maps.emissive = glm::vec3(1);
    }
    return maps;
}

Character dress(const Figure& figure, const QDir& folder, const Library& library)
{
    const TailoredFigure tailored = tailor(figure);
    Character character =
        makeCharacter(std::make_shared<Surface>(std::make_shared<Mesh>(tailored.mesh)), library);
    TextureSet& set = character.sets.front();
    const DyedFigure dyed = dye(figure, tailored, *set.layout, library);
    set.layers = {{Text::tr("Garments"), dyed.garments}, {Text::tr("Trim"), dyed.trim}};
    set.activeLayer = 1;
    character.baseMaps = {writeBaseMaps(folder, figure.name(), dyed)};
    return character;
}

void raiseCobbles(TextureSet& set, const Library& library)
{
    set.options.tessellation = Tessellation::Silhouette;
    set.options.maxFactor = 8;
    set.overrides[library.named("Cobblestone", {}).id] = {
        {"scale_x", 1.5}, {"scale_y", 1.5}, {"height_scale", 0.05}};
    set.overrides[library.named("Felt", {}).id] = {
        {"height_scale", 0.07}}; // Moss, level with them.
                                 // Coarse enough to pass for weathered rock.
    set.overrides[library.named("Skin", {}).id] = {
        {"scale_x", 1.5}, {"scale_y", 1.5}, {"normal_scale", 2}};
}

} // namespace

QStringList demoCharacters(const QString& folder)
{
    QStringList paths;
    for (const QString& name : names) {
        paths.push_back(absolutePath(QDir(folder).filePath(name + ".mwchar")));
    }
    return paths;
}

void writeDemo(const QString& folder, const Progress& progress)
{
    const QDir home(absolutePath(folder));
    const QString libraryPath = home.filePath("Demo.mwlib");
    const QStringList paths = demoCharacters(folder);
    refuseToOverwrite(libraryPath);
    std::ranges::for_each(paths, refuseToOverwrite);
    for (const QString& name : names) {
        for (const char* kind : {"BaseColor", "ORM", "Emissive"}) {
            refuseToOverwrite(mapPath(home, name, kind));
        }
    }
    // The only chance to cancel: half a demo would stand in the way of the next try.
    progress.report(0);
    if (!home.mkpath("Textures")) {
        throw Error(folder, Text::tr("The folder cannot be made."),
                    Text::tr("Check the path and its permissions."));
    }
    const auto library = std::make_shared<const Library>(makeStarterLibrary(libraryPath));
    saveLibrary(*library, libraryPath);

    for (const Figure& figure : {makeWanderer(), makeSentinel(), makeGolem()}) {
        Character character = dress(figure, home, *library);
        character.libraryPath = libraryPath;
        if (figure.name() == "Golem") {
            raiseCobbles(character.sets.front(), *library);
        }
        Snapshot snapshot{character, library};
        cleanUp(snapshot, 0, {CleanUp::Despeckle});
        saveCharacter(snapshot, paths[names.indexOf(figure.name())]);
    }
}

} // namespace mw
