#pragma once

#include "core/mask/TileGrid.h"

#include <cstdint>

namespace mw {

/// A set of one tile's texels: bit x of row y.
using TexelBits = std::array<std::uint64_t, tileSide>;

constexpr std::uint64_t wholeRow = ~std::uint64_t(0);

/// Columns `first` to `last`, both included.
constexpr std::uint64_t rowBits(int first, int last)
{
    return (wholeRow << first) & (wholeRow >> (tileSide - 1 - last));
}

inline bool hasTexel(const TexelBits& bits, int offset)
{
    return (bits[size_t(offset / tileSide)] >> (offset % tileSide)) & 1;
}

inline void addTexel(TexelBits& bits, int offset)
{
    bits[size_t(offset / tileSide)] |= std::uint64_t(1) << (offset % tileSide);
}

inline bool isEmpty(const TexelBits& bits)
{
    static constexpr TexelBits none{};
    return bits == none;
}

inline bool isFull(const TexelBits& bits)
{
    static constexpr TexelBits all = [] {
        TexelBits rows;
        rows.fill(wholeRow);
        return rows;
    }();
    return bits == all;
}

inline int texelCount(const TexelBits& bits)
{
    int count = 0;
    for (const std::uint64_t row : bits) {
        count += std::popcount(row);
    }
    return count;
}

inline TexelBits operator&(TexelBits a, const TexelBits& b)
{
    std::ranges::transform(a, b, a.begin(), std::bit_and());
    return a;
}

inline TexelBits operator|(TexelBits a, const TexelBits& b)
{
    std::ranges::transform(a, b, a.begin(), std::bit_or());
    return a;
}

inline TexelBits operator~(TexelBits bits)
{
    std::ranges::transform(bits, bits.begin(), std::bit_not());
    return bits;
}

/// The texels and their four neighbours, within the tile.
inline TexelBits dilated(const TexelBits& bits)
{
    TexelBits result;
    for (size_t y = 0; y < tileSide; ++y) {
        result[y] = bits[y] | bits[y] << 1 | bits[y] >> 1 | bits[y == 0 ? y : y - 1] |
                    bits[std::min<size_t>(y + 1, tileSide - 1)];
    }
    return result;
}

/// As dilated(), but the four tiles beside reach in too. `bitsAt(across, down)` gives the tile at
/// that offset.
template <class BitsAt>
TexelBits dilatedAcrossTiles(const BitsAt& bitsAt)
{
    const TexelBits& left = bitsAt(-1, 0);
    const TexelBits& right = bitsAt(1, 0);
    TexelBits result = dilated(bitsAt(0, 0));
    for (size_t y = 0; y < tileSide; ++y) {
        result[y] |= left[y] >> (tileSide - 1) | right[y] << (tileSide - 1);
    }
    result.front() |= bitsAt(0, -1).back();
    result.back() |= bitsAt(0, 1).front();
    return result;
}

/// Calls `visit(x, y)` for each texel, row by row.
template <class Visit>
void forEachTexel(const TexelBits& bits, const Visit& visit)
{
    for (int y = 0; y < tileSide; ++y) {
        for (std::uint64_t row = bits[size_t(y)]; row; row &= row - 1) {
            visit(std::countr_zero(row), y);
        }
    }
}

} // namespace mw
