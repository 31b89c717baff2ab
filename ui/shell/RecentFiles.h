#pragma once

#include <QStringList>

namespace mw {

class Workbench;

/// Characters and cast folders, newest first. Kept in the user's settings.
QStringList recentPaths();
void addRecentPath(const QString& path);
void removeRecentPath(const QString& path);

/// File > Open recent.
void installRecentMenu(Workbench& workbench);

} // namespace mw
