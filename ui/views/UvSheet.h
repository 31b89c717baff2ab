#pragma once

#include "ui/views/UvShape.h"

#include <QImage>

namespace mw {

/// What lies under and over the paint in one frame of the UV view.
struct UvBackdrop {
    QImage base;       ///< The base colour, on the islands.
    GreyImage islands; ///< How many triangles lie on each pixel.
    GreyImage lines;   ///< The strength of outlines and wireframe.
    bool textured = false;
};

/// One texture set's islands and base colour, ready to be drawn at any zoom. Slow to make, so that
/// is done in the background; immutable afterwards.
class UvSheet {
public:
    /// Takes over the pictures of `earlier`, which may be null, where they are the same.
    UvSheet(const Character& character, int set, const TriangleFlags& hidden,
            const UvSheet* earlier);

    UvBackdrop draw(const UvFrame& frame, bool wireframe) const;

private:
    /// The triangles of one mesh material.
    struct Piece {
        UvShape shape;
        QColor color;
        std::shared_ptr<const Rgba8Image> image;
        std::vector<QImage> mips; ///< The first is a view of `image`.
    };

    static QImage drawColor(const Piece& piece, const UvFrame& frame);

    std::vector<Piece> m_pieces;
};

} // namespace mw
