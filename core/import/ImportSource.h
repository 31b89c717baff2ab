#pragma once

#include "core/image/Picture.h"
#include "core/paint/Region.h"

namespace mw {

/// One thing that a source tells apart, and that the artist maps to a material: a grey bucket, a
/// channel, a colour, a mesh material or a suggested region.
struct ImportValue {
    QString name;
    glm::u8vec3 color{128}; ///< sRGB, as it looks in the source.
};

/// In a picture of labels, a texel that holds no value.
constexpr std::uint8_t noLabel = 255;

/// Something to start from, read and cleaned up but not yet given materials. Cheap to copy.
struct ImportSource {
    /// How a texel of the pictures gives weights to the values. Index is one byte, a label: the
    /// value's place in `values`. Blend is two labels and the second's share. The splats are as
    /// they are exported.
    MaskType coding = MaskType::Index;
    std::vector<ImportValue> values;
    std::map<int, Picture> pictures; ///< By texture set; 8-bit, and of any size.
};

/// A material for each value. Null, or none at all, leaves that value's texels unpainted.
using ImportMapping = std::vector<MaterialId>;

/// Paints the source on a new top layer of each of its sets, or on the only layer if that is
/// empty. No paint is lost. A splat4 mask hides the older layers, which would show in its gaps.
/// Throws Error.
void applyImport(Character& character, const ImportSource& source, const ImportMapping& mapping,
                 const QString& layerName);

/// A source as it lies on the character, before it has materials.
struct ImportPreview {
    struct Extent {
        Region region;
        double share = 0; ///< Of the surface of the source's sets, where it is the heaviest.
    };

    /// The character with no paint but the source's. Slice i of its library stands in for value i,
    /// in that value's colour.
    Snapshot standIns;
    std::vector<Extent> extents; ///< One for each value.
};

ImportPreview previewImport(const Character& character, const ImportSource& source);

} // namespace mw
