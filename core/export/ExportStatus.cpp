#include "core/export/ExportStatus.h"

#include "core/base/Error.h"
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

bool mayHoldExport(const QString& root)
{
    try {
        return QDir(root).exists(Manifest::fileName) || FolderTransaction::isUnfinished(root);
    } catch (const Error&) {
        return true; // A damaged journal, which whoever asks for a state is told of.
    }
}

bool holds(const Manifest& manifest, const QDir& root, const std::vector<OutputFile>& files)
{
    return std::ranges::all_of(files, [&](const OutputFile& file) {
        const auto listed = manifest.files.find(file.path);
        return listed != manifest.files.end() && listed->second.recipe == file.recipe &&
               root.exists(file.path);
    });
}

ExportState stateIn(const Manifest& manifest, const QString& root, const QString& folder,
                    const ExportSource& source)
{
    if (FolderTransaction::isUnfinished(root)) {
        return ExportState::Incomplete;
    }
    const Snapshot& snapshot = *source.snapshot;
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

ExportSource loaded(const ExportSource& source)
{
    return {absolutePath(source.path),
            source.snapshot ? *source.snapshot : loadSnapshot(source.path), source.masks};
}

} // namespace

ExportState exportState(const ExportSource& source, const QString& folder)
{
    if (!folder.isEmpty()) {
        return ExportRecord(absolutePath(folder)).stateOf(source);
    }
    const ExportSource whole = loaded(source);
    const auto settings = rememberedExport(whole.snapshot->character);
    if (!settings) {
        return ExportState::Never;
    }
    const QString root = exportTarget(settings->target).root(*settings);
    return stateIn(Manifest::load(root), root, settings->folder, whole);
}

ExportRecord::ExportRecord(QString folder) : m_folder(std::move(folder))
{
    for (const QString& root : rootsIn(m_folder)) {
        if (mayHoldExport(root)) {
            m_manifests[root] = nullptr;
        }
    }
}

QStringList ExportRecord::manifestFiles() const
{
    QStringList files;
    for (const auto& [root, manifest] : m_manifests) {
        files.push_back(QDir(root).filePath(Manifest::fileName));
    }
    return files;
}

ExportState ExportRecord::stateOf(const ExportSource& source)
{
    const ExportSource whole = loaded(source);
    ExportState worst = ExportState::Never;
    for (const auto& [root, manifest] : m_manifests) {
        worst = std::max(worst, stateIn(manifestIn(root), root, m_folder, whole));
    }
    return worst;
}

std::optional<ExportSettings> ExportRecord::settingsOf(const ExportSource& source)
{
    const ExportSource whole = loaded(source);
    std::optional<ExportSettings> settings;
    ExportState worst = ExportState::Never;
    for (const auto& [root, manifest] : m_manifests) {
        const Owners& owners = manifestIn(root).characters;
        const QString name = findOwner(owners, whole.snapshot->character.id, whole.path);
        const ExportState state = stateIn(*manifest, root, m_folder, whole);
        if (!name.isEmpty() && state > worst) {
            worst = state;
            settings = owners.at(name).settings;
            settings->folder = m_folder;
        }
    }
    return settings;
}

const Manifest& ExportRecord::manifestIn(const QString& root)
{
    std::shared_ptr<const Manifest>& manifest = m_manifests.at(root);
    if (!manifest) {
        manifest = std::make_shared<const Manifest>(Manifest::load(root));
    }
    return *manifest;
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
