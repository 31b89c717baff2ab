#include "app/Commands.h"

#include "core/base/Error.h"
#include "core/review/Diff.h"

#include <QJsonArray>

namespace mw {
namespace {

struct DiffOptions {
    QStringList arguments;
    bool git = false;
    bool json = false;
};

QJsonObject toJson(const Diff& diff)
{
    const auto name = [](const std::optional<QString>& material) {
        return material ? QJsonValue(*material) : QJsonValue();
    };
    QJsonArray changes;
    for (const PaintChange& change : diff.changes) {
        changes.push_back(QJsonObject{{"set", change.setName},
                                      {"from", name(change.from)},
                                      {"to", name(change.to)},
                                      {"share", change.share}});
    }
    return {{"changes", changes}, {"other", QJsonArray::fromStringList(diff.others)}};
}

Diff compare(const QString& oldPath, const QString& newPath, const QString& home)
{
    return diffCharacters(loadDetached(oldPath, home), loadDetached(newPath, home),
                          terminalProgress(Text::tr("Comparing")));
}

/// Git passes the path, then a file, a hash and a mode for each side, then two more for a rename;
/// for an unmerged file, the path alone. It gives up on any exit status but 0.
ExitStatus runForGit(const QStringList& arguments)
{
    if (arguments.size() != 1 && arguments.size() != 7 && arguments.size() != 9) {
        throw Error({}, Text::tr("These are not the arguments that git gives a diff driver."),
                    Text::tr("Leave out --git."));
    }
    const QString home = arguments.value(7, arguments[0]);
    QStringList lines;
    if (arguments.size() == 1) {
        lines = {Text::tr("Unmerged.")};
    } else if (arguments[1] == "/dev/null" || arguments[4] == "/dev/null") {
        lines = {arguments[1] == "/dev/null" ? Text::tr("Added.") : Text::tr("Deleted.")};
    } else {
        try {
            lines = compare(arguments[1], arguments[4], home).lines();
        } catch (const Error& error) {
            lines = {error.message()};
        }
    }
    print(home);
    print("  " + (lines.isEmpty() ? Text::tr("No change.") : lines.join("\n  ")));
    return ExitStatus::Done;
}

ExitStatus runDiff(const DiffOptions& options)
{
    const QStringList& paths = options.arguments;
    if (options.git) {
        return runForGit(paths);
    }
    if (paths.size() != 2) {
        throw Error({}, Text::tr("diff compares two characters."),
                    Text::tr("Name the old one, then the new."));
    }
    const Diff diff = compare(paths[0], paths[1], paths[1]);
    if (options.json) {
        printJson(toJson(diff));
    } else {
        print(diff.empty() ? Text::tr("No change.") : diff.lines().join('\n'));
    }
    return diff.empty() ? ExitStatus::Done : ExitStatus::Found;
}

} // namespace

void declareDiffCommand(Command& root)
{
    const auto options = std::make_shared<DiffOptions>();
    Command command = root.subcommand("diff", "Say which surface changed material");
    command.required("FILES", options->arguments, "The old character, then the new");
    command.flag("--json", options->json, "Print the changes as JSON");
    command.flag("--git", options->git, "Take the arguments that git gives a diff driver");
    command.onRun([options] { return runDiff(*options); });
}

} // namespace mw
