#pragma once

#include "core/document/BakedMask.h"
#include "core/export/ExportSettings.h"
#include "core/export/folder/OutputFile.h"
#include <QDir>

namespace mw {

/// One character on its way into an export folder.
struct ExportJob {
    Snapshot snapshot;
    std::vector<BakedMask> masks; ///< One for each set.
    ExportSettings settings;
    QString root;        ///< Absolute; where the manifest is.
    QString name;        ///< The character's, fit for file names and unique in the folder.
    QString libraryName; ///< Likewise.
    QByteArray referencePicture;
};

/// The files that a job needs. Paths are relative to the job's root.
struct ExportPlan {
    std::vector<OutputFile> libraryFiles; ///< The same for every character of the library.
    std::vector<OutputFile> characterFiles;

    std::map<int, QString> masks; ///< The file of each exported set.
    QJsonObject arrays;           ///< By array: its "slices", "atlas", "dds" and so on.
    QJsonArray materials;         ///< One for each mesh material, in the target's own terms.
    QString package;              ///< If set, masks and arrays name files inside this one.
};

/// Something to export for: an engine, a pipeline, or plain files.
struct ExportTarget {
    QString name; ///< On the command line and in files.
    QString label;
    QStringList options; ///< The keys of exportOptionTable that bear on it.
    /// Whether its materials know the N of their masks, so that appending a slice needs no care.
    bool storesSliceCount = true;

    /// The folder, at or below the settings' one, that takes the manifest and all else.
    std::function<QString(const ExportSettings&)> root;
    /// Makes a user's text fit to be part of a file's name.
    std::function<QString(const QString&)> fileName;
    /// Whether the folder is, or is inside, a project for this very target.
    std::function<bool(const QString&)> matches;
    /// Sentences on what of the character's look it cannot reproduce.
    std::function<QStringList(const Snapshot&, const ExportSettings&)> limits;
    /// What the user does in the engine after a first export.
    std::function<QString(const ExportSettings&)> nextStep;
    /// Makes no picture. Throws Error.
    std::function<ExportPlan(const ExportJob&)> plan;
};

const std::vector<ExportTarget>& exportTargets();
/// Throws an Error that lists the names there are.
const ExportTarget& exportTarget(const QString& name);
/// The target whose project holds `folder`; null if it is in none.
const ExportTarget* detectTarget(const QString& folder);

/// The nearest of `folder` and its ancestors for which `isProject` holds; empty if none.
QString enclosingProject(const QString& folder, const std::function<bool(const QDir&)>& isProject);

} // namespace mw
