#pragma once

#include "core/base/Error.h"
#include "core/image/Picture.h"

namespace mw {

/// An image file in memory, and the refusals that all decoders share.
struct ImageSource {
    const QByteArray& bytes;
    const QString& name;

    /// Refuses a size beyond the limit before any memory is taken.
    void checkSize(std::int64_t width, std::int64_t height) const;
    /// Checks the size first.
    Picture allocate(std::int64_t width, std::int64_t height, int channels, Depth depth) const;
    /// The `count` bytes at `offset`, which then moves past them. Refuses a file that lacks them.
    const std::uint8_t* take(qint64& offset, qint64 count) const;

    [[noreturn]] void damaged(const QString& detail) const;
    [[noreturn]] void cutShort() const;
    /// `what` completes "This image is ...".
    [[noreturn]] void unsupported(const QString& what) const;
};

// Behind decodePicture, which picks one by the file's signature.
Picture decodePng(const ImageSource& source);
Picture decodeJpeg(const ImageSource& source);
Picture decodeBmp(const ImageSource& source);
Picture decodeWithQt(const ImageSource& source);
Picture decodeTiff(const ImageSource& source);
Picture decodePsd(const ImageSource& source);
Picture decodeExr(const ImageSource& source);
Picture decodeTga(const ImageSource& source);
bool isTga(const QByteArray& bytes);

} // namespace mw
