#pragma once

#include "core/base/Progress.h"

#include <QStringList>

namespace mw {

/// The paths of the demo's characters in `folder`, Wanderer.mwchar first.
QStringList demoCharacters(const QString& folder);

/// Writes the starter library, three painted characters and their textures, making the folder if
/// need be. Throws Error, before it writes, if it would replace a file.
void writeDemo(const QString& folder, const Progress& progress = {});

} // namespace mw
