#include "ui/shell/Manual.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QDialog>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace mw {
namespace {

constexpr int contentsWidth = 170;
constexpr int pictureWidth = 680;

/// Qt sets Markdown tight, with hairline tables and pictures at their full size.
void typeset(QTextDocument& page)
{
    page.setDocumentMargin(22);
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(format.headingLevel() > 1 ? 22 : 0);
            format.setBottomMargin(8);
        }
        format.setNonBreakableLines(false);
        cursor.setBlockFormat(format);
        if (cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor) &&
            cursor.charFormat().isImageFormat()) {
            QTextImageFormat picture = cursor.charFormat().toImageFormat();
            picture.setWidth(pictureWidth);
            cursor.setCharFormat(picture);
        }
    }
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(theme::line);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setCellPadding(5);
            format.setTopMargin(6);
            format.setBottomMargin(10);
            table->setFormat(format);
        }
    }
}

/// The pages that the README's table lists, in its order.
QListWidget* makeContents(const QDir& folder)
{
    static const QRegularExpression link(R"(\[([^\]]+)\]\((docs/[\w-]+\.md)\))");
    const QByteArray readme = readFile(folder.filePath("README.md"));
    auto* contents = new QListWidget;
    contents->setAccessibleName(Text::tr("Contents"));
    contents->setFixedWidth(contentsWidth);
    contents->ensurePolished(); // Or its rows are measured without their padding.
    for (const QByteArray& line : readme.split('\n')) {
        if (line.startsWith('|')) {
            const QString row = QString::fromUtf8(line);
            for (const auto& page : link.globalMatch(row)) {
                const QString title = page.captured(1);
                (new QListWidgetItem(title.left(1).toUpper() + title.mid(1), contents))
                    ->setData(Qt::UserRole, QUrl::fromLocalFile(folder.filePath(page.captured(2))));
            }
        }
    }
    return contents;
}

QDialog* makeManual(QWidget* parent)
{
    QListWidget* contents = makeContents(
        QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/doc/maskwright"));
    auto* page = new QTextBrowser;
    page->setAccessibleName(Text::tr("Page"));
    page->setOpenExternalLinks(true);
    QFont font = page->font();
    font.setPointSizeF(font.pointSizeF() + 1);
    page->setFont(font);
    QObject::connect(
        contents, &QListWidget::currentItemChanged, page,
        [page](const QListWidgetItem* item) { page->setSource(item->data(Qt::UserRole).toUrl()); });
    QObject::connect(page, &QTextBrowser::sourceChanged, contents,
                     [page, contents](const QUrl& source) {
                         typeset(*page->document());
                         const QSignalBlocker quiet(contents);
                         for (int row = 0; row < contents->count(); ++row) {
                             if (contents->item(row)->data(Qt::UserRole).toUrl().fileName() ==
                                 source.fileName()) {
                                 contents->setCurrentRow(row);
                             }
                         }
                     });
    contents->setCurrentRow(0);

    auto* manual = new QDialog(parent);
    manual->setObjectName("manual");
    manual->setWindowTitle(Text::tr("Manual"));
    manual->resize(QSize(960, 900).boundedTo(parent->size() - QSize(40, 60)));
    auto* row = new QHBoxLayout(manual);
    row->addWidget(contents);
    row->addWidget(page);
    return manual;
}

} // namespace

void showManual(QWidget* parent)
{
    auto* manual = parent->findChild<QDialog*>("manual");
    if (manual == nullptr) {
        manual = makeManual(parent);
    }
    manual->show();
    manual->raise();
    manual->activateWindow();
}

} // namespace mw
