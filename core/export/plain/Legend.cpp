#include "core/export/plain/Legend.h"

#include "core/base/Json.h"
#include "core/export/images/Drawing.h"
#include "core/library/LibraryInfo.h"
#include "core/library/SliceCode.h"

namespace mw {
namespace {

constexpr int margin = 16;
constexpr int rowHeight = 32;
constexpr int columnWidth = 520;
constexpr int rowsInColumn = 32;
constexpr int textScale = 2;
constexpr int longestName = 24;

void drawColumn(Rgba8Image& image, const Library& library, int first, int count, int left)
{
    const auto label = [&](int x, int row, const QString& text) {
        const int shade = row == 0 ? 150 : 235;
        drawText(image, {left + x, margin + row * rowHeight + 7}, text, textScale,
                 Rgba8(shade, shade, shade, 255));
    };
    label(0, 0, "Slice");
    label(70, 0, "Grey");
    label(200, 0, "Material");
    for (int row = 1; row <= count; ++row) {
        const int slice = first + row - 1;
        const Material& material = library.materials[size_t(slice)];
        const std::uint8_t grey = sliceGrey(slice, library.sliceCount());
        const int top = margin + row * rowHeight;
        label(0, row, QString::number(slice));
        fillRectangle(image, {left + 69, top - 1}, {58, rowHeight - 2}, {90, 93, 100, 255});
        fillRectangle(image, {left + 70, top}, {56, rowHeight - 4}, {grey, grey, grey, 255});
        label(136, row, QString::number(grey));
        fillRectangle(image, {left + 200, top + 4}, {20, 20}, {material.swatch, 255});
        label(230, row, material.name.left(longestName));
    }
}

Rgba8Image drawLegend(const Library& library)
{
    const int count = int(library.materials.size());
    const int columns = std::max((count + rowsInColumn - 1) / rowsInColumn, 1);
    Rgba8Image image(columns * columnWidth + 2 * margin,
                     (std::min(count, rowsInColumn) + 1) * rowHeight + 2 * margin,
                     {35, 37, 41, 255});
    for (int column = 0; column < columns; ++column) {
        const int first = column * rowsInColumn;
        drawColumn(image, library, first, std::min(count - first, rowsInColumn),
                   margin + column * columnWidth);
    }
    return image;
}

} // namespace

ExportImage legendImage(const std::shared_ptr<const Library>& library)
{
    return {recipeOf({jsonBytes(libraryInfo(*library))}),
            [library] { return rowsOf(std::make_shared<Rgba8Image>(drawLegend(*library)), {3}); }};
}

} // namespace mw
