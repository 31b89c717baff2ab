#include "core/recovery/Journal.h"

#include "core/base/Files.h"
#include "core/base/HandOff.h"
#include "core/base/Json.h"
#include "core/base/Zip.h"
#include "core/document/CharacterFile.h"
#include "core/library/LibraryFile.h"

#include <QRegularExpression>

namespace mw {
namespace {

constexpr auto format = "maskwright-journal";
constexpr int version = 1;
constexpr auto indexName = "journal.json";

/// The paths in every part are relative to this file too.
QString indexPath(const QString& folder)
{
    return folder + '/' + indexName;
}

QString lockPath(const QString& folder)
{
    return folder + ".lock";
}

bool takeLock(QLockFile& lock)
{
    // The system holds the lock of a running editor whatever its age. Going by the process id alone
    // would hide the work of one that has died, but whose parent has not yet collected it.
    lock.setStaleLockTime(1);
    return lock.tryLock();
}

QByteArray readPart(const QString& folder, const JsonReader& name)
{
    static const QRegularExpression hashForm("\\A[0-9a-f]{32}\\z");
    if (hashForm.match(name.text()).hasMatch()) {
        QByteArray bytes = readFile(folder + '/' + name.text());
        if (contentHash(bytes) == name.text().toLatin1()) {
            return bytes;
        }
    }
    name.fail(Text::tr("names a part that is damaged."),
              Text::tr("Open the character as it was last saved."));
}

std::shared_ptr<const Library> readLibraryPart(const QString& folder, const JsonReader& name)
{
    return std::make_shared<const Library>(
        decodeLibrary(readPart(folder, name), indexPath(folder)));
}

QString characterName(const QString& folder)
{
    try {
        return JsonReader::fromFile(indexPath(folder))["name"].text();
    } catch (const Error&) {
        return {};
    }
}

} // namespace

QString Journal::newFolder(const QString& root)
{
    return root + '/' + QUuid::createUuid().toString(QUuid::Id128);
}

Journal::Journal(QString folder, std::function<void(const Error&)> onFailure)
    : m_folder(std::move(folder)), m_onFailure(std::move(onFailure)), m_lock(lockPath(m_folder))
{
    m_thread.setMaxThreadCount(1);
    if (QFileInfo::exists(m_folder)) {
        takeLock(m_lock);
    }
}

Journal::~Journal()
{
    flush();
}

void Journal::record(Work work)
{
    submit(std::move(work));
}

void Journal::clear()
{
    submit(std::nullopt);
}

void Journal::flush()
{
    waitFor(m_thread);
}

void Journal::submit(std::optional<Work> work)
{
    const std::scoped_lock lock(m_mutex);
    m_next = std::move(work);
    if (!std::exchange(m_queued, true)) {
        startOn(m_thread, [this] { carryOut(); });
    }
}

void Journal::carryOut()
{
    std::optional<Work> work;
    {
        const std::scoped_lock lock(m_mutex);
        work.swap(m_next);
        m_queued = false;
    }
    try {
        if (work) {
            write(*work);
        } else if (m_lock.isLocked()) {
            QFile::remove(indexPath(m_folder)); // First, so that it never names a missing part.
            QDir(m_folder).removeRecursively();
        }
        m_failing = false;
    } catch (const Error& error) {
        if (!std::exchange(m_failing, true) && m_onFailure) {
            m_onFailure(error);
        }
    }
}

void Journal::write(const Work& work)
{
    // The lock comes before the folder, or another editor would take that for an abandoned one.
    QDir().mkpath(QFileInfo(m_folder).path());
    if (!(m_lock.isLocked() || takeLock(m_lock)) || !QDir().mkpath(m_folder)) {
        throw Error(m_folder, Text::tr("The recovery folder cannot be written."),
                    Text::tr("Check the disk's free space and permissions."));
    }
    const QString owner = indexPath(m_folder);
    QStringList files = {indexName};
    const auto part = [&](const QByteArray& bytes) {
        files.push_back(QString::fromLatin1(contentHash(bytes)));
        if (const QString path = m_folder + '/' + files.back(); !QFileInfo::exists(path)) {
            writeFile(path, bytes);
        }
        return files.back();
    };

    QJsonObject entries;
    for (const auto& [name, bytes] : unzip(encodeCharacter(work.snapshot, owner))) {
        entries[name] = part(bytes);
    }
    QJsonObject index{{"format", format},
                      {"version", version},
                      {"name", work.name},
                      {"path", work.path},
                      {"file_hash", QString::fromLatin1(work.fileHash)},
                      {"character", entries},
                      {"library", part(encodeLibrary(*work.snapshot.library, owner))},
                      {"base_hash", QString::fromLatin1(work.libraryBase.hash)}};
    if (work.libraryBase.library) {
        index["base_library"] = part(encodeLibrary(*work.libraryBase.library, owner));
    }
    writeFile(owner, jsonBytes(index));
    keepOnly(files);
}

void Journal::keepOnly(const QStringList& files) const
{
    QDir folder(m_folder);
    for (const QString& name : folder.entryList(QDir::Files)) {
        if (!files.contains(name)) {
            folder.remove(name);
        }
    }
}

std::vector<AbandonedJournal> abandonedJournals(const QString& root)
{
    std::vector<AbandonedJournal> found;
    for (const QFileInfo& entry : QDir(root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QString folder = entry.filePath();
        if (QLockFile lock(lockPath(folder)); !takeLock(lock)) {
            continue;
        }
        if (const QFileInfo index(indexPath(folder)); index.exists()) {
            found.push_back({folder, characterName(folder), index.lastModified()});
        } else {
            QDir(folder).removeRecursively();
        }
    }
    std::ranges::sort(found, {}, &AbandonedJournal::time);
    return found;
}

Work readJournal(const QString& folder)
{
    const JsonReader index = JsonReader::fromFile(indexPath(folder));
    index.version(format, version);
    std::vector<ZipEntry> entries;
    for (const QString& name : index["character"].keys()) {
        entries.push_back({name, readPart(folder, index["character"][name])});
    }
    Work work{.snapshot = {decodeCharacter(zip(entries), indexPath(folder)),
                           readLibraryPart(folder, index["library"])},
              .name = index["name"].text(),
              .path = index["path"].text(),
              .fileHash = index["file_hash"].text().toLatin1()};
    work.libraryBase = {work.snapshot.character.libraryPath, index["base_hash"].text().toLatin1(),
                        index.has("base_library") ? readLibraryPart(folder, index["base_library"])
                                                  : nullptr};
    return work;
}

} // namespace mw
