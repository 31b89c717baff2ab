#include "core/library/TextureFolder.h"

#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/base/Parallel.h"
#include "core/library/LibraryEdits.h"
#include "core/library/MapAnalysis.h"
#include "core/library/MapNames.h"

#include <algorithm>
#include <array>
#include <atomic>

namespace mw {
namespace {

/// Enough for "downloads/denim_4k/textures", without searching a whole disk dropped by mistake.
constexpr int deepestFolder = 3;

/// The files that could be each of one material's maps, by MapRole.
struct Candidates {
    QString name;
    std::array<QStringList, 3> maps;
};

void collectImages(const QString& path, int depth, QStringList& images)
{
    if (!QFileInfo(path).isDir()) {
        // macOS leaves "._" companions in archives.
        if (isImageFile(path) && !QFileInfo(path).fileName().startsWith("._")) {
            images.push_back(absolutePath(path));
        }
    } else if (depth <= deepestFolder) {
        const auto kinds = QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot;
        for (const QFileInfo& entry : QDir(path).entryInfoList(kinds)) {
            collectImages(entry.filePath(), depth + 1, images);
        }
    }
}

std::vector<Candidates> groupByMaterial(const QStringList& paths)
{
    QStringList images;
    for (const QString& path : paths) {
        collectImages(path, 0, images);
    }
    std::map<std::pair<QString, QString>, Candidates> groups;
    for (const QString& image : images) {
        auto [role, name] = parseMapName(image);
        if (role != MapRole::Other) {
            const QDir folder = QFileInfo(image).dir();
            name = name.isEmpty() ? folder.dirName() : name;
            Candidates& group = groups[{folder.path(), name.toLower()}];
            group.name = name.left(1).toUpper() + name.mid(1);
            group.maps[size_t(role)].push_back(image);
        }
    }
    std::vector<Candidates> list;
    for (auto& [key, group] : groups) {
        list.push_back(std::move(group));
    }
    return list;
}

/// The first that can be read, preferring green up, displacement to bump, and anything to JPEG.
QString bestOf(QStringList files, std::vector<Error>& problems)
{
    std::ranges::sort(files, {}, [](const QString& file) {
        const QFileInfo info(file);
        return std::tuple(greenFromName(file) == Green::Down,
                          info.fileName().contains("bump", Qt::CaseInsensitive),
                          info.suffix().startsWith("jp", Qt::CaseInsensitive), file);
    });
    for (const QString& file : files) {
        try {
            readPicture(file);
            return file;
        } catch (const Error& error) {
            problems.push_back(error);
        }
    }
    return {};
}

FoundMaterials chooseMaps(const Candidates& candidates)
{
    FoundMaterials found;
    Material material{.name = candidates.name};
    material.normalMap = bestOf(candidates.maps[size_t(MapRole::Normal)], found.problems);
    material.heightMap = bestOf(candidates.maps[size_t(MapRole::Height)], found.problems);
    material.colorMap = bestOf(candidates.maps[size_t(MapRole::Color)], found.problems);
    if (!material.normalMap.isEmpty()) {
        material.green = guessGreen(material.normalMap, material.heightMap).green;
    }
    if (!material.isPlain()) {
        found.materials.push_back(material);
    }
    return found;
}

} // namespace

bool namesMaterialMaps(const QStringList& paths)
{
    return !groupByMaterial(paths).empty();
}

FoundMaterials findMaterials(const QStringList& paths, const Progress& progress)
{
    const std::vector<Candidates> groups = groupByMaterial(paths);
    if (std::ssize(groups) > limits::slices) {
        throw Error(paths.value(0),
                    Text::tr("There are %1 materials here, over the limit of %2.")
                        .arg(groups.size())
                        .arg(limits::slices),
                    Text::tr("Choose a folder with fewer."));
    }
    std::vector<FoundMaterials> each(groups.size());
    std::atomic<int> done = 0;
    parallelFor(int(groups.size()), [&](int index) {
        each[size_t(index)] = chooseMaps(groups[size_t(index)]);
        progress.report(double(++done) / double(groups.size()));
    });

    FoundMaterials all;
    for (const FoundMaterials& found : each) {
        std::ranges::copy(found.materials, std::back_inserter(all.materials));
        std::ranges::copy(found.problems, std::back_inserter(all.problems));
    }
    if (all.materials.empty()) {
        throw all.problems.empty()
            ? Error(paths.value(0), Text::tr("No normal, height or colour maps were found."),
                    Text::tr(
                        "Name them like denim_normal.png, denim_height.png and denim_color.png."))
            : all.problems.front();
    }
    return all;
}

std::vector<MaterialId> addFoundMaterials(Library& library, const std::vector<Material>& materials)
{
    const auto mapsOf = [](const Material& material) {
        return QStringList{material.normalMap, material.heightMap, material.colorMap};
    };
    Library grown = library;
    std::vector<MaterialId> added;
    for (Material material : materials) {
        if (std::ranges::count(grown.materials, mapsOf(material), mapsOf) == 0) {
            material.name = freeMaterialName(grown, material.name);
            added.push_back(addMaterial(grown, material));
        }
    }
    library = std::move(grown);
    return added;
}

} // namespace mw
