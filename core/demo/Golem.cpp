#include "core/demo/Wardrobe.h"

namespace mw::demo {
namespace {

using enum Figure::Side;

constexpr Fabric cobbles{"Cobblestone", 0x8c8a84, 0.9f};
constexpr Fabric rock{"Skin", 0x8e8b85, 0.9f};
constexpr Fabric moss{"Felt", 0x66803c, 1};
constexpr Fabric hide{"Leather", 0x6e4528, 0.6f};
constexpr Fabric sailcloth{"Canvas", 0x2f7f80};
constexpr Fabric rope{"Knit", 0xd9c08a};
constexpr Fabric light{"Plain", 0x7cecff, 0.4f, false, true};
constexpr LoftStyle upright{.axis = {0, 1, 0}};

const Shape torso = loft({{{0, 0.62f, 0}, 0},
                          {{0, 0.68f, 0}, 0.2f, 0.15f},
                          {{0, 0.86f, 0}, 0.28f, 0.21f},
                          {{0, 1.05f, 0.01f}, 0.29f, 0.225f},
                          {{0, 1.3f, 0.03f}, 0.41f, 0.29f},
                          {{0, 1.55f, 0.01f}, 0.45f, 0.3f},
                          {{0, 1.73f, -0.03f}, 0.3f, 0.22f},
                          {{0, 1.8f, -0.04f}, 0}},
                         upright);

float level(float y)
{
    return levelOf(torso, y);
}

/// What faces the sky above a ragged line.
Mark mossAbove(float height)
{
    return {[=](const Spot& spot) {
                const glm::vec3 at = spot.position;
                return height + 0.022f * std::sin(at.x * 31 + at.z * 17) +
                       0.014f * std::sin(at.z * 43 - at.x * 11) - at.y;
            },
            moss};
}

void addBody(Figure& figure)
{
    figure.part("Body");
    // Displacement fades out at UV seams, so each stone piece has one alone, where it is hidden.
    figure.add(cut(torso, {-0.5f, 0.5f}), {cobbles});

    figure.part("Heart");
    const glm::vec3 heart = torso(0, level(1.36f));
    figure.addRound(loft({{heart + glm::vec3(0, 0, -0.02f), 0.125f},
                          {heart + glm::vec3(0, 0, 0.05f), 0.118f},
                          {heart + glm::vec3(0, 0, 0.068f), 0.095f},
                          {heart + glm::vec3(0, 0, 0.04f), 0.07f}},
                         {.front = {0, 1, 0}}),
                    {brass});
    figure.add(cut(blob(heart + glm::vec3(0, 0, 0.035f), {0.08f, 0.08f, 0.05f}), {-0.25f, 0.25f}),
               {light});

    figure.part("Harness", Both);
    const Shape brace = strap(torso,
                              {{0.02f, level(1.38f)},
                               {0.085f, level(1.55f)},
                               {0.17f, level(1.69f)},
                               {0.25f, level(1.725f)},
                               {0.33f, level(1.68f)},
                               {0.4f, level(1.4f)},
                               {0.42f, level(1.0f)}},
                              through({0.075f}), 0.05f);
    figure.add(brace, {hide, 0.035f, true});
    addStud(figure, brace, {0.5f, 0.12f}, 0.018f);
    addStud(figure, brace, {0.5f, 0.2f}, 0.018f);

    figure.part("Belt");
    const Shape hips = loft({{{0, 0.42f, 0}, 0.36f, 0.29f},
                             {{0, 0.7f, 0}, 0.35f, 0.275f},
                             {{0, 0.9f, 0}, 0.32f, 0.252f},
                             {{0, 1.04f, 0.008f}, 0.32f, 0.256f}},
                            upright);
    addBand(figure, raised(hips, -0.02f), {0.77f, 1}, 0.04f, hide);
    const Shape belt = raised(hips, 0.02f);
    addBuckle(figure, belt, {0, 0.885f}, {0.085f, 0.08f}, hide);
    for (const float s : {-0.19f, -0.135f, -0.08f, 0.08f, 0.135f, 0.19f}) {
        addStud(figure, belt, {s, 0.885f}, 0.02f);
    }
    figure.part("Apron");
    const Finish apron{
        sailcloth, 0.01f, true, {{stripe(0.47f, 0.51f), rope}, {stripe(0.535f, 0.55f), rope}}};
    figure.add(cut(draped(hips, 14, 0.012f), through({-0.06f, -0.095f}), through({0.06f, 0.095f}),
                   {0, 0.8f}),
               apron);
    figure.add(
        cut(draped(hips, 14, 0.012f), through({0.41f, 0.37f}), through({0.59f, 0.63f}), {0, 0.8f}),
        apron);
}

void addLimbs(Figure& figure)
{
    figure.part("Arms", Both);
    figure.add(cut(blob({0.52f, 1.57f, 0}, {0.23f, 0.21f, 0.225f}, 2.2f), {-0.25f, 0.75f}),
               {.fabric = cobbles, .marks = {mossAbove(1.7f)}});
    const glm::vec3 wrist(0.735f, 0.76f, 0.11f);
    const Shape arm = tube({{wrist, 0.11f},
                            {{0.73f, 0.92f, 0.06f}, 0.155f},
                            {{0.705f, 1.08f, 0}, 0.16f},
                            {{0.66f, 1.22f, -0.03f}, 0.125f},
                            {{0.6f, 1.37f, -0.02f}, 0.14f},
                            {{0.53f, 1.52f, 0}, 0.12f}});
    figure.add(cut(arm, {-0.35f, 0.65f}), {cobbles});
    figure.part("Bracers", Both);
    addBand(figure, arm, {0, 0.17f}, 0.05f, hide);
    for (const float s : {-0.1f, 0.0f, 0.1f}) {
        addStud(figure, raised(arm, 0.05f), {s, 0.085f}, 0.018f);
    }
    figure.part("Hands", Both);
    addFist(figure, wrist + glm::vec3(0, 0.02f, 0), {-0.05f, -1, 0.25f}, {-0.75f, 0, 1}, 2.5f,
            rock);

    figure.part("Legs", Both);
    const Shape leg = loft({{{0.265f, 0.12f, 0}, 0.125f},
                            {{0.26f, 0.28f, 0}, 0.15f},
                            {{0.24f, 0.44f, 0.02f}, 0.13f},
                            {{0.2f, 0.62f, 0.01f}, 0.16f},
                            {{0.14f, 0.85f, 0}, 0.14f}},
                           upright);
    figure.add(cut(leg, {-0.35f, 0.65f}), {cobbles});
    addBand(figure, leg, {0.02f, 0.14f}, 0.05f, hide);
    figure.part("Feet", Both);
    figure.addRound(blob({0.275f, 0.085f, 0.05f}, {0.16f, 0.085f, 0.2f}, 3), {rock});
    for (const float x : {-0.095f, 0.0f, 0.095f}) {
        figure.addRound(blob({0.29f + x, 0.055f, 0.235f - x * 0.2f}, {0.052f, 0.055f, 0.07f}, 2.6f),
                        {rock});
    }
}

void addHead(Figure& figure)
{
    figure.part("Head");
    const Shape skull = blob({0, 1.8f, 0.15f}, {0.15f, 0.16f, 0.155f}, 2.8f);
    figure.add(cut(skull, {-0.25f, 0.25f}),
               {.fabric = rock,
                .marks = {{ovals({0.064f, 1.795f}, {0.047f, 0.036f}), {nullptr, 0x2c3034}},
                          {ovals({0.064f, 1.793f}, {0.028f, 0.021f}), light}}});
    figure.add(cut(skull, {0.25f, 0.75f}), {rock});
    figure.addRound(blob({0, 1.8f, 0.15f}, {0.152f, 0.165f, 0.157f}, 2.8f),
                    {{"Knit", moss.color, 1}, 0.008f}, {0.76f, 1});
    figure.addRound(blob({0, 1.852f, 0.27f}, {0.15f, 0.028f, 0.062f}, 3), {rock});
    figure.addRound(blob({0, 1.785f, 0.3f}, {0.026f, 0.055f, 0.032f}, 3), {rock});
    figure.addRound(blob({0, 1.665f, 0.205f}, {0.165f, 0.062f, 0.14f}, 3.2f), {rock});
    figure.part("Head", Both);
    figure.add(loft({{{0.095f, 1.7f, 0.305f}, 0.024f},
                     {{0.1f, 1.74f, 0.315f}, 0.018f},
                     {{0.104f, 1.768f, 0.315f}, 0}}),
               {{"Plain", 0xe4dcc4, 0.5f}});
}

} // namespace

Figure makeGolem()
{
    Figure figure("Golem", 0.05f);
    addBody(figure);
    addLimbs(figure);
    addHead(figure);
    return figure;
}

} // namespace mw::demo
