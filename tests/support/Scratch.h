#pragma once

#include "core/base/Error.h"

#include <QTemporaryDir>

#include <functional>

namespace mw::test {

/// A folder that lasts as long as the object.
class Scratch {
public:
    QString path(const QString& name = {}) const { return m_folder.filePath(name); }
    /// Writes the file, making its folders, and returns its path.
    QString write(const QString& name, const QByteArray& bytes) const;

private:
    QTemporaryDir m_folder;
};

/// A path below the repository's root.
QString sourcePath(const QString& name);

/// A path below ../shared/assets, or empty where that is absent: the test then skips.
QString assetPath(const QString& name);

/// The message of the Error that `action` throws, or empty if it throws none.
QString errorFrom(const std::function<void()>& action);

} // namespace mw::test
