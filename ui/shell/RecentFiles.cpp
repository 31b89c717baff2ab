#include "ui/shell/RecentFiles.h"

#include "ui/shell/Workbench.h"

#include <QDir>
#include <QMenu>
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

void installRecentMenu(Workbench& workbench)
{
    auto* menu = new QMenu(workbench.window());
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&workbench, menu] {
        menu->clear();
        if (recentPaths().isEmpty()) {
            menu->addAction(Text::tr("Nothing yet"))->setEnabled(false);
        }
        for (const QString& path : recentPaths()) {
            menu->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), menu,
                            [&workbench, path] { workbench.openPaths({path}); });
        }
    });
    QAction* action =
        workbench.addAction({.id = "file.recent",
                             .text = Text::tr("Open recent"),
                             .menu = Menu::File,
                             .section = 10,
                             .help = Text::tr("Open a character or a cast that was open before."),
                             .needs = Needs::Nothing},
                            [menu] { menu->popup(QCursor::pos()); });
    action->setMenu(menu);
}

} // namespace mw
