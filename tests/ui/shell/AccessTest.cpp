#include "tests/support/ui/Tour.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QButtonGroup>
#include <QDialog>
#include <QLabel>
#include <QTest>
#include <QToolButton>

using namespace mw;
using namespace mw::test;

namespace {

/// By its class and not by its focus policy, which is what might be wrong.
bool isControl(const QWidget& widget)
{
    const auto isOneOf = [](const QWidget* part, std::initializer_list<const char*> classes) {
        return part != nullptr &&
               std::ranges::any_of(classes, [&](const char* name) { return part->inherits(name); });
    };
    // Qt's own parts do what keys in their parent, or the View menu, also do.
    const bool isPart = widget.objectName().startsWith("qt_") ||
                        isOneOf(widget.parentWidget(), {"QLineEdit", "QAbstractSpinBox", "QTabBar",
                                                        "QKeySequenceEdit", "QMenuBar"});
    return !isPart &&
           isOneOf(&widget, {"QAbstractButton", "QComboBox", "QLineEdit", "QAbstractSpinBox",
                             "QListView", "QTreeView", "QTableView", "QTabBar", "QTextEdit",
                             "QPlainTextEdit", "QKeySequenceEdit", "mw::SliderField"});
}

/// Qt keeps a panel that is behind another's tab visible, but far to the left of the window.
bool isShown(const QWidget& widget)
{
    return widget.isVisible() && widget.mapTo(widget.window(), widget.rect().topRight()).x() >= 0;
}

QList<QWidget*> shownIn(const QWidget& window)
{
    QList<QWidget*> widgets = window.findChildren<QWidget*>();
    widgets.removeIf(
        [&](const QWidget* widget) { return !isShown(*widget) || widget->window() != &window; });
    return widgets;
}

/// Presses Tab until the focus has been all the way round.
QSet<QWidget*> reachedByTab(QWidget& window)
{
    window.activateWindow();
    QSet<QWidget*> reached;
    if (!QTest::qWaitForWindowActive(&window, 60'000)) {
        return reached;
    }
    for (qsizetype before = -1, repeats = 0; repeats < 3; before = reached.size()) {
        QTest::keyClick(window.focusWidget() ? window.focusWidget() : &window, Qt::Key_Tab);
        reached.insert(window.focusWidget());
        repeats = reached.size() == before ? repeats + 1 : 0;
    }
    return reached;
}

bool hasAnotherRoute(const QWidget& control, const QSet<QWidget*>& reached, const QWidget& main)
{
    if (const auto* button = qobject_cast<const QToolButton*>(&control);
        button != nullptr && main.actions().contains(button->defaultAction())) {
        return true; // In the menus and the command palette.
    }
    const auto* button = qobject_cast<const QAbstractButton*>(&control);
    if (button != nullptr && button->group() != nullptr) { // By the arrow keys.
        return std::ranges::any_of(button->group()->buttons(),
                                   [&](QWidget* other) { return reached.contains(other); });
    }
    return control.window()->objectName() == "commandPalette"; // Its field passes arrows on.
}

QString accessibleNameOf(QWidget& control)
{
    // On Linux, Qt gives a drop-down's value as its name, and the name by its label.
    const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(&control);
    if (const auto labels = face->relations(QAccessible::Label); !labels.isEmpty()) {
        return labels.front().first->text(QAccessible::Name);
    }
    return control.inherits("QComboBox") || control.inherits("QTabBar")
               ? control.accessibleName()
               : face->text(QAccessible::Name);
}

bool isClipped(const QWidget& widget)
{
    const auto* label = qobject_cast<const QLabel*>(&widget);
    if (label != nullptr && label->wordWrap()) {
        return label->height() < label->heightForWidth(label->width());
    }
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    const bool hasText =
        (label != nullptr && !label->text().isEmpty()) ||
        (button != nullptr && !button->inherits("QToolButton") && !button->text().isEmpty());
    const bool mayShrink = widget.sizePolicy().horizontalPolicy() == QSizePolicy::Ignored;
    return hasText && (widget.height() < widget.sizeHint().height() ||
                       (!mayShrink && widget.width() < widget.sizeHint().width()));
}

} // namespace

/// Every panel, tool and dialog, on a laptop's screen and without a mouse.
class AccessTest : public QObject {
    Q_OBJECT

    QStringList m_stops;
    QStringList m_nameless;
    QStringList m_unreachable;
    QStringList m_outOfSight;
    QStringList m_clipped;

    void inspect(QWidget& window, const QString& stop, const QWidget& main)
    {
        m_stops.push_back(stop);
        const auto note = [&](QStringList& faults, const QWidget& widget) {
            const QString fault =
                QString("\"%1\" %2")
                    .arg(widget.property("text").toString().left(40) + widget.accessibleName(),
                         describe(widget));
            if (faults.filter(fault).isEmpty()) {
                faults.push_back(stop + ": " + fault);
            }
        };
        if (window.width() > 1366 || window.height() > 728) {
            note(m_clipped, window);
        }
        const QSet<QWidget*> reached = reachedByTab(window);
        for (int depth = 0; depth < 8; ++depth) { // Each pass lays out one more parent.
            QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        }
        for (const QWidget* widget : reached) {
            if (widget != nullptr && widget->isVisible() && !isShown(*widget)) {
                note(m_outOfSight, *widget);
            }
        }
        for (QWidget* widget : shownIn(window)) {
            if (isClipped(*widget)) {
                note(m_clipped, *widget);
            }
            if ((isControl(*widget) || reached.contains(widget)) &&
                accessibleNameOf(*widget).isEmpty()) {
                note(m_nameless, *widget);
            }
            if (isControl(*widget) && widget->isEnabled() && !reached.contains(widget) &&
                !hasAnotherRoute(*widget, reached, main)) {
                note(m_unreachable, *widget);
            }
        }
    }

    static void expectNone(const QStringList& faults)
    {
        for (const QString& fault : faults) {
            qWarning().noquote() << fault;
        }
        QVERIFY(faults.isEmpty());
    }

private slots:
    void initTestCase()
    {
        Editor editor;
        editor.window().resize(1366, 728); // Less a title bar.
        tour(editor,
             [&](QWidget& window, const QString& stop) { inspect(window, stop, editor.window()); });
        for (const char* stop :
             {"start", "mesh.new", "panel.look", "tool.fill", "paint.grow", "import.suggest",
              "material.library", "edit.shortcuts", "export.settings", "file.close"}) {
            QVERIFY2(m_stops.contains(stop), stop);
        }
    }

    void everyControlHasAnAccessibleName() { expectNone(m_nameless); }
    void everyControlIsReachedByKeyboard() { expectNone(m_unreachable); }
    void tabStopsOnlyAtWhatCanBeSeen() { expectNone(m_outOfSight); }
    void nothingIsClipped() { expectNone(m_clipped); }

    void aControlWithEveryFaultIsCaught()
    {
        QDialog dialog;
        auto* nameless = new QToolButton(&dialog);
        nameless->setFocusPolicy(Qt::NoFocus);
        (new QLabel("Wider than its room", &dialog))->setFixedWidth(20);
        dialog.show();
        for (QStringList* faults : {&m_nameless, &m_unreachable, &m_clipped}) {
            faults->clear();
        }
        inspect(dialog, "faulty", dialog);
        QCOMPARE((QList{m_nameless.size(), m_unreachable.size(), m_clipped.size()}),
                 (QList<qsizetype>{1, 1, 1}));
    }
};

QTEST_MAIN(AccessTest)
#include "AccessTest.moc"
