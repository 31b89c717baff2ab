#pragma once

#include "core/base/Files.h"
#include "core/document/CharacterFile.h"
#include "core/document/SetEdits.h"
#include "core/image/ImageFile.h"
#include "core/library/LibraryEdits.h"
#include "core/library/LibraryFile.h"
#include "core/mask/GridEdits.h"
#include "core/paint/Ink.h"
#include "tests/support/Scratch.h"

#include <QRect>

namespace mw::test {

/// A rectangle that faces +Z: left, bottom, right and top, in metres and in UV.
struct Quad {
    glm::vec4 space;
    glm::vec4 uv;
};

inline std::shared_ptr<const Surface> surfaceOf(const std::vector<Quad>& quads)
{
    Mesh mesh{.uvSets = {{}}, .materials = {{"Body"}}, .partNames = {"Part"}};
    for (const auto& [space, uv] : quads) {
        const auto first = unsigned(mesh.positions.size());
        for (const auto& [x, y] : {std::pair(0, 1), {2, 1}, {2, 3}, {0, 3}}) {
            mesh.positions.emplace_back(space[x], space[y], 0);
            mesh.normals.emplace_back(0, 0, 1);
            mesh.uvSets[0].emplace_back(uv[x], uv[y]);
        }
        for (const unsigned corner : {1u, 2u}) {
            mesh.triangles.emplace_back(first, first + corner, first + corner + 1);
            mesh.polygonOf.push_back(first / 4);
            mesh.materialOf.push_back(0);
            mesh.partOf.push_back(0);
        }
    }
    return std::make_shared<const Surface>(std::make_shared<const Mesh>(std::move(mesh)));
}

/// A character of quads, all denim on a mask of 256, with a library of plain materials.
struct Scene {
    static constexpr int size = 256;

    Scratch scratch;
    QString path = scratch.path("hero.mwchar");
    Snapshot snapshot;

    Scene()
    {
        Library library = makeLibrary(16);
        for (const char* name : {"denim", "felt", "leather", "linen", "silk", "wool"}) {
            addMaterial(library, {.name = name});
        }
        snapshot.library = std::make_shared<const Library>(library);
        build({{{0, 0, 1, 1}, {0, 0, 1, 1}}});
    }

    void build(const std::vector<Quad>& quads)
    {
        snapshot.character = makeCharacter(surfaceOf(quads), *snapshot.library, size);
        snapshot.character.libraryPath = scratch.path("cast.mwlib");
        paint("denim", {0, 0, size, size});
    }

    TextureSet& set() { return snapshot.character.sets.front(); }
    MaterialId id(const QString& name) const { return snapshot.library->named(name, {}).id; }

    /// An empty name erases.
    void paint(const QString& name, const QRect& texels, std::uint8_t weight = 255)
    {
        const Tiling tiling = set().tiling();
        Coverage coverage(tiling);
        remake(coverage, allTiles(tiling), [&](int tile) {
            const auto plane = newPlane();
            for (int offset = 0; offset < tileArea; ++offset) {
                const glm::ivec2 at =
                    tiling.originOf(tile) + glm::ivec2(offset % tileSide, offset / tileSide);
                (*plane)[offset] = texels.contains(at.x, at.y) ? weight : 0;
            }
            return collapsed(plane);
        });
        paintRegion(snapshot, {{0, coverage}}, {name.isEmpty() ? MaterialId() : id(name)});
    }

    void changeLibrary(const std::function<void(Library&)>& change)
    {
        Library library = *snapshot.library;
        change(library);
        snapshot.library = std::make_shared<const Library>(library);
    }

    void changeMaterial(const QString& name, const std::function<void(Material&)>& change)
    {
        changeLibrary([&](Library& library) { change(editMaterial(library, id(name))); });
    }

    /// Writes a 64 x 64 picture from colours of 0..1, given for u and v.
    QString writeMap(const QString& name, const std::function<glm::vec3(float, float)>& color) const
    {
        Rgba8Image image(64, 64);
        for (int y = 0; y < image.height; ++y) {
            for (int x = 0; x < image.width; ++x) {
                const glm::vec3 value = color((float(x) + 0.5f) / 64, 1 - (float(y) + 0.5f) / 64);
                image.at(x, y) = Rgba8(glm::round(value * 255.0f), 255);
            }
        }
        return scratch.write(name, encodePng(image));
    }

    void save() const
    {
        saveLibrary(*snapshot.library, snapshot.character.libraryPath);
        saveCharacter(snapshot, path);
    }
};

using Step = std::function<void(Scene&)>;

} // namespace mw::test
