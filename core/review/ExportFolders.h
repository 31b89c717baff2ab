#pragma once

#include "core/export/ExportStatus.h"

namespace mw {

/// Finds the exports that characters may have. It looks into each folder once, so keep one for one
/// pass over a cast and no longer.
class ExportFolders {
public:
    /// The folder that the character remembers, and those that lie beside its file or its
    /// library's, where a build script would put one: as far as they hold any export.
    std::vector<ExportRecord*> around(const Character& character, const QString& path);

private:
    /// Null if the folder holds no export.
    ExportRecord* recordIn(const QString& folder);
    const std::vector<ExportRecord*>& recordsAround(const QString& home);

    std::map<QString, ExportRecord> m_records;
    std::map<QString, std::vector<ExportRecord*>> m_homes;
};

} // namespace mw
