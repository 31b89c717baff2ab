#include "core/export/Jobs.h"

#include "core/document/CharacterFile.h"
#include "core/export/images/MaskFile.h"
#include "core/library/LibraryFile.h"
#include "core/library/LibraryInfo.h"

namespace mw {
namespace {

/// Every string in the arrays' JSON is a path.
QJsonValue withPrefix(const QJsonValue& json, const QString& prefix)
{
    if (json.isString()) {
        return prefix + json.toString();
    }
    const auto eachOf = [&](auto container) {
        for (auto item : container) {
            item = withPrefix(item, prefix);
        }
        return QJsonValue(container);
    };
    return json.isObject()  ? eachOf(json.toObject())
           : json.isArray() ? eachOf(json.toArray())
                            : json;
}

} // namespace

ExportJob JobLoader::load(const ExportSource& source, const ExportSettings& settings)
{
    ExportJob job{
        .masks = source.masks, .settings = settings, .referencePicture = source.referencePicture};
    if (source.snapshot) {
        job.snapshot = *source.snapshot;
        m_libraries[job.snapshot.character.libraryPath] = job.snapshot.library;
    } else {
        job.snapshot.character = loadCharacter(source.path);
        auto& library = m_libraries[job.snapshot.character.libraryPath];
        if (!library) {
            library = std::make_shared<Library>(loadLibrary(job.snapshot.character.libraryPath));
        }
        job.snapshot.library = library;
    }
    if (job.masks.empty()) {
        job.masks = bakeMasks(job.snapshot);
    }
    return job;
}

std::map<MaterialId, int> slicesOf(const ExportJob& job)
{
    const Library& library = *job.snapshot.library;
    std::map<MaterialId, int> slices;
    for (size_t set = 0; set < job.masks.size(); ++set) {
        if (job.snapshot.character.sets[set].isActive()) {
            for (const int slice : slicesPicked(job.masks[set], library)) {
                if (slice < int(library.materials.size())) {
                    slices[library.materials[size_t(slice)].id] = slice;
                }
            }
        }
    }
    return slices;
}

QJsonArray masksJson(const ExportJob& job, const ExportPlan& plan, const QString& prefix)
{
    QJsonArray masks;
    for (const auto& [set, file] : plan.masks) {
        const BakedMask& mask = job.masks[size_t(set)];
        QJsonObject json{{"set", job.snapshot.character.sets[size_t(set)].name},
                         {"type", maskTypeNames()[int(mask.encoded().type)]},
                         {"size", mask.encoded().tiling().size},
                         {"slices", mask.encoded().sliceCount},
                         {"file", prefix + file}};
        QJsonArray channels;
        for (const MaterialId& material : mask.channels()) {
            channels.push_back(material.isNull() ? QJsonValue()
                                                 : job.snapshot.materialName(material));
        }
        if (!channels.isEmpty()) {
            json["channels"] = channels;
        }
        masks.push_back(json);
    }
    return masks;
}

QJsonObject libraryJson(const ExportJob& job, const ExportPlan& plan, const QString& prefix)
{
    QJsonObject json = libraryInfo(*job.snapshot.library);
    json["arrays"] = withPrefix(plan.arrays, prefix);
    return json;
}

QJsonObject characterJson(const ExportJob& job, const ExportPlan& plan)
{
    return {{"masks", masksJson(job, plan, {})}, {"materials", plan.materials}};
}

} // namespace mw
