#include "core/export/unity/UnityYaml.h"

#include <QRegularExpression>
#include <algorithm>

namespace mw {
namespace {

constexpr int deepestNesting = 32;

bool sameValue(const QString& a, const QString& b)
{
    static const QRegularExpression separators(R"([\s,{}]+)");
    const auto sameWord = [](const QString& x, const QString& y) {
        constexpr int longestFloat = 18; // Longer words are ids, which may read as numbers too.
        bool xIsNumber = false;
        bool yIsNumber = false;
        return x == y || (std::max(x.size(), y.size()) <= longestFloat &&
                          x.toFloat(&xIsNumber) == y.toFloat(&yIsNumber) && xIsNumber && yIsNumber);
    };
    return std::ranges::equal(a.split(separators, Qt::SkipEmptyParts),
                              b.split(separators, Qt::SkipEmptyParts), sameWord);
}

} // namespace

UnityYaml UnityYaml::parse(const QByteArray& bytes)
{
    UnityYaml file;
    std::vector<UnityYaml*> open{&file};
    QByteArrayList lines = QByteArray(bytes).replace("\r\n", "\n").split('\n');
    if (lines.back().isEmpty()) {
        lines.pop_back();
    }
    for (const QByteArray& line : std::as_const(lines)) {
        UnityYaml node;
        node.m_line = line.isEmpty() ? QByteArray("") : line;
        // A blank line can only be part of the quoted text before it.
        while (open.size() > deepestNesting ||
               (!line.isEmpty() && open.back()->depth() >= node.depth())) {
            open.pop_back();
        }
        open.back()->m_children.push_back(std::move(node));
        if (!line.isEmpty()) {
            open.push_back(&open.back()->m_children.back());
        }
    }
    return file;
}

QByteArray UnityYaml::bytes() const
{
    QByteArray text = m_line.isNull() ? QByteArray() : m_line + '\n';
    for (const UnityYaml& child : m_children) {
        text += child.bytes();
    }
    return text;
}

QByteArray UnityYaml::key() const
{
    return m_line.left(m_line.indexOf(':')).trimmed();
}

int UnityYaml::depth() const
{
    if (m_line.isNull()) {
        return -4; // As if at an indent of -2.
    }
    const auto* first = std::ranges::find_if(m_line, [](char letter) { return letter != ' '; });
    return 2 * int(first - m_line.begin()) +
           int(QByteArrayView(first, m_line.end()).startsWith("- "));
}

const UnityYaml* UnityYaml::find(const QByteArray& key) const
{
    const auto found = std::ranges::find(m_children, key, &UnityYaml::key);
    return found == m_children.end() ? nullptr : &*found;
}

UnityYaml& UnityYaml::operator[](const QByteArray& key)
{
    if (const UnityYaml* found = find(key)) {
        return m_children[size_t(found - m_children.data())];
    }
    if (m_line.endsWith(" []") || m_line.endsWith(" {}")) {
        m_line.chop(3);
    }
    // The keys under an item such as "- _Mask:" are nested in both the item and its own key.
    const bool isItem = depth() % 2 == 1;
    const int indent = depth() / 2 + (key.startsWith("- ")             ? 0
                                      : isItem && m_line.endsWith(':') ? 4
                                                                       : 2);
    UnityYaml& child = m_children.emplace_back();
    child.m_line = QByteArray(indent, ' ') + key + ':';
    return child;
}

UnityYaml& UnityYaml::at(const QByteArray& path)
{
    UnityYaml* node = this;
    for (const QByteArray& key : path.split('.')) {
        node = &(*node)[key];
    }
    return *node;
}

QByteArray UnityYaml::value() const
{
    return bytes().mid(m_line.indexOf(':') + 1).simplified();
}

void UnityYaml::set(const QByteArray& value)
{
    if (!sameValue(this->value(), value)) {
        m_line = m_line.left(m_line.indexOf(':')) + ": " + value;
        m_children.clear();
    }
}

void UnityYaml::setListed(const QByteArray& word, bool isListed)
{
    const QByteArray item = "- " + word;
    if (isListed && !find(item)) {
        (*this)[item].m_line.chop(1); // A word has no colon.
    }
    if (!isListed && find(item)) {
        std::erase_if(m_children, [&](const UnityYaml& child) { return child.key() == item; });
        m_line += m_children.empty() ? " []" : "";
    }
}

QByteArray yamlString(const QString& text)
{
    QByteArray quoted = "\"";
    for (const uint code : text.toUcs4()) {
        if (code >= ' ' && code <= '~' && code != '"' && code != '\\') {
            quoted += char(code);
        } else {
            const bool isWide = code > 0xffff;
            quoted += (isWide ? "\\U" : "\\u") +
                      QByteArray::number(code, 16).toUpper().rightJustified(isWide ? 8 : 4, '0');
        }
    }
    return quoted + '"';
}

} // namespace mw
