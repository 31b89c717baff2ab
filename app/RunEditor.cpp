#include "app/Commands.h"
#include "core/base/Error.h"
#include "ui/MainWindow.h"
#include "ui/shell/Translations.h"
#include "ui/widgets/Theme.h"

#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QLoggingCategory>
#include <QStandardPaths>
#include <QWidget>
#include <QWindow>

#include <clocale>

namespace mw {
namespace {

Q_LOGGING_CATEGORY(launchLog, "maskwright.launch", QtWarningMsg)

/// For the launch benchmark: says when the window is on screen with nothing left to do.
void logWhenReady(MainWindow& window)
{
    auto* waiting = new QObject(&window);
    QObject::connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::aboutToBlock,
                     waiting, [&window, waiting] {
                         if (window.window()->windowHandle()->isExposed() && window.isIdle()) {
                             qCDebug(launchLog, "ready");
                             QAbstractEventDispatcher::instance()->disconnect(waiting);
                         }
                     });
}

/// Qt aborts when it finds no display.
void refuseWithoutDisplay()
{
#ifdef Q_OS_LINUX
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                            qEnvironmentVariableIsEmpty)) {
        throw Error({}, Text::tr("The editor needs a display, and there is none."),
                    Text::tr("Add --help to see the sub-commands, which need none."));
    }
#endif
}

} // namespace

int runEditor(int argc, char** argv, const QString& path)
{
    refuseWithoutDisplay();
    QApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    QApplication::setDesktopFileName("org.maskwright.Maskwright");
    const QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C"); // Qt has just taken the user's; C libraries must read "0.5".

    installTranslations(QLocale(),
                        QApplication::applicationDirPath() + "/../share/maskwright/translations");
    applyTheme();

    MainWindow window(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                      "/recovery");
    window.show();
    window.openPaths({path});
    logWhenReady(window);
    return QApplication::exec();
}

} // namespace mw
