#pragma once

#include "core/export/Export.h"
#include "core/export/Target.h"
#include "core/export/folder/Manifest.h"

namespace mw {

/// Makes jobs of sources, reading each library once. A library that came in a snapshot stands for
/// its file from then on, so characters that are loaded later follow its unsaved changes.
class JobLoader {
public:
    /// The job's root and names are left for the caller. Throws Error.
    ExportJob load(const ExportSource& source, const ExportSettings& settings);

private:
    std::map<QString, std::shared_ptr<const Library>> m_libraries;
};

/// The slice that the job's masks pick for each material.
std::map<MaterialId, int> slicesOf(const ExportJob& job);

/// The job's part of the manifest, or of the command's JSON: its masks, each with its set, type,
/// file and N. `prefix` goes before each path.
QJsonArray masksJson(const ExportJob& job, const ExportPlan& plan, const QString& prefix);
/// The library's part: its slices, materials and arrays.
QJsonObject libraryJson(const ExportJob& job, const ExportPlan& plan, const QString& prefix);
/// All that the manifest says of the character's content.
QJsonObject characterJson(const ExportJob& job, const ExportPlan& plan);

} // namespace mw
