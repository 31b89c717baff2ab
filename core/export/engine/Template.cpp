#include "core/export/engine/Template.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/shading/ShaderSource.h"

#include <QLocale>
#include <QRegularExpression>

namespace mw {

QString engineTemplate(const QString& name, const QStringList& flags,
                       const std::map<QString, QString>& values)
{
    static const QRegularExpression placeholder(R"(\{\{([\w/.]+)\}\})");
    const QString source = selectLines(QString(readFile(":/engines/" + name)).remove('\r'), flags);
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(source)) {
        const QString key = match.captured(1);
        QString value = key.contains('/') ? engineTemplate(key, flags, values) : values.at(key);
        value.chop(value.endsWith('\n') ? 1 : 0);
        text += source.mid(done, match.capturedStart() - done) + value;
        done = match.capturedEnd();
    }
    return text + source.mid(done);
}

QString numberText(float value)
{
    return QString::number(toJson(value).toDouble(), 'f', QLocale::FloatingPointShortest);
}

} // namespace mw
