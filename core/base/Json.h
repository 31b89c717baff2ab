#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>
#include <QUuid>

#include <glm/glm.hpp>

#include <limits>
#include <vector>

namespace mw {

/// A JSON value that knows its file and place, so that every refusal can name them.
/// Each accessor throws Error when the value is not what it asks for.
class JsonReader {
public:
    explicit JsonReader(QJsonValue value, QString file = {}, QString place = {});
    static JsonReader fromFile(const QString& path);
    static JsonReader fromBytes(const QByteArray& bytes, const QString& file);

    const QJsonValue& value() const { return m_value; }
    const QString& file() const { return m_file; }

    bool has(const QString& key) const;
    JsonReader operator[](const QString& key) const;
    QStringList keys() const;
    void allowOnly(const QStringList& known) const;
    std::vector<JsonReader> items(int maxCount = std::numeric_limits<int>::max()) const;

    double number(double min = -1e9, double max = 1e9) const;
    int integer(int min, int max) const;
    bool flag() const;
    QString text() const;
    QUuid id() const;
    /// The index in `names`, whatever the letter case.
    int choice(const QStringList& names) const;
    glm::vec2 vec2() const;
    glm::vec3 vec3() const;
    /// Absolute, from a path stored relative to the file.
    QString path() const;

    /// Checks the "format" and "version" keys, and returns the version.
    int version(const QString& format, int newest) const;

    /// `cause` continues a sentence that starts with the value's place: "is not a number."
    [[noreturn]] void fail(const QString& cause, const QString& remedy) const;

private:
    QJsonObject object() const;

    QJsonValue m_value;
    QString m_file;
    QString m_place;
};

/// Indented, with sorted keys.
QByteArray jsonBytes(const QJsonValue& objectOrArray);

/// The shortest decimal that reads back as the float: 0.05, not 0.05000000074505806.
QJsonValue toJson(float value);
QJsonValue toJson(glm::vec2 value);
QJsonValue toJson(glm::vec3 value);
QJsonValue toJson(const QUuid& id);

} // namespace mw
