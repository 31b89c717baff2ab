#pragma once

#include <QStringList>

namespace mw {

/// Characters and cast folders, newest first. Kept in the user's settings.
QStringList recentPaths();
void addRecentPath(const QString& path);
void removeRecentPath(const QString& path);

} // namespace mw
