#include "core/review/checks/Inspection.h"

#include "core/base/Files.h"
#include "core/review/ExportFolders.h"

namespace mw {

void findStaleExports(Inspection& inspection)
{
    const QString& path = inspection.path();
    for (const QString& folder : likelyExportFolders(inspection.character(), path)) {
        const QString name = storedPath(folder, path);
        QString message;
        try {
            const ExportState state = exportState({path, inspection.snapshot()}, folder);
            if (state == ExportState::OutOfDate) {
                message = Text::tr("The export in %1 is out of date. Export again.").arg(name);
            } else if (state == ExportState::SlicesShifted) {
                message = Text::tr("The export in %1 is out of date: its masks no longer match "
                                   "the library's slice order. Export again.")
                              .arg(name);
            } else if (state == ExportState::Incomplete) {
                message = Text::tr("The export in %1 is incomplete: it was cut short, so its masks "
                                   "and arrays may not match. Export again.")
                              .arg(name);
            }
        } catch (const Error& error) {
            message = Text::tr("The export in %1 cannot be compared. %2")
                          .arg(name, problemText(error, path));
        }
        if (!message.isEmpty()) {
            inspection.report({.subject = name, .message = message});
        }
    }
}

} // namespace mw
