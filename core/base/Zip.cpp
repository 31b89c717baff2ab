#include "core/base/Zip.h"

#include "core/base/Limits.h"

#include <archive.h>
#include <archive_entry.h>
#include <zstd.h>

namespace mw {

QByteArray zip(const std::vector<ZipEntry>& entries)
{
    QByteArray result;
    const auto append = [](archive*, void* target, const void* bytes, size_t size) {
        static_cast<QByteArray*>(target)->append(static_cast<const char*>(bytes), qsizetype(size));
        return la_ssize_t(size);
    };
    const std::unique_ptr<archive, int (*)(archive*)> writer(archive_write_new(),
                                                             archive_write_free);
    archive_write_set_format_zip(writer.get());
    archive_write_zip_set_compression_store(writer.get());
    archive_write_set_bytes_per_block(writer.get(), 0);
    archive_write_open(writer.get(), &result, nullptr, append, nullptr);
    for (const auto& [name, bytes] : entries) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> header(archive_entry_new(),
                                                                              archive_entry_free);
        archive_entry_set_pathname(header.get(), name.toLatin1().constData());
        archive_entry_set_mode(header.get(), AE_IFREG | 0644);
        archive_entry_set_size(header.get(), bytes.size());
        archive_write_header(writer.get(), header.get());
        archive_write_data(writer.get(), bytes.constData(), size_t(bytes.size()));
    }
    archive_write_close(writer.get());
    return result;
}

std::map<QString, QByteArray> unzip(const QByteArray& archive)
{
    std::map<QString, QByteArray> entries;
    const std::unique_ptr<::archive, int (*)(::archive*)> reader(archive_read_new(),
                                                                 archive_read_free);
    archive_read_support_format_zip(reader.get());
    if (archive_read_open_memory(reader.get(), archive.constData(), size_t(archive.size())) !=
        ARCHIVE_OK) {
        return entries;
    }
    // Only the manifest shrinks when someone zips the entries again.
    qint64 allowance = 2 * archive.size() + limits::jsonBytes;
    archive_entry* header = nullptr;
    while (archive_read_next_header(reader.get(), &header) >= ARCHIVE_WARN) {
        QByteArray bytes;
        const void* block = nullptr;
        size_t size = 0;
        la_int64_t offset = 0;
        int status = ARCHIVE_OK;
        while ((status = archive_read_data_block(reader.get(), &block, &size, &offset)) ==
               ARCHIVE_OK) {
            if ((allowance -= qint64(size)) < 0) {
                return entries;
            }
            bytes.append(static_cast<const char*>(block), qsizetype(size));
        }
        if (status == ARCHIVE_EOF) {
            entries.emplace(QString::fromLatin1(archive_entry_pathname(header)), std::move(bytes));
        }
    }
    return entries;
}

QByteArray compressed(QByteArrayView bytes)
{
    thread_local const std::unique_ptr<ZSTD_CCtx, size_t (*)(ZSTD_CCtx*)> context(ZSTD_createCCtx(),
                                                                                  ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    QByteArray frame(qsizetype(ZSTD_compressBound(size_t(bytes.size()))), Qt::Uninitialized);
    frame.resize(qsizetype(ZSTD_compress2(context.get(), frame.data(), size_t(frame.size()),
                                          bytes.data(), size_t(bytes.size()))));
    frame.squeeze();
    return frame;
}

qint64 decompressedSize(QByteArrayView frame)
{
    return std::max(qint64(ZSTD_getFrameContentSize(frame.data(), size_t(frame.size()))), -1LL);
}

std::optional<QByteArray> decompressed(QByteArrayView frame)
{
    const qint64 size = decompressedSize(frame);
    if (size < 0) {
        return std::nullopt;
    }
    QByteArray bytes(size, Qt::Uninitialized);
    if (ZSTD_decompress(bytes.data(), size_t(size), frame.data(), size_t(frame.size())) !=
        size_t(size)) {
        return std::nullopt;
    }
    return bytes;
}

} // namespace mw
