#pragma once

#include "core/library/Library.h"

#include <QStringList>

namespace mw {

/// In slice order: Denim, Felt, Leather, Linen, Knit, Canvas, Silk, Corduroy, Rubber,
/// Brushed metal, Chain mail, Wood, Skin, Scales, Cobblestone and Plain, which has no maps.
QStringList starterMaterialNames();

/// The folder beside a library's file in which generated maps go.
QString starterMapFolder(const QString& libraryPath);

/// Generates the named materials' maps as PNG files in `mapFolder`, which it makes, and appends
/// the materials. A file that is there already is never replaced. Throws Error.
void addStarterMaterials(Library& library, const QString& mapFolder,
                         const QStringList& names = starterMaterialNames());

/// A new library of all the starter materials, with their maps written. The caller saves it.
Library makeStarterLibrary(const QString& libraryPath, int sliceSize = 256);

} // namespace mw
