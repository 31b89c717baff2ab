#include "core/library/starter/Noise.h"
#include "core/library/starter/Sheet.h"

#include <numbers>

namespace mw::starter {
namespace {

using glm::vec2;
constexpr float tau = 2 * std::numbers::pi_v<float>;

/// All the threads that run one way. Widths are shares of the spacing.
struct Yarn {
    int count = 32;
    float width = 0.9f;
    float slub = 0.1f; ///< How much it thickens and thins along its length.
    float tone = 0;
    float streak = 0.03f; ///< How much its tone wanders.
};

struct Weave {
    Yarn warp; ///< Runs down.
    Yarn weft; ///< Runs across.
    /// Of every `repeat` crossings the weft is on top at one, which moves on by `step` each row.
    /// 2 and 1 is a plain weave, 4 and 1 a twill, 8 and 3 a satin.
    int repeat = 2;
    int step = 1;
    float wander = 0.003f; ///< Tiles.
    int seed = 0;

    bool weftIsOnTop(int column, int row) const { return wrap(column + row * step, repeat) == 0; }
};

/// The thread nearest a point, whose x is across the threads and y along them.
Spot threadAt(vec2 point, const Weave& weave, bool isWeft)
{
    const Yarn& yarn = isWeft ? weave.weft : weave.warp;
    const int crossings = (isWeft ? weave.warp : weave.weft).count;
    const int seed = weave.seed + (isWeft ? 20 : 10);
    const int thread = int(std::floor(point.x * float(yarn.count)));
    const int id = wrap(thread, yarn.count);
    const auto alongThread = [&](int cells, int salt) {
        return noise({0.5f, point.y + jitter(id, salt, seed)}, {1, cells}, seed + 31 * id + salt);
    };

    const float thickness = yarn.slub * (alongThread(4, 1) + 0.5f * jitter(id, 2, seed));
    const float offset = 2 * (point.x * float(yarn.count) - float(thread)) - 1;
    const float across = offset / (yarn.width * (1 + thickness));
    const float body = std::max(1 - across * across, 0.0f);

    const float along = point.y * float(crossings) - 0.5f;
    const int crossing = int(std::floor(along));
    const auto isOnTop = [&](int at) {
        return float(isWeft ? weave.weftIsOnTop(at, thread) : !weave.weftIsOnTop(thread, at));
    };
    const float rise = glm::mix(isOnTop(crossing), isOnTop(crossing + 1),
                                glm::smoothstep(0.0f, 1.0f, along - float(crossing)));

    // Fibres wind round the thread, so they show as slanted lines.
    const float fibres =
        noise({point.x + 0.2f * offset / float(yarn.count), point.y + offset / float(crossings)},
              {yarn.count, 2 * crossings}, seed + id);
    const float height = std::sqrt(body) * (0.25f + 0.6f * rise + 0.35f * thickness) + 0.2f * body +
                         0.07f * fibres * body;
    return {height, yarn.tone + yarn.streak * (alongThread(3, 3) + 0.6f * alongThread(14, 4)) +
                        0.06f * thickness + 0.035f * fibres};
}

/// `shade` is how dark the gaps between threads are.
void fillWeave(Sheet& sheet, const Weave& weave, float shade)
{
    sheet.fill([&](vec2 point) {
        point = warped(point, 7, weave.wander, weave.seed);
        const Spot warp = threadAt(point, weave, false);
        const Spot weft = threadAt({point.y, point.x}, weave, true);
        const float height = std::max(warp.height, weft.height);
        const float weftShows = glm::smoothstep(-0.12f, 0.12f, weft.height - warp.height);
        return Spot{height, glm::mix(warp.tone, weft.tone, weftShows) + shade * height};
    });
}

/// One arm of a knitted V. `offset` is from its middle, in stitches, mirrored so that x is outward.
Spot knitArm(vec2 offset, float trait)
{
    const vec2 axis = glm::normalize(vec2(0.36f + 0.04f * trait, -1));
    const float along = glm::dot(offset, axis) / 0.68f;
    const float across = glm::dot(offset, vec2(-axis.y, axis.x)) / (0.235f + 0.015f * trait);
    const float body = dome(glm::length(vec2(along, across)));
    const float plies = std::sin(tau * (1.1f * along + 0.75f * across + trait));
    return {body * (0.9f + 0.06f * trait + 0.07f * plies - 0.12f * along),
            0.015f * trait + 0.02f * plies * body};
}

} // namespace

void makeDenim(Sheet& sheet)
{
    // Dyed warp floats over three undyed wefts, which makes the diagonal.
    fillWeave(sheet,
              {.warp = {64, 1.15f, 0.15f, 0, 0.042f},
               .weft = {48, 0.95f, 0.15f, 0.14f, 0.03f},
               .repeat = 4,
               .wander = 0.002f,
               .seed = 100},
              0.08f);
    sheet.draw(
        {.count = 260, .length = 0.04f, .curl = 3, .lift = 0.06f, .tone = 0.03f, .seed = 101});
}

void makeLinen(Sheet& sheet)
{
    fillWeave(sheet,
              {.warp = {36, 0.78f, 0.38f, 0, 0.02f},
               .weft = {32, 0.78f, 0.5f, 0, 0.025f},
               .wander = 0.006f,
               .seed = 200},
              0.13f);
    sheet.draw(
        {.count = 120, .length = 0.06f, .curl = 3, .lift = 0.08f, .tone = 0.025f, .seed = 201});
}

void makeCanvas(Sheet& sheet)
{
    fillWeave(sheet,
              {.warp = {32, 1.1f, 0.1f, 0, 0.02f},
               .weft = {24, 0.95f, 0.14f, 0, 0.02f},
               .wander = 0.0025f,
               .seed = 300},
              0.16f);
    sheet.draw(
        {.count = 200, .length = 0.04f, .curl = 4, .lift = 0.05f, .tone = 0.015f, .seed = 301});
}

void makeSilk(Sheet& sheet)
{
    fillWeave(sheet,
              {.warp = {64, 1.4f, 0.03f, 0, 0.012f},
               .weft = {64, 1.2f, 0.2f, 0, 0.02f},
               .repeat = 8,
               .step = 3,
               .wander = 0.0008f,
               .seed = 400},
              0.03f);
    sheet.draw({.count = 46,
                .length = 0.4f,
                .width = 0.007f,
                .spread = 0,
                .lift = 0.3f,
                .tone = 0.014f,
                .seed = 401});
}

void makeFelt(Sheet& sheet)
{
    sheet.fill([](vec2 point) {
        const float clumps = fractal(point, {9, 9}, 3, 500);
        return Spot{0.5f * clumps, 0.02f * clumps};
    });
    sheet.draw({.count = 2600,
                .length = 0.09f,
                .width = 0.005f,
                .curl = 6,
                .lift = 0.11f,
                .tone = 0.009f,
                .seed = 501});
    sheet.draw(
        {.count = 160, .length = 0.16f, .curl = 7, .lift = 0.16f, .tone = 0.035f, .seed = 502});
    sheet.draw(
        {.count = 90, .length = 0.1f, .curl = 7, .lift = 0.1f, .tone = -0.035f, .seed = 503});
}

void makeKnit(Sheet& sheet)
{
    constexpr int wales = 9;
    constexpr int courses = 13;
    sheet.fill([](vec2 point) {
        const vec2 stitch = warped(point, 5, 0.005f, 600) * vec2(wales, courses);
        const glm::ivec2 home(glm::floor(stitch));
        Spot top;
        for (int arm = 0; arm < 6; ++arm) {
            const int course = home.y + arm / 2 - 1;
            const float side = arm % 2 == 0 ? -1 : 1;
            const vec2 offset(side * (stitch.x - float(home.x) - 0.5f) - 0.235f,
                              (stitch.y - float(course) - 0.5f) * wales / courses);
            const Spot spot =
                knitArm(offset, jitter(wrap(home.x, wales), wrap(course, courses), 601 + arm % 2));
            top = spot.height > top.height ? spot : top;
        }
        const float fuzz = noise(point, {110, 70}, 603);
        return Spot{top.height + 0.035f * fuzz, top.tone + 0.2f * top.height + 0.02f * fuzz};
    });
    sheet.draw(
        {.count = 420, .length = 0.06f, .curl = 5, .lift = 0.035f, .tone = 0.018f, .seed = 604});
}

void makeCorduroy(Sheet& sheet)
{
    constexpr int wales = 14;
    sheet.fill([](vec2 point) {
        const float fray =
            0.045f * noise(point, {2 * wales, 60}, 700) + 0.04f * noise(point, {4, 5}, 701);
        const float ridge = dome((2 * glm::fract(point.x * wales + fray) - 1) / 0.86f);
        const float pile = noise(point, {100, 120}, 702) + 0.7f * noise(point, {wales, 50}, 703);
        const float backing = std::sin(tau * 56 * point.y) * (1 - ridge);
        return Spot{ridge * (0.9f + 0.07f * pile) + 0.04f * backing,
                    ridge * (0.14f + 0.03f * pile + 0.02f * fractal(point, {6, 4}, 2, 704))};
    });
}

} // namespace mw::starter
