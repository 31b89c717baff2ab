#pragma once

#include "core/image/Picture.h"
#include "core/library/Material.h"

namespace mw {

/// Whether its texels are, near enough, unit vectors that point out of the surface.
bool looksLikeNormalMap(const Picture& picture);

/// Whether opposite edges meet about as well as neighbouring rows and columns do.
bool tilesSeamlessly(const Picture& picture);

/// From words such as "nor_gl", "NormalDX" or "OpenGL". Unset if there are none.
std::optional<Green> greenFromName(const QString& path);
/// By how green follows the slope of the height map, if there is one, else by which convention
/// makes the normals those of a real surface. Unset if the map does not tell.
std::optional<Green> greenFromContent(const Picture& normal, const Picture* height = nullptr);

struct GreenGuess {
    enum class Source { Name, Content, Default };
    Green green = Green::Up;
    Source source = Source::Default;
};

/// The name, else the content, else green up. Throws Error if it must read a map and cannot.
GreenGuess guessGreen(const QString& normalMap, const QString& heightMap = {});

} // namespace mw
