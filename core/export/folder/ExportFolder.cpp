#include "core/export/folder/ExportFolder.h"

#include "core/base/Error.h"
#include "core/base/FileHash.h"
#include "core/base/Files.h"
#include "core/base/Parallel.h"

#include <atomic>

namespace mw {
namespace {

/// Unity keeps an asset's settings and identity in a file named after it.
constexpr QLatin1StringView sidecar(".meta");

bool isReadOnly(const QString& file)
{
    return !QFileInfo(file).permission(QFile::WriteOwner);
}

} // namespace

ExportFolder::ExportFolder(const QString& root)
    : m_root(root), m_transaction(root), m_manifest(Manifest::load(root))
{
}

void ExportFolder::stage(const std::vector<OutputFile>& files, const Progress& progress)
{
    std::vector<const OutputFile*> fresh;
    for (const OutputFile& file : files) {
        if (!m_seen.contains(file.path)) {
            m_seen.insert(file.path);
            fresh.push_back(&file);
        }
    }
    std::vector<Staged> staged(fresh.size());
    std::atomic<int> done = 0;
    parallelFor(int(fresh.size()), [&](int index) {
        staged[size_t(index)] = stageOne(*fresh[size_t(index)]);
        progress.report(double(++done) / double(fresh.size()));
    });
    for (size_t index = 0; index < fresh.size(); ++index) {
        m_manifest.files[fresh[index]->path] = staged[index].record;
        if (staged[index].differs) {
            m_changes.written.push_back(fresh[index]->path);
        } else {
            ++m_changes.unchanged;
        }
    }
}

ExportFolder::Staged ExportFolder::stageOne(const OutputFile& file) const
{
    const QString target = absolute(file.path);
    if (!QFileInfo::exists(target)) {
        return {{file.recipe, writeStaged(file.path, file.write)}, true};
    }
    const QByteArray present = hashOfFile(target);
    const auto listed = m_manifest.files.find(file.path);
    if (listed != m_manifest.files.end() && listed->second.recipe == file.recipe &&
        listed->second.hash == present) {
        return {listed->second, false};
    }
    Staged staged;
    if (file.patch) {
        // The manifest records our own version, so it stays still when the engine saves its one.
        const QByteArray patched = file.patch(readFile(target));
        staged = {{file.recipe, contentHash(file.bytes())}, contentHash(patched) != present};
        writeStaged(file.path, fileOfBytes(file.path, patched).write);
    } else {
        const QByteArray hash = writeStaged(file.path, file.write);
        staged = {{file.recipe, hash}, hash != present};
    }
    if (staged.differs) {
        checkReplaceable(file.path);
    }
    return staged;
}

QByteArray ExportFolder::writeStaged(const QString& path, const OutputFile::Writer& write) const
{
    // Not writeFile: staging is atomic already, and a flush to disk for each of a cast's thousands
    // of files would take longer than making them. A torn file fails its hash and is made again.
    QFile file(m_transaction.stagingFile(path));
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
    }
    if (file.error() != QFile::NoError || !file.flush()) {
        throw Error(absolute(path),
                    Text::tr("The file cannot be written (%1).").arg(file.errorString()),
                    Text::tr("Check the disk's free space, or export somewhere else."));
    }
    file.close();
    return contentHash(readFile(file.fileName()));
}

void ExportFolder::checkReplaceable(const QString& path) const
{
    if (path != Manifest::fileName && !m_manifest.files.contains(path)) {
        throw Error(absolute(path),
                    Text::tr("The export needs this name, but Maskwright did not write the file "
                             "that has it."),
                    Text::tr("Move the file away, or export to another folder."));
    }
    if (isReadOnly(absolute(path))) {
        throw Error(absolute(path), Text::tr("The file is read-only, and needs to change."),
                    Text::tr("Check the export folder out of version control."));
    }
}

QStringList ExportFolder::dropOrphans()
{
    QStringList removals;
    // In sorted order, so an asset's fate is known before its sidecar's.
    for (const QString& path : m_manifest.orphans()) {
        const QString file = absolute(path);
        if (QFileInfo(file).isFile()) {
            const QString asset = path.chopped(path.endsWith(sidecar) ? sidecar.size() : 0);
            const bool isSpare =
                asset == path ? hashOfFile(file) == m_manifest.files[path].hash
                              : removals.contains(asset) || !QFileInfo::exists(absolute(asset));
            if (!isSpare || isReadOnly(file)) {
                continue;
            }
            removals.push_back(path);
        }
        m_manifest.files.erase(path);
    }
    return removals;
}

ExportFolder::Changes ExportFolder::commit()
{
    m_changes.removed = dropOrphans();

    const QString manifestFile = absolute(Manifest::fileName);
    const bool exists = QFileInfo::exists(manifestFile);
    const QByteArray bytes = m_manifest.encode(m_root);
    if (!exists || readFile(manifestFile).replace("\r\n", "\n") != bytes) {
        if (exists) {
            checkReplaceable(Manifest::fileName);
        }
        writeStaged(Manifest::fileName, fileOfBytes({}, bytes).write);
        m_changes.written.push_back(Manifest::fileName);
    }
    m_transaction.commit(m_changes.written, m_changes.removed);

    for (const QString& path : std::as_const(m_changes.written)) {
        const auto record = m_manifest.files.find(path);
        // A patched file's recipe is the hash of our version, which the one on disk is not.
        if (record != m_manifest.files.end() && record->second.recipe != record->second.hash) {
            rememberHash(absolute(path), record->second.hash);
        }
    }
    return m_changes;
}

} // namespace mw
