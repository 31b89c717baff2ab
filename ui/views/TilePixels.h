#pragma once

#include "ui/views/UvShape.h"

#include <QRect>

namespace mw {

/// Which pixels of a frame show which tiles of a mask. Drawing goes tile by tile, so that its cost
/// follows the size of the view and never that of the mask.
class TilePixels {
public:
    /// Within its tile, the texel under a pixel's centre and under each of its halves.
    struct Texels {
        int middle = 0;
        std::array<int, 2> halves{};
    };

    TilePixels(const UvFrame& frame, Tiling tiling) : m_tiling(tiling)
    {
        const glm::vec2 corner = frame.toPixel({0, 1});
        const double pixelsPerTexel = frame.scale / double(tiling.size);
        for (int axis = 0; axis < 2; ++axis) {
            const int length = int(frame.viewport[axis]);
            std::vector<int>& starts = m_starts[size_t(axis)];
            for (int tile = 0; tile <= tiling.tilesAcross(); ++tile) {
                const double edge = corner[axis] + tile * tileSide * pixelsPerTexel;
                starts.push_back(firstPixelFrom(float(edge), length));
            }
            m_texels[size_t(axis)].resize(size_t(length));
            for (size_t tile = 0; tile + 1 < starts.size(); ++tile) {
                const auto texelAt = [&](double position) {
                    const int texel = int((position - corner[axis]) / pixelsPerTexel);
                    return std::clamp(texel - int(tile) * tileSide, 0, tileSide - 1);
                };
                for (int pixel = starts[tile]; pixel < starts[tile + 1]; ++pixel) {
                    m_texels[size_t(axis)][size_t(pixel)] = {
                        texelAt(pixel + 0.5), {texelAt(pixel + 0.25), texelAt(pixel + 0.75)}};
                }
            }
        }
    }

    /// Empty for a tile that is out of sight, or that falls between pixels.
    QRect rectOf(int tile) const
    {
        const auto column = size_t(tile % m_tiling.tilesAcross());
        const auto row = size_t(tile / m_tiling.tilesAcross());
        return {QPoint(m_starts[0][column], m_starts[1][row]),
                QPoint(m_starts[0][column + 1] - 1, m_starts[1][row + 1] - 1)};
    }

    std::vector<int> visibleTiles() const
    {
        std::vector<int> tiles;
        for (int tile = 0; tile < m_tiling.tileCount(); ++tile) {
            if (!rectOf(tile).isEmpty()) {
                tiles.push_back(tile);
            }
        }
        return tiles;
    }

    const Texels& column(int x) const { return m_texels[0][size_t(x)]; }
    const Texels& row(int y) const { return m_texels[1][size_t(y)]; }
    int offsetAt(int x, int y) const { return row(y).middle * tileSide + column(x).middle; }

private:
    Tiling m_tiling;
    std::array<std::vector<int>, 2> m_starts; ///< Each tile's first pixel, for x and for y.
    std::array<std::vector<Texels>, 2> m_texels;
};

} // namespace mw
