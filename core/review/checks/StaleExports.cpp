#include "core/review/checks/Inspection.h"

#include "core/base/Files.h"

namespace mw {
namespace {

bool wasCutShort(const ExportRecord& record)
{
    try {
        return isExportIncomplete(record.folder());
    } catch (const Error&) {
        return false; // findStaleExports says why it cannot be known.
    }
}

} // namespace

void findIncompleteExports(Inspection& inspection)
{
    for (const ExportRecord* record : inspection.exports()) {
        if (wasCutShort(*record)) {
            const QString name = storedPath(record->folder(), inspection.path());
            inspection.report(
                {.subject = name,
                 .message = Text::tr("The export in %1 is incomplete: it was cut short, so its "
                                     "masks and arrays may not match. Export again.")
                                .arg(name)});
        }
    }
}

void findStaleExports(Inspection& inspection)
{
    const QString& path = inspection.path();
    for (ExportRecord* record : inspection.exports()) {
        const QString name = storedPath(record->folder(), path);
        QString message;
        try {
            const ExportState state =
                record->stateOf({path, inspection.snapshot(), inspection.masks()});
            if (state == ExportState::OutOfDate) {
                message = Text::tr("The export in %1 is out of date. Export again.").arg(name);
            } else if (state == ExportState::SlicesShifted) {
                message = Text::tr("The export in %1 is out of date: its masks no longer match "
                                   "the library's slice order. Export again.")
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
