#pragma once

#include "core/export/Export.h"

namespace mw {

// These only read, and are safe on any thread. An unreadable manifest or map throws Error.

enum class ExportState {
    Never,         ///< The folder holds no export of the character.
    Current,       ///< Exporting it again would change nothing.
    OutOfDate,     ///< Its paint, look, maps or library changed, or an exported file is gone.
    SlicesShifted, ///< Out of date, and its masks no longer match the library's slice order.
    Incomplete,    ///< An export to the folder was killed with only some of its files in place.
};

/// Compares with the export in `folder`, whatever its target and formats were. With no folder,
/// the one that the character remembers. Encodes nothing and builds no array.
ExportState exportState(const ExportSource& source, const QString& folder = {});

struct Manifest;

/// The exports in one folder. Their manifests are read once, however many characters are compared.
/// One thread at a time.
class ExportRecord {
public:
    /// `folder` is absolute. Throws nothing.
    explicit ExportRecord(QString folder);

    const QString& folder() const { return m_folder; }
    bool isEmpty() const { return m_manifests.empty(); }
    /// One of them changes whenever something new is exported here.
    QStringList manifestFiles() const;
    ExportState stateOf(const ExportSource& source);
    /// Those of the character's export that is furthest behind; unset if it has none here.
    std::optional<ExportSettings> settingsOf(const ExportSource& source);

private:
    const Manifest& manifestIn(const QString& root);

    QString m_folder;
    std::map<QString, std::shared_ptr<const Manifest>> m_manifests; ///< By root; null until read.
};

/// Whether an export to `folder` was killed with only some of its files in place.
bool isExportIncomplete(const QString& folder);
/// Moves the rest into place, as the next export would first. This one writes.
void completeExport(const QString& folder);

/// A character that an export folder holds.
struct ExportedCharacter {
    QUuid id;
    QString path; ///< Absolute; where its file was when it was exported.
    QString target;
};

/// The exports in `folder` whose masks would pick other materials from the arrays of `changed`,
/// a library with a reorder, removal or merge applied. Appending a material touches none.
std::vector<ExportedCharacter> exportsShiftedBy(const Library& changed, const QString& folder);

} // namespace mw
