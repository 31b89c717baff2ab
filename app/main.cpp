#include "app/Commands.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    using namespace mw;
    QCoreApplication::setApplicationName("Maskwright");
    QCoreApplication::setOrganizationName("Maskwright");
    QCoreApplication::setApplicationVersion(MASKWRIGHT_VERSION);

    const auto declare = [](Command& root) {
        declareDemoCommand(root);
        declareLibraryCommand(root);
        declareNewCommand(root);
        declareEditCommand(root);
        declareImportCommand(root);
        declareReloadCommand(root);
        declareExportCommand(root);
        declareRenderCommand(root);
        declareInfoCommand(root);
        declareCheckCommand(root);
        declareDiffCommand(root);
        declareReportCommand(root);
    };
    return runCommandLine(argc, argv, declare,
                          [&](const QString& path) { return runEditor(argc, argv, path); });
}
