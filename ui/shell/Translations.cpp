#include "ui/shell/Translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace mw {

void installTranslations(const QLocale& locale, const QString& folder)
{
    const auto install = [&](const QString& catalogue, const QString& place) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        return translator->load(locale, catalogue, "_", place) &&
               QCoreApplication::installTranslator(translator);
    };
    if (install("maskwright", folder)) {
        install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }
}

} // namespace mw
