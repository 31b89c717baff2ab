#pragma once

#include <QString>

namespace mw {

class Workbench;

/// Asks how to make a character from a mesh, then opens it unsaved. `meshPath` may be empty.
void runNewCharacterDialog(Workbench& workbench, const QString& meshPath);

} // namespace mw
