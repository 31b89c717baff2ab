#pragma once

#include "core/base/Progress.h"

#include <QJsonValue>
#include <QStringList>

#include <functional>
#include <optional>

namespace CLI {
class App;
}

namespace mw {

enum class ExitStatus { Done = 0, Found = 1, Refused = 2 };

/// Declares a sub-command. It keeps CLI11, which is slow to compile, in one source file.
/// A name is an option if it starts with "--", else positional. Targets must outlive parsing.
class Command {
public:
    Command(CLI::App& app, ExitStatus& status) : m_app(app), m_status(status) {}

    Command subcommand(const char* name, const char* help);
    /// A sub-command that only holds others.
    Command group(const char* name, const char* help);

    void required(const char* name, QString& target, const char* help);
    void required(const char* name, QStringList& target, const char* help);
    void required(const char* name, int& target, const char* help);
    void optional(const char* name, QString& target, const char* help);
    void optional(const char* name, QStringList& target, const char* help);
    void optional(const char* name, int& target, const char* help);
    void optional(const char* name, double& target, const char* help);
    /// Sets `index` to the place in `choices` of the one given, if any is.
    void choice(const char* name, int& index, const QStringList& choices, const char* help);
    void flag(const char* name, bool& target, const char* help);

    /// An Error that `run` throws becomes one line on standard error and ExitStatus::Refused.
    void onRun(std::function<ExitStatus()> run);

private:
    CLI::App& m_app;
    ExitStatus& m_status;
};

/// Parses the arguments against the commands that `declare` adds, and runs the one named.
/// `otherwise` gets the file or folder, if any, when no sub-command is named.
int runCommandLine(int argc, char** argv, const std::function<void(Command&)>& declare,
                   const std::function<int(const QString&)>& otherwise);

/// A line on standard output.
void print(const QString& line);
void printJson(const QJsonValue& objectOrArray);
/// A line on standard error, for what the user should know but a pipeline should not parse.
void printNote(const QString& line);
/// Shows a percentage on standard error, if that is a terminal.
Progress terminalProgress(const QString& label);

} // namespace mw
