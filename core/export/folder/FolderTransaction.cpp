#include "core/export/folder/FolderTransaction.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/export/folder/FileNames.h"

#include <filesystem>

namespace mw {
namespace {

namespace fs = std::filesystem;

constexpr const char* stagingName = ".maskwright-staging";
constexpr const char* journalName = "journal.json";
constexpr const char* journalFormat = "maskwright-export-journal";

fs::path native(const QString& path)
{
    return path.toStdU16String();
}

/// Atomic, and unlike QFile::rename it replaces what is there.
void moveOver(const QString& from, const QString& to, const QString& blamed)
{
    std::error_code error;
    fs::rename(native(from), native(to), error);
    if (error) {
        throw Error(blamed,
                    Text::tr("The file cannot be replaced (%1).")
                        .arg(QString::fromLocal8Bit(error.message())),
                    Text::tr("Close the program that has it open, or check its permissions."));
    }
}

Error unwritable(const QString& folder)
{
    return {folder, Text::tr("The folder cannot be created or written to."),
            Text::tr("Check its permissions, and that no file has its name.")};
}

QStringList pathsIn(const JsonReader& list)
{
    QStringList paths;
    for (const JsonReader& item : list.items()) {
        if (staysInside(item.text())) {
            paths.push_back(item.text());
        }
    }
    return paths;
}

QString stagedIn(const QDir& staging, const QString& path)
{
    return staging.path() + '/' + contentHash(path.toUtf8());
}

/// What a journal lists that has not been done yet.
struct Remaining {
    QStringList removals;
    QStringList replacements;
};

Remaining remainingIn(const QDir& root)
{
    const QDir staging(root.filePath(stagingName));
    if (!staging.exists(journalName)) {
        return {};
    }
    const JsonReader journal = JsonReader::fromFile(staging.filePath(journalName));
    journal.version(journalFormat, 1);
    Remaining left{pathsIn(journal["remove"]), pathsIn(journal["replace"])};
    left.removals.removeIf([&](const QString& path) { return !root.exists(path); });
    left.replacements.removeIf(
        [&](const QString& path) { return !QFileInfo::exists(stagedIn(staging, path)); });
    return left;
}

} // namespace

FolderTransaction::FolderTransaction(const QString& root)
    : m_root(root),
      m_staging(m_root.filePath(stagingName)),
      m_lock(m_root.filePath(".maskwright-lock"))
{
    try {
        makeFolders(root);
        // Age alone never breaks the lock of a running export: the system holds it as well.
        m_lock.setStaleLockTime(2000);
        if (!m_lock.tryLock(10'000)) {
            throw m_lock.error() == QLockFile::LockFailedError
                ? Error(root, Text::tr("Another export to this folder is running."),
                        Text::tr("Try again when it has finished."))
                : unwritable(root);
        }
        if (QFileInfo(m_staging.path()).isSymbolicLink()) {
            throw Error(m_staging.path(), Text::tr("This is a link, where a folder must go."),
                        Text::tr("Delete it."));
        }
        finishInterrupted();
        makeFolders(m_staging.path());
    } catch (const Error&) {
        m_lock.unlock();
        removeMadeFolders();
        throw;
    }
}

FolderTransaction::~FolderTransaction()
{
    m_staging.remove(journalName);
    m_staging.removeRecursively();
    m_lock.unlock();
    removeMadeFolders();
}

bool FolderTransaction::isUnfinished(const QString& root)
{
    try {
        const Remaining left = remainingIn(root);
        return !left.removals.isEmpty() || !left.replacements.isEmpty();
    } catch (const Error&) {
        if (QDir(root + '/' + stagingName).exists(journalName)) {
            throw;
        }
        return false; // A running export finished while its journal was being read.
    }
}

QString FolderTransaction::stagingFile(const QString& path) const
{
    return stagedIn(m_staging, path);
}

QString FolderTransaction::backupFile(const QString& path) const
{
    return stagingFile(path) + ".old";
}

void FolderTransaction::commit(const QStringList& replacements, const QStringList& removals)
{
    if (replacements.isEmpty() && removals.isEmpty()) {
        return;
    }
    for (const QString& path : replacements) {
        prepare(path);
    }
    writeFile(m_staging.filePath(journalName),
              jsonBytes(QJsonObject{{"format", journalFormat},
                                    {"version", 1},
                                    {"replace", QJsonArray::fromStringList(replacements)},
                                    {"remove", QJsonArray::fromStringList(removals)}}));
    QStringList done;
    try {
        for (const QString& path : removals) {
            remove(path);
            done.push_back(path);
        }
        for (const QString& path : replacements) {
            replace(path);
            done.push_back(path);
        }
    } catch (const Error&) {
        std::for_each(done.crbegin(), done.crend(), [&](const QString& path) { restore(path); });
        throw;
    }
    for (const QString& path : removals) {
        m_root.rmdir(QFileInfo(path).path()); // Only if it is empty now.
    }
}

void FolderTransaction::makeFolders(const QString& folder)
{
    const QFileInfo info(folder);
    if (info.isDir()) {
        return;
    }
    if (info.path() != folder) {
        makeFolders(info.path());
    }
    if (QDir().mkdir(folder)) {
        m_madeFolders.push_front(folder);
    } else if (!QFileInfo(folder).isDir()) {
        throw unwritable(folder);
    }
}

void FolderTransaction::removeMadeFolders()
{
    for (const QString& folder : std::as_const(m_madeFolders)) {
        QDir().rmdir(folder); // Those that received files stay.
    }
}

void FolderTransaction::finishInterrupted()
{
    const Remaining left = remainingIn(m_root);
    for (const QString& path : left.removals) {
        remove(path);
    }
    for (const QString& path : left.replacements) {
        makeFolders(QFileInfo(m_root.filePath(path)).path());
        replace(path);
    }
    m_staging.remove(journalName);
    m_staging.removeRecursively();
}

void FolderTransaction::prepare(const QString& path)
{
    const QString file = m_root.filePath(path);
    makeFolders(QFileInfo(file).path());
    if (QFileInfo::exists(file)) {
        // The old version keeps its name until the new one takes it. FAT has no hard links.
        std::error_code error;
        fs::create_hard_link(native(file), native(backupFile(path)), error);
        if (error && !QFile::copy(file, backupFile(path))) {
            throw unwritable(m_root.path());
        }
    }
}

void FolderTransaction::replace(const QString& path)
{
    moveOver(stagingFile(path), m_root.filePath(path), m_root.filePath(path));
}

void FolderTransaction::remove(const QString& path)
{
    moveOver(m_root.filePath(path), backupFile(path), m_root.filePath(path));
}

void FolderTransaction::restore(const QString& path)
{
    std::error_code ignored; // The error that caused the rollback is the one to report.
    // The new version goes back to where it waited, so the journal stays true if this is killed.
    fs::rename(native(m_root.filePath(path)), native(stagingFile(path)), ignored);
    fs::rename(native(backupFile(path)), native(m_root.filePath(path)), ignored);
}

} // namespace mw
