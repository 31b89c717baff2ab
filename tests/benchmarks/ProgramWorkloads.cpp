#include "core/document/CharacterFile.h"
#include "core/export/Export.h"
#include "core/library/DetailArrays.h"
#include "core/library/LibraryFile.h"
#include "tests/benchmarks/Peers.h"
#include "tests/benchmarks/Results.h"
#include "tests/benchmarks/Specimens.h"
#include "tests/support/Scratch.h"
#include "tests/support/core/Subjects.h"

#include <QProcess>

// Workloads that touch files, or run the program itself.

namespace mw::bench {
namespace {

struct Run {
    double milliseconds = 0;
    double megabytes = 0;
};

QString program()
{
    return QCoreApplication::applicationDirPath() + "/maskwright";
}

Run run(const QStringList& arguments)
{
    QProcess process;
    Run result;
    process.setStandardOutputFile(QProcess::nullDevice());
    result.milliseconds = millisecondsOf([&] {
        process.start(program(), arguments);
        result.megabytes = peakMegabytesUntilExit(process);
    });
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() > 1) {
        qFatal("%s", process.readAllStandardError().constData());
    }
    return result;
}

void timeSavingAndExporting(Results& results, const test::Scratch& scratch)
{
    Snapshot start = filledSphere(4096);
    Library library = *start.library;
    const Library demo = loadLibrary(scratch.path("demo/Demo.mwlib"));
    for (size_t slice = 0; slice < library.materials.size(); ++slice) {
        library.materials[slice].normalMap = demo.materials[slice].normalMap;
    }
    start.library = std::make_shared<const Library>(library);
    start.character.libraryPath = scratch.path("sphere.mwlib");
    saveLibrary(library, start.character.libraryPath);

    Document document(start);
    const QString path = scratch.path("sphere.mwchar");
    int strokes = 0;
    const auto afterAStroke = [&](const std::function<void()>& work) {
        work();
        return median([&] {
            paint(document, {false, 64, true}, 1 + strokes++ % 3);
            return millisecondsOf(work);
        });
    };
    if (results.wants("save-4K")) {
        results.add({"save-4K", afterAStroke([&] { saveCharacter(document.snapshot(), path); }),
                     blenderFigure("write-png"), 10});
    }
    for (const QString target : {"files", "unity-urp", "unity-hdrp", "unreal"}) {
        if (const QString name = "re-export-4K-" + target; results.wants(name)) {
            const double time = afterAStroke([&] {
                exportCharacters({{path, document.snapshot(), document.masks()}},
                                 {scratch.path(target), target});
            });
            results.add({name, time, blenderFigure("write-png"), 3});
        }
    }
}

void timeLaunch(Results& results, const test::Scratch& scratch)
{
    const double time = median([&] {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_LOGGING_RULES", "maskwright.launch.debug=true");
        environment.insert("XDG_CONFIG_HOME", scratch.path("config"));
        environment.insert("XDG_DATA_HOME", scratch.path("data"));
        QProcess editor;
        editor.setProcessEnvironment(environment);
        editor.setProgram(program());
        return millisecondsUntilPrinted(editor, "ready");
    });
    results.add({"launch", time, blenderFigure("launch"), 3});
}

void timeCasts(Results& results, const test::Scratch& scratch)
{
    Snapshot snapshot = loadSnapshot(scratch.path("demo/Wanderer.mwchar"));
    for (const int count : {20, 200}) {
        QDir(scratch.path()).mkdir(QString::number(count));
        for (int index = 0; index < count; ++index) {
            snapshot.character.id = QUuid::createUuid();
            saveCharacter(snapshot, scratch.path(QString("%1/c%2.mwchar").arg(count).arg(index)));
        }
    }
    for (const QString command : {"check", "export", "report"}) {
        const auto runOn = [&](const QString& count) {
            const QDir cast(scratch.path(count));
            QStringList arguments{command};
            for (const QString& file :
                 command == "export" ? cast.entryList(QDir::Files) : QStringList{"."}) {
                arguments << cast.filePath(file);
            }
            if (command != "check") {
                arguments << "--to"
                          << scratch.path(command + count + (command == "report" ? ".html" : ""));
            }
            return run(arguments);
        };
        if (const QString name = "cast-20-to-200-" + command; results.wants(name)) {
            const Run small = runOn("20");
            const Run large = runOn("200");
            results.add({name, large.milliseconds, small.milliseconds, 11, true});
            results.add({name + "-memory", large.megabytes, small.megabytes, 1.5, true, "MB"});
        }
    }
}

void timeCommands(Results& results, const test::Scratch& scratch)
{
    const QString wanderer = scratch.path("demo/Wanderer.mwchar");
    const std::pair<QString, QStringList> commands[] = {
        {"info", {wanderer}},
        {"report", {scratch.path("demo"), "--to", scratch.path("report.html")}},
        {"check", {wanderer}},
        {"diff", {wanderer, wanderer}},
        {"render", {wanderer, "--to", scratch.path("render.png")}},
        {"export", {wanderer, "--to", scratch.path("first"), "--target", "unity-urp"}}};
    for (const auto& [command, arguments] : commands) {
        if (results.wants("command-" + command)) {
            results.add({"command-" + command, run(QStringList{command} + arguments).milliseconds});
        }
    }
    for (const auto& [name, mesh] : realMeshes()) {
        if (results.wants("command-new-" + name)) {
            const Run made = run({"new", scratch.path(name + ".mwchar"), "--mesh", mesh,
                                  "--library", scratch.path("demo/Demo.mwlib")});
            results.add({"command-new-" + name, made.milliseconds});
        }
    }
    if (results.wants("command-arrays")) { // Before this process has built any.
        const Library library = loadLibrary(scratch.path("demo/Demo.mwlib"));
        results.add({"command-arrays", millisecondsOf([&] { buildDetailArrays(library); })});
    }
}

} // namespace

void programWorkloads(Results& results)
{
    const QStringList groups{"save-4K", "re-export-", "launch", "command-", "cast-"};
    if (std::ranges::none_of(groups, [&](const QString& group) { return results.wants(group); })) {
        return;
    }
    const test::Scratch scratch;
    const Run demo = run({"demo", scratch.path("demo")});
    if (results.wants("command-demo")) {
        results.add({"command-demo", demo.milliseconds});
    }
    timeCommands(results, scratch);
    timeSavingAndExporting(results, scratch);
    if (results.wants("launch")) {
        timeLaunch(results, scratch);
    }
    if (results.wants("cast-")) {
        timeCasts(results, scratch);
    }
}

} // namespace mw::bench
