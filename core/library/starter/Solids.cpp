#include "core/library/starter/Noise.h"
#include "core/library/starter/Sheet.h"

namespace mw::starter {
namespace {

using glm::vec2;

/// 0 in the crease between two cells, rounding over to 1 at `reach` from it.
float pillow(const Cell& cell, float reach)
{
    const float rest = std::max(1 - cell.toEdge / reach, 0.0f);
    return 1 - rest * rest;
}

/// Calls `visit(offset, row, trait)` for the sites near a point, of a grid whose odd rows are
/// shifted by half. Offsets are in column widths, and rows come from the top down.
template <class Visit>
void forStaggeredSites(vec2 point, glm::ivec2 cells, int seed, const Visit& visit)
{
    const vec2 scaled = point * vec2(cells);
    const int homeRow = int(std::floor(scaled.y));
    for (int row = homeRow - 2; row <= homeRow + 2; ++row) {
        const float x = scaled.x + 0.5f * float(row & 1);
        const int home = int(std::floor(x));
        for (int column = home - 1; column <= home + 1; ++column) {
            visit(vec2(x - float(column) - 0.5f,
                       (scaled.y - float(row) - 0.5f) * float(cells.x) / float(cells.y)),
                  row, jitter(wrap(column, cells.x), wrap(row, cells.y), seed));
        }
    }
}

} // namespace

void makeLeather(Sheet& sheet)
{
    sheet.fill([](vec2 point) {
        const vec2 bent = warped(warped(point, 6, 0.016f, 800), 28, 0.005f, 801);
        const Cell pebble = cellAt(bent, {20, 24}, 1, 802);
        const Cell fold = cellAt(bent, {6, 9}, 1, 803);
        // Creases deepen and fade, so that pebbles run together as they do on a hide.
        const float creasing = glm::clamp(0.7f + 0.6f * noise(point, {17, 17}, 804), 0.1f, 1.0f);
        const float crease =
            creasing * (1 - pillow(pebble, 0.26f)) + 0.3f * (1 - pillow(fold, 0.1f));
        const float grain = fractal(point, {50, 50}, 2, 805);
        return Spot{1 - 0.7f * crease + 0.07f * grain + 0.25f * noise(point, {7, 7}, 806),
                    -0.075f * crease + 0.008f * (pebble.trait + grain) +
                        0.014f * fractal(point, {4, 4}, 2, 807)};
    });
}

void makeSkin(Sheet& sheet)
{
    sheet.fill([](vec2 point) {
        const vec2 bent = warped(point, 9, 0.01f, 900);
        // Fine lines run between the pores, and leave small plateaus.
        const float lines =
            (1 - pillow(cellAt(bent, {15, 24}, 1, 901), 0.2f)) * (1 + noise(point, {12, 12}, 902));
        const Cell pore = cellAt(bent, {19, 22}, 0.9f, 903);
        const float pit = (1 - glm::smoothstep(0.0f, 0.3f + 0.1f * pore.trait, pore.toSite)) *
                          (0.7f + 0.3f * pore.trait);
        return Spot{1 - 0.22f * lines - 0.55f * pit + 0.2f * fractal(point, {20, 20}, 3, 904),
                    -0.008f * lines - 0.028f * pit + 0.016f * fractal(point, {6, 6}, 3, 905)};
    });
}

void makeRubber(Sheet& sheet)
{
    sheet.fill([](vec2 point) {
        const vec2 lozenge =
            glm::abs(glm::fract(vec2(point.x + point.y, point.x - point.y) * 9.0f) - 0.5f);
        const float toRim = glm::length(glm::max(lozenge - 0.2f, 0.0f));
        const float stud = 1 - glm::smoothstep(0.06f, 0.25f, toRim);
        const float stipple = noise(point, {96, 96}, 1000);
        return Spot{0.9f * stud + 0.05f * stipple,
                    0.03f * stud + 0.012f * stipple + 0.012f * fractal(point, {5, 5}, 3, 1001)};
    });
    sheet.draw(
        {.count = 30, .length = 0.12f, .curl = 1, .lift = -0.04f, .tone = 0.012f, .seed = 1002});
}

void makeBrushedMetal(Sheet& sheet)
{
    sheet.fill([](vec2 point) {
        const float grooves = noise(point, {3, 113}, 1100) + 0.6f * noise(point, {9, 127}, 1101);
        const float bands = noise(point, {2, 23}, 1102);
        return Spot{0.3f * grooves + 0.2f * bands, 0.035f * grooves + 0.02f * bands};
    });
    sheet.draw({.count = 260,
                .length = 0.35f,
                .spread = 0.012f,
                .lift = -0.16f,
                .tone = 0.014f,
                .seed = 1103});
    sheet.draw({.count = 9,
                .length = 0.22f,
                .curl = 0.5f,
                .spread = 0.9f,
                .lift = -0.2f,
                .tone = 0.025f,
                .seed = 1104});
}

void makeChainMail(Sheet& sheet)
{
    // Four-in-one: each row of rings leans against the lean of its neighbours.
    constexpr float ringRadius = 0.66f;
    constexpr float wireRadius = 0.165f;
    sheet.fill([](vec2 point) {
        Spot top{0, -0.24f, 0};
        forStaggeredSites(point, {8, 10}, 1200, [&](vec2 offset, int row, float trait) {
            const float across =
                (glm::length(offset * vec2(1.06f, 1) + 0.03f * trait) - ringRadius) / wireRadius;
            const float cover = glm::clamp((1.1f - std::abs(across)) * 4, 0.0f, 1.0f);
            const float lean = (row & 1) == 0 ? offset.x : -offset.x;
            const float height = 0.45f + 0.4f * lean + 0.3f * dome(across / 1.1f);
            if (cover > 0 && height > top.height) {
                const float tone = 0.12f * lean + 0.2f * dome(across) + 0.025f * trait - 0.08f;
                top = {glm::mix(top.height, height, cover), glm::mix(top.tone, tone, cover),
                       std::max(top.alpha, cover)};
            }
        });
        top.tone += 0.03f * top.alpha * noise(point, {60, 60}, 1201);
        return top;
    });
}

void makeWood(Sheet& sheet)
{
    sheet.fill([](vec2 point) {
        const float sway = 3.2f * noise(point, {3, 1}, 1300) + 0.45f * noise(point, {6, 2}, 1301) +
                           0.16f * noise(point, {90, 14}, 1302);
        const float year = glm::fract(21 * point.x + sway);
        // Growth slows and darkens through the year, and starts again abruptly.
        const float late = year * year * (1 - glm::smoothstep(0.8f, 1.0f, year));
        const vec2 alongGrain(point.x + sway / 70, point.y);
        const float fibres = noise(alongGrain, {100, 5}, 1303);
        const float pores =
            glm::smoothstep(0.3f, 0.8f, noise(alongGrain, {110, 20}, 1304)) * (1 - year);
        return Spot{0.22f * late + 0.2f * fibres - 0.5f * pores,
                    -0.1f * late + 0.035f * fibres - 0.06f * pores +
                        0.025f * noise(alongGrain, {9, 1}, 1305)};
    });
}

void makeScales(Sheet& sheet)
{
    sheet.fill([](vec2 point) {
        const vec2 bent = warped(point, 4, 0.006f, 1400);
        Spot top;
        float open = 1; // How much the scales of higher rows have left uncovered.
        float shadow = 0;
        forStaggeredSites(bent, {7, 12}, 1401, [&](vec2 offset, int, float trait) {
            // Round at the shoulders, and narrowing to a point that hangs over the next row.
            const float taper = 0.3f * std::abs(offset.x) * glm::smoothstep(0.0f, 0.5f, offset.y);
            const float radius = glm::length(offset / vec2(0.56f, 0.8f + 0.03f * trait)) + taper;
            const float cover = open * glm::smoothstep(0.0f, 0.09f, 1 - radius);
            const float keel = std::max(1 - std::abs(offset.x) / 0.12f, 0.0f);
            top.height += cover * (0.3f + 0.5f * offset.y + 0.35f * dome(radius) + 0.04f * keel);
            top.tone += cover * (0.15f + 0.1f * offset.y + 0.025f * trait - 0.14f * shadow);
            open -= cover;
            shadow =
                std::max(shadow, offset.y > 0.3f ? 1 - glm::smoothstep(0.95f, 1.25f, radius) : 0);
        });
        const float grain = noise(bent, {90, 30}, 1402);
        return Spot{top.height + 0.012f * grain, top.tone + 0.012f * grain};
    });
}

void makeCobblestone(Sheet& sheet)
{
    sheet.fill([](vec2 point) {
        const Cell stone =
            cellAt(warped(warped(point, 5, 0.016f, 1500), 24, 0.003f, 1501), {5, 6}, 0.75f, 1502);
        const float inside = glm::smoothstep(0.03f, 0.055f, stone.toEdge);
        const float crown = pillow({.toEdge = std::max(stone.toEdge - 0.03f, 0.0f)}, 0.2f);
        const float pitting = fractal(point + stone.trait, {14, 14}, 4, 1503);
        const float grit = noise(point, {90, 90}, 1504);
        const float height =
            glm::mix(0.08f + 0.03f * grit,
                     0.1f + crown * (0.7f + 0.14f * stone.trait) + 0.07f * pitting, inside);
        return Spot{
            height,
            glm::mix(-0.15f + 0.07f * grit,
                     0.05f * stone.trait + 0.09f * (crown - 0.6f) + 0.05f * pitting + 0.02f * grit,
                     inside),
            height};
    });
}

} // namespace mw::starter
