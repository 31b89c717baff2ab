#include "core/review/ExportFolders.h"

#include "core/base/Files.h"

namespace mw {

QStringList likelyExportFolders(const Character& character, const QString& path)
{
    QStringList folders;
    if (const auto remembered = rememberedExport(character)) {
        folders.push_back(absolutePath(remembered->folder));
    }
    for (const QString& file : {path, character.libraryPath}) {
        if (file.isEmpty()) {
            continue;
        }
        const QDir home = QFileInfo(absolutePath(file)).dir();
        folders.push_back(home.path());
        for (const QString& name : home.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            folders.push_back(home.filePath(name));
        }
    }
    folders.removeDuplicates();
    return folders;
}

} // namespace mw
