#pragma once

#include "core/base/Error.h"
#include "core/base/Progress.h"
#include "core/library/Library.h"

namespace mw {

struct FoundMaterials {
    std::vector<Material> materials; ///< With names and maps, and no ids yet.
    std::vector<Error> problems;     ///< Maps that could not be read, and were left out.
};

/// Whether any of these files, or of those in and below these folders, is named as a material's
/// map. Reads none of them.
bool namesMaterialMaps(const QStringList& paths);

/// Groups image files, and those in and below folders, into materials by their names. Reads each
/// map that it takes. Throws Error if it finds no material.
FoundMaterials findMaterials(const QStringList& paths, const Progress& progress = {});

/// Appends them, numbering a name that is taken, and returns the new ids. One whose maps a
/// material already has is left out. Throws Error, with the library as it was.
std::vector<MaterialId> addFoundMaterials(Library& library, const std::vector<Material>& materials);

} // namespace mw
