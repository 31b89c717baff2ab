#include "core/review/Approval.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Options.h"
#include "core/document/BakedMask.h"
#include "core/document/CharacterFile.h"
#include "core/document/SplatChannels.h"
#include "core/mask/PlaneMath.h"
#include "core/mask/SurfaceShares.h"
#include "core/review/FileFacts.h"
#include "core/review/ReviewFile.h"
#include "core/review/Texels.h"

namespace mw {
namespace {

constexpr QLatin1String approvedSuffix(".approved.mwchar");

template <class Element>
QByteArray hashOf(const std::vector<Element>& elements)
{
    return contentHash({reinterpret_cast<const char*>(elements.data()),
                        qsizetype(elements.size() * sizeof(Element))});
}

/// Of the weights inside the islands alone.
QByteArray hashOf(const Paint& paint, const UvLayout& layout)
{
    QByteArray digest = QByteArray::number(paint.tiling().size);
    for (const int tile : paint.occupied()) {
        const TexelBits& island = layout.islandTexels(tile);
        if (isEmpty(island)) {
            continue;
        }
        for (const auto& [material, weights] : paint.at(tile)->planes) {
            const std::optional<std::uint8_t> even = commonValue(*weights, island);
            if (even != 0) {
                digest += QByteArray::number(tile) + ':' + material.toRfc4122();
                digest += even ? QByteArray(1, char(*even))
                               : contentHash({product(weights, planeOf(island))->data(), tileArea});
            }
        }
    }
    return contentHash(digest);
}

/// The options, with each map's content in place of its path. `mesh` holds the embedded ones.
template <class Owner>
QByteArray describe(const OptionTable<Owner>& table, const Owner& owner, const Mesh* mesh = nullptr)
{
    QJsonObject json = table.toJson(owner);
    const QJsonObject defaults = table.toJson(Owner());
    for (const OptionInfo& info : table.infos()) {
        if (json.value(info.key) == defaults[info.key]) {
            json.remove(info.key); // So that a version with more options keeps approvals.
        } else if (info.kind == OptionInfo::Kind::Path) {
            const QString map = json[info.key].toString();
            json[info.key] = mesh && mesh->embeddedImages.contains(map)
                                 ? QString(contentHash(mesh->embeddedImages.at(map)))
                                 : fileHash(map);
        }
    }
    return jsonBytes(json);
}

QByteArray describe(const Material& material, const TextureSet& set)
{
    const QStringList maps{fileHash(material.normalMap), fileHash(material.heightMap),
                           fileHash(material.colorMap), QString::number(int(material.green))};
    return maps.join(',').toUtf8() + describe(materialOptionTable(), set.optionsFor(material));
}

QByteArray describeBaseMaps(const Snapshot& snapshot)
{
    QByteArray description;
    for (const BaseMaps& maps : snapshot.character.baseMaps) {
        description += describe(baseMapTable(), maps, &snapshot.character.mesh());
    }
    return description;
}

QByteArray describeEffectMaterials(const Snapshot& snapshot)
{
    QByteArray description;
    if (snapshot.character.effect.projection != EffectProjection::Off) {
        for (const MaterialId& material : snapshot.character.effectMaterials) {
            description += material.toRfc4122();
        }
    }
    return description;
}

/// One entry of Fingerprint::aspects.
struct Aspect {
    QString name;
    QString reason; ///< Why an approval is stale once it differs.
    QByteArray (*describe)(const Snapshot&) = nullptr;
};

std::vector<Aspect> aspects()
{
    return {
        {"base_maps", Text::tr("The base maps changed."), describeBaseMaps},
        {"effect_materials", Text::tr("The effect is on other materials."),
         describeEffectMaterials},
        {"slice_size", Text::tr("The library's slice size changed."),
         [](const Snapshot& snapshot) { return QByteArray::number(snapshot.library->sliceSize); }}};
}

Snapshot flattened(Snapshot snapshot)
{
    for (TextureSet& set : snapshot.character.sets) {
        set.layers = {{Text::tr("Approved"), compositeOf(set, *snapshot.library)}};
        set.activeLayer = 0;
        set.fallback = snapshot.library->resolve(set.fallback);
    }
    snapshot.character.exportSettings = {};
    return snapshot;
}

} // namespace

QString approvedPath(const QString& path)
{
    return reviewPath(path).chopped(QLatin1String(".review.json").size()) + approvedSuffix;
}

bool isApprovedCopy(const QString& path)
{
    return path.endsWith(approvedSuffix, Qt::CaseInsensitive);
}

Fingerprint fingerprintOf(const Snapshot& snapshot)
{
    const Character& character = snapshot.character;
    const Library& library = *snapshot.library;
    QByteArray paint;
    QByteArray settings = describe(effectTable(), character.effect);
    std::map<MaterialId, QByteArray> materials;
    for (const TextureSet& set : character.sets) {
        if (!set.isActive()) {
            continue;
        }
        const Paint composite = compositeOf(set, library);
        std::vector<MaterialId> used = materialsOnSurface(composite, *set.layout);
        paint += hashOf(composite, *set.layout) + hashOf(set.meshMaterials);
        if (areaByMaterial(composite, *set.layout)[{}] > 0) {
            used.push_back(fallbackOf(set, library));
            paint += used.back().toRfc4122();
        }
        settings += describe(setOptionTable(), set.options);
        for (const MaterialId& id : used) {
            if (const Material* material = library.find(id)) {
                materials[id] += describe(*material, set);
            }
        }
    }
    const Mesh& mesh = character.mesh();
    const QByteArray shape = hashOf(mesh.positions) + hashOf(mesh.normals) +
                             hashOf(character.surface->uvs()) + hashOf(mesh.triangles) +
                             hashOf(mesh.materialOf);
    Fingerprint print{contentHash(paint), contentHash(shape), contentHash(settings)};
    for (const auto& [material, description] : materials) {
        print.materials[material] = contentHash(description);
    }
    for (const Aspect& aspect : aspects()) {
        print.aspects[aspect.name] = contentHash(aspect.describe(snapshot));
    }
    return print;
}

Review setStatus(const Snapshot& snapshot, const QString& path, ReviewStatus status,
                 const Remark& remark)
{
    StatusChange change{remark, status};
    if (status != ReviewStatus::Approved) {
        return updateReview(path, [&](Review& review) { review.history.push_back(change); });
    }
    const QString copyPath = approvedPath(path);
    const QByteArray copy = encodeCharacter(flattened(snapshot), copyPath);
    change.approval = {fingerprintOf(snapshot), fileHash(snapshot.character.meshPath),
                       contentHash(copy)};
    // The earlier copy must outlive a review file that turns out not to be writable.
    const QByteArray earlier = QFileInfo::exists(copyPath) ? readFile(copyPath) : QByteArray();
    bool replaced = false;
    try {
        return updateReview(path, [&](Review& review) {
            writeFile(copyPath, copy);
            replaced = true;
            review.history.push_back(change);
        });
    } catch (const Error&) {
        if (replaced) {
            earlier.isEmpty() ? void(QFile::remove(copyPath)) : writeFile(copyPath, earlier);
        }
        throw;
    }
}

QStringList whyStale(const Snapshot& snapshot, const Review& review)
{
    if (review.status() != ReviewStatus::Approved) {
        return {};
    }
    const Approval& approval = *review.history.back().approval;
    const Fingerprint& then = approval.fingerprint;
    const Fingerprint now = fingerprintOf(snapshot);
    QStringList reasons;
    if (now.paint != then.paint) {
        reasons.push_back(Text::tr("The paint changed."));
    }
    const QString meshFile = fileHash(snapshot.character.meshPath);
    if (now.mesh != then.mesh) {
        reasons.push_back(Text::tr("The mesh changed."));
    } else if (!meshFile.isEmpty() && meshFile != approval.meshFile &&
               meshFile != QString(snapshot.character.meshHash)) {
        reasons.push_back(Text::tr("The mesh's file changed."));
    }
    if (now.settings != then.settings) {
        reasons.push_back(Text::tr("The look settings changed."));
    }
    for (const Aspect& aspect : aspects()) {
        const auto approved = then.aspects.find(aspect.name);
        if (approved != then.aspects.end() && approved->second != now.aspects.at(aspect.name)) {
            reasons.push_back(aspect.reason);
        }
    }
    for (const auto& [material, hash] : then.materials) {
        const auto current = now.materials.find(material);
        if (!snapshot.library->find(material)) {
            reasons.push_back(
                Text::tr("%1 left the library.").arg(snapshot.materialName(material)));
        } else if (current != now.materials.end() && current->second != hash) {
            reasons.push_back(
                Text::tr("The material %1 changed.").arg(snapshot.materialName(material)));
        }
    }
    return reasons;
}

QString standingLabel(ReviewStatus status, bool stale)
{
    return stale ? Text::tr("Approval stale") : statusLabel(status);
}

Snapshot loadApproved(const Snapshot& current, const QString& path, const Review& review)
{
    const StatusChange* approved = review.lastApproval();
    if (!approved) {
        throw Error(path, Text::tr("The character has never been approved."),
                    Text::tr("Compare it with another file."));
    }
    const QString copyPath = approvedPath(path);
    const QByteArray bytes = readFile(copyPath);
    if (QString(contentHash(bytes)) != approved->approval->copy) {
        throw Error(copyPath, Text::tr("This is not the copy that was approved."),
                    Text::tr("Restore it from version control, or approve again."));
    }
    // Without the aliases, a merge since then shows as the change of material that it is.
    Library library = *current.library;
    library.aliases.clear();
    return {decodeCharacter(bytes, copyPath), std::make_shared<const Library>(std::move(library))};
}

} // namespace mw
