#include "ui/shell/RecentFiles.h"

#include <QSettings>

namespace mw {
namespace {

constexpr auto key = "recent";
constexpr int longest = 12;

} // namespace

QStringList recentPaths()
{
    return QSettings().value(key).toStringList();
}

void addRecentPath(const QString& path)
{
    removeRecentPath(path);
    QSettings().setValue(key, (QStringList{path} + recentPaths()).mid(0, longest));
}

void removeRecentPath(const QString& path)
{
    QStringList paths = recentPaths();
    paths.removeAll(path);
    QSettings().setValue(key, paths);
}

} // namespace mw
