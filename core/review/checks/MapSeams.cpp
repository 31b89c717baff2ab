#include "core/review/checks/Inspection.h"

#include "core/review/FileFacts.h"

#include <QFileInfo>

namespace mw {

void findMapSeams(Inspection& inspection)
{
    for (const Material& material : inspection.library().materials) {
        QStringList files;
        for (const QString& map : {material.normalMap, material.heightMap, material.colorMap}) {
            if (const auto facts = factsOf(map); facts && !facts->tiles) {
                files.push_back(QFileInfo(map).fileName());
            }
        }
        if (!files.isEmpty()) {
            inspection.report({.subject = material.id.toString(QUuid::WithoutBraces),
                               .message = Text::tr("%1: %2 does not tile, so a grid of seams will "
                                                   "show. Make its opposite edges match.")
                                              .arg(material.name, files.join(", ")),
                               .amount = double(files.size())});
        }
    }
}

} // namespace mw
