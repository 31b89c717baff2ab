#pragma once

#include "core/base/Progress.h"
#include "core/review/Site.h"

namespace mw {

/// Surface that one material has lost to another.
struct PaintChange {
    int set = 0; ///< Of the newer character.
    QString setName;
    std::optional<QString> from; ///< Unset for unassigned.
    std::optional<QString> to;
    double share = 0; ///< Of the set's surface area.
    Region region;

    /// "Body: Denim to Leather, 3.2% of the surface".
    QString text() const;
};

struct Diff {
    std::vector<PaintChange> changes; ///< By set, then largest first.
    QStringList others;               ///< Sentences on the mesh, the sets and their settings.
    Region changed;                   ///< All the changes' regions.

    bool empty() const { return changes.empty() && others.isEmpty(); }
    QStringList lines() const;
};

/// Compares materials by identity, so the order of the library does not matter; across unrelated
/// libraries, by name. If the mesh differs, the old paint is first carried to the new surface.
Diff diffCharacters(const Snapshot& before, const Snapshot& after, const Progress& progress = {});

/// Reads a character that may have been copied away from its library, as version control does.
/// `home` is where it belongs. With no library there either, materials keep their remembered names.
Snapshot loadDetached(const QString& path, const QString& home);

} // namespace mw
