#pragma once

#include "core/export/folder/OutputFile.h"

#include <vector>

namespace mw {

/// A .unitypackage of `files`, each asset with its .meta, to be imported under `destination`, a
/// folder that starts with "Assets".
OutputFile unityPackage(const QString& path, std::vector<OutputFile> files,
                        const QString& destination);

} // namespace mw
