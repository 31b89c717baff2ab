#include "core/base/Json.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Limits.h"

#include <QJsonDocument>
#include <QStringDecoder>

#include <charconv>
#include <cmath>

namespace mw {

JsonReader::JsonReader(QJsonValue value, QString file, QString place)
    : m_value(std::move(value)), m_file(std::move(file)), m_place(std::move(place))
{
}

JsonReader JsonReader::fromFile(const QString& path)
{
    return fromBytes(readFile(path, limits::jsonBytes), path);
}

JsonReader JsonReader::fromBytes(const QByteArray& bytes, const QString& file)
{
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringDecoder::Utf8));
    const QByteArray utf8 = QString(decode(bytes)).toUtf8();
    if (decode.hasError()) {
        throw Error(file, Text::tr("The file is not UTF-8 text."),
                    Text::tr("Check that it is the right file, and save it as UTF-8."));
    }
    if (utf8.trimmed().isEmpty()) {
        throw Error(file, Text::tr("The file is empty."),
                    Text::tr("Save it again, or restore it from version control."));
    }
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (document.isNull()) {
        throw Error(file,
                    Text::tr("Line %1 is not valid JSON (%2).")
                        .arg(utf8.left(error.offset).count('\n') + 1)
                        .arg(error.errorString()),
                    Text::tr("Correct it; JSON takes straight double quotes, and no comments or "
                             "trailing commas."));
    }
    return JsonReader(document.isArray() ? QJsonValue(document.array()) : document.object(), file);
}

QJsonObject JsonReader::object() const
{
    if (!m_value.isObject()) {
        fail(Text::tr("is not an object."), Text::tr("Write it as {\"key\": value}."));
    }
    return m_value.toObject();
}

bool JsonReader::has(const QString& key) const
{
    return object().contains(key);
}

JsonReader JsonReader::operator[](const QString& key) const
{
    if (!has(key)) {
        fail(Text::tr("has no \"%1\".").arg(key), Text::tr("Add it."));
    }
    return JsonReader(m_value[key], m_file, m_place.isEmpty() ? key : m_place + '.' + key);
}

QStringList JsonReader::keys() const
{
    return object().keys();
}

void JsonReader::allowOnly(const QStringList& known) const
{
    for (const QString& key : keys()) {
        if (!known.contains(key)) {
            fail(Text::tr("has the unknown key \"%1\".").arg(key),
                 Text::tr("Use one of: %1.").arg(known.join(", ")));
        }
    }
}

std::vector<JsonReader> JsonReader::items(int maxCount) const
{
    if (!m_value.isArray()) {
        fail(Text::tr("is not a list."), Text::tr("Write it as [first, second]."));
    }
    const QJsonArray array = m_value.toArray();
    if (array.size() > maxCount) {
        fail(Text::tr("has %1 items, over the limit of %2.").arg(array.size()).arg(maxCount),
             Text::tr("Use fewer."));
    }
    std::vector<JsonReader> readers;
    readers.reserve(size_t(array.size()));
    for (qsizetype index = 0; index < array.size(); ++index) {
        readers.emplace_back(array[index], m_file, m_place + '[' + QString::number(index) + ']');
    }
    return readers;
}

double JsonReader::number(double min, double max) const
{
    const double value = m_value.toDouble(NAN);
    if (!(value >= min && value <= max)) {
        fail(m_value.isDouble() ? Text::tr("is %1, which is out of range.").arg(value)
                                : Text::tr("is not a number."),
             Text::tr("Give a number from %1 to %2, with a point for decimals.")
                 .arg(min, 0, 'g', 10)
                 .arg(max, 0, 'g', 10));
    }
    return value;
}

int JsonReader::integer(int min, int max) const
{
    const double value = number(min, max);
    if (value != std::floor(value)) {
        fail(Text::tr("is not a whole number."), Text::tr("Round it."));
    }
    return int(value);
}

bool JsonReader::flag() const
{
    if (!m_value.isBool()) {
        fail(Text::tr("is not a switch."), Text::tr("Write true or false."));
    }
    return m_value.toBool();
}

QString JsonReader::text() const
{
    if (!m_value.isString()) {
        fail(Text::tr("is not text."), Text::tr("Put it in double quotes."));
    }
    return m_value.toString();
}

QUuid JsonReader::id() const
{
    const QUuid id = QUuid::fromString(text());
    if (id.isNull()) {
        fail(Text::tr("is not a UUID."), Text::tr("Restore it from version control."));
    }
    return id;
}

int JsonReader::choice(const QStringList& names) const
{
    const QString given = text();
    for (int index = 0; index < names.size(); ++index) {
        if (names[index].compare(given, Qt::CaseInsensitive) == 0) {
            return index;
        }
    }
    fail(Text::tr("is \"%1\", which is unknown.").arg(given),
         Text::tr("Use one of: %1.").arg(names.join(", ")));
}

glm::vec2 JsonReader::vec2() const
{
    const auto parts = items();
    if (parts.size() != 2) {
        fail(Text::tr("is not a pair of numbers."), Text::tr("Write it as [0.25, 0.75]."));
    }
    return {parts[0].number(), parts[1].number()};
}

glm::vec3 JsonReader::vec3() const
{
    const auto parts = items();
    if (parts.size() != 3) {
        fail(Text::tr("is not three numbers."), Text::tr("Write it as [0, 1.5, 0]."));
    }
    return {parts[0].number(), parts[1].number(), parts[2].number()};
}

QString JsonReader::path() const
{
    return resolvedPath(text(), m_file);
}

int JsonReader::version(const QString& format, int newest) const
{
    if (m_value["format"] != format) {
        throw Error(m_file, Text::tr("This is not a %1 file.").arg(format),
                    Text::tr("Check that it is the right file."));
    }
    const int found = (*this)["version"].integer(1, std::numeric_limits<int>::max());
    if (found > newest) {
        throw Error(m_file,
                    Text::tr("A newer Maskwright wrote this file (format version %1; this one "
                             "reads up to %2).")
                        .arg(found)
                        .arg(newest),
                    Text::tr("Update Maskwright."));
    }
    return found;
}

void JsonReader::fail(const QString& cause, const QString& remedy) const
{
    throw Error(m_file, (m_place.isEmpty() ? Text::tr("The JSON") : m_place) + ' ' + cause, remedy);
}

QByteArray jsonBytes(const QJsonValue& objectOrArray)
{
    return objectOrArray.isArray() ? QJsonDocument(objectOrArray.toArray()).toJson()
                                   : QJsonDocument(objectOrArray.toObject()).toJson();
}

QJsonValue toJson(float value)
{
    std::array<char, 32> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
    return QByteArrayView(digits.data(), end).toDouble();
}

QJsonValue toJson(glm::vec2 value)
{
    return QJsonArray{toJson(value.x), toJson(value.y)};
}

QJsonValue toJson(glm::vec3 value)
{
    return QJsonArray{toJson(value.x), toJson(value.y), toJson(value.z)};
}

QJsonValue toJson(const QUuid& id)
{
    return id.toString(QUuid::WithoutBraces);
}

} // namespace mw
