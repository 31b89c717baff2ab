#include "tests/benchmarks/Peers.h"

#include "tests/benchmarks/Results.h"
#include "tests/support/Scratch.h"

#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

extern "C" {
#include <mypaint-fixed-tiled-surface.h>
}

namespace mw::bench {
namespace {

std::map<QString, double> runBlender()
{
    const QString blender = QStandardPaths::findExecutable("blender");
    const QString peers = test::sourcePath("../shared/peers");
    if (blender.isEmpty() || !QFileInfo::exists(peers) ||
        qEnvironmentVariableIsSet("MASKWRIGHT_NO_BLENDER")) {
        return {};
    }
    const test::Scratch scratch;
    QProcess sphere;
    sphere.setStandardOutputFile(scratch.path("sphere.obj"));
    sphere.start("python3", {peers + "/sphere.py"});
    sphere.waitForFinished();

    std::map<QString, double> figures;
    QProcess strokes;
    strokes.start(blender, {"--factory-startup", "-P", peers + "/blender_bench.py", "--", "4096",
                            scratch.path("sphere.obj")});
    figures["memory"] = peakMegabytesUntilExit(strokes);
    for (const QByteArray& line : strokes.readAllStandardOutput().split('\n')) {
        if (line.startsWith("PEER ")) {
            const QJsonDocument row = QJsonDocument::fromJson(line.mid(5));
            figures[row["workload"].toString()] = row["ms"].toDouble();
        }
    }
    figures["launch"] = median([&] {
        QProcess launch;
        launch.setProgram(blender);
        launch.setArguments(
            {"--factory-startup", "--python-expr",
             "import bpy; bpy.app.timers.register(lambda: print('ready', flush=True))"});
        return millisecondsUntilPrinted(launch, "ready");
    });
    return figures;
}

} // namespace

double myPaintMilliseconds(const Zigzag& zigzag)
{
    const std::vector<glm::vec2> events = zigzag.events();
    MyPaintSurface* surface = mypaint_fixed_tiled_surface_interface(
        mypaint_fixed_tiled_surface_new(zigzag.pathSize, zigzag.pathSize));
    const double time = millisecondsOf([&] {
        for (size_t first = 0; first < events.size(); first += 8) {
            mypaint_surface_begin_atomic(surface);
            for (size_t event = first; event < std::min(first + 8, events.size()); ++event) {
                mypaint_surface_draw_dab(surface, events[event].x, events[event].y, zigzag.radius,
                                         1, 0, 0, 1, zigzag.isHard ? 1 : 0.5f, 1, 1, 0, 0, 0);
            }
            MyPaintRectangle changed;
            mypaint_surface_end_atomic(surface, &changed);
        }
    });
    mypaint_surface_unref(surface);
    return time;
}

std::optional<double> blenderFigure(const QString& name)
{
    static const std::map<QString, double> figures = runBlender();
    return figures.contains(name) ? std::optional(figures.at(name)) : std::nullopt;
}

double peakMegabytes(qint64 processId)
{
    QFile status(QString("/proc/%1/status").arg(processId));
    static const QRegularExpression peak(R"(VmHWM:\s*(\d+) kB)");
    return status.open(QIODevice::ReadOnly)
               ? peak.match(QString::fromLatin1(status.readAll())).captured(1).toDouble() / 1024
               : 0;
}

double peakMegabytesUntilExit(QProcess& process)
{
    double peak = 0;
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(10)) {
        peak = std::max(peak, peakMegabytes(process.processId()));
    }
    return peak;
}

double millisecondsUntilPrinted(QProcess& process, const QByteArray& word)
{
    process.setProcessChannelMode(QProcess::MergedChannels);
    const double time = millisecondsOf([&] {
        process.start();
        for (QByteArray printed; !printed.contains(word); printed += process.readAll()) {
            if (!process.waitForReadyRead()) {
                qFatal("%s never printed \"%s\"", qPrintable(process.program()), word.constData());
            }
        }
    });
    process.kill();
    process.waitForFinished();
    return time;
}

} // namespace mw::bench
