#pragma once

#include <glm/glm.hpp>

#include <cstdint>
#include <vector>

namespace mw {

/// A dense picture. Row 0 is the top (V = 1). Alpha is never premultiplied.
template <class Texel>
struct Image {
    int width = 0;
    int height = 0;
    std::vector<Texel> texels;

    Image() = default;
    Image(int columns, int rows, Texel fill = Texel(0))
        : width(columns), height(rows), texels(size_t(columns) * size_t(rows), fill)
    {
    }

    bool empty() const { return texels.empty(); }
    Texel& at(int x, int y) { return texels[size_t(y) * size_t(width) + size_t(x)]; }
    const Texel& at(int x, int y) const { return texels[size_t(y) * size_t(width) + size_t(x)]; }
    bool operator==(const Image&) const = default;
};

using Rgba8 = glm::u8vec4;
using GreyImage = Image<std::uint8_t>;
using Rgba8Image = Image<Rgba8>;
using ScalarImage = Image<float>;
using FloatImage = Image<glm::vec4>;

} // namespace mw
