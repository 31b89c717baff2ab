#include "core/export/Export.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/export/Jobs.h"
#include "core/export/PaintNotes.h"
#include "core/export/folder/ExportFolder.h"

namespace mw {
namespace {

QString stemOf(const QString& path)
{
    return QFileInfo(path).completeBaseName();
}

QStringList pathsOf(const std::vector<OutputFile>& files)
{
    QStringList paths;
    for (const OutputFile& file : files) {
        paths.push_back(file.path);
    }
    paths.sort();
    paths.removeDuplicates();
    return paths;
}

QStringList notesOn(const ExportJob& job, const QString& path)
{
    return paintNotes(job.snapshot, job.masks, path) +
           exportTarget(job.settings.target).limits(job.snapshot, job.settings);
}

QStringList notesOnProject(const ExportSettings& settings)
{
    const ExportTarget& chosen = exportTarget(settings.target);
    const ExportTarget* found = detectTarget(settings.folder);
    if (!found || found == &chosen) {
        return {};
    }
    return {Text::tr("This folder is in a project for %1, but the export is for %2.")
                .arg(found->label, chosen.label)};
}

/// One export, from opening the folder to the commit.
class Exporter {
public:
    explicit Exporter(const ExportSettings& settings)
        : m_settings(settings),
          m_root(exportTarget(settings.target).root(settings)),
          m_prefix(m_root == settings.folder
                       ? QString()
                       : QDir(settings.folder).relativeFilePath(m_root) + '/'),
          m_folder(m_root)
    {
    }

    void add(const ExportSource& source, const Progress& progress);
    /// Exports again each character of the folder that the libraries' changes have left wrong.
    void addShifted(const Progress& progress);
    ExportResult commit();

private:
    struct LibraryChange {
        std::shared_ptr<const Library> library;
        bool lostAnArray = false;
    };

    void stage(ExportJob job, const QString& path, const Progress& progress);
    void stageAgain(const QString& name, const Progress& progress);
    void report(const ExportJob& job, const ExportPlan& plan, const QString& path);
    QStringList notesOnSliceCounts();

