#include "core/export/images/MapImages.h"

#include "core/base/FileHash.h"
#include "core/base/Files.h"
#include "core/document/BaseImages.h"
#include "core/mask/UvLayout.h"
#include "core/shading/DampingMap.h"

namespace mw {
namespace {

template <class Item>
QByteArray hashOf(const std::vector<Item>& items)
{
    return contentHash(
        {reinterpret_cast<const char*>(items.data()), qsizetype(items.size() * sizeof(Item))});
}

} // namespace

ExportImage mapImage(const std::shared_ptr<const Mesh>& mesh, const QString& map, TexelForm form)
{
    const auto embedded = mesh->embeddedImages.find(map);
    const QByteArray source =
        embedded != mesh->embeddedImages.end() ? contentHash(embedded->second) : hashOfFile(map);
    return {recipeOf({source, form.recipe()}), [mesh, map, form] {
                const auto image = loadBaseImage(*mesh, map);
                const bool dropsAlpha =
                    form.channels == 4 &&
                    std::ranges::all_of(image->texels, [](Rgba8 at) { return at.a == 255; });
                return rowsOf(image, {dropsAlpha ? 3 : form.channels, form.flipGreen});
            }};
}

ExportImage dampingImage(const TextureSet& set)
{
    const Surface& surface = set.layout->surface();
    const Mesh& mesh = surface.mesh();
    return {recipeOf({hashOf(mesh.positions), hashOf(mesh.normals), hashOf(surface.uvs()),
                      hashOf(mesh.triangles), hashOf(set.layout->triangles())}),
            [layout = set.layout] {
                const auto map = std::make_shared<GreyImage>(makeDampingMap(*layout));
                return Rows<std::uint8_t>{map->width, map->height, 1,
                                          [map](int y, std::uint8_t* row) {
                                              std::copy_n(&map->at(0, y), map->width, row);
                                          }};
            }};
}

} // namespace mw
