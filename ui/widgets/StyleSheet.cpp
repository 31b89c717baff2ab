#include "ui/widgets/StyleSheet.h"

#include "core/base/Files.h"
#include "ui/widgets/Theme.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QPointer>
#include <QTimer>
#include <QWidget>

namespace mw {
namespace {

constexpr int sliceMilliseconds = 3;

QString styleSheet()
{
    const std::pair<const char*, QColor> colors[] = {
        {"@canvas", theme::canvas},
        {"@panel", theme::panel},
        {"@raised", theme::raised},
        {"@line", theme::line},
        {"@text", theme::text},
        {"@dim", theme::dimText},
        {"@accent", theme::accent},
        {"@selection", theme::selection},
        {"@success", theme::success},
        {"@warning", theme::warning},
        {"@danger", theme::danger},
        {"@disabled", QApplication::palette().color(QPalette::Disabled, QPalette::Text)}};
    QString sheet = QString::fromUtf8(readFile(":/theme/dark.qss"));
    for (const auto& [name, color] : colors) {
        sheet.replace(name, color.name());
    }
    return sheet;
}

/// From the back, where the children are, so that no one step has a whole panel to do.
void styleInSlices(QWidget& window, QList<QPointer<QWidget>> widgets)
{
    QTimer::singleShot(sliceMilliseconds, &window, [&window, widgets]() mutable {
        for (const QDeadlineTimer slice(sliceMilliseconds);
             !widgets.empty() && !slice.hasExpired();) {
            if (const QWidget* widget = widgets.takeLast()) {
                widget->ensurePolished();
                widget->sizeHint(); // Cached from now on.
            }
        }
        if (!widgets.empty()) {
            styleInSlices(window, widgets);
        }
    });
}

} // namespace

void applyStyleSheet(QWidget& window)
{
    if (qApp->styleSheet().isEmpty()) {
        qApp->setStyleSheet(styleSheet());
    }
    const QList<QWidget*> widgets = window.findChildren<QWidget*>();
    styleInSlices(window, {widgets.begin(), widgets.end()});
}

} // namespace mw
