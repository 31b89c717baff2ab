#include "core/demo/Wardrobe.h"

namespace mw::demo {
namespace {

using enum Figure::Side;

constexpr Fabric denim{"Denim", 0x41648c};
constexpr Fabric fadedDenim{"Denim", 0x7593b3};
constexpr Fabric felt{"Felt", 0x6d6046, 0.95f};
constexpr Fabric tan{"Leather", 0xa86e3c, 0.55f};
constexpr Fabric darkLeather{"Leather", 0x5e3a24, 0.5f};
constexpr Fabric linen{"Linen", 0xe2d6bb};
constexpr Fabric wool{"Knit", 0xb8402e, 0.95f};
constexpr Fabric corduroy{"Corduroy", 0x80704a};
constexpr Fabric canvas{"Canvas", 0xb9a273};
constexpr Fabric skin{"Skin", 0xe2a781, 0.6f};
constexpr Fabric hair{"Felt", 0xdcd8d0, 0.8f};
constexpr Fabric wood{"Wood", 0x8a6238, 0.7f};

const Shape torso = loft({{{0, 0.47f, -0.035f}, 0.31f, 0.245f},
                          {{0, 0.70f, -0.02f}, 0.262f, 0.205f},
                          {{0, 0.91f, -0.005f}, 0.21f, 0.16f},
                          {{0, 1.02f, 0}, 0.18f, 0.138f},
                          {{0, 1.14f, 0.004f}, 0.194f, 0.148f},
                          {{0, 1.28f, 0.002f}, 0.214f, 0.152f},
                          {{0, 1.385f, -0.008f}, 0.208f, 0.128f},
                          {{0, 1.44f, -0.012f}, 0.155f, 0.098f},
                          {{0, 1.475f, -0.012f}, 0.07f, 0.068f}},
                         {.squareness = 2.2f, .axis = {0, 1, 0}});

float level(float y)
{
    return levelOf(torso, y);
}

void addCoat(Figure& figure)
{
    const float waist = level(1.02f);
    const Shape coat = draped(torso, 11, 0.014f, waist);
    const Mark binding{hem(0.04f), darkLeather, true};
    const Mark yoke{stripe(1.345f, 2), tan, true};
    const Profile side = through({0.25f});
    const Profile skirtOpening = through({0.095f, 0.062f, 0.014f});
    const Profile chestOpening = through({0.014f, 0.04f, 0.075f, 0.11f});

    figure.part("Coat");
    const Mark pocket{patch({0.01f, 0.07f}, {0.062f, 0.068f}, 0.018f), fadedDenim, true};
    figure.add(cut(coat, skirtOpening, side, {0, waist}), {denim, 0.008f, true, {binding, pocket}});
    figure.part("Coat", Right);
    const Mark mend{patch({0.02f, -0.12f}, {0.05f, 0.042f}, 0.01f, 14), canvas, true};
    figure.add(cut(coat, skirtOpening, side, {0, waist}),
               {denim, 0.008f, true, {binding, pocket, mend}});
    figure.part("Coat", Both);
    figure.add(cut(coat, side, through({0.488f, 0.5f, 0.5f}), {0, waist}),
               {denim, 0.008f, true, {binding}});
    figure.add(cut(coat, chestOpening, side, {waist, 1}), {denim, 0.008f, true, {yoke}});
    figure.add(cut(coat, {0.25f, 0.5f}, {waist, 1}), {denim, 0.008f, true, {yoke}});
    const Shape lapel =
        raised(cut(torso, through({0.022f, 0.042f, 0.064f, 0.085f}),
                   through({0.036f, 0.082f, 0.128f, 0.15f}), {level(1.09f), level(1.42f)}),
               [](float s, float t) { return 0.007f + 0.012f * s * t; });
    figure.add(lapel, {fadedDenim, 0.008f, true});

    figure.part("Shirt");
    const Shape shirt = raised(torso, -0.012f);
    const Mark placket{patch({0, 0}, {0.016f, 1}, 0), {nullptr, 0xd2c4a4}, true};
    figure.add(cut(shirt, {-0.12f, 0.12f}, {level(0.86f), 1}), {linen, 0.004f, true, {placket}});
    for (const float y : {1.09f, 1.16f, 1.23f, 1.3f}) {
        addStud(figure, shirt, {0, level(y)}, 0.009f, wood);
    }
}

void addArm(Figure& figure, Figure::Side side, glm::vec3 elbow, glm::vec3 wrist,
            glm::vec3 thumbward)
{
    const glm::vec3 forward = glm::normalize(wrist - elbow);
    const Shape arm = tube({{wrist - forward * 0.02f, 0.052f},
                            {glm::mix(wrist, elbow, 0.55f), 0.062f},
                            {elbow, 0.066f},
                            {{0.262f, 1.29f, -0.012f}, 0.073f},
                            {{0.205f, 1.368f, -0.01f}, 0.074f},
                            {{0.11f, 1.39f, -0.01f}, 0.05f}});
    figure.part("Sleeves", side);
    const Shape sleeve = creased(arm, 0.42f, 0.004f);
    figure.add(cut(sleeve, {-0.25f, 0.25f}), {denim, 0.004f, true});
    const Mark elbowPatch{patch({0, -0.07f}, {0.042f, 0.065f}, 0.038f), tan, true};
    figure.add(cut(sleeve, {0.25f, 0.75f}), {denim, 0.004f, true, {elbowPatch}});
    figure.addRound(raised(arm, [](float, float t) { return 0.008f + 0.05f * t; }),
                    {fadedDenim, 0.016f, true}, {0, 0.14f});

    figure.part("Gloves", side);
    figure.addRound(tube({{wrist + forward * 0.02f, 0.036f}, {wrist - forward * 0.04f, 0.044f}}),
                    {darkLeather});
    const glm::vec3 grip = addFist(figure, wrist, forward, thumbward, 1.05f, darkLeather);
    if (side == Right) {
        figure.part("Staff", side);
        const auto at = [&](float x, float y) { return glm::vec3(grip.x + x, y, grip.z); };
        figure.add(tube({{at(-0.012f, 0), 0},
                         {at(-0.012f, 0.012f), 0.014f},
                         {at(-0.012f, 0.05f), 0.016f},
                         {at(-0.004f, 0.25f), 0.017f},
                         {at(0.006f, 0.6f), 0.018f},
                         {at(0, grip.y), 0.019f},
                         {at(0.004f, 1.5f), 0.02f}}),
                   {.fabric = wood,
                    .marks = {{stripe(-1, 0.09f), brass},
                              {stripe(grip.y - 0.12f, grip.y + 0.12f), linen}}});
        figure.add(tube({{at(0.004f, 1.49f), 0.02f},
                         {at(0.002f, 1.6f), 0.022f},
                         {at(-0.012f, 1.72f), 0.024f},
                         {at(0.025f, 1.81f), 0.025f},
                         {at(0.1f, 1.815f), 0.023f},
                         {at(0.135f, 1.75f), 0.02f},
                         {at(0.115f, 1.69f), 0.016f},
                         {at(0.1f, 1.675f), 0}}),
                   {wood});
        addBand(figure, loft({{at(0.004f, 1.46f), 0.021f}, {at(0.004f, 1.52f), 0.021f}}), {0, 1},
                0.004f, tan);
    }
}

void addLegs(Figure& figure)
{
    figure.part("Trousers", Both);
    const Shape leg = loft({{{0.135f, 0.33f, 0}, 0.06f},
                            {{0.132f, 0.42f, 0.008f}, 0.08f},
                            {{0.122f, 0.55f, 0.016f}, 0.084f},
                            {{0.1f, 0.75f, 0.008f}, 0.1f, 0.11f},
                            {{0.065f, 0.95f, 0}, 0.105f, 0.118f}},
                           {.axis = {0, 1, 0}});
    figure.addRound(creased(leg, 0.2f, 0.005f), {corduroy, 0.003f, true});

    figure.part("Boots", Both);
    const Shape shaft = loft({{{0.15f, 0.09f, 0}, 0.058f, 0.064f},
                              {{0.147f, 0.17f, 0}, 0.058f, 0.064f},
                              {{0.14f, 0.29f, -0.002f}, 0.07f, 0.075f},
                              {{0.135f, 0.38f, 0}, 0.074f, 0.078f}},
                             {.axis = {0, 1, 0}});
    figure.addRound(shaft, {darkLeather});
    figure.addRound(raised(shaft, [](float, float t) { return 0.03f - 0.016f * t; }),
                    {tan, 0.018f, true}, {0.7f, 1});
    addBand(figure, shaft, {0.2f, 0.3f}, 0.006f, tan);
    addStud(figure, raised(shaft, 0.006f), {0.14f, 0.25f}, 0.011f);
    const Mark toeCap{[](const Spot& spot) { return 0.135f - spot.position.z; }, tan, true};
    addFoot(figure, {0.15f, 0.1f, 0}, 1.05f, {darkLeather, 0, false, {toeCap}},
            {"Rubber", 0x35302c});
}

void addHead(Figure& figure)
{
    figure.part("Head");
    const Shape head = blob({0, 1.605f, 0.008f}, {0.108f, 0.135f, 0.112f}, 2.3f);
    figure.add(cut(head, {-0.25f, 0.25f}),
               {.fabric = skin,
                .marks = {{ovals({0.068f, 1.585f}, {0.024f, 0.017f}), {nullptr, 0xdf9577}},
                          {ovals({0.043f, 1.628f}, {0.019f, 0.016f}), {nullptr, 0xf4eee4}},
                          {ovals({0.041f, 1.628f}, {0.011f, 0.014f}), {nullptr, 0x2b2420}},
                          {ovals({0.044f, 1.633f}, {0.0035f, 0.0035f}), {nullptr, 0xffffff}}}});
    figure.add(cut(head, {0.25f, 0.75f}), {skin});
    figure.addRound(blob({0, 1.596f, 0.122f}, {0.025f, 0.03f, 0.03f}), {{"Skin", 0xe09877, 0.55f}});
    figure.part("Head", Both);
    figure.addRound(blob({0.111f, 1.605f, 0.004f}, {0.02f, 0.031f, 0.011f}, 2, facing({1, 0, 1})),
                    {skin});

    figure.part("Beard", Both);
    figure.add(tube({{{0.014f, 1.656f, 0.114f}, 0},
                     {{0.026f, 1.659f, 0.115f}, 0.01f},
                     {{0.054f, 1.661f, 0.105f}, 0.011f},
                     {{0.088f, 1.648f, 0.086f}, 0}}),
               {hair});
    figure.add(tube({{{-0.004f, 1.57f, 0.128f}, 0.008f},
                     {{0.026f, 1.562f, 0.134f}, 0.02f},
                     {{0.062f, 1.546f, 0.124f}, 0.017f},
                     {{0.104f, 1.553f, 0.108f}, 0}}),
               {hair});
    figure.part("Beard");
    const Shape beard = loft({{{0, 1.37f, 0.165f}, 0},
                              {{0, 1.41f, 0.145f}, 0.04f, 0.03f},
                              {{0, 1.47f, 0.085f}, 0.088f, 0.072f},
                              {{0, 1.53f, 0.04f}, 0.11f, 0.098f},
                              {{0, 1.572f, 0.02f}, 0.106f, 0.098f}},
                             {.axis = {0, 1, 0}});
    figure.addRound(
        raised(beard,
               [](float s, float t) { return 0.013f * t * (1 - t) * std::cos(s * 100.53f); }),
        {hair, 0.01f});
    figure.add(draped(cut(raised(head, 0.01f), {0.27f, 0.73f}, {0.28f, 0.8f}), 9, 0.005f),
               {hair, 0.012f});

    figure.part("Hat");
    const auto tilted = [](const std::vector<Ring>& rings) {
        return turned(loft(rings, {.axis = {0, 1, 0}}), {0, 1.69f, 0}, {1, 0, 0.4f}, -11);
    };
    const Shape brim = tilted({{{0, 1.688f, 0}, 0.1f},
                               {{0, 1.682f, 0}, 0.19f},
                               {{0, 1.664f, 0}, 0.268f},
                               {{0, 1.67f, 0}, 0.277f},
                               {{0, 1.678f, 0}, 0.268f},
                               {{0, 1.695f, 0}, 0.19f},
                               {{0, 1.706f, 0}, 0.11f}});
    const Shape floppy = [=](float s, float t) {
        const float reach = 1 - std::abs(2 * t - 1);
        return brim(s, t) + glm::vec3(0, 0.008f * reach * reach * std::cos(s * 31.416f), 0);
    };
    figure.addRound(
        floppy,
        {felt, 0, false, {{[](const Spot& spot) { return spot.fromTop - 0.014f; }, darkLeather}}},
        {0, 0.5f});
    figure.addRound(floppy, {felt, 0, false, {{hem(0.014f), darkLeather, true}}}, {0.5f, 1});
    const Shape crown = tilted({{{0, 1.695f, 0}, 0.126f},
                                {{0, 1.76f, -0.002f}, 0.112f},
                                {{0.006f, 1.84f, -0.008f}, 0.082f},
                                {{0.03f, 1.905f, -0.02f}, 0.052f},
                                {{0.085f, 1.945f, -0.036f}, 0.028f},
                                {{0.15f, 1.95f, -0.05f}, 0}});
    figure.addRound(crown, {felt, 0, true});
    addBand(figure, crown, {0.02f, 0.14f}, 0.005f, darkLeather);
    addBuckle(figure, raised(crown, 0.003f), {-0.04f, 0.08f}, {0.026f, 0.026f}, darkLeather);
}

void addKit(Figure& figure)
{
    figure.part("Scarf");
    const Shape wrap = loft({{{0, 1.405f, 0.004f}, 0.11f},
                             {{0, 1.425f, 0.002f}, 0.15f, 0.138f},
                             {{0, 1.46f, -0.004f}, 0.146f, 0.134f},
                             {{0, 1.476f, -0.008f}, 0.126f, 0.118f},
                             {{0, 1.5f, -0.012f}, 0.132f, 0.122f},
                             {{0, 1.53f, -0.016f}, 0.118f, 0.11f},
                             {{0, 1.535f, -0.016f}, 0.07f}},
                            {.axis = {0, 1, 0}});
    figure.addRound(turned(wrap, {0, 1.47f, 0}, {1, 0, 0}, 12), {wool});
    const Fabric cream{"Knit", 0xe6cf9c, 0.95f};
    figure.add(
        strap(torso,
              {{0.085f, level(1.1f)},
               {0.082f, level(1.26f)},
               {0.09f, level(1.4f)},
               {0.1f, level(1.462f)}},
              through({0.095f, 0.085f, 0.07f}), 0.032f),
        {wool, 0.012f, false, {{stripe(1.125f, 1.142f), cream}, {stripe(1.16f, 1.177f), cream}}});

    figure.part("Belt");
    addBand(figure, torso, {level(0.985f), level(1.055f)}, 0.012f, darkLeather);
    addBuckle(figure, raised(torso, 0.012f), {0, level(1.02f)}, {0.045f, 0.044f}, darkLeather);
    addPouch(figure, {-0.15f, 0.975f, 0.135f}, {-0.7f, 0.12f, 0.8f}, {0.05f, 0.055f, 0.028f}, tan,
             darkLeather);

    figure.part("Satchel");
    const Shape sling = strap(torso,
                              {{0.2f, level(0.9f)},
                               {0.07f, level(1.07f)},
                               {-0.05f, level(1.23f)},
                               {-0.16f, level(1.39f)},
                               {-0.25f, level(1.437f)},
                               {-0.34f, level(1.39f)},
                               {-0.45f, level(1.23f)},
                               {-0.57f, level(1.07f)},
                               {-0.72f, level(0.9f)}},
                              through({0.042f}), 0.022f);
    figure.add(cut(sling, {0, 1}, {0, 0.5f}), {tan, 0.008f, true});
    figure.add(cut(sling, {0, 1}, {0.5f, 1}), {tan, 0.008f, true});
    addBuckle(figure, sling, {0.5f, 0.29f}, {0.029f, 0.024f}, tan);
    addPouch(figure, {0.262f, 0.82f, 0.035f}, {1, 0.24f, 0.3f}, {0.115f, 0.1f, 0.042f}, canvas,
             tan);

    figure.part("Pack");
    addPouch(figure, {0, 1.2f, -0.215f}, {0, 0, -1}, {0.15f, 0.15f, 0.075f}, canvas, darkLeather);
    const Shape bedroll = loft({{{-0.255f, 1.42f, -0.215f}, 0},
                                {{-0.26f, 1.42f, -0.215f}, 0.055f},
                                {{-0.235f, 1.42f, -0.215f}, 0.074f},
                                {{-0.12f, 1.42f, -0.215f}, 0.066f},
                                {{0, 1.42f, -0.215f}, 0.074f},
                                {{0.12f, 1.42f, -0.215f}, 0.066f},
                                {{0.235f, 1.42f, -0.215f}, 0.074f},
                                {{0.26f, 1.42f, -0.215f}, 0.055f},
                                {{0.255f, 1.42f, -0.215f}, 0}});
    figure.addRound(bedroll, {{"Felt", 0x5f7a58, 0.95f}});
    addBand(figure, bedroll, {0.3f, 0.35f}, 0.005f, tan);
    addBand(figure, bedroll, {0.65f, 0.7f}, 0.005f, tan);
}

} // namespace

Figure makeWanderer()
{
    Figure figure("Wanderer", 0.03f);
    addCoat(figure);
    addArm(figure, Left, {0.335f, 1.14f, -0.03f}, {0.405f, 0.935f, 0.045f}, {-0.9f, 0, 0.8f});
    addArm(figure, Right, {0.335f, 1.14f, -0.01f}, {0.445f, 1.1f, 0.17f}, {0, 1, 0});
    addLegs(figure);
    addHead(figure);
    addKit(figure);
    return figure;
}

} // namespace mw::demo
