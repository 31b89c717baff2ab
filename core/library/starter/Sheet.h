#pragma once

#include "core/image/Image.h"

#include <functional>

namespace mw::starter {

/// One point of a material.
struct Spot {
    float height = 0; ///< About 0..1; the finished map is stretched to fit.
    float tone = 0;   ///< Lighter or darker than the rest, in colour units of 0..1.
    float alpha = 1;  ///< Low in the gaps of a material that can be drawn over another.
};

/// Loose fibres or scratches, at random over a sheet. Lengths are in tiles.
struct Strands {
    int count = 0;
    float length = 0.1f;
    float width = 0.004f;
    float curl = 0;         ///< Radians that one may turn through.
    float spread = 3.1416f; ///< Radians either side of horizontal.
    float lift = 0;         ///< Height added beneath one; negative for a scratch.
    float tone = 0;
    int seed = 0;
};

/// One tile of a material being made. A point is 0..1 across it, with y down, and all wraps.
class Sheet {
public:
    explicit Sheet(int side) : m_spots(side, side, Spot()) {}

    void fill(const std::function<Spot(glm::vec2)>& spotAt);
    void draw(const Strands& strands);

    /// Green up. `depth` is the length, in tiles, of one unit of height.
    Rgba8Image normalMap(float depth) const;
    GreyImage heightMap() const;
    /// With a mean of mid-grey.
    Rgba8Image colorMap() const;

private:
    const Spot& at(int x, int y) const;
    void stamp(glm::vec2 texel, float radius, float lift, float tone);

    Image<Spot> m_spots;
};

// The recipes. Cloth, in Fabrics.cpp:
void makeDenim(Sheet& sheet);
void makeFelt(Sheet& sheet);
void makeLinen(Sheet& sheet);
void makeKnit(Sheet& sheet);
void makeCanvas(Sheet& sheet);
void makeSilk(Sheet& sheet);
void makeCorduroy(Sheet& sheet);
// And the rest, in Solids.cpp:
void makeLeather(Sheet& sheet);
void makeRubber(Sheet& sheet);
void makeBrushedMetal(Sheet& sheet);
void makeChainMail(Sheet& sheet);
void makeWood(Sheet& sheet);
void makeSkin(Sheet& sheet);
void makeScales(Sheet& sheet);
void makeCobblestone(Sheet& sheet);

} // namespace mw::starter
