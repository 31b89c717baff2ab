#include "core/review/Diff.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Options.h"
#include "core/base/Parallel.h"
#include "core/document/BakedMask.h"
#include "core/document/CharacterFile.h"
#include "core/document/SetEdits.h"
#include "core/document/SplatChannels.h"
#include "core/library/LibraryFile.h"
#include "core/mask/PlaneMath.h"
#include "core/mask/TileMath.h"
#include "core/review/Texels.h"
#include "core/review/Wording.h"
#include "core/transfer/Transfer.h"

namespace mw {
namespace {

using Transition = std::pair<MaterialId, MaterialId>;

struct TileChange {
    double area = 0;
    TexelBits texels{};
};
using TileChanges = std::map<Transition, TileChange>;

MaterialId materialOf(const Tile* tile, int winner)
{
    return winner == noWinner ? MaterialId() : tile->planes[winner].material;
}

/// Whether the weights agree on those texels.
bool sameOn(const TexelBits& texels, const Tile* a, const Tile* b)
{
    if (isEmpty(texels) || sameWeights(a, b)) {
        return true;
    }
    const PlanePointer kept = planeOf(texels);
    const auto cut = [&](const Tile* tile) {
        return tile ? scaled(makeTile(*tile), kept) : nullptr;
    };
    return sameWeights(cut(a).get(), cut(b).get());
}

TileChanges compareTile(const Tile* before, const Tile* after, const UvLayout& layout, int tile)
{
    const PlanePointer was = before ? winnersOf(*before) : flatPlane(noWinner);
    const PlanePointer is = after ? winnersOf(*after) : flatPlane(noWinner);
    const TexelBits& island = layout.islandTexels(tile);
    TileChanges changes;
    if (isFlat(*was) && isFlat(*is)) {
        const Transition transition{materialOf(before, (*was)[0]), materialOf(after, (*is)[0])};
        if (transition.first != transition.second) {
            changes[transition] = {layout.surfaceArea(tile), island};
        }
        return changes;
    }
    const std::array<float, tileArea> areas = layout.texelAreas(tile);
    int lastKey = -1;
    TileChange* change = nullptr; // Of the last pair of winners, which seldom differs from this.
    forEachTexel(island, [&](int x, int y) {
        const int offset = y * tileSide + x;
        const int key = (*was)[offset] << 8 | (*is)[offset];
        if (std::exchange(lastKey, key) != key) {
            const Transition transition{materialOf(before, key >> 8), materialOf(after, key & 255)};
            change = transition.first == transition.second ? nullptr : &changes[transition];
        }
        if (change) {
            change->area += areas[size_t(offset)];
            addTexel(change->texels, offset);
        }
    });
    return changes;
}

std::optional<QString> nameOf(const Snapshot& snapshot, const MaterialId& material)
{
    return material.isNull() ? std::nullopt : std::optional(snapshot.materialName(material));
}

void comparePaint(const Snapshot& before, int oldSet, const Snapshot& after, int newSet, Diff& diff)
{
    const TextureSet& set = after.character.sets[size_t(newSet)];
    const UvLayout& layout = *set.layout;
    const Paint was = oldSet < 0
                          ? Paint(set.tiling())
                          : compositeOf(before.character.sets[size_t(oldSet)], *before.library);
    const Paint is = compositeOf(set, *after.library);
    std::vector<int> tiles = was.differences(is);
    std::erase_if(tiles, [&](int tile) {
        return sameOn(layout.islandTexels(tile), was.at(tile), is.at(tile));
    });
    std::vector<TileChanges> found(tiles.size());
    parallelFor(
        int(tiles.size()),
        [&](int index) {
            const int tile = tiles[size_t(index)];
            found[size_t(index)] = compareTile(was.at(tile), is.at(tile), layout, tile);
        },
        16);

    std::map<Transition, std::map<int, const TileChange*>> byTransition;
    for (size_t index = 0; index < tiles.size(); ++index) {
        for (const auto& [transition, change] : found[index]) {
            byTransition[transition][tiles[index]] = &change;
        }
    }
    const double whole = areaOf(layout.surface(), layout.triangles());
    const auto first = std::ptrdiff_t(diff.changes.size());
    for (const auto& entry : byTransition) {
        PaintChange change{newSet, set.name, nameOf(before, entry.first.first),
                           nameOf(after, entry.first.second)};
        std::vector<int> touched;
        for (const auto& [tile, part] : entry.second) {
            touched.push_back(tile);
            change.share += part->area / whole;
        }
        const bool namesakes = before.library->id != after.library->id && change.from &&
                               change.to &&
                               change.from->compare(*change.to, Qt::CaseInsensitive) == 0;
        if (change.share > 0 && !namesakes) {
            change.share = std::min(change.share, 1.0);
            change.region[newSet] = coverageOf(
                set.tiling(), touched, [&](int tile) { return entry.second.at(tile)->texels; });
            diff.changed = united(std::move(diff.changed), change.region);
            diff.changes.push_back(std::move(change));
        }
    }
    std::ranges::sort(diff.changes.begin() + first, diff.changes.end(), std::greater(),
                      &PaintChange::share);
    if (!tiles.empty() && byTransition.empty() && set.options.mask != MaskType::Index) {
        diff.others.push_back(
            Text::tr("%1: the blend changed, but not which material is heaviest.").arg(set.name));
    }
}

QString valueText(const QJsonValue& value)
{
    return value.isNull() ? Text::tr("unset") : value.toVariant().toString();
}

/// Maps go by their file names, since a copy of a character resolves its paths to another place.
template <class Options>
void compareOptions(const QString& owner, const OptionTable<Options>& table, const Options& before,
                    const Options& after, Diff& diff)
{
    const QJsonObject was = table.toJson(before);
    const QJsonObject is = table.toJson(after);
    for (const OptionInfo& info : table.infos()) {
        const auto text = [&](const QJsonObject& json) {
            const QString value = valueText(json[info.key]);
            return info.kind == OptionInfo::Kind::Path ? '"' + QFileInfo(value).fileName() + '"'
                                                       : value;
        };
        if (text(was) != text(is)) {
            diff.others.push_back(
                Text::tr("%1: %2 from %3 to %4.").arg(owner, info.key, text(was), text(is)));
        }
    }
}

int setNamed(const Character& character, const QString& name)
{
    const auto found = std::ranges::find_if(character.sets, [&](const TextureSet& set) {
        return set.isActive() && set.name.compare(name, Qt::CaseInsensitive) == 0;
    });
    return found == character.sets.end() ? -1 : int(found - character.sets.begin());
}

/// The set of the same triangles, even if it was renamed; else of the same name; else -1.
int counterpart(const Character& character, const TextureSet& set)
{
    const auto found = std::ranges::find_if(character.sets, [&](const TextureSet& other) {
        return other.isActive() &&
               std::ranges::is_permutation(other.meshMaterials, set.meshMaterials);
    });
    return found == character.sets.end() ? setNamed(character, set.name)
                                         : int(found - character.sets.begin());
}

void compareSettings(const TextureSet& was, const TextureSet& is, const Snapshot& after, Diff& diff)
{
    if (was.size() != is.size()) {
        diff.others.push_back(
            Text::tr("%1: size from %2 to %3.")
                .arg(is.name, QString::number(was.size()), QString::number(is.size())));
    }
    const MaterialId fallback = fallbackOf(is, *after.library);
    if (after.library->find(was.fallback) && fallbackOf(was, *after.library) != fallback) {
        diff.others.push_back(
            Text::tr("%1: fallback from %2 to %3.")
                .arg(is.name, after.materialName(was.fallback), after.materialName(fallback)));
    }
    compareOptions(is.name, setOptionTable(), was.options, is.options, diff);
    for (const Material& material : after.library->materials) {
        compareOptions(is.name + ", " + material.name, materialOptionTable(),
                       was.optionsFor(material), is.optionsFor(material), diff);
    }
}

void compareBaseMaps(const Character& before, const Character& after, Diff& diff)
{
    const auto& oldMaterials = before.mesh().materials;
    for (size_t index = 0; index < after.baseMaps.size(); ++index) {
        const QString& name = after.mesh().materials[index].name;
        const auto old = std::ranges::find(oldMaterials, name, &MeshMaterial::name);
        if (old != oldMaterials.end()) {
            compareOptions(Text::tr("Base maps of %1").arg(name), baseMapTable(),
                           before.baseMaps[size_t(old - oldMaterials.begin())],
                           after.baseMaps[index], diff);
        }
    }
}

void compareEffects(const Snapshot& before, const Snapshot& after, Diff& diff)
{
    compareOptions(Text::tr("Effect"), effectTable(), before.character.effect,
                   after.character.effect, diff);
    const auto materialsOf = [](const Snapshot& snapshot) {
        QStringList names;
        for (const MaterialId& material : snapshot.character.effectMaterials) {
            names.push_back(snapshot.materialName(material));
        }
        names.sort();
        return names.isEmpty() ? Text::tr("all") : names.join(", ");
    };
    if (before.character.effectMaterials != after.character.effectMaterials &&
        materialsOf(before) != materialsOf(after)) {
        diff.others.push_back(Text::tr("Effect: materials from %1 to %2.")
                                  .arg(materialsOf(before), materialsOf(after)));
    }
}

bool sameSurface(const Surface& a, const Surface& b)
{
    return a.mesh().positions == b.mesh().positions && a.mesh().triangles == b.mesh().triangles &&
           a.mesh().materialOf == b.mesh().materialOf && a.uvs() == b.uvs();
}

} // namespace

QString PaintChange::text() const
{
    const QString unassigned = Text::tr("unassigned");
    return Text::tr("%1: %2 to %3, %4 of the surface")
        .arg(setName, from.value_or(unassigned), to.value_or(unassigned), percentText(share));
}

QStringList Diff::lines() const
{
    QStringList lines;
    for (const PaintChange& change : changes) {
        lines.push_back(change.text());
    }
    return lines + others;
}

Diff diffCharacters(const Snapshot& before, const Snapshot& after, const Progress& progress)
{
    Diff diff;
    Snapshot old = before;
    if (!sameSurface(*before.character.surface, *after.character.surface)) {
        diff.others.push_back(Text::tr("The mesh or its UVs changed."));
        old.character = moveToSurface(before, after.character.surface, progress).character;
    }
    const std::vector<TextureSet>& sets = after.character.sets;
    for (size_t index = 0; index < sets.size(); ++index) {
        const TextureSet& set = sets[index];
        if (!set.isActive()) {
            continue;
        }
        const int oldSet = counterpart(old.character, set);
        if (oldSet < 0) {
            diff.others.push_back(Text::tr("The texture set %1 is new.").arg(set.name));
        } else {
            compareSettings(old.character.sets[size_t(oldSet)], set, after, diff);
            if (old.character.sets[size_t(oldSet)].size() != set.size()) {
                resizeSet(old.character, oldSet, set.size());
            }
        }
        comparePaint(old, oldSet, after, int(index), diff);
    }
    for (const TextureSet& set : old.character.sets) {
        if (set.isActive() && counterpart(after.character, set) < 0) {
            diff.others.push_back(Text::tr("The texture set %1 is gone.").arg(set.name));
        }
    }
    compareBaseMaps(before.character, after.character, diff);
    compareEffects(before, after, diff);
    return diff;
}

Snapshot loadDetached(const QString& path, const QString& home)
{
    Character character = loadCharacter(path);
    if (!QFileInfo::exists(character.libraryPath)) {
        character = decodeCharacter(readFile(path), home);
    }
    const bool found = QFileInfo::exists(character.libraryPath);
    auto library =
        std::make_shared<const Library>(found ? loadLibrary(character.libraryPath) : Library());
    return {std::move(character), std::move(library)};
}

} // namespace mw
