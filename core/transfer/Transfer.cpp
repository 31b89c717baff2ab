#include "core/transfer/Transfer.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/base/Options.h"
#include "core/document/SetEdits.h"
#include "core/mask/UvLayout.h"
#include "core/mesh/BaseMapSearch.h"
#include "core/mesh/Tangents.h"
#include "core/transfer/Carrier.h"
#include "core/transfer/SurfaceMatch.h"

namespace mw {
namespace {

template <class Item>
int indexNamed(const std::vector<Item>& items, const QString& name)
{
    const auto found = std::ranges::find_if(
        items, [&](const Item& item) { return item.name.compare(name, Qt::CaseInsensitive) == 0; });
    return found == items.end() ? -1 : int(found - items.begin());
}

/// For each new mesh material, the old one that it continues, or -1: the one of its name, else a
/// vanished one from which most of its surface plainly came.
std::vector<int> predecessors(const Mesh& old, const Surface& surface, const SurfaceMatch& match)
{
    const Mesh& mesh = surface.mesh();
    std::vector<int> result;
    for (const MeshMaterial& material : mesh.materials) {
        result.push_back(indexNamed(old.materials, material.name));
    }
    std::vector<double> areas(result.size());
    std::map<std::pair<size_t, int>, double> shared;
    for (std::uint32_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        if (const size_t material = mesh.materialOf[triangle]; result[material] < 0) {
            const Origin origin = match.originOf(triangle);
            areas[material] += surface.area(triangle);
            shared[{material, old.materialOf[origin.triangle]}] +=
                origin.isDoubtful ? 0 : surface.area(triangle);
        }
    }
    for (const auto& [pair, area] : shared) {
        if (area > areas[pair.first] / 2 && std::ranges::count(result, pair.second) == 0) {
            result[pair.first] = pair.second;
        }
    }
    return result;
}

/// What the new file says, but for the settings that the artist had changed.
BaseMaps mergedBaseMaps(const BaseMaps& oldFile, const BaseMaps& artist, const BaseMaps& newFile,
                        const Mesh& mesh)
{
    const QJsonObject before = baseMapTable().toJson(oldFile);
    QJsonObject changes = baseMapTable().toJson(artist);
    for (const QString& key : before.keys()) {
        if (changes[key] == before[key]) {
            changes.remove(key);
        }
    }
    BaseMaps merged = newFile;
    baseMapTable().apply(merged, JsonReader(changes));
    for (const auto map : baseMapPaths) {
        if ((merged.*map).startsWith('*') && !mesh.embeddedImages.contains(merged.*map)) {
            merged.*map = newFile.*map;
        }
    }
    return merged;
}

/// Gives each material of the new surface a set and base maps. The old sets keep their places.
void assignMaterials(const Snapshot& snapshot, const SurfaceMatch& match, Transfer& result)
{
    const Character& old = snapshot.character;
    Character& character = result.character;
    const Mesh& mesh = character.mesh();
    character.baseMaps.clear();
    int size = tileSide;
    for (TextureSet& set : character.sets) {
        set.meshMaterials.clear();
        set.selection.reset();
        size = std::max(size, set.size());
    }
    const std::vector<int> earlier = predecessors(old.mesh(), *character.surface, match);
    for (size_t material = 0; material < mesh.materials.size(); ++material) {
        const auto& [name, maps] = mesh.materials[material];
        const auto from = size_t(earlier[material]);
        const bool isKnown = earlier[material] >= 0;
        character.baseMaps.push_back(isKnown ? mergedBaseMaps(old.mesh().materials[from].baseMaps,
                                                              old.baseMaps[from], maps, mesh)
                                             : maps);

        const int namesake = indexNamed(old.sets, name);
        const bool returns = namesake >= 0 && old.sets[size_t(namesake)].meshMaterials.empty();
        if (const int set = isKnown   ? old.setOfMaterial(int(from))
                            : returns ? namesake
                                      : -1;
            set >= 0) {
            character.sets[size_t(set)].meshMaterials.push_back(int(material));
            continue;
        }
        QString unique = name;
        for (int number = 2; indexNamed(character.sets, unique) >= 0; ++number) {
            unique = name + ' ' + QString::number(number);
        }
        character.sets.push_back(makeTextureSet(character.surface, unique, {int(material)},
                                                Tiling{size}, *snapshot.library));
        result.notes.push_back(Text::tr("\"%1\" is a new texture set.").arg(unique));
    }
    if (character.sets.size() > limits::textureSets) {
        throw Error(
            old.meshPath,
            Text::tr("The character would have over %1 texture sets.").arg(limits::textureSets),
            Text::tr("Discard the sets that its mesh no longer has."));
    }
}

/// A scale that the artist chose stays; a measured one follows the mesh.
void followDetailScale(TextureSet& set, const UvLayout& oldLayout)
{
    const auto isClose = [&](float scale) {
        return std::abs(scale / set.options.detailScale - 1) < 0.01f;
    };
    if (const float measured = measureDetailScale(*set.layout);
        isClose(measureDetailScale(oldLayout)) && !isClose(measured)) {
        set.options.detailScale = measured;
    }
}

/// Carries paint to one set, and books what is doubtful.
std::vector<Layer> carry(const Character& source, int home, const SurfaceMatch& match, int set,
                         Transfer& result, const Progress& progress)
{
    const auto count = double(result.character.sets.size());
    const TextureSet& target = result.character.sets[size_t(set)];
    CarriedPaint carried = carryPaint(source, home, match, *target.layout,
                                      progress.stage(set / count, (set + 1) / count));
    if (!carried.doubtful.empty() && !target.ignored) {
        result.doubtful[set] = carried.doubtful;
        result.doubtfulShare += carried.doubtfulArea;
    }
    return std::move(carried.layers);
}

bool hasUvArea(const Surface& surface, std::uint32_t triangle)
{
    const auto [a, b, c] = surface.uvCorners(triangle);
    return uvWinding(a, b, c) != 0;
}

/// Turns the doubtful area into a share, and tells of the alignment.
void conclude(Transfer& result, const Surface& source, const SurfaceMatch& match)
{
    // Texels miss what lies under stacked UVs, and triangles' middles miss what is smaller than
    // one.
    const Character& character = result.character;
    double area = 1e-30;
    double byTriangles = 0;
    double collapsed = 0;
    for (const TextureSet& set : character.sets) {
        for (const std::uint32_t triangle : set.isActive() ? std::span(set.layout->triangles())
                                                           : std::span<const std::uint32_t>()) {
            const Origin origin = match.originOf(triangle);
            const double own = character.surface->area(triangle);
            area += own;
            if (!hasUvArea(*character.surface, triangle) && hasUvArea(source, origin.triangle)) {
                collapsed += own;
            } else if (origin.isDoubtful) {
                byTriangles += own;
            }
        }
    }
    result.doubtfulShare =
        std::min((std::max(result.doubtfulShare, byTriangles) + collapsed) / area, 1.0);
    if (collapsed > area / 1000) {
        result.notes.push_back(
            Text::tr("The new UVs give %1% of the surface no room, so it can hold no paint.")
                .arg(100 * collapsed / area, 0, 'f', 1));
    }
    if (const Alignment alignment = match.alignment().value_or(Alignment());
        alignment.rotation != glm::mat3(1)) {
        result.notes.push_back(Text::tr("The meshes face different ways; that was allowed for."));
    } else if (std::abs(alignment.scale - 1) > 0.05f) {
        result.notes.push_back(
            Text::tr("This mesh is %1 times the size of the other; that was allowed for.")
                .arg(1 / alignment.scale, 0, 'g', 3));
    }
}

} // namespace

Transfer moveToSurface(const Snapshot& snapshot, std::shared_ptr<const Surface> surface,
                       const Progress& progress)
{
    const Character& old = snapshot.character;
    Transfer result{old};
    result.character.surface = surface;
    const SurfaceMatch match(*old.surface, *surface);
    assignMaterials(snapshot, match, result);

    for (size_t index = 0; index < result.character.sets.size(); ++index) {
        TextureSet& set = result.character.sets[index];
        if (index >= old.sets.size()) {
            if (auto layers = carry(old, -1, match, int(index), result, progress);
                !layers.empty()) {
                set.layers = std::move(layers);
            }
            continue;
        }
        set.layout = std::make_shared<UvLayout>(surface, set.meshMaterials, set.tiling());
        if (old.sets[index].meshMaterials.empty()) {
            continue; // Its paint waited in UV space, with no surface to follow.
        }
        if (set.meshMaterials.empty()) {
            result.notes.push_back(Text::tr("The mesh no longer has \"%1\"; that set keeps its "
                                            "paint until it is discarded.")
                                       .arg(set.name));
            continue;
        }
        set.layers = carry(old, int(index), match, int(index), result, progress);
        followDetailScale(set, *old.sets[index].layout);
    }
    conclude(result, *old.surface, match);
    return result;
}

Transfer copyPaint(const Character& source, const Character& target, const Progress& progress)
{
    Transfer result{target};
    result.character.materialNames.insert(source.materialNames.begin(), source.materialNames.end());
    const SurfaceMatch match(*source.surface, *target.surface);
    for (size_t index = 0; index < target.sets.size(); ++index) {
        TextureSet& set = result.character.sets[index];
        const std::vector<Layer> layers =
            set.isActive() ? carry(source, -1, match, int(index), result, progress)
                           : std::vector<Layer>();
        if (layers.empty()) {
            continue;
        }
        if (set.layers.size() == 1 && set.layers.front().paint.empty()) {
            set.layers.clear();
        }
        set.layers.insert(set.layers.end(), layers.begin(), layers.end());
        set.activeLayer = int(set.layers.size()) - 1;
        if (set.layers.size() > limits::layers) {
            throw tooManyLayers();
        }
    }
    conclude(result, *source.surface, match);
    return result;
}

} // namespace mw
