#include "ui/MainWindow.h"
#include "ui/shell/ActionRegistry.h"

#include <QApplication>

#include <cstdio>

/// Prints the manual's page of default shortcuts.
int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const mw::MainWindow window({});
    std::puts("# Keyboard shortcuts\n\nThese are the defaults; Edit > Keyboard shortcuts changes "
              "them.\n");
    std::fputs(window.actions().shortcutTable().toUtf8().constData(), stdout);
}
