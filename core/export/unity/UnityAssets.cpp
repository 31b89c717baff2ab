#include "core/export/unity/UnityAssets.h"

#include "core/base/Files.h"
#include "core/export/folder/Manifest.h"
#include "core/export/unity/TextureImporter.h"
#include "core/export/unity/UnityYaml.h"

#include <QRegularExpression>

namespace mw {
namespace {

QByteArray guidIn(const QByteArray& meta)
{
    static const QRegularExpression line(R"(\nguid: ([0-9a-fA-F]{32})\s)");
    return line.match(QString::fromLatin1(meta)).captured(1).toLatin1();
}

QByteArray importerFor(const QString& path)
{
    const auto scripted = [](const char* script) {
        return "ScriptedImporter:\n  internalIDToNameTable: []\n  externalObjects: {}\n"
               "  serializedVersion: 2\n  script: {fileID: 11500000, guid: " +
               QByteArray(script) + ", type: 3}\n";
    };
    static const std::map<QString, QByteArray> importers{
        {"mat", "NativeFormatImporter:\n  externalObjects: {}\n  mainObjectFileID: 2100000\n"},
        {"shader", "ShaderImporter:\n  externalObjects: {}\n  defaultTextures: []\n"
                   "  nonModifiableTextures: []\n"},
        {"hlsl", "ShaderIncludeImporter:\n  externalObjects: {}\n"},
        {"json", "TextScriptImporter:\n  externalObjects: {}\n"},
        {"shadergraph", scripted("625f186215c104763be7675aa2d941aa")},
        {"shadersubgraph", scripted("60072b568d64c40a485e0fc55012dc9f")},
    };
    return importers.at(QFileInfo(path).suffix());
}

bool isIn(const QString& path, const QString& folder)
{
    return (path + '/').startsWith(folder + '/');
}

} // namespace

QByteArray guidInMeta(const QString& file)
{
    return QFileInfo(file).isFile() ? guidIn(readFile(file)) : QByteArray();
}

UnityAssets::UnityAssets(const ExportJob& job, QString projectPath, ExportPlan& plan)
    : m_job(job), m_projectPath(std::move(projectPath)), m_plan(plan)
{
}

QByteArray UnityAssets::guidOf(const QString& path) const
{
    if (QByteArray present = guidInMeta(m_job.root + '/' + path + ".meta"); !present.isEmpty()) {
        return present;
    }
    const QUuid owner = isIn(path, characterFolder(m_job.name))        ? m_job.snapshot.character.id
                        : isIn(path, libraryFolder(m_job.libraryName)) ? m_job.snapshot.library->id
                                                                       : QUuid();
    return QUuid::createUuidV5(owner, m_projectPath + '/' + path).toByteArray(QUuid::Id128);
}

QByteArray UnityAssets::add(const OutputFile& file)
{
    QByteArray guid = guidOf(file.path);
    m_plan.characterFiles.push_back(file);
    addMeta(m_plan.characterFiles, file.path, guid, importerFor(file.path));
    addFoldersAbove(file.path);
    return guid;
}

QByteArray UnityAssets::addTexture(const QString& path, const ExportImage& image, TextureKind kind,
                                   AtlasGrid grid)
{
    std::vector<OutputFile>& list =
        isIn(path, libraryFolder(m_job.libraryName)) ? m_plan.libraryFiles : m_plan.characterFiles;
    QByteArray guid = guidOf(path);
    list.push_back(imageFile(path, image));
    addMeta(list, path, guid, textureImporter(kind, grid),
            [kind, grid](UnityYaml& meta) { return requireTextureSettings(meta, kind, grid); });
    addFoldersAbove(path);
    return guid;
}

void UnityAssets::addManifestMeta()
{
    addMeta(m_plan.characterFiles, Manifest::fileName, guidOf(Manifest::fileName),
            importerFor(Manifest::fileName));
}

void UnityAssets::addFoldersAbove(const QString& path)
{
    for (QString folder = path; folder.contains('/');) {
        folder = folder.section('/', 0, -2);
        if (!m_folders.contains(folder)) {
            m_folders.insert(folder);
            addMeta(m_plan.characterFiles, folder, guidOf(folder),
                    "folderAsset: yes\nDefaultImporter:\n  externalObjects: {}\n");
        }
    }
}

void UnityAssets::addMeta(std::vector<OutputFile>& list, const QString& path,
                          const QByteArray& guid, const QByteArray& importer,
                          const Requirement& require)
{
    const QByteArray ours = "fileFormatVersion: 2\nguid: " + guid + '\n' + importer +
                            "  userData: \n  assetBundleName: \n  assetBundleVariant: \n";
    list.push_back(patchedFile(path + ".meta", ours, [require](UnityYaml& meta) {
        return !guidIn(meta.bytes()).isEmpty() && (!require || require(meta));
    }));
}

OutputFile patchedFile(const QString& path, const QByteArray& ours, const Requirement& require)
{
    OutputFile file = fileOfBytes(path, ours);
    file.patch = [ours, require](const QByteArray& present) {
        UnityYaml yaml = UnityYaml::parse(present);
        const QByteArray before = yaml.bytes();
        if (!require(yaml)) {
            return ours;
        }
        QByteArray after = yaml.bytes();
        return after == before            ? present
               : present.contains("\r\n") ? after.replace("\n", "\r\n")
                                          : after;
    };
    return file;
}

} // namespace mw
