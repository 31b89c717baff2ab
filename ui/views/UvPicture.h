#pragma once

#include "core/document/BakedMask.h"
#include "ui/views/UvSheet.h"

namespace mw {

class TilePixels;

enum class UvMode { Materials, Mask, BaseColor };

struct UvLook {
    UvMode mode = UvMode::Materials;
    float tint = 0.6f; ///< 0..1: how far material colours cover a base colour map.
    bool wireframe = true;
    MaterialId solo;

    bool operator==(const UvLook&) const = default;
};

/// The UV view's picture of one mask, at the size of the view.
class UvPicture {
public:
    /// Everything but the paint. A change to any of it draws the whole picture again.
    struct Stage {
        UvFrame frame; ///< In device pixels.
        std::shared_ptr<const UvSheet> sheet;
        std::shared_ptr<const Library> library;
        UvLook look;

        bool operator==(const Stage&) const = default;
    };

    struct Damage {
        std::vector<int> tiles;
        QRect pixels;
        bool isWhole = false;
    };

    /// What update() would draw.
    Damage damageFrom(const Stage& stage, const BakedMask& mask) const;
    /// Draws only the tiles that differ from the last call's, and returns the pixels that changed.
    QRect update(const Stage& stage, const BakedMask& mask);
    const QImage& image() const { return m_image; }

private:
    void restage(const Stage& stage);
    void drawMaterials(const TilePixels& pixels, int tile, QRgb* target) const;
    void drawMask(const TilePixels& pixels, int tile, QRgb* target) const;
    QRgb swatchOf(const MaterialId& material) const;

    Stage m_stage;
    UvBackdrop m_backdrop;
    std::map<MaterialId, QRgb> m_swatches;
    Paint m_composite;
    EncodedMask m_encoded;
    QImage m_image;
};

} // namespace mw
