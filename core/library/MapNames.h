#pragma once

#include <QStringList>

namespace mw {

/// The words of a file's name, without its folder or extension, split at punctuation and at
/// changes of case: "Stones092_1K-JPG_NormalGL.jpg" gives Stones092, 1K, JPG, Normal and GL.
QStringList wordsOfFileName(const QString& path);

enum class MapRole { Normal, Height, Color, Other };

/// What a texture's name says of it, in the ways that texture sites and bakers name their files.
struct MapName {
    /// Other is a known map that materials have no use for, such as roughness, or an unknown one.
    MapRole role = MapRole::Other;
    QString material; ///< The words before the role, less sizes and formats. May be empty.
};

MapName parseMapName(const QString& path);

} // namespace mw
