#include "core/mesh/MeshImport.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/mesh/BaseMapSearch.h"
#include "core/mesh/MeshCodec.h"
#include "core/mesh/MeshHash.h"
#include "core/mesh/Placement.h"
#include "core/mesh/ReaderReport.h"
#include "core/mesh/UvTiles.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>

namespace mw {
namespace {

void runReader(const QString& path, const QString& folder, const Progress& progress)
{
    QProcess reader;
    reader.setStandardOutputFile(QProcess::nullDevice());
    reader.setStandardErrorFile(QProcess::nullDevice());
    reader.start(QCoreApplication::applicationDirPath() + "/maskwright-mesh-reader",
                 {path, folder});
    if (!reader.waitForStarted()) {
        throw Error(reader.program(), Text::tr("The mesh reader cannot be started."),
                    Text::tr("Install Maskwright again."));
    }
    // Assimp tells nothing of its progress, so this is a guess from the file's size.
    const double expectedMilliseconds = 100 + double(QFileInfo(path).size()) / 20'000;
    QElapsedTimer timer;
    timer.start();
    try {
        while (reader.state() != QProcess::NotRunning && !reader.waitForFinished(50)) {
            progress.report(1 - std::exp(-double(timer.elapsed()) / expectedMilliseconds));
        }
    } catch (const Cancelled&) {
        reader.kill();
        reader.waitForFinished();
        throw;
    }
    if (reader.exitStatus() == QProcess::CrashExit || reader.exitCode() != 0) {
        throw Error(path,
                    reader.exitCode() == readerGaveUp
                        ? Text::tr("The mesh reader hung on this file, and was stopped.")
                        : Text::tr("The mesh reader crashed on this file."),
                    Text::tr("It is probably damaged or half-written; export it again."));
    }
}

/// Settles the units and the axis, and applies them.
void place(ImportedMesh& imported)
{
    const Box bounds = boundsOf(imported.mesh.positions);
    const glm::vec3 size = bounds.max - bounds.min;
    const float extent = std::max({size.x, size.y, size.z, 1e-9f});

    auto& [unit, up] = imported.placement;
    up = up.value_or(imported.stated.up.value_or(UpAxis::Y));
    if (!unit && imported.stated.metresPerUnit) {
        unit = imported.stated.metresPerUnit;
        if (const float metres = extent * *unit; metres < 0.05f || metres > 20) {
            imported.notes.push_back(Text::tr("By the file's own units it is %1 m across. If that "
                                              "is wrong, choose other units.")
                                         .arg(metres, 0, 'g', 3));
        }
    } else if (!unit) {
        constexpr double personMetres = 1.8;
        unit = float(std::pow(10.0, std::round(std::log10(personMetres / extent))));
        imported.notes.push_back(
            Text::tr("The file states no units; taking one unit as %1 makes it %2 m across.")
                .arg(lengthUnitName(*unit))
                .arg(extent * *unit, 0, 'g', 3));
    }
    imported.mesh = withPlacement(std::move(imported.mesh), {}, imported.placement);
}

} // namespace

bool isMeshFile(const QString& path)
{
    return QDir::match(meshFilePatterns(), QFileInfo(path).fileName());
}

QString meshFilePatterns()
{
    return "*.fbx *.gltf *.glb *.obj *.dae";
}

ImportedMesh importMesh(const QString& path, const MeshPlacement& placement,
                        const Progress& progress)
{
    // Hashed first: a file that changes while it is read must not pass for up to date.
    ImportedMesh imported{.placement = placement, .hash = meshFileHash(path)};
    const QString absolute = absolutePath(path);
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        throw Error(QDir::tempPath(), Text::tr("A temporary folder cannot be made here."),
                    Text::tr("Check the disk's free space and permissions."));
    }
    runReader(absolute, folder.path(), progress.stage(0, 0.9));
    const JsonReader report = JsonReader::fromFile(folder.filePath(readerReportFile));
    if (report.has("cause")) {
        throw Error(path, report["cause"].text(), report["remedy"].text());
    }
    imported.mesh = decodeMesh(readFile(folder.filePath(readerMeshFile)), absolute);
    if (report.has("z_up")) {
        imported.stated = {float(report["metres_per_unit"].number()),
                           report["z_up"].flag() ? UpAxis::Z : UpAxis::Y};
    }
    place(imported);
    for (const JsonReader& note : report["notes"].items()) {
        imported.notes.push_back(note.text());
    }
    imported.notes += locateBaseMaps(imported.mesh, absolute);
    imported.notes += uvTileNotes(imported.mesh, 0);
    progress.report(1);
    return imported;
}

} // namespace mw
