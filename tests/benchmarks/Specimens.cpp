#include "tests/benchmarks/Specimens.h"

#include "core/mask/GridEdits.h"
#include "core/mask/TileMath.h"
#include "core/mask/UvLayout.h"
#include "core/mesh/MeshImport.h"
#include "core/mesh/Primitives.h"
#include "tests/support/Scratch.h"
#include "tests/support/core/Subjects.h"

#include <random>

namespace mw::bench {
namespace {

Snapshot painted(const Snapshot& blank)
{
    return test::edited(
        blank,
        "[{'op': 'fill', 'material': 'm0'}, {'op': 'stroke', 'material': 'm1', 'radius': 0.04, "
        "'uv': [[0.1, 0.1], [0.9, 0.3], [0.1, 0.6], [0.9, 0.9]]}]");
}

Snapshot sphere(int columns)
{
    return painted(test::subjectOf(makeSphere(columns, columns / 2), 4096));
}

Snapshot largeIslands()
{
    const Mesh quads = test::makeQuads(
        {{0.02f, 0.02f, 0.4f, 0.98f}, {0.42f, 0.3f, 0.98f, 0.98f}, {0.45f, 0.02f, 0.9f, 0.25f}});
    return painted(test::subjectOf(quads, 16384));
}

Snapshot real(const QString& meshPath)
{
    Snapshot snapshot = test::subjectOf(importMesh(meshPath).mesh, 4096);
    std::ranges::stable_sort(snapshot.character.sets, std::greater(),
                             [](const TextureSet& set) { return set.layout->triangles().size(); });
    return painted(snapshot);
}

Snapshot tinyIslands()
{
    std::vector<glm::vec4> quads;
    for (int index = 0; index < 10000; ++index) {
        const glm::vec2 corner = glm::vec2(glm::ivec2(index % 100, index / 100)) / 100.0f;
        quads.emplace_back(corner, corner + 0.008f);
    }
    return painted(test::subjectOf(test::makeQuads(quads), 4096));
}

Snapshot noisy()
{
    Snapshot snapshot = sphere(256);
    Paint& paint = snapshot.character.sets[0].layers[0].paint;
    remake(paint, allTiles(paint.tiling()), [&](int tile) {
        std::minstd_rand random(unsigned(tile) + 1);
        auto specks = newPlane();
        std::ranges::generate(specks->values, [&] { return random() % 16 == 0 ? 255 : 0; });
        return mw::painted(paint.share(tile), test::materialId(2), specks);
    });
    return snapshot;
}

} // namespace

std::vector<Specimen> specimens()
{
    std::vector<Specimen> all{{"4K", [] { return sphere(256); }},
                              {"16K", largeIslands},
                              {"1M", [] { return sphere(1024); }},
                              {"islands", tinyIslands},
                              {"noisy", noisy}};
    for (const auto& [name, path] : realMeshes()) {
        all.push_back({name, [mesh = path] { return real(mesh); }});
    }
    return all;
}

Snapshot withMaps(Snapshot snapshot, const Library& donor)
{
    Library library = *snapshot.library;
    for (size_t slice = 0; slice < library.materials.size(); ++slice) {
        const Material& source = donor.materials[slice % donor.materials.size()];
        library.materials[slice].normalMap = source.normalMap;
        library.materials[slice].heightMap = source.heightMap;
        library.materials[slice].colorMap = source.colorMap;
        library.materials[slice].options.heightScale = 0.01f;
    }
    snapshot.library = std::make_shared<const Library>(library);
    return snapshot;
}

std::vector<std::pair<QString, QString>> realMeshes()
{
    std::vector<std::pair<QString, QString>> meshes{
        {"knight", test::assetPath("meshes/knight/armor.gltf")},
        {"ranger", test::assetPath("meshes/ranger_male/Male_Ranger.fbx")}};
    std::erase_if(meshes, [](const auto& mesh) { return mesh.second.isEmpty(); });
    return meshes;
}

} // namespace mw::bench
