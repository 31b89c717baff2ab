#include "core/review/checks/Inspection.h"

#include "core/review/FileFacts.h"

#include <QFileInfo>

namespace mw {

void findNewerMesh(Inspection& inspection)
{
    const Character& character = inspection.character();
    // By content, since version control gives files any date. A character needs no source mesh.
    const QString hash = fileHash(character.meshPath);
    if (!hash.isEmpty() && !character.meshHash.isEmpty() && hash != QString(character.meshHash)) {
        inspection.report({.subject = hash,
                           .message = Text::tr("The mesh %1 has changed since it was painted. "
                                               "Reload it, and the paint will follow.")
                                          .arg(QFileInfo(character.meshPath).fileName())});
    }
}

} // namespace mw
