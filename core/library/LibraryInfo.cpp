#include "core/library/LibraryInfo.h"

#include "core/base/Json.h"
#include "core/library/SliceCode.h"
#include "core/library/Swatches.h"

namespace mw {

QJsonObject libraryInfo(const Library& library)
{
    QJsonArray materials;
    for (const Material& material : library.materials) {
        const int slice = int(materials.size());
        materials.push_back(QJsonObject{{"id", toJson(material.id)},
                                        {"name", material.name},
                                        {"slice", slice},
                                        {"value", sliceGrey(slice, library.sliceCount())},
                                        {"swatch", swatchName(material.swatch)}});
    }
    return {{"slices", library.sliceCount()},
            {"slice_size", library.sliceSize},
            {"materials", materials}};
}

qint64 uncompressedArrayBytes(const Library& library)
{
    qint64 arrays = 0;
    for (const auto map : {&Material::normalMap, &Material::heightMap, &Material::colorMap}) {
        arrays += std::ranges::all_of(library.materials, &QString::isEmpty, map) ? 0 : 1;
    }
    return arrays * library.sliceCount() * library.sliceSize * library.sliceSize * 4 * 4 / 3;
}

} // namespace mw
