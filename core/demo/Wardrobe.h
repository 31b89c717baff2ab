#pragma once

#include "core/demo/Figure.h"

// What the demo's figures have in common. Limbs are modelled on the left.
namespace mw::demo {

constexpr Fabric brass{"Brushed metal", 0xe0b45c, 0.42f, true};

/// A closed hand. Its fingers curl about a line along `thumbward`, whose middle it returns.
glm::vec3 addFist(Figure& figure, glm::vec3 wrist, glm::vec3 forward, glm::vec3 thumbward,
                  float scale, const Fabric& fabric);
/// A foot on a sole, under `ankle`, turned a little outwards.
void addFoot(Figure& figure, glm::vec3 ankle, float scale, const Finish& upper, const Fabric& sole);
/// A stitched band about a round shape, between two values of t.
void addBand(Figure& figure, const Shape& base, glm::vec2 t, float lift, const Fabric& fabric);
/// A metal frame on `base` at (s, t), through which `strap` shows.
void addBuckle(Figure& figure, const Shape& base, glm::vec2 at, glm::vec2 radii,
               const Fabric& strap);
/// A button or a rivet on `base` at (s, t).
void addStud(Figure& figure, const Shape& base, glm::vec2 at, float radius,
             const Fabric& fabric = brass);
/// A pouch with a flap.
void addPouch(Figure& figure, glm::vec3 center, glm::vec3 front, glm::vec3 radii,
              const Fabric& body, const Fabric& flap);

/// Hanging folds, `count` to a turn, that deepen from nothing at t = `from` to `depth` at t = 0.
Shape draped(const Shape& shape, int count, float depth, float from = 1);
/// Creases across a limb, deepest at t = `at`.
Shape creased(const Shape& shape, float at, float depth);

/// A rounded rectangle in the pattern.
Outline patch(glm::vec2 center, glm::vec2 radii, float corner, float degrees = 0);
/// An ellipse in space as seen from the front, and its mirror image.
Outline ovals(glm::vec2 center, glm::vec2 radii, float degrees = 0);
Outline hem(float width);
Outline border(float width);
/// Between two heights.
Outline stripe(float low, float high);

} // namespace mw::demo
