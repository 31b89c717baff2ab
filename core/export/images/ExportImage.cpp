#include "core/export/images/ExportImage.h"

namespace mw {

OutputFile imageFile(const QString& path, const ExportImage& image)
{
    const bool isTga = path.endsWith(".tga");
    return {path, image.recipe, [isTga, rows = image.rows](QIODevice& device) {
                isTga ? writeTga(device, rows()) : writePng(device, rows());
            }};
}

void TexelForm::copy(const Rgba8* texels, int count, std::uint8_t* target) const
{
    const Rgba8 flip(0, flipGreen ? 255 : 0, 0, 0);
    for (int x = 0; x < count; ++x) {
        const Rgba8 texel = texels[x] ^ flip;
        for (int channel = 0; channel < channels; ++channel) {
            *target++ = texel[channel];
        }
    }
}

QByteArray TexelForm::recipe() const
{
    return QByteArray::number(channels) + (flipGreen ? " flipped" : "");
}

Rows<std::uint8_t> rowsOf(std::shared_ptr<const Rgba8Image> image, TexelForm form)
{
    return {image->width, image->height, form.channels, [image, form](int y, std::uint8_t* row) {
                form.copy(&image->at(0, y), image->width, row);
            }};
}

} // namespace mw
