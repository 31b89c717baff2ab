#pragma once

#include "core/base/Progress.h"
#include "core/document/BakedMask.h"
#include "core/export/ExportSettings.h"

namespace mw {

/// One character to export.
struct ExportSource {
    /// Its file, which names the export. The file need not exist if there is a snapshot.
    QString path;
    /// Unset: loaded when its turn comes and dropped afterwards, so a cast takes flat memory.
    std::optional<Snapshot> snapshot;
    /// One for each set, or empty to have them baked.
    std::vector<BakedMask> masks;
    /// A PNG of how it should look, to go beside its files; or empty.
    QByteArray referencePicture;
};

/// Paths are relative to the settings' folder.
struct ExportResult {
    QStringList written;
    QStringList removed; ///< Files of earlier exports that nothing uses any more.
    int unchanged = 0;
    /// Sentences: what was left out or substituted, and what remains for the user to do.
    QStringList notes;
    /// What `maskwright export --json` prints.
    QJsonObject json;
};

/// Completes, or throws Error or Cancelled and leaves the folder as it was. Only files whose
/// content changes are written. Safe on any thread.
ExportResult exportCharacters(const std::vector<ExportSource>& sources,
                              const ExportSettings& settings, const Progress& progress = {});

/// Sentences that say what an export would leave out or substitute: hidden layers, surface that
/// takes a fallback, features that the engine lacks. Writes nothing. Throws the Error with which
/// the character itself would be refused.
QStringList exportNotes(const ExportSource& source, const ExportSettings& settings);

} // namespace mw
