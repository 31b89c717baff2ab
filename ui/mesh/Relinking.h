#pragma once

#include <QStringList>

namespace mw {

class Workbench;

struct MissingFiles {
    bool mesh = false;
    bool library = false;
    QStringList textures;

    bool operator==(const MissingFiles&) const = default;
};

/// Adds the actions that point a character at files which have moved.
void installRelinking(Workbench& workbench);

/// Shows a notice for each kind of file that has gone missing, and takes back those of the found.
void offerRelinking(Workbench& workbench, const MissingFiles& before, const MissingFiles& now);

} // namespace mw
