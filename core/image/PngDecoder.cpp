#include "core/image/Decoders.h"

#include <png.h>

#include <bit>
#include <cstring>

namespace mw {
namespace {

/// libpng reports errors by longjmp, which runs no destructors: every object that has one lives
/// here, outside the function that it jumps back into.
class PngReader {
public:
    explicit PngReader(const ImageSource& source)
        : m_source(source),
          m_unread(source.bytes),
          m_png(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, onError, onWarning)),
          m_info(png_create_info_struct(m_png))
    {
    }
    ~PngReader() { png_destroy_read_struct(&m_png, &m_info, nullptr); }
    Q_DISABLE_COPY_MOVE(PngReader)

    Picture read()
    {
        if (setjmp(png_jmpbuf(m_png)) != 0) {
            m_source.damaged(m_error);
        }
        png_set_read_fn(m_png, this, onRead);
        png_set_keep_unknown_chunks(m_png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1); // All but tRNS.
        png_set_user_limits(m_png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
        png_read_info(m_png, m_info);
        allocate();
        for (int pass = 0; pass < m_passes; ++pass) {
            for (int y = 0; y < m_picture.height(); ++y) {
                png_read_row(m_png, m_picture.row(y), nullptr);
            }
        }
        png_read_end(m_png, nullptr);
        return m_picture;
    }

private:
    void allocate()
    {
        const std::int64_t width = png_get_image_width(m_png, m_info);
        const std::int64_t height = png_get_image_height(m_png, m_info);
        m_source.checkSize(width, height);
        constexpr std::int64_t bestDeflateRatio = 1032;
        if (std::int64_t(png_get_rowbytes(m_png, m_info)) * height >
            m_unread.size() * bestDeflateRatio) {
            m_source.cutShort();
        }
        png_set_expand(m_png);
        if constexpr (std::endian::native == std::endian::little) {
            png_set_swap(m_png);
        }
        m_passes = png_set_interlace_handling(m_png);
        png_read_update_info(m_png, m_info);
        const Depth depth = png_get_bit_depth(m_png, m_info) == 16 ? Depth::Word : Depth::Byte;
        m_picture = m_source.allocate(width, height, png_get_channels(m_png, m_info), depth);
    }

    static void onRead(png_structp png, png_bytep target, size_t count)
    {
        QByteArrayView& unread = static_cast<PngReader*>(png_get_io_ptr(png))->m_unread;
        if (count > size_t(unread.size())) {
            png_error(png, "it ends too soon");
        }
        std::memcpy(target, unread.data(), count);
        unread = unread.sliced(qsizetype(count));
    }

    static void onError(png_structp png, png_const_charp message)
    {
        static_cast<PngReader*>(png_get_error_ptr(png))->m_error = QString::fromLatin1(message);
        png_longjmp(png, 1);
    }

    static void onWarning(png_structp, png_const_charp) {}

    const ImageSource& m_source;
    QByteArrayView m_unread;
    QString m_error;
    Picture m_picture;
    int m_passes = 1;
    png_structp m_png;
    png_infop m_info;
};

} // namespace

Picture decodePng(const ImageSource& source)
{
    return PngReader(source).read();
}

} // namespace mw
