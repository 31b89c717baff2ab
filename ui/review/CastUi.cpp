#include "ui/review/CastUi.h"

#include "core/base/Files.h"
#include "core/library/TextureFolder.h"
#include "core/review/Report.h"
#include "ui/library/LibraryActions.h"
#include "ui/review/CastPage.h"
#include "ui/review/Photographs.h"
#include "ui/review/ReviewActions.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/Theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QDirIterator>
#include <QToolButton>
#include <QUrl>

namespace mw {
namespace {

/// Of the cast that is open; else the open character's folder; else one that the user picks.
QString castFolder(Workbench& workbench, const CastPage& page)
{
    const QString& path = workbench.state().path();
    if (!page.folder().isEmpty() &&
        (page.isVisible() || path.isEmpty() || path.startsWith(page.folder() + '/'))) {
        return page.folder();
    }
    return path.isEmpty() ? askFolder(workbench.window(), {Text::tr("Review a cast")})
                          : QFileInfo(path).path();
}

void report(Workbench& workbench, const CastPage& page, bool matrixOnly)
{
    const QString folder = castFolder(workbench, page);
    if (folder.isEmpty()) {
        return;
    }
    const QString path = askSaveFile(
        workbench.window(),
        matrixOnly ? FilePrompt{Text::tr("Save matrix"), Text::tr("Spreadsheets (*.csv)"),
                                folder + "/matrix.csv"}
                   : FilePrompt{Text::tr("Save report"), Text::tr("Web pages (*.html)"),
                                folder + "/report.html"});
    if (path.isEmpty()) {
        return;
    }
    workbench.runInBackground(
        {.label = Text::tr("Writing the report"), .key = "review.report", .aboutDocument = false},
        [=, &workbench](const Progress& progress) -> Finish {
            QStringList problems;
            if (matrixOnly) {
                writeFile(path, matrixCsv(CastReader(folder).surveyAll(progress)));
            } else {
                problems = writeReport(folder, path, {}, makePhotographer(), progress).problems;
            }
            return [=, &workbench] {
                const QString written = Text::tr("Wrote %1.").arg(QFileInfo(path).fileName());
                workbench.notify(
                    {.text = (QStringList(written) + problems.mid(0, 3)).join('\n'),
                     .kind = problems.isEmpty() ? Notice::Kind::Success : Notice::Kind::Warning,
                     .fixes = {{Text::tr("Open"),
                                [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); }}},
                     .key = "review.report",
                     .aboutDocument = false});
            };
        });
}

/// In the status bar, while the open character is one of the cast's.
void addWayBack(Workbench& workbench, const CastPage& page)
{
    auto* item = new QWidget;
    auto* row = new QHBoxLayout(item);
    row->setContentsMargins({});
    row->setSpacing(0);
    const auto add = [&](QToolButton* button, const QString& action) {
        button->setToolTip(workbench.action(action)->toolTip());
        button->setFocusPolicy(Qt::TabFocus);
        QObject::connect(button, &QToolButton::clicked, button,
                         [&workbench, action] { workbench.trigger(action); });
        button->hide();
        row->addWidget(button);
        return button;
    };
    add(iconButton("chevron-left", Text::tr("Previous character")), "review.previous");
    QToolButton* place = add(iconButton("cast", Text::tr("Back to the cast")), "review.showCast");
    add(iconButton("chevron-right", Text::tr("Next character")), "review.next");
    place->setObjectName("castPlace");
    place->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QObject::connect(
        &workbench.state(), &EditorState::opened, item, [&workbench, &page, item, place] {
            const QStringList paths = page.listedPaths();
            const qsizetype index = paths.indexOf(workbench.state().path());
            place->setText(Text::tr("Cast: %1 of %2").arg(index + 1).arg(paths.size()));
            for (QToolButton* button : item->findChildren<QToolButton*>()) {
                button->setVisible(index >= 0);
            }
        });
    workbench.addStatusItem(item, 90);
}

/// A folder is a cast, unless it holds no characters but has textures for the one that is open.
void openFolder(Workbench& workbench, CastPage& page, const QString& folder)
{
    if (workbench.state().document() == nullptr) {
        return page.open(folder);
    }
    const auto search = [&workbench, &page, folder](const Progress&) -> Finish {
        QDirIterator characters(folder, {"*.mwchar"}, QDir::Files, QDirIterator::Subdirectories);
        if (characters.hasNext() || !namesMaterialMaps({folder})) {
            return [&page, folder] { page.open(folder); };
        }
        return [&workbench, folder] { addMaterialsFrom(workbench, {folder}); };
    };
    workbench.runInBackground({.label = Text::tr("Looking through the folder")}, search);
}

} // namespace

void installCastUi(Workbench& workbench)
{
    auto* page = new CastPage(workbench);
    workbench.addPage("cast", page);
    workbench.addFileHandler(
        {.priority = 1,
         .accepts =
             [](const QStringList& paths) {
                 return paths.size() == 1 && QFileInfo(paths.front()).isDir();
             },
         .open = [&workbench, page](
                     const QStringList& paths) { openFolder(workbench, *page, paths.front()); }});

    const auto hasCast = [page] { return !page->folder().isEmpty(); };
    ActionInfo open = withoutDocument(reviewAction(10, "cast", Text::tr("Review a cast…"),
                                                   Text::tr("See every character in a folder.")));
    open.icon = "cast";
    workbench.addAction(open, [&workbench, page] {
        const QString folder = askFolder(workbench.window(), {Text::tr("Review a cast")});
        if (!folder.isEmpty()) {
            page->open(folder);
        }
    });
    workbench.addAction(reviewAction(10, "showCast", Text::tr("Back to the cast"),
                                     Text::tr("See everyone in this character's cast."), "F4"),
                        [&workbench, page] {
                            const QString folder = castFolder(workbench, *page);
                            if (folder == page->folder() && !folder.isEmpty()) {
                                workbench.showPage(page->isVisible() ? "paint" : "cast");
                            } else if (!folder.isEmpty()) {
                                page->open(folder);
                            }
                        });
    workbench.addAction(
        withoutDocument(reviewAction(10, "next", Text::tr("Next character"),
                                     Text::tr("Review the next character of the cast."),
                                     "Alt+Right"),
                        hasCast),
        [page] { page->openNeighbour(1); });
    workbench.addAction(
        withoutDocument(reviewAction(10, "previous", Text::tr("Previous character"),
                                     Text::tr("Review the previous character of the cast."),
                                     "Alt+Left"),
                        hasCast),
        [page] { page->openNeighbour(-1); });
    addWayBack(workbench, *page);

    ActionInfo html = withoutDocument(
        reviewAction(50, "report", Text::tr("Save report…"),
                     Text::tr("Write one web page about the cast as it is saved.")));
    html.icon = "report";
    workbench.addAction(html, [&workbench, page] { report(workbench, *page, false); });
    workbench.addAction(
        withoutDocument(reviewAction(50, "matrix", Text::tr("Save matrix as CSV…"),
                                     Text::tr("Write each character's share of each material."))),
        [&workbench, page] { report(workbench, *page, true); });
}

} // namespace mw
