#pragma once

#include <QByteArray>

#include <vector>

namespace mw {

/// A line of a .meta or .mat file, with the lines nested under it. Lines that are not set keep
/// their text, so a patch changes nothing else of what Unity or a person wrote.
class UnityYaml {
public:
    static UnityYaml parse(const QByteArray& bytes);
    QByteArray bytes() const;

    /// Null if there is no such entry. A list item's key starts with "- ".
    const UnityYaml* find(const QByteArray& key) const;
    /// Adds the entry if it is missing, which invalidates references to its siblings.
    UnityYaml& operator[](const QByteArray& key);
    /// By a path such as "mipmaps.sRGBTexture".
    UnityYaml& at(const QByteArray& path);
    std::vector<UnityYaml>& children() { return m_children; }

    /// A scalar, or a one-line map, which Unity may have wrapped.
    QByteArray value() const;
    /// Does nothing if the value is the same, however its numbers are spelt.
    void set(const QByteArray& value);
    /// Adds a word to this list, or takes it out.
    void setListed(const QByteArray& word, bool isListed);

private:
    QByteArray key() const;
    /// Twice the indent; a list item, which Unity does not indent, lies one deeper than its key.
    int depth() const;

    QByteArray m_line; ///< Null for the file itself.
    std::vector<UnityYaml> m_children;
};

/// Double-quoted, in ASCII.
QByteArray yamlString(const QString& text);

} // namespace mw
