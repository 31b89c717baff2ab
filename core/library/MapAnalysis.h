#pragma once

#include "core/image/Picture.h"
#include "core/library/Material.h"

namespace mw {

/// Whether its texels are vectors that point out of the surface, and on average straight out.
bool looksLikeNormalMap(const Picture& picture);

/// Whether a normal map holds -1..1, as a float file may, and not the usual 0..1.
bool holdsSignedNormals(const Picture& picture);

/// A damaged conversion can leave a detailed normal map far longer than unit length and leaning
/// one way, which no tiling surface does. This is its mean red and green, as -1..1; zero for any
/// other map.
glm::vec2 falseLeanOf(const Picture& normal);

/// Whether opposite edges meet about as well as neighbouring rows and columns do.
bool tilesSeamlessly(const Picture& picture);

/// From words such as "nor_gl", "NormalDX" or "OpenGL". Unset if there are none.
std::optional<Green> greenFromName(const QString& path);
/// By how green follows the slope of the height map, if there is one, else by which convention
/// makes the normals those of a real surface. Unset if the map does not tell.
std::optional<Green> greenFromContent(const Picture& normal, const Picture* height = nullptr);

/// What can be told from one map's texels.
struct MapFacts {
    glm::ivec2 size{0};
    bool isNormalMap = false;
    bool leansFalsely = false;
    bool tiles = false;
    std::optional<Green> green; ///< By its content alone; unset unless it is a normal map.
    glm::vec4 mean{0};          ///< Of the stored values, 0..1.
};

/// Remembered while the file is unchanged. Safe on any thread. Throws Error.
MapFacts inspectMap(const QString& path);

struct GreenGuess {
    enum class Source { Name, Content, Default };
    Green green = Green::Up;
    Source source = Source::Default;
};

/// The name, else the content, else green up. Throws Error if it must read a map and cannot.
GreenGuess guessGreen(const QString& normalMap, const QString& heightMap = {});

} // namespace mw
