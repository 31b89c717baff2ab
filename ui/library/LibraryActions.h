#pragma once

#include "core/library/MaterialId.h"

#include <QStringList>

namespace mw {

class Workbench;

/// All that adds a material: from files, folders, drops or the starter set.
void installAddingActions(Workbench& workbench);
/// All that acts on the chosen material, and the library's settings.
void installMaterialActions(Workbench& workbench);

void toggleLock(Workbench& workbench, const MaterialId& material);
void toggleSolo(Workbench& workbench, const MaterialId& material);
/// Asks first if the move would put exports out of date.
void askToMove(Workbench& workbench, const MaterialId& material, int slice);

/// Makes materials of these maps, and of those in and below these folders.
void addMaterialsFrom(Workbench& workbench, const QStringList& paths);

} // namespace mw
