#pragma once

#include "core/mesh/Mesh.h"

#include <QStringList>

#include <array>

namespace mw {

/// The members of BaseMaps that name a map.
inline constexpr std::array<QString BaseMaps::*, 6> baseMapPaths{
    &BaseMaps::colorMap,    &BaseMaps::normalMap,    &BaseMaps::roughnessMap,
    &BaseMaps::metallicMap, &BaseMaps::occlusionMap, &BaseMaps::emissiveMap};

/// The pictures in and just below a folder, and in a texture folder beside it.
class NearbyImages {
public:
    explicit NearbyImages(const QString& folder);

    const QStringList& paths() const { return m_paths; }
    /// The one with the file name of `lostPath`, whatever the letter case, else one that differs
    /// only in its extension. Empty if there is none.
    QString find(const QString& lostPath) const;

private:
    QStringList m_paths;
};

/// Puts the picture where its name says it belongs, as for "Coat_BaseColor.png" or
/// "T_Coat_ORM.tga", and sets the factors and channels to suit. Returns false if the name says
/// nothing.
bool assignByName(BaseMaps& maps, const QString& path);

/// After the artist has set or cleared a map: a factor that stood alone would now darken or cancel
/// the map, and one that multiplied a map makes no sense alone.
void suitFactorsToMaps(const BaseMaps& before, BaseMaps& maps);

/// Turns the paths that a mesh's file spelled into files that exist, and fills the gaps with
/// pictures near it that are named after it or its materials. Returns notes for the artist.
QStringList locateBaseMaps(Mesh& mesh, const QString& meshPath);

} // namespace mw
