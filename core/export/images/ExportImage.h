#pragma once

#include "core/export/folder/OutputFile.h"
#include "core/image/Image.h"
#include "core/image/RowWriters.h"
#include "core/library/Material.h"

#include <array>
#include <memory>

namespace mw {

/// An 8-bit picture that an export wants, described without making it.
struct ExportImage {
    QByteArray recipe; ///< As OutputFile's.
    /// The result keeps alive whatever it reads.
    std::function<Rows<std::uint8_t>()> rows;
};

/// TGA if `path` ends in .tga, else PNG.
OutputFile imageFile(const QString& path, const ExportImage& image);

/// How RGBA texels are written.
struct TexelForm {
    int channels = 4; ///< The first 1, 3 or 4.
    bool flipGreen = false;

    void copy(const Rgba8* texels, int count, std::uint8_t* target) const;
    QByteArray recipe() const;
};

Rows<std::uint8_t> rowsOf(std::shared_ptr<const Rgba8Image> image, TexelForm form);

/// The same picture with each byte looked up in its channel's table.
template <class Sample>
Rows<Sample> widened(Rows<std::uint8_t> rows, std::vector<std::array<Sample, 256>> tables)
{
    const size_t count = size_t(rows.width) * size_t(rows.channels);
    return {rows.width, rows.height, rows.channels,
            [count, fill = std::move(rows.fill), tables = std::move(tables)](int y, Sample* row) {
                std::vector<std::uint8_t> bytes(count);
                fill(y, bytes.data());
                for (size_t channel = 0; channel < tables.size(); ++channel) {
                    for (size_t index = channel; index < count; index += tables.size()) {
                        row[index] = tables[channel][bytes[index]];
                    }
                }
            }};
}

} // namespace mw
