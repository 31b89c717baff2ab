#include "app/Commands.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/document/CharacterFile.h"
#include "core/library/LibraryFile.h"
#include "core/recovery/SafeSave.h"
#include "core/review/Cast.h"
#include "core/review/ReviewFile.h"
#include "core/review/Wording.h"

#include <QJsonArray>

namespace mw {
namespace {

struct CheckOptions {
    QStringList paths;
    bool fix = false;
    bool strict = false;
    bool json = false;
};

/// Checks each file once, and each library before the first character that uses it.
class CheckRun {
public:
    explicit CheckRun(bool fix) : m_fix(fix) {}

    std::vector<Finding> findings;
    std::vector<std::pair<QString, QString>> fixed; ///< The file, and the fix's label.

    void check(const QString& path)
    {
        if (path.endsWith(".mwlib", Qt::CaseInsensitive)) {
            library(path);
        } else if (m_characters.insert(path).second) {
            const QByteArray hash = hashBeforeFixing(path);
            Character character = loadCharacter(path);
            const auto shared = library(character.libraryPath);
            check({std::move(character), shared}, path, hash);
        }
    }

    void tolerate(const QString& path, const std::function<void()>& work)
    {
        try {
            work();
        } catch (const Error& error) {
            findings.push_back(unreadableFile(path, problemText(error, path)));
        }
    }

private:
    /// So that a fix never replaces what someone saved meanwhile.
    QByteArray hashBeforeFixing(const QString& path) const
    {
        return m_fix ? hashOnDisk(path) : QByteArray();
    }

    std::shared_ptr<const Library> library(const QString& path)
    {
        auto& library = m_libraries[path];
        if (!library) {
            const QByteArray hash = hashBeforeFixing(path);
            library = std::make_shared<const Library>(loadLibrary(path));
            fixAndSave(path, [&](const Review& review) {
                auto changed = library;
                const QStringList labels = fixLibrary(changed, path, review);
                if (!labels.isEmpty()) {
                    writeUnlessChanged(path, encodeLibrary(*changed, path), hash);
                    library = changed;
                }
                return labels;
            });
            add(checkLibrary(library, path), path);
        }
        return library;
    }

    void check(Snapshot snapshot, const QString& path, const QByteArray& hash)
    {
        fixAndSave(path, [&](const Review& review) {
            Snapshot changed = snapshot;
            const QStringList labels = fixCharacter(changed, path, review);
            if (!labels.isEmpty()) {
                writeUnlessChanged(path, encodeCharacter(changed, path), hash);
                snapshot = changed;
            }
            return labels;
        });
        add(Checker().checkCharacter(snapshot, path, m_aids), path);
    }

    /// A file that cannot be fixed is still checked.
    void fixAndSave(const QString& path, const std::function<QStringList(const Review&)>& fix)
    {
        if (m_fix) {
            tolerate(path, [&] {
                for (const QString& label : fix(loadReview(path))) {
                    fixed.emplace_back(path, label);
                }
            });
        }
    }

    void add(std::vector<Finding> more, const QString& path)
    {
        applyReview(more, path);
        for (Finding& finding : more) {
            findings.push_back(withoutPaint(std::move(finding)));
        }
    }

    bool m_fix;
    CheckAids m_aids;
    std::set<QString> m_characters;
    std::map<QString, std::shared_ptr<const Library>> m_libraries;
};

QStringList filesIn(const QStringList& paths)
{
    QStringList files;
    for (const QString& path : paths) {
        if (QFileInfo(path).isFile()) {
            files.push_back(absolutePath(path));
            continue;
        }
        if (!QFileInfo::exists(path)) {
            throw Error(path, Text::tr("There is no such file or folder."),
                        Text::tr("Check the path."));
        }
        const QStringList found = findLibraries(path) + findCharacters(path);
        if (found.isEmpty()) {
            throw Error(path, Text::tr("The folder holds no characters or libraries."),
                        Text::tr("Name a folder with .mwchar or .mwlib files in or below it."));
        }
        files += found;
    }
    return files;
}

QString shown(const QString& path)
{
    const QString relative = QDir::current().relativeFilePath(path);
    return relative.startsWith("..") ? path : relative;
}

QString severityName(const Finding& finding)
{
    return finding.severity == Severity::Error ? "error" : "warning";
}

QJsonObject toJson(const CheckRun& run)
{
    QJsonArray open;
    QJsonArray accepted;
    QJsonArray fixed;
    for (const Finding& finding : run.findings) {
        QJsonObject json{{"check", finding.check},
                         {"severity", severityName(finding)},
                         {"file", shown(finding.file)},
                         {"message", finding.message}};
        if (finding.accepted) {
            json["reason"] = finding.accepted->text;
        }
        (finding.accepted ? accepted : open).push_back(json);
    }
    for (const auto& [file, label] : run.fixed) {
        fixed.push_back(QJsonObject{{"file", shown(file)}, {"fix", label}});
    }
    return {{"findings", open}, {"accepted", accepted}, {"fixed", fixed}};
}

void printLines(const CheckRun& run)
{
    for (const auto& [file, label] : run.fixed) {
        print(Text::tr("%1: fixed: %2").arg(shown(file), label));
    }
    for (const Finding& finding : run.findings) {
        if (!finding.accepted) {
            print(QString("%1: %2: %3 [%4]")
                      .arg(shown(finding.file), severityName(finding), finding.message,
                           finding.check));
        }
    }
    const FindingCount count = countFindings(run.findings);
    const auto accepted = qsizetype(run.findings.size()) - count.total();
    print(count.text() + (accepted > 0 ? Text::tr(" (%1 accepted)").arg(accepted) : QString()) +
          '.');
}

ExitStatus runCheck(const CheckOptions& options)
{
    const QStringList files = filesIn(options.paths);
    const Progress progress = terminalProgress(Text::tr("Checking"));
    CheckRun run(options.fix);
    if (options.paths.size() == 1 && QFileInfo(options.paths.front()).isFile()) {
        run.check(files.front()); // With nothing to go on to, a damaged file is bad input.
    } else {
        for (qsizetype index = 0; index < files.size(); ++index) {
            run.tolerate(files[index], [&] { run.check(files[index]); });
            progress.report(double(index + 1) / double(files.size()));
        }
    }
    options.json ? printJson(toJson(run)) : printLines(run);
    const FindingCount count = countFindings(run.findings);
    return (options.strict ? count.total() : count.errors) > 0 ? ExitStatus::Found
                                                               : ExitStatus::Done;
}

} // namespace

void declareCheckCommand(Command& root)
{
    const auto options = std::make_shared<CheckOptions>();
    Command command = root.subcommand("check", "Find what is wrong with characters and libraries");
    command.required("PATH", options->paths, "Characters, libraries, or folders of them");
    command.flag("--fix", options->fix, "Apply the fixes that are safe, and save");
    command.flag("--strict", options->strict, "Exit with 1 for warnings as well as errors");
    command.flag("--json", options->json, "Print the findings as JSON");
    command.onRun([options] { return runCheck(*options); });
}

} // namespace mw
