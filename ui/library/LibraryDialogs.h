#pragma once

#include "core/library/Library.h"

#include <QStringList>

class QWidget;

namespace mw {

// Each is modal, and returns nothing if the user cancels.

/// Those that the library lacks start out ticked.
QStringList askStarterMaterials(QWidget* parent, const Library& library);
MaterialId askMergeTarget(QWidget* parent, const Library& library, const Material& material);

struct ArraySettings {
    int sliceSize = 0;
    int reservedSlices = 0;
};
std::optional<ArraySettings> askArraySettings(QWidget* parent, const Library& library,
                                              const QString& path);

} // namespace mw
