#include "core/export/folder/FileNames.h"

#include "core/base/Files.h"

#include <QRegularExpression>

namespace mw {
namespace {

// Several names go into one path, which Windows limits to 260 characters.
constexpr int longestName = 48;

} // namespace

QString portableName(const QString& text)
{
    // Unity skips what starts with a dot or ends in a tilde; Windows drops a last dot or space.
    static const QRegularExpression forbidden(
        R"([<>:"/\\|?*\p{C}\p{Zl}\p{Zp}]|^[. ]|[. ~]$|\.(?=(meta|tmp)$))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression reserved(R"(^(con|prn|aux|nul|com\d|lpt\d|cvs)(\.|$))",
                                             QRegularExpression::CaseInsensitiveOption);
    // The round trip through UTF-8 mends a surrogate pair that the cut has split.
    QString name =
        QString::fromUtf8(text.normalized(QString::NormalizationForm_C).left(longestName).toUtf8());
    name.replace(forbidden, "_");
    return name.isEmpty() || name.contains(reserved) ? '_' + name : name;
}

QString asciiName(const QString& text)
{
    static const QRegularExpression accents(R"(\p{M})");
    static const QRegularExpression foreign(R"([^\x00-\x7f])");
    static const QRegularExpression others("[^A-Za-z0-9]+");
    const QString plain = text.normalized(QString::NormalizationForm_D).remove(accents);
    QString name = QString(plain).replace(others, "_").left(longestName - 8);
    if (plain.contains(foreign)) {
        name += 'x' + contentHash(plain.toUtf8()).left(6);
    }
    return portableName(name);
}

bool staysInside(const QString& path)
{
    static const QRegularExpression leaves(R"([\\:\x00]|(^|/)[. ]*(/|$))");
    return !path.contains(leaves);
}

QString UniqueNames::take(const QString& wanted)
{
    QString name = wanted;
    for (int number = 2; m_taken.contains(name.toCaseFolded()); ++number) {
        name = wanted + '_' + QString::number(number);
    }
    m_taken.insert(name.toCaseFolded());
    return name;
}

} // namespace mw
