#pragma once

#include "core/import/GreyLevels.h"
#include "core/import/ImportSource.h"

namespace mw {

/// The first four are the mask types, in their order.
enum class ImageKind { Index, Blend, Splat4, Splat5, Colors };

/// An image file that is to become the paint of one texture set. Safe on any thread.
/// All throw Error.
class MaskImage {
public:
    MaskImage(const QString& path, const Character& character, int set);

    /// What it looks like it is. A guess, for a dialog to start from.
    ImageKind likeliestKind() const;
    /// `preferred` if the greys fit that many buckets, else the number that they suggest.
    int likeliestCount(int preferred) const;
    /// The materials that a mask's buckets or channels stand for, unless the artist says otherwise.
    ImportMapping usualMapping(ImageKind kind, const Character& character,
                               const Library& library) const;

    /// An index or blend mask of `count` buckets, in either spacing. Refuses, and names the likely
    /// number, if the flat areas fit neither.
    ImportSource asIndex(int count) const;
    ImportSource asBlend(int count) const;
    ImportSource asSplat(MaskType type) const;
    /// A colour ID bake. The first values are the `wanted` colours, as near as the image has them.
    ImportSource asColors(const std::vector<glm::u8vec3>& wanted = {}) const;

private:
    /// Whether it has an alpha channel that is not opaque all over.
    bool usesAlpha() const;
    const GreyLevels& red() const;
    GreyScheme schemeFor(int count) const;

    QString m_path;
    int m_set;
    Picture m_picture;
    GreyImage m_islands;
    Lazy<std::unique_ptr<GreyLevels>> m_red;
};

/// The active set with the longest name that the file's name contains, else `otherwise`.
int setNamedInFile(const Character& character, const QString& path, int otherwise);

} // namespace mw
