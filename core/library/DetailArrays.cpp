#include "core/library/DetailArrays.h"

#include "core/base/FileHash.h"
#include "core/base/Parallel.h"
#include "core/image/Resample.h"
#include "core/image/SourceCache.h"
#include "core/library/MapAnalysis.h"

#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <atomic>

namespace mw {
namespace {

enum class Kind { Normal, Height, Color };

/// All that one slice of one array depends on.
struct Recipe {
    Kind kind = Kind::Normal;
    int side = 0;
    QString path; ///< Empty for a neutral slice.
    bool flipGreen = false;
    bool isOverlay = false;
    bool center = false;

    QString key() const
    {
        return QString("%1 %2 %3%4%5 ")
                   .arg(int(kind))
                   .arg(side)
                   .arg(flipGreen)
                   .arg(isOverlay)
                   .arg(center) +
               (path.isEmpty() ? path : fileStamp(path));
    }
};

Recipe recipeFor(Kind kind, const Material& material, int side)
{
    const bool isOverlay = material.options.mode != ColorMode::Overlap;
    const Recipe recipe =
        kind == Kind::Normal ? Recipe{kind, side, material.normalMap, material.green == Green::Down}
        : kind == Kind::Height ? Recipe{kind, side, material.heightMap}
                               : Recipe{kind,  side,      material.colorMap,
                                        false, isOverlay, isOverlay && material.options.center};
    return recipe.path.isEmpty() ? Recipe{kind, side} : recipe;
}

glm::vec4 saturate(glm::vec4 value)
{
    return glm::clamp(value, 0.0f, 1.0f);
}

/// Vectors from -1 to 1, green up, not yet of unit length.
FloatImage normalTexels(const Picture& picture, const Recipe& recipe)
{
    const bool isSigned = holdsSignedNormals(picture);
    const glm::vec4 lean(falseLeanOf(picture), 0, 0);
    return resampleTile(picture, recipe.side, [&](std::span<glm::vec4> row) {
        for (glm::vec4& texel : row) {
            texel = glm::clamp(isSigned ? texel : texel * 2.0f - 1.0f, -1.0f, 1.0f) - lean;
            texel.y = recipe.flipGreen ? -texel.y : texel.y;
            if (texel.z < -0.5f) { // A two-channel map, whose blue is empty.
                texel.z = std::sqrt(std::max(1 - texel.x * texel.x - texel.y * texel.y, 0.0f));
            }
        }
    });
}

FloatImage heightTexels(const Picture& picture, const Recipe& recipe)
{
    return resampleTile(picture, recipe.side, [](std::span<glm::vec4> row) {
        for (glm::vec4& texel : row) {
            texel = glm::vec4(glm::vec3(std::clamp(texel.r, 0.0f, 1.0f)), 1);
        }
    });
}

void centerOnMidGrey(FloatImage& image)
{
    // What clips at black or white pulls the mean back, so the shift is refined.
    glm::vec4 shift(0);
    for (int round = 0; round < 4; ++round) {
        glm::dvec4 sum(0);
        for (const glm::vec4& texel : image.texels) {
            sum += saturate(texel + shift);
        }
        shift += 0.5f - glm::vec4(sum / double(image.texels.size()));
    }
    for (glm::vec4& texel : image.texels) {
        texel = saturate(texel + shift);
    }
}

FloatImage colorTexels(const Picture& picture, const Recipe& recipe)
{
    const bool isLinear = picture.depth() == Depth::Float;
    FloatImage image = resampleTile(picture, recipe.side, [&](std::span<glm::vec4> row) {
        for (size_t x = 0; isLinear && x < row.size(); ++x) {
            row[x] = glm::convertLinearToSRGB(saturate(row[x]));
        }
    });
    const auto isOpaque = [](const glm::vec4& texel) { return texel.a > 0.998f; };
    if (recipe.isOverlay && std::ranges::all_of(image.texels, isOpaque)) {
        for (glm::vec4& texel : image.texels) {
            texel.a = 0.5f;
        }
    }
    if (recipe.center) {
        centerOnMidGrey(image);
    }
    return image;
}

Rgba8 toBytes(glm::vec4 texel, Kind kind)
{
    if (kind == Kind::Normal) {
        const float length = glm::length(glm::vec3(texel));
        const glm::vec3 unit = length > 0.02f ? glm::vec3(texel) / length : glm::vec3(0, 0, 1);
        texel = glm::vec4(unit * 0.5f + 0.5f, 1);
    }
    // The bias keeps mid-grey at 128 whichever way the filter's sums have rounded.
    return Rgba8(saturate(texel) * 255.0f + 0.501f);
}

MipChain buildSlice(const Recipe& recipe)
{
    MipChain mips;
    if (recipe.path.isEmpty()) {
        const Rgba8 neutral = recipe.kind == Kind::Normal   ? Rgba8(128, 128, 255, 255)
                              : recipe.kind == Kind::Height ? Rgba8(0, 0, 0, 255)
                                                            : Rgba8(128);
        for (int side = recipe.side; side > 0; side /= 2) {
            mips.emplace_back(side, side, neutral);
        }
        return mips;
    }
    const auto texelsOf = recipe.kind == Kind::Normal   ? normalTexels
                          : recipe.kind == Kind::Height ? heightTexels
                                                        : colorTexels;
    for (FloatImage level = texelsOf(readPicture(recipe.path), recipe); !level.empty();
         level = halved(level)) {
        std::ranges::transform(level.texels,
                               mips.emplace_back(level.width, level.height).texels.begin(),
                               [&](glm::vec4 texel) { return toBytes(texel, recipe.kind); });
    }
    return mips;
}

std::shared_ptr<const MipChain> sliceFor(const Recipe& recipe)
{
    static SourceCache<MipChain> cache(64 << 20);
    return cache.get(
        recipe.key(), [&] { return buildSlice(recipe); },
        [](const MipChain& mips) { return mips.front().texels.size() * sizeof(Rgba8) * 4 / 3; });
}

} // namespace

DetailArrays buildDetailArrays(const Library& library, const Progress& progress)
{
    struct Job {
        Recipe recipe;
        std::shared_ptr<const MipChain>* slice = nullptr;
        std::optional<Error> problem;
    };

    DetailArrays arrays{library.sliceSize};
    std::vector<Job> jobs;
    const auto plan = [&](DetailArray& array, Kind kind) {
        for (size_t slice = 0; slice < library.materials.size(); ++slice) {
            const Recipe recipe = recipeFor(kind, library.materials[slice], library.sliceSize);
            if (!recipe.path.isEmpty()) {
                if (array.empty()) {
                    array.assign(size_t(library.sliceCount()), sliceFor({kind, library.sliceSize}));
                }
                jobs.push_back({recipe, &array[slice]});
            }
        }
    };
    plan(arrays.normal, Kind::Normal);
    plan(arrays.height, Kind::Height);
    plan(arrays.color, Kind::Color);

    std::atomic<int> done = 0;
    parallelFor(int(jobs.size()), [&](int index) {
        Job& job = jobs[size_t(index)];
        try {
            *job.slice = sliceFor(job.recipe);
        } catch (const Error& error) {
            job.problem = error;
        }
        progress.report(double(++done) / double(jobs.size()));
    });
    for (const Job& job : jobs) {
        if (job.problem) {
            arrays.problems.push_back(*job.problem);
        }
    }
    return arrays;
}

} // namespace mw