    ExportSettings m_settings;
    QString m_root;
    QString m_prefix; ///< From the settings' folder to the root.
    ExportFolder m_folder;
    JobLoader m_loader;
    std::map<QString, LibraryChange> m_libraries;
    std::set<QString> m_characters;
    QJsonArray m_masks;
    QJsonArray m_libraryReports;
    QStringList m_packages;
    ExportResult m_result;
};

void Exporter::add(const ExportSource& source, const Progress& progress)
{
    stage(m_loader.load(source, m_settings), absolutePath(source.path), progress);
}

void Exporter::stage(ExportJob job, const QString& path, const Progress& progress)
{
    const ExportTarget& target = exportTarget(job.settings.target);
    const Character& character = job.snapshot.character;
    Manifest& manifest = m_folder.manifest();
    const QString wanted = target.fileName(stemOf(path));
    const size_t othersBefore = manifest.characters.size();
    job.root = m_root;
    job.name = claimOwner(manifest.characters, character.id, path, wanted);
    job.libraryName =
        claimOwner(manifest.libraries, job.snapshot.library->id, character.libraryPath,
                   target.fileName(stemOf(character.libraryPath)));
    if (!m_characters.insert(job.name).second) {
        return;
    }
    QStringList notes = notesOn(job, path);
    if (manifest.characters.size() > othersBefore && job.name != wanted) {
        notes.push_back(Text::tr("Another character in the folder has this name, so this one is "
                                 "exported as \"%1\".")
                            .arg(job.name));
    }
    for (const QString& note : std::as_const(notes)) {
        m_result.notes.push_back(stemOf(path) + ": " + note);
    }

    ExportPlan plan = target.plan(job);
    if (!job.referencePicture.isEmpty()) {
        plan.characterFiles.push_back(
            fileOfBytes(characterFolder(job.name) + "/Reference.png", job.referencePicture));
    }
    std::vector<OutputFile> files = plan.characterFiles;
    report(job, plan, path);
    if (!m_libraries.contains(job.libraryName)) {
        Owner& library = manifest.libraries[job.libraryName];
        const bool lostAnArray =
            std::ranges::any_of(library.content.value("arrays").toObject().keys(),
                                [&](const QString& array) { return !plan.arrays.contains(array); });
        m_libraries[job.libraryName] = {job.snapshot.library, lostAnArray};
        library.files = pathsOf(plan.libraryFiles);
        library.content = libraryJson(job, plan, {});
        files.insert(files.end(), plan.libraryFiles.begin(), plan.libraryFiles.end());
    }
    Owner& owner = manifest.characters[job.name];
    owner.files = pathsOf(plan.characterFiles);
    owner.content = characterJson(job, plan);
    owner.library = job.libraryName;
    owner.settings = job.settings;
    owner.slices = slicesOf(job);
    m_folder.stage(files, progress);
}

void Exporter::report(const ExportJob& job, const ExportPlan& plan, const QString& path)
{
    const QString prefix = plan.package.isEmpty() ? m_prefix : QString();
    if (!m_libraries.contains(job.libraryName)) {
        m_libraryReports.push_back(libraryJson(job, plan, prefix));
    }
    for (const auto& entry : masksJson(job, plan, prefix)) {
        QJsonObject mask = entry.toObject();
        mask["character"] = stemOf(path);
        m_masks.push_back(mask);
    }
    if (!plan.package.isEmpty()) {
        m_packages.push_back(m_prefix + plan.package);
    }
}

void Exporter::addShifted(const Progress& progress)
{
    QStringList shifted;
    for (const auto& [name, owner] : m_folder.manifest().characters) {
        const auto change = m_libraries.find(owner.library);
        if (change != m_libraries.end() && !m_characters.contains(name) &&
            (change->second.lostAnArray || owner.isShiftedBy(*change->second.library))) {
            shifted.push_back(name);
        }
    }
    const auto count = double(shifted.size());
    for (int index = 0; index < shifted.size(); ++index) {
        stageAgain(shifted[index], progress.stage(index / count, (index + 1) / count));
    }
}

void Exporter::stageAgain(const QString& name, const Progress& progress)
{
    Owner owner = m_folder.manifest().characters[name];
    owner.settings.folder = m_settings.folder;
    const auto refusal = [&](const QString& why) {
        return Error(owner.source,
                     Text::tr("The library has changed, so the export of \"%1\" in this folder "
                              "would show the wrong materials, and it cannot be brought up to "
                              "date: %2")
                         .arg(name, why),
                     Text::tr("Export that character together with this one, or delete its files "
                              "from %1.")
                         .arg(QDir::toNativeSeparators(m_root)));
    };
    ExportJob job;
    try {
        job = m_loader.load({owner.source}, owner.settings);
        paintNotes(job.snapshot, job.masks, owner.source);
    } catch (const Error& error) {
        throw refusal(error.cause());
    }
    if (job.snapshot.character.id != owner.id) {
        throw refusal(Text::tr("Another character has taken its file's place."));
    }
    const QString& libraryPath = job.snapshot.character.libraryPath;
    const bool keepsLibrary = findOwner(m_folder.manifest().libraries, job.snapshot.library->id,
                                        libraryPath) == owner.library;
    if (!keepsLibrary) {
        throw refusal(Text::tr("It now uses another library, %1.").arg(libraryPath));
    }
    stage(std::move(job), owner.source, progress);
    m_result.notes.push_back(
        Text::tr("%1: Exported again too, because the library's slices have changed.").arg(name));
}

QStringList Exporter::notesOnSliceCounts()
{
    QStringList behind;
    for (const auto& [name, owner] : m_folder.manifest().characters) {
        const auto change = m_libraries.find(owner.library);
        const int count = owner.content["masks"][0]["slices"].toInt();
        if (change != m_libraries.end() && count != 0 &&
            count != change->second.library->sliceCount()) {
            behind.push_back(name);
        }
    }
    if (behind.isEmpty() || exportTarget(m_settings.target).storesSliceCount) {
        return {};
    }
    return {Text::tr("The masks of %1 keep the slice count that they were written with, which the "
                     "manifest gives. If your shader has one count for all, export them again.")
                .arg(behind.join(", "))};
}

ExportResult Exporter::commit()
{
    // A library that no character uses any more gives up its files.
    Manifest& manifest = m_folder.manifest();
    std::erase_if(manifest.libraries, [&](const auto& library) {
        return std::ranges::none_of(manifest.characters, [&](const auto& character) {
            return character.second.library == library.first;
        });
    });
    const ExportFolder::Changes changes = m_folder.commit();
    for (const QString& path : changes.written) {
        m_result.written.push_back(m_prefix + path);
    }
    for (const QString& path : changes.removed) {
        m_result.removed.push_back(m_prefix + path);
    }
    m_result.unchanged = changes.unchanged;
    m_result.notes += notesOnProject(m_settings) + notesOnSliceCounts();

    QJsonObject& json = m_result.json = m_libraryReports.at(0).toObject();
    if (m_libraryReports.size() > 1) {
        json["libraries"] = m_libraryReports;
    }
    if (!m_packages.isEmpty()) {
        json["packages"] = QJsonArray::fromStringList(m_packages);
    }
    json["target"] = m_settings.target;
    json["manifest"] = m_prefix + Manifest::fileName;
    json["masks"] = m_masks;
    json["written"] = QJsonArray::fromStringList(m_result.written);
    json["removed"] = QJsonArray::fromStringList(m_result.removed);
    json["notes"] = QJsonArray::fromStringList(m_result.notes);
    return m_result;
}

} // namespace

ExportResult exportCharacters(const std::vector<ExportSource>& sources,
                              const ExportSettings& settings, const Progress& progress)
{
    if (settings.folder.isEmpty()) {
        throw Error({}, Text::tr("No folder is given to export to."), Text::tr("Name one."));
    }
    Exporter exporter(settings);
    const Progress own = progress.stage(0, 0.9);
    const auto count = double(sources.size());
    for (size_t index = 0; index < sources.size(); ++index) {
        exporter.add(sources[index], own.stage(double(index) / count, double(index + 1) / count));
    }
    exporter.addShifted(progress.stage(0.9, 1));
    progress.report(1); // The last chance to cancel.
    return exporter.commit();
}

QStringList exportNotes(const ExportSource& source, const ExportSettings& settings)
{
    return notesOnProject(settings) + notesOn(JobLoader().load(source, settings), source.path);
}

} // namespace mw
