#include "core/library/starter/StarterLibrary.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Parallel.h"
#include "core/image/ImageFile.h"
#include "core/library/LibraryEdits.h"
#include "core/library/starter/Sheet.h"

#include <algorithm>

namespace mw {
namespace {

using namespace starter;

struct Recipe {
    const char* name = nullptr;
    void (*make)(Sheet&) = nullptr;
    float depth = 0;       ///< Tiles, for one unit of the sheet's height.
    float scale = 8;       ///< Repeats per metre: life size, or a little over so that it reads.
    float heightScale = 0; ///< Metres; only for relief that can show in a silhouette.
};

constexpr Recipe recipes[] = {{"Denim", makeDenim, 0.007f, 12},
                              {"Felt", makeFelt, 0.006f, 12},
                              {"Leather", makeLeather, 0.006f, 12},
                              {"Linen", makeLinen, 0.007f, 14},
                              {"Knit", makeKnit, 0.02f, 14, 0.002f},
                              {"Canvas", makeCanvas, 0.009f, 18},
                              {"Silk", makeSilk, 0.002f, 20},
                              {"Corduroy", makeCorduroy, 0.014f, 14, 0.001f},
                              {"Rubber", makeRubber, 0.008f, 14},
                              {"Brushed metal", makeBrushedMetal, 0.0025f, 8},
                              {"Chain mail", makeChainMail, 0.04f, 10, 0.003f},
                              {"Wood", makeWood, 0.003f, 6},
                              {"Skin", makeSkin, 0.0035f, 24},
                              {"Scales", makeScales, 0.03f, 8, 0.004f},
                              {"Cobblestone", makeCobblestone, 0.035f, 2, 0.04f},
                              {"Plain"}};

const Recipe& recipeNamed(const QString& name)
{
    const auto found = std::ranges::find_if(recipes, [&](const Recipe& recipe) {
        return name.compare(recipe.name, Qt::CaseInsensitive) == 0;
    });
    if (found == std::end(recipes)) {
        throw Error({}, Text::tr("There is no starter material named \"%1\".").arg(name),
                    Text::tr("Use one of: %1.").arg(starterMaterialNames().join(", ")));
    }
    return *found;
}

/// Writes `stem`.png, or a numbered file beside it if that holds something else.
QString writeMap(const QString& stem, const QByteArray& png)
{
    QString path = stem + ".png";
    for (int number = 2; QFileInfo::exists(path); ++number) {
        if (readFile(path) == png) {
            return path;
        }
        path = stem + '_' + QString::number(number) + ".png";
    }
    writeFile(path, png);
    return path;
}

Material generate(const Recipe& recipe, const QDir& folder, int side)
{
    Material material{.name = recipe.name};
    if (recipe.make) {
        Sheet sheet(side);
        recipe.make(sheet);
        const QString stem = folder.filePath(material.name.toLower().replace(' ', '_'));
        material.normalMap =
            writeMap(stem + "_normal_gl", encodePng(sheet.normalMap(recipe.depth)));
        material.heightMap = writeMap(stem + "_height", encodePng(sheet.heightMap()));
        material.colorMap = writeMap(stem + "_color", encodePng(sheet.colorMap()));
        material.options = {
            .scaleX = recipe.scale, .scaleY = recipe.scale, .heightScale = recipe.heightScale};
    }
    return material;
}

} // namespace

QStringList starterMaterialNames()
{
    QStringList names;
    for (const Recipe& recipe : recipes) {
        names.push_back(recipe.name);
    }
    return names;
}

QString starterMapFolder(const QString& libraryPath)
{
    const QFileInfo file(absolutePath(libraryPath));
    return file.dir().filePath(file.completeBaseName() + "_maps");
}

void addStarterMaterials(Library& library, const QString& mapFolder, const QStringList& names)
{
    const QDir folder(absolutePath(mapFolder));
    if (!folder.mkpath(".")) {
        throw Error(mapFolder, Text::tr("The folder for the maps cannot be made."),
                    Text::tr("Check its permissions, or put the library somewhere else."));
    }
    // The finest threads need 256 texels, and the recipes hold nothing finer than 1024 shows.
    const int side = std::clamp(library.sliceSize, 256, 1024);
    std::vector<Material> materials(size_t(names.size()));
    parallelFor(int(names.size()), [&](int index) {
        materials[size_t(index)] = generate(recipeNamed(names[index]), folder, side);
    });
    Library grown = library;
    for (Material& material : materials) {
        material.name = freeMaterialName(grown, material.name);
        addMaterial(grown, material);
    }
    library = std::move(grown);
}

Library makeStarterLibrary(const QString& libraryPath, int sliceSize)
{
    Library library = makeLibrary(sliceSize);
    addStarterMaterials(library, starterMapFolder(libraryPath));
    return library;
}

} // namespace mw
