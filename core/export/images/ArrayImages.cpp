#include "core/export/images/ArrayImages.h"

#include "core/base/FileHash.h"
#include "core/base/Limits.h"
#include "core/export/images/Dds.h"

#include <cmath>

namespace mw {
namespace {

/// Everything about a material that its slice of the array depends on.
QByteArray sourceOf(const Material& material, const QString& map, TextureRole role)
{
    if (map.isEmpty()) {
        return {};
    }
    QByteArray source = hashOfFile(map);
    if (role == TextureRole::NormalArray) {
        source += QByteArray::number(int(material.green));
    } else if (role == TextureRole::ColorArray) {
        source += QByteArray::number(int(material.options.mode) * 2 + int(material.options.center));
    }
    return source;
}

bool isOpaque(const DetailArray& array)
{
    return std::ranges::all_of(array, [](const auto& slice) {
        return std::ranges::all_of(slice->front().texels, [](Rgba8 at) { return at.a == 255; });
    });
}

} // namespace

AtlasGrid atlasGrid(const Library& library)
{
    const int count = library.sliceCount();
    const int columns = int(std::ceil(std::sqrt(count)));
    return {columns, (count + columns - 1) / columns};
}

bool fitsAtlas(const Library& library)
{
    return atlasGrid(library).columns * library.sliceSize <= limits::imageSide;
}

std::vector<ArrayImages> ArrayImages::of(const std::shared_ptr<const Library>& library, Green green)
{
    const auto shared = std::make_shared<Lazy<DetailArrays>>();
    std::vector<ArrayImages> arrays;
    const auto add = [&](TextureRole role, const char* name, QString Material::* map,
                         DetailArray DetailArrays::* member, TexelForm form, Rgba8 neutral) {
        if (std::ranges::all_of(library->materials, &QString::isEmpty, map)) {
            return;
        }
        ArrayImages& array = arrays.emplace_back();
        array.m_library = library;
        array.m_arrays = shared;
        array.m_array = member;
        array.m_role = role;
        array.m_name = name;
        array.m_form = form;
        array.m_neutral = neutral;
        for (size_t slice = 0; slice < size_t(library->sliceCount()); ++slice) {
            const Material material =
                slice < library->materials.size() ? library->materials[slice] : Material();
            array.m_recipes.push_back(
                recipeOf({name, QByteArray::number(library->sliceSize), form.recipe(),
                          sourceOf(material, material.*map, role)}));
        }
    };
    add(TextureRole::NormalArray, "Normal", &Material::normalMap, &DetailArrays::normal,
        {3, green == Green::Down}, {128, 128, 255, 255});
    add(TextureRole::HeightArray, "Height", &Material::heightMap, &DetailArrays::height, {1},
        {0, 0, 0, 255});
    add(TextureRole::ColorArray, "Color", &Material::colorMap, &DetailArrays::color, {4},
        Rgba8(128));
    return arrays;
}

const DetailArray& ArrayImages::built() const
{
    const DetailArrays& arrays = m_arrays->get([&] { return buildDetailArrays(*m_library); });
    if (!arrays.problems.empty()) {
        throw Error(arrays.problems.front());
    }
    return arrays.*m_array;
}

ExportImage ArrayImages::slice(int index) const
{
    return {m_recipes[index], [array = *this, index] {
                const auto& mips = array.built()[size_t(index)];
                return rowsOf({mips, &mips->front()}, array.m_form);
            }};
}

QString ArrayImages::sliceName(const QString& stem, int index) const
{
    return stem + '_' + m_name + "_s" + QString::number(index).rightJustified(3, '0');
}

ExportImage ArrayImages::atlas() const
{
    return {recipeOf(m_recipes), [array = *this] {
                const AtlasGrid grid = atlasGrid(*array.m_library);
                const int side = array.m_library->sliceSize;
                const auto fill =
                    [grid, side, form = array.m_form, slices = array.built(),
                     spare = std::vector(size_t(side), array.m_neutral)](int y, std::uint8_t* row) {
                        for (int column = 0; column < grid.columns; ++column) {
                            const int slice = y / side * grid.columns + column;
                            form.copy(slice < int(slices.size())
                                          ? &slices[size_t(slice)]->front().at(0, y % side)
                                          : spare.data(),
                                      side, row + qsizetype(column) * side * form.channels);
                        }
                    };
                return Rows<std::uint8_t>{grid.columns * side, grid.rows * side,
                                          array.m_form.channels, fill};
            }};
}

OutputFile ArrayImages::dds(const QString& path, bool compress) const
{
    const QByteArray recipe = recipeOf({recipeOf(m_recipes), compress ? "blocks" : "texels"});
    return {path, recipe, [array = *this, compress](QIODevice& device) {
                using enum DdsFormat;
                const DetailArray& slices = array.built();
                writeDds(device, slices,
                         array.m_role == TextureRole::HeightArray   ? (compress ? Bc4 : R8)
                         : !compress                                ? Rgba8
                         : array.m_role == TextureRole::NormalArray ? Bc5
                         : isOpaque(slices)                         ? Bc1
                                                                    : Bc3);
            }};
}

} // namespace mw
