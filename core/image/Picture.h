#pragma once

#include "core/image/Image.h"

#include <QByteArray>
#include <QString>

#include <memory>

namespace mw {

enum class Depth { Byte, Word, Float };

/// An image file's samples in the channels and depth that it stores, so that a 16K grey mask takes
/// a byte a texel. Row 0 is the top. Copies share their samples.
class Picture {
public:
    Picture() = default;
    /// The samples are not initialised, so memory is taken only as a decoder fills it.
    /// Channels are grey, grey and alpha, RGB or RGBA.
    Picture(int width, int height, int channels, Depth depth);
    explicit Picture(const Rgba8Image& image);

    int width() const { return m_width; }
    int height() const { return m_height; }
    int channels() const { return m_channels; }
    Depth depth() const { return m_depth; }
    bool hasAlpha() const { return m_channels % 2 == 0; }

    size_t sampleBytes() const { return size_t(1) << int(m_depth); }
    size_t rowBytes() const { return size_t(m_width) * size_t(m_channels) * sampleBytes(); }
    std::uint8_t* row(int y) { return m_samples.get() + size_t(y) * rowBytes(); }
    const std::uint8_t* row(int y) const { return m_samples.get() + size_t(y) * rowBytes(); }

    /// Grey fills R, G and B; a missing alpha is opaque. Integers become 0..1; floats keep their
    /// range, but NaN is 0 and infinity is 1 or 0 by its sign.
    void read(int x, int y, int count, glm::vec4* target) const;
    /// The same, clamped and rounded.
    void read(int x, int y, int count, Rgba8* target) const;
    glm::vec4 at(int x, int y) const;

private:
    int m_width = 0;
    int m_height = 0;
    int m_channels = 0;
    Depth m_depth = Depth::Byte;
    std::shared_ptr<std::uint8_t[]> m_samples;
};

/// Reads PNG, JPEG, TGA, TIFF, PSD, WebP, BMP or EXR, whatever its extension. No gamma or profile
/// is applied. Throws Error.
Picture readPicture(const QString& path);
/// The same for a file held in memory. `name` is for messages.
Picture decodePicture(const QByteArray& bytes, const QString& name);

/// By its extension, whatever the letter case.
bool isImageFile(const QString& path);
/// "*.png *.jpg ...", for file dialogs.
QString imageFilePatterns();

} // namespace mw
