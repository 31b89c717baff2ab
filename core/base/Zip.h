#pragma once

#include <QByteArray>
#include <QString>

#include <map>
#include <optional>
#include <vector>

namespace mw {

struct ZipEntry {
    QString name; ///< ASCII.
    QByteArray bytes;
};

/// Stored as they are, with no dates: the same entries give the same bytes.
QByteArray zip(const std::vector<ZipEntry>& entries);

/// The entries that are whole and pass their checksums; none if this is no zip at all.
std::map<QString, QByteArray> unzip(const QByteArray& archive);

/// One zstd frame, with a checksum and its size.
QByteArray compressed(QByteArrayView bytes);
/// The size that a frame claims to hold; -1 if it is none.
qint64 decompressedSize(QByteArrayView frame);
/// Unset if the frame is damaged. Check its size first.
std::optional<QByteArray> decompressed(QByteArrayView frame);

} // namespace mw
