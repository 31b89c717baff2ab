#include "core/base/Files.h"
#include "core/library/starter/StarterLibrary.h"
#include "tests/support/ui/Tour.h"
#include "ui/shell/Translations.h"

#include <QAction>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLibraryInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>
#include <QTextDocumentFragment>

using namespace mw;
using namespace mw::test;

namespace {

constexpr QChar mark = u'¡';

/// Runs one of Qt Linguist's tools at the top of the source tree.
bool runTool(const QString& name, const QStringList& arguments)
{
    QProcess tool;
    tool.setWorkingDirectory(sourcePath("."));
    tool.start(QLibraryInfo::path(QLibraryInfo::BinariesPath) + '/' + name, arguments);
    return tool.waitForFinished(120'000) && tool.exitCode() == 0;
}

QStringList textsOf(const QWidget& widget)
{
    QStringList texts{widget.accessibleName(), widget.toolTip(),
                      widget.property("placeholderText").toString()};
    if (widget.inherits("QLabel") || widget.inherits("QAbstractButton")) {
        texts.push_back(widget.property("text").toString());
    }
    if (const auto* box = qobject_cast<const QComboBox*>(&widget)) {
        for (int item = 0; item < box->count(); ++item) {
            texts.push_back(box->itemText(item));
        }
    }
    if (widget.isWindow()) {
        texts.push_back(widget.windowTitle());
    }
    for (const QAction* action : widget.actions()) {
        texts << action->text() << action->statusTip();
    }
    return texts;
}

bool isUntranslated(const QString& text)
{
    // Names of materials, products and files, and Qt's own units.
    static const QRegularExpression names(
        starterMaterialNames().join('|') +
            "|Unity.*|Unreal Engine|square|plane|untitled|bytes|maskwright|#[0-9a-f]{6}|.*/.*",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression word("[A-Za-z][a-z]{2}");
    return !text.contains(mark) &&
           QTextDocumentFragment::fromHtml(text).toPlainText().remove(names).contains(word);
}

} // namespace

/// Makes a translation as a translator would, in a language that puts a mark before each text.
class TranslationTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    QString m_catalogue;

private slots:
    void initTestCase()
    {
        const QString found = m_scratch.path("found.ts");
        QVERIFY2(runTool("lupdate", {"-I", ".", "core", "render", "ui", "app", "-ts", found}),
                 "lupdate is in Debian's qt6-l10n-tools");
        m_catalogue = QString::fromUtf8(readFile(found));
        QString translated = m_catalogue;
        translated.replace(
            QRegularExpression("<source>([^<]*)</source>\\s*<translation[^>]*></translation>"),
            QString("<source>\\1</source><translation>%1\\1</translation>").arg(mark));
        QVERIFY(runTool("lrelease", {m_scratch.write("maskwright_eo.ts", translated.toUtf8())}));
        installTranslations(QLocale(QLocale::Esperanto), m_scratch.path("."));
    }

    /// lupdate loses the namespace in some functions, such as those that return a glm type, and
    /// the text is then never found. Write `mw::Text::tr` there.
    void everyTextIsFiledWhereItIsLookedUp()
    {
        const QRegularExpression stray(
            "<name>(?!mw::)[^<]*</name>\\s*<message>\\s*<location[^>]*>");
        const QRegularExpressionMatch match = stray.match(m_catalogue);
        QVERIFY2(!match.hasMatch(), qPrintable(match.captured()));
    }

    void theWholeWindowIsTranslated()
    {
        Editor editor;
        QStringList missed;
        tour(editor, [&](QWidget& window, const QString&) {
            for (const QWidget* widget : window.findChildren<QWidget*>() + QList{&window}) {
                // Qt has catalogues of its own for these.
                const bool isQts = widget->objectName().startsWith("qt_") ||
                                   widget->objectName().startsWith("Scroll") ||
                                   qobject_cast<QDialogButtonBox*>(widget->parentWidget());
                for (const QString& text : isQts ? QStringList() : textsOf(*widget)) {
                    if (isUntranslated(text)) {
                        missed.push_back(text + ", in " + describe(*widget));
                    }
                }
            }
        });
        missed.removeDuplicates();
        QVERIFY2(missed.isEmpty(), qPrintable(missed.join('\n')));
    }
};

QTEST_MAIN(TranslationTest)
#include "TranslationTest.moc"
