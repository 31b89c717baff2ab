#include "core/import/MeshSources.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/base/Parallel.h"
#include "core/import/FlatColors.h"
#include "core/mask/UvLayout.h"

namespace mw {
namespace {

using LabelOfPoint = std::function<std::uint8_t(const SurfacePoint&)>;

Plane labelTile(const UvLayout& layout, int tile, const std::vector<std::uint8_t>& ofTriangle,
                const LabelOfPoint& ofPoint)
{
    const auto fragments = layout.fragments(tile);
    const auto labelOf = [&](const Fragment& fragment) { return ofTriangle[fragment.triangle]; };
    const std::uint8_t first = fragments.empty() ? noLabel : labelOf(fragments.front());
    Plane labels;
    labels.values.fill(first);
    if (!fragments.empty() && (first == noLabel || std::ranges::count(fragments, first, labelOf) !=
                                                       std::ssize(fragments))) {
        std::ranges::transform(layout.texelPoints(tile), labels.data(), [&](const auto& point) {
            const std::uint8_t label = point ? ofTriangle[point->triangle] : noLabel;
            return point && label == noLabel && ofPoint ? ofPoint(*point) : label;
        });
    }
    return labels;
}

} // namespace

std::vector<int> setsMeant(const Character& character, int set)
{
    std::vector<int> sets;
    for (int index = 0; index < std::ssize(character.sets); ++index) {
        if ((set < 0 || set == index) && character.sets[size_t(index)].isActive()) {
            sets.push_back(index);
        }
    }
    if (sets.empty()) {
        throw Error({}, Text::tr("The texture set is ignored, or no longer on the mesh."),
                    Text::tr("Choose one that can be painted."));
    }
    return sets;
}

std::map<int, Picture> labelSurface(const Character& character, int set,
                                    const std::vector<std::uint8_t>& ofTriangle,
                                    const LabelOfPoint& ofPoint)
{
    std::map<int, Picture> pictures;
    for (const int index : setsMeant(character, set)) {
        const UvLayout& layout = *character.sets[size_t(index)].layout;
        const Tiling tiling = layout.tiling();
        Picture& picture = pictures[index] = Picture(tiling.size, tiling.size, 1, Depth::Byte);
        parallelFor(tiling.tileCount(), [&](int tile) {
            const Plane labels = labelTile(layout, tile, ofTriangle, ofPoint);
            const glm::ivec2 origin = tiling.originOf(tile);
            for (int y = 0; y < tileSide; ++y) {
                std::copy_n(&labels.values[size_t(y) * tileSide], tileSide,
                            picture.row(origin.y + y) + origin.x);
            }
        });
    }
    return pictures;
}

ImportSource meshMaterialSource(const Character& character, int set)
{
    const Mesh& mesh = character.mesh();
    ImportSource source;
    std::vector<std::uint8_t> ofMaterial(mesh.materials.size(), noLabel);
    for (const int index : setsMeant(character, set)) {
        for (const int material : character.sets[size_t(index)].meshMaterials) {
            if (std::ssize(source.values) == limits::slices) {
                throw Error({}, Text::tr("The mesh has over %1 materials.").arg(limits::slices),
                            Text::tr("Import one texture set at a time."));
            }
            ofMaterial[size_t(material)] = std::uint8_t(source.values.size());
            source.values.push_back({mesh.materials[size_t(material)].name,
                                     character.baseMaps[size_t(material)].color * 255.0f});
        }
    }
    std::vector<std::uint8_t> ofTriangle(mesh.triangles.size());
    std::ranges::transform(mesh.materialOf, ofTriangle.begin(),
                           [&](size_t material) { return ofMaterial[material]; });
    source.pictures = labelSurface(character, set, ofTriangle);
    return source;
}

ImportSource vertexColorSource(const Character& character, int set,
                               const std::vector<glm::u8vec3>& wanted)
{
    const Mesh& mesh = character.mesh();
    FlatColors flat;
    FlatColors all;
    for (const int index : mesh.colors.empty() ? std::vector<int>() : setsMeant(character, set)) {
        for (const std::uint32_t triangle : character.sets[size_t(index)].layout->triangles()) {
            const glm::uvec3 at = mesh.triangles[triangle];
            const bool isFlat =
                mesh.colors[at.x] == mesh.colors[at.y] && mesh.colors[at.x] == mesh.colors[at.z];
            for (int corner = 0; corner < 3; ++corner) {
                (isFlat ? flat : all)
                    .add(mesh.colors[at[corner]], character.surface->area(triangle));
            }
        }
    }
    // Colours that fill no triangle are a soft brush's fringe, unless there are no others.
    constexpr float radius = 8;
    const std::vector<glm::u8vec3> colors = (flat.empty() ? all : flat).find(radius, wanted);
    if (mesh.colors.empty() || colors.empty()) {
        throw Error(character.meshPath, Text::tr("The mesh has no vertex colours."),
                    Text::tr("Export it with them, and reload it."));
    }

    std::vector<std::uint8_t> ofVertex(mesh.colors.size());
    std::ranges::transform(mesh.colors, ofVertex.begin(),
                           [&](Rgba8 color) { return std::uint8_t(nearestColor(colors, color)); });
    const auto cornerLabels = [&](glm::uvec3 at) {
        return glm::u8vec3(ofVertex[at.x], ofVertex[at.y], ofVertex[at.z]);
    };
    std::vector<std::uint8_t> ofTriangle(mesh.triangles.size());
    std::ranges::transform(mesh.triangles, ofTriangle.begin(), [&](glm::uvec3 at) {
        const glm::u8vec3 labels = cornerLabels(at);
        return labels == glm::u8vec3(labels.x) ? labels.x : noLabel;
    });
    const auto heaviest = [&](const SurfacePoint& point) {
        const glm::u8vec3 labels = cornerLabels(mesh.triangles[point.triangle]);
        return std::ranges::max({labels.x, labels.y, labels.z}, {}, [&](std::uint8_t label) {
            return glm::dot(point.barycentric, glm::vec3(glm::equal(labels, glm::u8vec3(label))));
        });
    };
    return {MaskType::Index, colorValues(colors),
            labelSurface(character, set, ofTriangle, heaviest)};
}

} // namespace mw
