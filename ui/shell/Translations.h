#pragma once

#include <QLocale>

namespace mw {

/// Speaks the locale's language from now on, if `folder` has a maskwright_LANGUAGE.qm for it. Qt's
/// own buttons and dialogs follow, so that the window is never in two languages.
void installTranslations(const QLocale& locale, const QString& folder);

} // namespace mw
