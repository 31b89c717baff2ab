#pragma once

#include <QString>

namespace mw {

class Workbench;

void installExportUi(Workbench& workbench);

/// Opens the export dialog on `folder`, set up as the open character's export there was.
void offerExportTo(Workbench& workbench, const QString& folder);

} // namespace mw
