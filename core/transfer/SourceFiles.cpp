#include "core/transfer/SourceFiles.h"

#include "core/base/Files.h"
#include "core/mesh/BaseMapSearch.h"

namespace mw {
namespace {

template <class AnyCharacter, class AnyLibrary, class Visit>
void forEachTexture(AnyCharacter& character, AnyLibrary& library, const Visit& visit)
{
    for (auto& maps : character.baseMaps) {
        for (const auto map : baseMapPaths) {
            visit(maps.*map);
        }
    }
    for (auto& set : character.sets) {
        visit(set.options.heightMap);
    }
    for (const auto map :
         {&Effect::texture, &Effect::distortionA, &Effect::distortionB, &Effect::mask}) {
        visit(character.effect.*map);
    }
    for (auto& material : library.materials) {
        for (const auto map : {&Material::normalMap, &Material::heightMap, &Material::colorMap}) {
            visit(material.*map);
        }
    }
}

} // namespace

QStringList textureFiles(const Snapshot& snapshot)
{
    QStringList paths;
    forEachTexture(snapshot.character, *snapshot.library, [&](const QString& path) {
        if (namesFile(path)) {
            paths.push_back(path);
        }
    });
    paths.removeDuplicates();
    return paths;
}

std::map<QString, QString> findTextures(const QStringList& lost, const QString& folder)
{
    const NearbyImages nearby(folder);
    std::map<QString, QString> moves;
    for (const QString& path : lost) {
        if (const QString found = nearby.find(path); !found.isEmpty()) {
            moves[path] = found;
        }
    }
    return moves;
}

void relinkTextures(Snapshot& snapshot, const std::map<QString, QString>& moves)
{
    Library library = *snapshot.library;
    forEachTexture(snapshot.character, library, [&](QString& path) {
        if (const auto move = moves.find(path); move != moves.end()) {
            path = move->second;
        }
    });
    if (library != *snapshot.library) {
        snapshot.library = std::make_shared<const Library>(std::move(library));
    }
}

} // namespace mw
