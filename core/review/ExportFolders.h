#pragma once

#include "core/export/ExportStatus.h"

namespace mw {

/// Folders that may hold an export of the character: the one that it remembers, and those that lie
/// beside its file or its library's, where a build script would put one.
QStringList likelyExportFolders(const Character& character, const QString& path);

} // namespace mw
