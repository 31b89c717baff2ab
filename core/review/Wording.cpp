#include "core/review/Wording.h"

#include "core/base/Error.h"
#include "core/base/Files.h"

namespace mw {

QString percentText(double share)
{
    const double percent = share * 100;
    if (percent > 0 && percent < 0.05) {
        return "<0.1%";
    }
    const bool needsDecimal =
        (percent > 0 && percent < 9.95) || (percent >= 99.5 && percent < 99.95);
    return QString::number(percent, 'f', needsDecimal ? 1 : 0) + '%';
}

QString counted(qint64 count, const QString& one, const QString& many)
{
    return count == 1 ? one : many.arg(count);
}

QString problemText(const Error& error, const QString& subject)
{
    const bool named = error.file().isEmpty() || error.file() == subject;
    return (named ? QString() : storedPath(absolutePath(error.file()), subject) + ": ") +
           error.cause() + ' ' + error.remedy();
}

} // namespace mw
