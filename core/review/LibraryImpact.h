#pragma once

#include "core/base/Error.h"
#include "core/base/Progress.h"
#include "core/document/Character.h"

namespace mw {

/// What a change to a library would do to the characters that use it.
struct LibraryImpact {
    struct Touched {
        QString path;
        /// The share of its surface that would take another material, or lose the one it has.
        double repainted = 0;
        /// Whether it would be left with paint of a material that the library no longer has.
        bool losesMaterial = false;
        bool losesApproval = false;
        /// Folders it was exported to, which would have to be exported again.
        QStringList staleExports;
    };

    std::vector<Touched> touched;

    std::vector<Error> unreadable; ///< Characters that may or may not use the library.

    bool empty() const { return touched.empty() && unreadable.empty(); }
    /// Plain text, a line for each character, as a dialog or the command line shows it.
    QStringList lines() const;
};

/// Looks at the characters below the library's folder and below `otherFolders`. It reads each of
/// them, so keep it off the interface thread. Changes nothing.
LibraryImpact libraryImpact(const QString& libraryPath, const Library& before, const Library& after,
                            const QStringList& otherFolders = {}, const Progress& progress = {});

} // namespace mw
