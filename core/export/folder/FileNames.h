#pragma once

#include <QSet>
#include <QString>

namespace mw {

/// One path component, as close to `text` as Windows, macOS, Linux and Unity all accept.
QString portableName(const QString& text);

/// ASCII letters, digits and underscores. Text in other scripts stays distinct through a hash.
QString asciiName(const QString& text);

/// Whether `path` is relative, and stays below the folder that it starts from on every system.
bool staysInside(const QString& path);

/// Hands out names that differ even where letter case does not count.
class UniqueNames {
public:
    /// `wanted`, with a number after it if it is taken.
    QString take(const QString& wanted);

private:
    QSet<QString> m_taken;
};

} // namespace mw
