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

} // namespace mw
