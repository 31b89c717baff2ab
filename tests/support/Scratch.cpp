#include "tests/support/Scratch.h"

#include "core/base/Files.h"

namespace mw::test {

QString Scratch::write(const QString& name, const QByteArray& bytes) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    writeFile(path(name), bytes);
    return path(name);
}

QString sourcePath(const QString& name)
{
    const QString fromBinary = QCoreApplication::applicationDirPath() + "/../../..";
    return QDir::cleanPath(qEnvironmentVariable("MASKWRIGHT_SOURCE", fromBinary) + '/' + name);
}

QString assetPath(const QString& name)
{
    const QString path = sourcePath("../shared/assets/" + name);
    return QFileInfo::exists(path) ? path : QString();
}

QString errorFrom(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

} // namespace mw::test
