#pragma once

#include "core/base/Lazy.h"
#include "core/export/images/ExportImage.h"
#include "core/library/DetailArrays.h"
#include "core/shading/ShaderVariant.h"

namespace mw {

/// Slice 0 is the top-left cell; they go right, then down.
struct AtlasGrid {
    int columns = 1;
    int rows = 1;
};

AtlasGrid atlasGrid(const Library& library);
/// Whether its atlases stay within the size that engines import.
bool fitsAtlas(const Library& library);

/// One of a library's arrays, as pictures. It is built only if one of them has to be written.
class ArrayImages {
public:
    /// Those that some material has a map for. Throws Error if a map's file is gone.
    static std::vector<ArrayImages> of(const std::shared_ptr<const Library>& library, Green green);

    TextureRole role() const { return m_role; }
    /// "Normal", "Height" or "Color".
    const QString& name() const { return m_name; }

    ExportImage slice(int index) const;
    /// `stem`, the array's name and the slice's number, in a form that no importer takes for UDIM.
    QString sliceName(const QString& stem, int index) const;
    ExportImage atlas() const;
    OutputFile dds(const QString& path, bool compress) const;

private:
    const DetailArray& built() const;

    std::shared_ptr<const Library> m_library;
    std::shared_ptr<Lazy<DetailArrays>> m_arrays;
    DetailArray DetailArrays::* m_array = nullptr;
    TextureRole m_role = TextureRole::NormalArray;
    QString m_name;
    TexelForm m_form;
    Rgba8 m_neutral{0};
    QByteArrayList m_recipes; ///< One a slice.
};

} // namespace mw
