#pragma once

#include <QByteArrayList>
#include <QString>

#include <functional>

class QIODevice;

namespace mw {

/// A file that an export wants, described without making it.
struct OutputFile {
    using Writer = std::function<void(QIODevice&)>;

    QString path; ///< Relative to the manifest.
    /// Stands for all that the content depends on. While it and the file on disk are as the
    /// manifest recorded them, `write` is never called.
    QByteArray recipe;
    Writer write; ///< May run on any thread.
    /// For a file that the engine rewrites too: from its present bytes to those it should have.
    std::function<QByteArray(const QByteArray&)> patch;

    QByteArray bytes() const;
};

OutputFile fileOfBytes(const QString& path, const QByteArray& bytes);

/// Text that follows from its path and this program's templates alone, as a shader's does from its
/// name. `make` is called only if the file has to be written.
OutputFile generatedFile(const QString& path, std::function<QString()> make);

/// Stands for the shading source and the engine templates.
QByteArray templatesHash();

/// A hash of the ingredients, and of this program's version.
QByteArray recipeOf(const QByteArrayList& ingredients);

} // namespace mw
