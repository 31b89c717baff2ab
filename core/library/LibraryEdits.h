#pragma once

#include "core/library/Library.h"

namespace mw {

// Each throws Error, with the library as it was, where it cannot be done.

/// An empty library with a new id.
Library makeLibrary(int sliceSize = 256);

/// Appends the material with a new id and the next free swatch, and returns the id.
/// Its maps are not read.
MaterialId addMaterial(Library& library, Material material);
/// Paint that used it becomes a named problem of each character.
void removeMaterial(Library& library, const MaterialId& material);
/// Removes `material`; paint that used it now means `into`.
void mergeMaterial(Library& library, const MaterialId& material, const MaterialId& into);
void renameMaterial(Library& library, const MaterialId& material, const QString& name);
void moveMaterial(Library& library, const MaterialId& material, int slice);
/// For changes that cannot clash with another material.
Material& editMaterial(Library& library, const MaterialId& material);

constexpr int smallestSliceSize = 4;
constexpr int largestSliceSize = 4096;
void setSliceSize(Library& library, int size);
void setReservedSlices(Library& library, int count);

/// `name` with its spaces tidied, if the material `owner`, or a new one, may have it.
QString checkedMaterialName(const Library& library, const QString& name,
                            const MaterialId& owner = {});
/// `wanted`, or with the lowest number after it that makes it free.
QString freeMaterialName(const Library& library, const QString& wanted);

} // namespace mw
