#pragma once

#include "core/base/Json.h"

#include <functional>
#include <type_traits>

namespace mw {

/// What files, scripts, the command line and panels need to know of one setting.
struct OptionInfo {
    enum class Kind { Number, Flag, Choice, Color, Path };

    QString key;
    QString label;
    QString help;
    double min = 0; ///< Accepted range of a number.
    double max = 1;
    double sliderMin = 0; ///< The useful range; the accepted one where both are 0.
    double sliderMax = 0;
    QString unit;
    QStringList choices;      ///< Names of an enum's values, in order.
    Kind kind = Kind::Number; ///< Deduced from the member's type.

    /// The value that `text` spells, as typed after KEY= on the command line.
    QJsonValue parse(const QString& text) const;
};

/// "#rrggbb" and back, for sRGB colours held as 0..1.
QString colorName(glm::vec3 color);
glm::vec3 readColor(const JsonReader& json);

/// A path as the file `owner` stores it; absolute if there is no owner.
QJsonValue pathToJson(const QString& path, const QString& owner);

/// The settings of a struct, listed once. A member is a float, a bool, an enum, a glm::vec3
/// colour, a QString path, or an optional float that is null in JSON when unset.
template <class Owner>
class OptionTable {
public:
    template <class Value>
    OptionTable& add(Value Owner::* member, OptionInfo info)
    {
        info.kind = kindOf<Value>();
        m_access.push_back({[member, info](const Owner& owner, const QString& file) {
                                return write(owner.*member, info, file);
                            },
                            [member, info](Owner& owner, const JsonReader& json) {
                                owner.*member = read<Value>(json, info);
                            }});
        m_infos.push_back(std::move(info));
        return *this;
    }

    const std::vector<OptionInfo>& infos() const { return m_infos; }

    QStringList keys() const
    {
        QStringList keys;
        for (const OptionInfo& info : m_infos) {
            keys.push_back(info.key);
        }
        return keys;
    }

    /// Paths are made relative to `file`, if one is given.
    QJsonObject toJson(const Owner& owner, const QString& file = {}) const
    {
        QJsonObject json;
        for (size_t index = 0; index < m_infos.size(); ++index) {
            json[m_infos[index].key] = m_access[index].get(owner, file);
        }
        return json;
    }

    /// Sets the options that `json` names and ignores its other keys. Throws Error.
    void apply(Owner& owner, const JsonReader& json) const
    {
        for (size_t index = 0; index < m_infos.size(); ++index) {
            if (json.has(m_infos[index].key)) {
                m_access[index].set(owner, json[m_infos[index].key]);
            }
        }
    }

private:
    template <class Value>
    static constexpr OptionInfo::Kind kindOf()
    {
        using enum OptionInfo::Kind;
        return std::is_enum_v<Value>              ? Choice
               : std::is_same_v<Value, bool>      ? Flag
               : std::is_same_v<Value, glm::vec3> ? Color
               : std::is_same_v<Value, QString>   ? Path
                                                  : Number;
    }

    template <class Value>
    static QJsonValue write(const Value& value, const OptionInfo& info, const QString& file)
    {
        if constexpr (std::is_enum_v<Value>) {
            return info.choices[int(value)];
        } else if constexpr (std::is_same_v<Value, bool>) {
            return value;
        } else if constexpr (std::is_same_v<Value, glm::vec3>) {
            return colorName(value);
        } else if constexpr (std::is_same_v<Value, QString>) {
            return pathToJson(value, file);
        } else if constexpr (std::is_same_v<Value, float>) {
            return mw::toJson(value);
        } else {
            return value ? mw::toJson(*value) : QJsonValue();
        }
    }

    template <class Value>
    static Value read(const JsonReader& json, const OptionInfo& info)
    {
        if constexpr (std::is_enum_v<Value>) {
            return Value(json.choice(info.choices));
        } else if constexpr (std::is_same_v<Value, bool>) {
            return json.flag();
        } else if constexpr (std::is_same_v<Value, glm::vec3>) {
            return readColor(json);
        } else if constexpr (std::is_same_v<Value, QString>) {
            return json.path();
        } else if constexpr (std::is_same_v<Value, float>) {
            return float(json.number(info.min, info.max));
        } else {
            return json.value().isNull() ? Value() : Value(float(json.number(info.min, info.max)));
        }
    }

    struct Access {
        std::function<QJsonValue(const Owner&, const QString&)> get;
        std::function<void(Owner&, const JsonReader&)> set;
    };

    std::vector<OptionInfo> m_infos;
    std::vector<Access> m_access;
};

} // namespace mw
