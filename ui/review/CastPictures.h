#pragma once

#include "core/review/Cast.h"
#include "core/review/Shot.h"

namespace mw {

constexpr glm::ivec2 thumbnailSize{150, 176};
constexpr glm::ivec2 lineUpSize{224, 236};

/// What a line-up shows of everyone.
struct LineUp {
    MaterialId solo;
    bool closeUp = false; ///< A patch of the soloed material, in place of the whole figure.
    float turn = 0;       ///< Degrees.

    bool operator==(const LineUp&) const = default;
};

/// The metres that a line-up's picture must span to hold the member.
float heightToFit(const CastMember& member);
/// The metres that it spans for all but giants.
float commonHeight(const std::vector<CastMember>& members);

// These are slow, and throw Error.

/// Kept in the user's cache, under the character's `path`, for as long as its look stays the same.
QImage thumbnailOf(const Snapshot& snapshot, const QString& path, const Shot& shot,
                   const Photographer& photographer);
/// `shot` gives the size, the colours and the height. Null for a close-up of what it does not wear.
QImage lineUpPictureOf(const Snapshot& snapshot, const LineUp& lineUp, Shot shot,
                       const Photographer& photographer);

} // namespace mw
