#pragma once

#include "core/image/Image.h"
#include "core/image/Picture.h"

namespace mw::test {

inline FloatImage floatTexels(const Picture& picture)
{
    FloatImage image(picture.width(), picture.height());
    for (int y = 0; y < image.height; ++y) {
        picture.read(0, y, image.width, &image.at(0, y));
    }
    return image;
}

} // namespace mw::test
