#include "app/Commands.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    using namespace mw;
    QCoreApplication::setApplicationName("Maskwright");
    QCoreApplication::setOrganizationName("Maskwright");
    QCoreApplication::setApplicationVersion(MASKWRIGHT_VERSION);

    const auto declare = [](Command& root) { Q_UNUSED(root); };
    return runCommandLine(argc, argv, declare, [](const QString&) { return 2; });
}
