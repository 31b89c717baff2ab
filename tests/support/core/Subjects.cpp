#include "tests/support/core/Subjects.h"

#include "core/document/BakedMask.h"
#include "core/document/SetEdits.h"
#include "core/script/EditScript.h"

namespace mw::test {

MaterialId materialId(int slice)
{
    return slice < 0 ? MaterialId()
                     : MaterialId(uint(slice + 1), 0, 0x4000, 0x80, 0, 0, 0, 0, 0, 0, 0);
}

Library plainLibrary(int count)
{
    Library library{.id = materialId(1000)};
    for (int slice = 0; slice < count; ++slice) {
        library.materials.push_back({materialId(slice), QStringLiteral("m%1").arg(slice)});
    }
    return library;
}

Snapshot subjectOf(Mesh mesh, int maskSize, int materialCount)
{
    const auto library = std::make_shared<const Library>(plainLibrary(materialCount));
    const auto surface =
        std::make_shared<const Surface>(std::make_shared<const Mesh>(std::move(mesh)));
    return {makeCharacter(surface, *library, maskSize), library};
}

Mesh makeQuads(const std::vector<glm::vec4>& quads)
{
    Mesh mesh{.uvSets = {{}}, .materials = {{"Quads", {}}}, .partNames = {"Quads"}};
    for (const glm::vec4 quad : quads) {
        const auto first = std::uint32_t(mesh.positions.size());
        for (const glm::vec2 uv :
             {glm::vec2(quad.x, quad.y), {quad.z, quad.y}, {quad.z, quad.w}, {quad.x, quad.w}}) {
            mesh.positions.emplace_back(uv, 0);
            mesh.normals.emplace_back(0, 0, 1);
            mesh.uvSets[0].push_back(uv);
        }
        mesh.triangles.insert(mesh.triangles.end(),
                              {glm::uvec3(0, 1, 2) + first, glm::uvec3(0, 2, 3) + first});
        mesh.polygonOf.insert(mesh.polygonOf.end(), 2, first / 4);
    }
    mesh.materialOf.resize(mesh.triangles.size());
    mesh.partOf.resize(mesh.triangles.size());
    return mesh;
}

Snapshot edited(const Snapshot& snapshot, QByteArray script)
{
    return runScript(snapshot, JsonReader::fromBytes(script.replace('\'', '"'), "script.json"));
}

int weightAt(const Paint& paint, int slice, glm::ivec2 texel)
{
    const Tile* tile = paint.at(paint.tiling().tileOf(texel));
    const Plane* plane = tile ? tile->weightsOf(materialId(slice)) : nullptr;
    return plane ? (*plane)[Tiling::offsetOf(texel)] : 0;
}

Paint compositeOf(const Snapshot& snapshot)
{
    return mw::compositeOf(snapshot.character.sets.front(), *snapshot.library);
}

int texelsWon(const Paint& paint, int slice)
{
    const int size = paint.tiling().size;
    int count = 0;
    for (int texel = 0; texel < size * size; ++texel) {
        count += materialAt(paint, {texel % size, texel / size}) == materialId(slice) ? 1 : 0;
    }
    return count;
}

} // namespace mw::test
