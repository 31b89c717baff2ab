// maskwright-mesh-reader MESH FOLDER: see core/mesh/ReaderReport.h.

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/mesh/MeshCodec.h"
#include "core/mesh/ReaderReport.h"
#include "core/mesh/Tangents.h"
#include "core/mesh/Vertices.h"
#include "core/mesh/reader/Budget.h"
#include "core/mesh/reader/Geometry.h"
#include "core/mesh/reader/Materials.h"

namespace mw {
namespace {

void fillMissingTangents(Mesh& mesh)
{
    const auto isMissing = [](glm::vec4 tangent) { return tangent.w == 0; };
    if (std::ranges::any_of(mesh.tangents, isMissing)) {
        std::ranges::transform(
            mesh.tangents, computeTangents(mesh, 0), mesh.tangents.begin(),
            [&](glm::vec4 own, glm::vec4 made) { return isMissing(own) ? made : own; });
    }
}

QJsonObject convert(const QString& path, const QDir& folder)
{
    QJsonObject report;
    QStringList notes;
    Mesh mesh;
    {
        const SceneFile file(path);
        mesh = readTriangles(file, notes);
        readMaterials(file, mesh);
        if (const auto [unit, up] = file.placement(); unit && up) {
            report = {{"metres_per_unit", toJson(*unit)}, {"z_up", up == UpAxis::Z}};
        }
    }
    // Unity's importer smooths to the same angle by default.
    if (fillMissingNormals(mesh, 60)) {
        notes.push_back(Text::tr("Normals were missing, so smooth ones were made."));
    }
    shareVertices(mesh);
    fillMissingTangents(mesh);
    // Not writeFile: nothing here needs to outlast a crash, or to wait for the disk.
    QFile output(folder.filePath(readerMeshFile));
    if (!output.open(QIODevice::WriteOnly) || output.write(encodeMesh(mesh, path)) < 0 ||
        !output.flush()) {
        throw Error(path,
                    Text::tr("A temporary file cannot be written (%1).").arg(output.errorString()),
                    Text::tr("Free some disk space."));
    }
    report["notes"] = QJsonArray::fromStringList(notes);
    return report;
}

QJsonObject reportOn(const QString& path, const QDir& folder)
{
    try {
        return convert(path, folder);
    } catch (const Error& error) {
        return {{"cause", error.cause()}, {"remedy", error.remedy()}};
    } catch (const std::bad_alloc&) {
        return {
            {"cause", Text::tr("The file asks for more memory than a mesh of its size can need.")},
            {"remedy", Text::tr("It is probably damaged; export it again.")}};
    }
}

} // namespace
} // namespace mw

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 3) {
        std::fputs("Maskwright runs this program to read meshes; it has no other use.\n", stderr);
        return 2;
    }
    mw::startBudget();
    const QDir folder(arguments[2]);
    const QByteArray report = mw::jsonBytes(mw::reportOn(arguments[1], folder));
    QFile output(folder.filePath(mw::readerReportFile));
    return output.open(QIODevice::WriteOnly) && output.write(report) > 0 && output.flush() ? 0 : 1;
}
