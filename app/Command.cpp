#include "app/Command.h"

#include "core/base/Error.h"
#include "core/base/Json.h"

#include <CLI/CLI.hpp>

#include <atomic>
#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace mw {
namespace {

CLI::Option* addText(CLI::App& app, const char* name, QString& target, const char* help)
{
    return app.add_option_function<std::string>(
        name, [&target](const std::string& text) { target = QString::fromStdString(text); }, help);
}

CLI::Option* addList(CLI::App& app, const char* name, QStringList& target, const char* help)
{
    return app.add_option_function<std::vector<std::string>>(
        name,
        [&target](const std::vector<std::string>& texts) {
            for (const std::string& text : texts) {
                target.push_back(QString::fromStdString(text));
            }
        },
        help);
}

int refuse(const QString& line)
{
    printNote("maskwright: " + line);
    return int(ExitStatus::Refused);
}

} // namespace

Command Command::subcommand(const char* name, const char* help)
{
    return {*m_app.add_subcommand(name, help), m_status};
}

Command Command::group(const char* name, const char* help)
{
    return {*m_app.add_subcommand(name, help)->require_subcommand(1), m_status};
}

void Command::required(const char* name, QString& target, const char* help)
{
    addText(m_app, name, target, help)->required();
}

void Command::required(const char* name, QStringList& target, const char* help)
{
    addList(m_app, name, target, help)->required();
}

void Command::required(const char* name, int& target, const char* help)
{
    m_app.add_option(name, target, help)->required();
}

void Command::optional(const char* name, QString& target, const char* help)
{
    addText(m_app, name, target, help);
}

void Command::optional(const char* name, QStringList& target, const char* help)
{
    addList(m_app, name, target, help);
}

void Command::optional(const char* name, int& target, const char* help)
{
    m_app.add_option(name, target, help);
}

void Command::optional(const char* name, double& target, const char* help)
{
    m_app.add_option(name, target, help);
}

void Command::choice(const char* name, int& index, const QStringList& choices, const char* help)
{
    const auto choose = [&index, choices, name](const std::string& text) {
        index = JsonReader(QString::fromStdString(text), {}, name).choice(choices);
    };
    m_app.add_option_function<std::string>(name, choose, help)
        ->type_name(choices.join('|').toStdString());
}

void Command::flag(const char* name, bool& target, const char* help)
{
    m_app.add_flag(name, target, help);
}

void Command::onRun(std::function<ExitStatus()> run)
{
    m_app.callback([&status = m_status, run = std::move(run)] { status = run(); });
}

int runCommandLine(int argc, char** argv, const std::function<void(Command&)>& declare,
                   const std::function<int(const QString&)>& otherwise)
{
    CLI::App app("Paint which material goes where on a game character.", "maskwright");
    ExitStatus status = ExitStatus::Done;
    Command root(app, status);
    QString file;
    root.optional("FILE", file, "A character or mesh to open in the editor, or a folder to review");
    app.set_version_flag("--version", QCoreApplication::applicationVersion().toStdString());
    app.require_subcommand(0, 1);
    declare(root);
    try {
        {
            // Sub-commands run during parsing, with an application that needs no display.
            const QCoreApplication application(argc, argv);
            std::vector<std::string> lastFirst;
            for (const QString& argument : QCoreApplication::arguments().mid(1)) {
                lastFirst.insert(lastFirst.begin(), argument.toStdString());
            }
            app.parse(lastFirst);
        }
        return app.get_subcommands().empty() ? otherwise(file) : int(status);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        return refuse(Text::tr("%1. Add --help to see the usage.")
                          .arg(QString::fromUtf8(error.what()).simplified()));
    } catch (const Error& error) {
        return refuse(error.message());
    } catch (const std::bad_alloc&) {
        return refuse(Text::tr("Memory ran out. Close other programs, or use a smaller input."));
    }
}

void print(const QString& line)
{
    std::puts(line.toUtf8().constData());
}

void printJson(const QJsonValue& objectOrArray)
{
    std::fputs(jsonBytes(objectOrArray).constData(), stdout);
}

void printNote(const QString& line)
{
    std::fprintf(stderr, "%s\n", line.toUtf8().constData());
}

Progress terminalProgress(const QString& label)
{
    if (isatty(fileno(stderr)) == 0) {
        return {};
    }
    return Progress(
        [text = label.toUtf8(), shown = std::make_shared<std::atomic<int>>(-1)](double done) {
            const int percent = int(done * 100);
            if (shown->exchange(percent) != percent) {
                // The cursor goes back to the margin, so that the next line printed replaces this.
                std::fprintf(stderr, percent < 100 ? "\033[K%s %d%%\r" : "\033[K", text.constData(),
                             percent);
            }
            return true;
        });
}

} // namespace mw
