#include "core/base/Options.h"

#include "core/base/Error.h"
#include "core/base/Files.h"

#include <QColor>

namespace mw {

QJsonValue OptionInfo::parse(const QString& text) const
{
    // Text that spells no such value stays text, for the reader to refuse by name.
    const QString word = text.trimmed().toLower();
    if (kind == Kind::Flag && (word == "true" || word == "false")) {
        return word == "true";
    }
    if (kind == Kind::Number) {
        bool isNumber = false;
        const double number = word.toDouble(&isNumber);
        if (isNumber) {
            return number;
        }
        if (word.isEmpty() || word == "none") {
            return QJsonValue::Null;
        }
    }
    return text;
}

QString colorName(glm::vec3 color)
{
    return QColor::fromRgbF(color.r, color.g, color.b).name();
}

glm::vec3 readColor(const JsonReader& json)
{
    const QColor color = QColor::fromString(json.text());
    if (!color.isValid()) {
        json.fail(mw::Text::tr("is not a colour."), mw::Text::tr("Write it as #rrggbb."));
    }
    return glm::vec3(color.red(), color.green(), color.blue()) / 255.0f;
}

QJsonValue pathToJson(const QString& path, const QString& owner)
{
    return owner.isEmpty() ? path : storedPath(path, owner);
}

} // namespace mw
