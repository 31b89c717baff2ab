#pragma once

#include <QString>

namespace mw {

/// Markup that is safe to write out. A plain string becomes one only by being escaped, so nobody's
/// name or note can turn into an element.
class Html {
public:
    using Attributes = std::initializer_list<std::pair<const char*, QString>>;

    Html() = default;
    Html(const QString& text) : m_markup(text.toHtmlEscaped()) {}

    static Html element(const char* tag, const Html& content, Attributes attributes = {})
    {
        Html html = empty(tag, attributes);
        html.m_markup += content.m_markup + "</" + tag + '>';
        return html;
    }

    /// An element that has no end tag.
    static Html empty(const char* tag, Attributes attributes)
    {
        Html html;
        html.m_markup = QString('<') + tag;
        for (const auto& [name, value] : attributes) {
            html.m_markup += QString(' ') + name + "=\"" + value.toHtmlEscaped() + '"';
        }
        html.m_markup += '>';
        return html;
    }

    Html& operator+=(const Html& more)
    {
        m_markup += more.m_markup;
        return *this;
    }
    friend Html operator+(Html first, const Html& second) { return first += second; }

    bool isEmpty() const { return m_markup.isEmpty(); }
    QByteArray toUtf8() const { return m_markup.toUtf8(); }

private:
    QString m_markup;
};

} // namespace mw
