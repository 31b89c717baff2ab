#include "core/demo/Wardrobe.h"

namespace mw::demo {
namespace {

using enum Figure::Side;

constexpr Fabric steel{"Brushed metal", 0xc4cad2, 0.42f, true};
constexpr Fabric mail{"Chain mail", 0x90969e, 0.5f, true};
constexpr Fabric crimson{"Silk", 0xa42530, 0.5f};
constexpr Fabric gold{"Silk", 0xe8bc5a, 0.45f};
constexpr Fabric cloak{"Felt", 0x84212b, 0.95f};
constexpr Fabric leather{"Leather", 0x5a3a26, 0.5f};
constexpr Fabric quilting{"Canvas", 0x454b58};
constexpr Fabric scales{"Scales", 0x9a7c48, 0.45f, true};
constexpr LoftStyle upright{.axis = {0, 1, 0}};

const Shape torso = loft({{{0, 0.64f, 0}, 0.262f, 0.185f},
                          {{0, 0.88f, 0}, 0.215f, 0.155f},
                          {{0, 1.03f, 0}, 0.172f, 0.13f},
                          {{0, 1.16f, 0.01f}, 0.2f, 0.155f},
                          {{0, 1.3f, 0.014f}, 0.232f, 0.172f},
                          {{0, 1.41f, 0}, 0.22f, 0.14f},
                          {{0, 1.47f, -0.008f}, 0.15f, 0.1f},
                          {{0, 1.5f, -0.008f}, 0.07f}},
                         upright);

float level(float y)
{
    return levelOf(torso, y);
}

/// The order's badge: a four-pointed star.
Outline star(glm::vec2 center, float radius)
{
    return [=](const Spot& spot) {
        const glm::vec2 at = glm::abs(spot.flat - center) * glm::vec2(1.25f, 1);
        const float longer = std::max(at.x, at.y);
        return std::max((longer + 2.4f * std::min(at.x, at.y) - radius) / 2.6f,
                        longer - radius * 0.86f);
    };
}

Finish plate(float trim)
{
    return {steel, 0.008f, false, {{hem(trim), brass}}};
}

void addBody(Figure& figure)
{
    figure.part("Hauberk");
    figure.addRound(draped(torso, 12, 0.008f, 0.4f),
                    {mail, 0.008f, false, {{hem(0.028f), leather, true}}}, {0, level(1.06f)});

    figure.part("Cuirass");
    const Shape cuirass =
        raised(torso, [](float s, float) { return 0.008f + 0.016f * std::exp(-std::abs(s) * 22); });
    figure.add(cut(cuirass, {-0.25f, 0.25f}, {level(1.04f), 1}),
               {steel, 0.008f, false, {{star({0, -0.03f}, 0.115f), brass}}});
    figure.add(cut(cuirass, {0.25f, 0.75f}, {level(1.04f), 1}), {steel, 0.008f});
    figure.addRound(loft({{{0, 1.415f, 0.004f}, 0.17f, 0.168f},
                          {{0, 1.475f, 0}, 0.13f, 0.13f},
                          {{0, 1.53f, 0}, 0.1f, 0.105f}},
                         upright),
                    plate(0.016f));
    figure.part("Cuirass", Both);
    figure.add(cut(raised(torso, 0.018f), through({0.12f, 0.09f, 0.08f}),
                   through({0.34f, 0.37f, 0.38f}), {level(0.78f), level(1.01f)}),
               {scales, 0.012f, false, {{border(0.018f), leather, true}}});

    figure.part("Tabard");
    const Shape hanging = loft({{{0, 0.42f, 0}, 0.27f, 0.215f},
                                {{0, 0.66f, 0}, 0.27f, 0.208f},
                                {{0, 0.88f, 0}, 0.225f, 0.174f},
                                {{0, 1.02f, 0}, 0.18f, 0.14f}},
                               upright);
    const Shape banner = cut(draped(hanging, 16, 0.005f), through({-0.066f, -0.07f, -0.085f}),
                             through({0.066f, 0.07f, 0.085f}), {0, 1});
    const Shape pointed = [=](float s, float t) {
        return banner(s, glm::mix(0.22f * std::abs(s - 0.5f), 1.0f, t));
    };
    figure.add(
        pointed,
        {crimson, 0.005f, false, {{border(0.018f), gold, true}, {star({0, -0.08f}, 0.08f), gold}}});

    figure.part("Belt");
    addBand(figure, torso, {level(0.995f), level(1.062f)}, 0.028f, leather);
    const Shape belt = raised(torso, 0.028f);
    addBuckle(figure, belt, {0, level(1.03f)}, {0.046f, 0.042f}, leather);
    for (const float s : {-0.16f, -0.115f, -0.07f, 0.07f, 0.115f, 0.16f}) {
        addStud(figure, belt, {s, level(1.03f)}, 0.01f);
    }

    figure.part("Cloak");
    const Shape cape = loft({{{0, 0.26f, -0.1f}, 0.43f, 0.3f},
                             {{0, 0.75f, -0.06f}, 0.35f, 0.245f},
                             {{0, 1.2f, -0.02f}, 0.275f, 0.2f},
                             {{0, 1.41f, -0.01f}, 0.235f, 0.16f},
                             {{0, 1.5f, -0.008f}, 0.12f, 0.115f}},
                            upright);
    figure.add(cut(draped(cape, 13, 0.03f), through({0.28f, 0.31f, 0.34f, 0.3f}),
                   through({0.72f, 0.69f, 0.66f, 0.7f}), {0, 1}),
               {cloak, 0.008f, true, {{hem(0.05f), gold, true}, {star({0, 0.16f}, 0.17f), gold}}});
}

void addLegs(Figure& figure)
{
    figure.part("Legs", Both);
    figure.addRound(loft({{{0.14f, 0.42f, 0.005f}, 0.066f},
                          {{0.128f, 0.58f, 0.01f}, 0.085f},
                          {{0.09f, 0.85f, 0}, 0.1f}},
                         upright),
                    {quilting, 0, true});
    figure.part("Greaves", Both);
    const Shape shin = loft({{{0.165f, 0.11f, 0.006f}, 0.074f, 0.092f},
                             {{0.162f, 0.18f, 0}, 0.064f, 0.073f},
                             {{0.152f, 0.33f, -0.004f}, 0.08f, 0.086f},
                             {{0.14f, 0.46f, 0.004f}, 0.074f, 0.078f}},
                            upright);
    figure.add(cut(shin, {-0.25f, 0.25f}), plate(0.014f));
    figure.add(cut(shin, {0.25f, 0.75f}), {leather, 0.006f, true});
    addBand(figure, shin, {0.5f, 0.57f}, 0.005f, leather);
    const Shape knee = blob({0.14f, 0.49f, 0.04f}, {0.074f, 0.074f, 0.072f});
    figure.addRound(knee, {steel});
    addStud(figure, knee, {0, 0.5f}, 0.018f);
    const Mark cap{[](const Spot& spot) { return std::abs(spot.position.z - 0.105f) - 0.009f; },
                   brass};
    addFoot(figure, {0.165f, 0.1f, 0}, 1.08f, {steel, 0, false, {cap}}, {"Leather", 0x33261c});
}

/// Returns where the hand grips.
glm::vec3 addArm(Figure& figure, Figure::Side side, glm::vec3 elbow, glm::vec3 wrist)
{
    const glm::vec3 shoulder(0.245f, 1.39f, 0);
    const glm::vec3 forward = glm::normalize(wrist - elbow);
    figure.part("Sleeves", side);
    figure.addRound(
        tube({{elbow, 0.06f}, {glm::mix(elbow, shoulder, 0.55f), 0.072f}, {shoulder, 0.07f}}),
        {mail});

    figure.part("Pauldrons", side);
    const glm::mat3 lean = facing({0, 0, 1}, {0.55f, 1, 0});
    const Shape dome = blob(shoulder, {0.128f, 0.105f, 0.128f}, 2.2f, lean);
    figure.addRound(dome, plate(0.016f), {0.45f, 1});
    addStud(figure, dome, {0, 0.6f}, 0.012f);
    for (const float drop : {1.0f, 2.0f}) {
        const glm::vec3 center = shoulder + glm::normalize(elbow - shoulder) * 0.048f * drop;
        figure.addRound(blob(center, glm::vec3(0.124f, 0.11f, 0.122f) - 0.014f * drop, 2.2f,
                             facing({0, 0, 1}, {0.2f, 1, 0})),
                        {steel, 0.008f}, {0.45f, 0.75f});
    }

    figure.part("Gauntlets", side);
    figure.addRound(blob(elbow, glm::vec3(0.07f)), {steel});
    const Shape forearm = tube({{wrist + forward * 0.012f, 0.044f},
                                {wrist - forward * 0.04f, 0.048f},
                                {glm::mix(wrist, elbow, 0.8f), 0.074f}},
                               {0, 1, 0});
    figure.addRound(
        forearm,
        {steel, 0.01f, false, {{[](const Spot& spot) { return spot.fromTop - 0.016f; }, brass}}});
    addBand(figure, forearm, {0.3f, 0.44f}, 0.004f, leather);
    return addFist(figure, wrist, forward, {0, 1, 0}, 1.1f, leather);
}

void addHelm(Figure& figure)
{
    figure.part("Helm");
    const Shape shell = loft({{{0, 1.495f, 0.014f}, 0.12f, 0.136f},
                              {{0, 1.55f, 0.014f}, 0.116f, 0.134f},
                              {{0, 1.66f, 0.008f}, 0.126f, 0.14f},
                              {{0, 1.74f, 0.002f}, 0.104f, 0.116f},
                              {{0, 1.79f, 0}, 0.052f, 0.06f},
                              {{0, 1.803f, 0}, 0}},
                             upright);
    Finish visor = plate(0.014f);
    const Fabric shadow{"Plain", 0x14161a, 1};
    visor.marks.push_back({ovals({0.05f, 1.648f}, {0.052f, 0.015f}, 7), shadow});
    for (const float x : {0.036f, 0.058f, 0.08f}) {
        visor.marks.push_back({ovals({x, 1.565f + x * 0.1f}, {0.0052f, 0.024f}), shadow});
    }
    figure.add(cut(shell, {-0.25f, 0.25f}), visor);
    figure.add(cut(shell, {0.25f, 0.75f}), plate(0.014f));
    addBand(figure, shell, {levelOf(shell, 1.675f), levelOf(shell, 1.7f)}, 0.006f, brass);
    figure.add(
        strap(shell, {{0, 0}, {0, 0.45f}, {0, 0.88f}}, through({0.016f, 0.028f, 0.022f}), 0.009f),
        {brass, 0.009f});
    figure.addRound(
        loft({{{0, 1.79f, 0}, 0.036f}, {{0, 1.815f, 0}, 0.02f}, {{0, 1.84f, 0}, 0.026f}}),
        {brass, 0.008f});

    figure.part("Plume");
    const Shape plume = tube({{{0, 1.82f, 0}, 0.014f},
                              {{0, 1.89f, -0.012f}, 0.04f},
                              {{0, 1.94f, -0.08f}, 0.054f},
                              {{0, 1.915f, -0.18f}, 0.052f},
                              {{0, 1.81f, -0.245f}, 0.038f},
                              {{0, 1.69f, -0.25f}, 0.02f},
                              {{0, 1.6f, -0.28f}, 0}},
                             {1, 0, 0});
    figure.addRound(
        raised(plume, [](float s, float t) { return 0.018f * t * (1 - t) * std::cos(s * 50.27f); }),
        {{"Felt", 0xc22e35, 0.9f}});
}

void addSword(Figure& figure, glm::vec3 grip)
{
    figure.part("Sword", Right);
    const auto at = [&](float y) { return grip + glm::vec3(0, y, 0); };
    figure.add(loft({{at(-0.085f), 0.018f}, {at(0.075f), 0.018f}}), {leather});
    figure.addRound(blob(at(-0.1f), glm::vec3(0.028f)), {brass});
    figure.addRound(blob(at(0.085f), {0.11f, 0.016f, 0.02f}, 3), {brass});
    figure.addRound(loft({{at(0.09f), 0.036f, 0.009f},
                          {at(0.35f), 0.035f, 0.009f},
                          {at(0.66f), 0.032f, 0.008f},
                          {at(0.74f), 0.027f, 0.007f},
                          {at(0.82f), 0}},
                         {.squareness = 1.2f}),
                    {{"Brushed metal", 0xdde2e8, 0.32f, true}});
}

void addShield(Figure& figure, glm::vec3 grip)
{
    figure.part("Shield");
    const glm::mat3 axes = facing({0.42f, 0, 1});
    const Profile halfWidth = through({0.012f, 0.115f, 0.175f, 0.205f, 0.215f, 0.212f});
    const Shape face = [=](float s, float t) {
        const float x = (2 * s - 1) * halfWidth(t);
        return grip +
               axes * glm::vec3(x, t * (0.62f - x * x * 0.9f) - 0.38f, 0.095f - x * x * 1.1f);
    };
    figure.add(face, {{"Canvas", 0xa42530, 0.7f},
                      0.022f,
                      false,
                      {{border(0.026f), steel}, {star({0, 0.04f}, 0.17f), brass}}});
    const Shape behind = raised(face, -0.02f);
    figure.add([=](float s, float t) { return behind(1 - s, t); }, {{"Wood", 0x7d5a36, 0.7f}});
    addStud(figure, face, {0.5f, 0.575f}, 0.028f, steel);
}

} // namespace

Figure makeSentinel()
{
    Figure figure("Sentinel", 0.03f);
    addBody(figure);
    addLegs(figure);
    addShield(figure, addArm(figure, Left, {0.35f, 1.13f, -0.02f}, {0.39f, 1.03f, 0.17f}));
    addSword(figure, addArm(figure, Right, {0.36f, 1.13f, -0.02f}, {0.47f, 1.06f, 0.16f}));
    addHelm(figure);
    return figure;
}

} // namespace mw::demo
