#include "core/review/Shot.h"

#include <QImage>

namespace mw {

QImage toImage(const Rgba8Image& picture)
{
    return QImage(reinterpret_cast<const uchar*>(picture.texels.data()), picture.width,
                  picture.height, QImage::Format_RGBA8888)
        .convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace mw
