#pragma once

#include "core/document/Character.h"

namespace mw {

/// What a tool takes of a character: a coverage for each set that it reaches, by the set's index.
/// Strokes, fills and selections all make one; painting and selecting both consume one.
using Region = std::map<int, Coverage>;

/// The greater coverage at each texel.
Region united(Region a, const Region& b);

/// Every texel of one set, or of all active sets if `set` is -1.
Region wholeRegion(const Character& character, int set = -1);

/// Every texel that the triangles touch.
Region triangleRegion(const Character& character, std::span<const std::uint32_t> triangles);

/// The texels where `material` wins; with a null id, the unassigned ones.
Region materialRegion(const Snapshot& snapshot, const MaterialId& material, int set = -1);

/// Inside a closed outline given in UV units (even-odd rule).
Region outlineRegion(const Character& character, int set, std::span<const glm::vec2> outline);

enum class SelectionMode { Replace, Add, Subtract, Intersect };

void select(Character& character, const Region& region, SelectionMode mode);
void invertSelection(Character& character);
void clearSelection(Character& character);

} // namespace mw
