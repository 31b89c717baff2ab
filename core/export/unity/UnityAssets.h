#pragma once

#include "core/export/engine/EngineMaterial.h"
#include "core/export/images/ArrayImages.h"
#include <QSet>

namespace mw {

class UnityYaml;

/// Sets what must be so in a file that Unity has saved. False if the file is not of the right kind.
using Requirement = std::function<bool(UnityYaml&)>;

/// A file that starts as `ours`, and from then on changes only where `require` changes it.
OutputFile patchedFile(const QString& path, const QByteArray& ours, const Requirement& require);

/// Fills a plan with assets, giving each a .meta, and each folder above it one too.
///
/// A GUID is that of the .meta which is already there. Otherwise it follows from the asset's path
/// in the project and the id of its character or library, and so is the same on every machine.
class UnityAssets {
public:
    /// `projectPath` is the job's root as the project sees it: "Assets/Maskwright".
    UnityAssets(const ExportJob& job, QString projectPath, ExportPlan& plan);

    /// Each returns the asset's GUID. The importer goes by the file's extension.
    QByteArray add(const OutputFile& file);
    QByteArray addTexture(const QString& path, const ExportImage& image, TextureKind kind,
                          AtlasGrid grid = {});
    void addManifestMeta();

private:
    QByteArray guidOf(const QString& path) const;
    static void addMeta(std::vector<OutputFile>& list, const QString& path, const QByteArray& guid,
                        const QByteArray& importer, const Requirement& require = {});
    void addFoldersAbove(const QString& path);

    const ExportJob& m_job;
    QString m_projectPath;
    ExportPlan& m_plan;
    QSet<QString> m_folders;
};

/// The GUID in a .meta file; empty if there is no such file, or it has none.
QByteArray guidInMeta(const QString& file);

} // namespace mw
