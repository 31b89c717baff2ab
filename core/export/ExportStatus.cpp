#include "core/export/ExportStatus.h"

#include "core/base/Files.h"
#include "core/document/CharacterFile.h"
#include "core/export/Jobs.h"
#include "core/export/folder/FolderTransaction.h"

namespace mw {
namespace {

/// Every place where an export to `folder` may have put a manifest.
std::set<QString> rootsIn(const QString& folder)
{
    std::set<QString> roots;
    for (const ExportTarget& target : exportTargets()) {
        for (const bool package : {false, true}) {
            roots.insert(target.root({.folder = absolutePath(folder), .package = package}));
        }
    }
    return roots;
}

bool holds(const Manifest& manifest, const QDir& root, const std::vector<OutputFile>& files)
{
    return std::ranges::all_of(files, [&](const OutputFile& file) {
        const auto listed = manifest.files.find(file.path);
        return listed != manifest.files.end() && listed->second.recipe == file.recipe &&
               root.exists(file.path);
    });
}

ExportState stateIn(const QString& root, const QString& folder, const ExportSource& source)
{
    if (FolderTransaction::isUnfinished(root)) {
        return ExportState::Incomplete;
    }
    const Snapshot& snapshot = *source.snapshot;
    const Manifest manifest = Manifest::load(root);
    const QString name = findOwner(manifest.characters, snapshot.character.id, source.path);
    if (name.isEmpty()) {
        return ExportState::Never;
    }
    const Owner& owner = manifest.characters.at(name);
    if (findOwner(manifest.libraries, snapshot.library->id, snapshot.character.libraryPath) !=
        owner.library) {
        return ExportState::OutOfDate;
    }
    if (owner.isShiftedBy(*snapshot.library)) {
        return ExportState::SlicesShifted;
    }
    ExportJob job = JobLoader().load(source, owner.settings);
    job.settings.folder = folder;
    job.root = root;
    job.name = name;
    job.libraryName = owner.library;
    const ExportPlan plan = exportTarget(job.settings.target).plan(job);
    const bool isCurrent = characterJson(job, plan) == owner.content &&
                           holds(manifest, root, plan.characterFiles) &&
                           holds(manifest, root, plan.libraryFiles);
    return isCurrent ? ExportState::Current : ExportState::OutOfDate;
}

} // namespace

ExportState exportState(const ExportSource& source, const QString& folder)
{
    const ExportSource loaded{absolutePath(source.path),
                              source.snapshot ? *source.snapshot : loadSnapshot(source.path),
                              source.masks};
    if (folder.isEmpty()) {
        const auto settings = rememberedExport(loaded.snapshot->character);
        return settings ? stateIn(exportTarget(settings->target).root(*settings), settings->folder,
                                  loaded)
                        : ExportState::Never;
    }
    ExportState worst = ExportState::Never;
    for (const QString& root : rootsIn(folder)) {
        worst = std::max(worst, stateIn(root, absolutePath(folder), loaded));
    }
    return worst;
}

bool isExportIncomplete(const QString& folder)
{
    return std::ranges::any_of(rootsIn(folder), FolderTransaction::isUnfinished);
}

void completeExport(const QString& folder)
{
    for (const QString& root : rootsIn(folder)) {
        if (FolderTransaction::isUnfinished(root)) {
            const FolderTransaction finishing(root);
        }
    }
}

std::vector<ExportedCharacter> exportsShiftedBy(const Library& changed, const QString& folder)
{
    std::vector<ExportedCharacter> shifted;
    for (const QString& root : rootsIn(folder)) {
        const Manifest manifest = Manifest::load(root);
        for (const auto& [name, owner] : manifest.characters) {
            const auto library = manifest.libraries.find(owner.library);
            if (library != manifest.libraries.end() && library->second.id == changed.id &&
                owner.isShiftedBy(changed)) {
                shifted.push_back({owner.id, owner.source, owner.settings.target});
            }
        }
    }
    return shifted;
}

} // namespace mw
