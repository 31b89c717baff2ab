#include "core/mesh/reader/Census.h"

#include "core/base/Limits.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

#include <libdeflate.h>

#include <charconv>

namespace mw {
namespace {

using Bytes = std::string_view;

constexpr qint64 chunk = 1 << 20; ///< Bytes of text held at a time.

/// The sum of what `count` makes of each place that follows `marker`, until that passes the limit.
/// It is given the first bytes there, and their offset in the file.
template <class Count>
std::int64_t sumAfter(QFile& file, Bytes marker, const Count& count)
{
    constexpr qint64 overlap = 256;
    std::vector<char> buffer(chunk + overlap);
    std::int64_t sum = 0;
    for (qint64 start = 0; sum <= limits::triangles && start < file.size() && file.seek(start);
         start += chunk) {
        const Bytes bytes(buffer.data(),
                          size_t(std::max(file.read(buffer.data(), std::ssize(buffer)), 0LL)));
        for (size_t at = bytes.find(marker); at < size_t(chunk); at = bytes.find(marker, at + 1)) {
            const size_t after = at + marker.size();
            sum += count(bytes.substr(after, overlap / 2), start + qint64(after));
        }
    }
    return sum;
}

std::int64_t inObj(QFile& file)
{
    return sumAfter(file, "\nf ", [](Bytes rest, qint64) {
        const Bytes line = rest.substr(0, rest.find_first_of("\n#"));
        int corners = 0;
        for (size_t at = 0; at < line.size(); ++at) {
            corners += int((at == 0 || line[at - 1] == ' ') && line[at] >= '-');
        }
        return std::max(corners - 2, 0);
    });
}

/// Gives `visit` each character from `offset` up to and with `end`.
template <class Visit>
void readUpTo(QFile& file, qint64 offset, char end, const Visit& visit)
{
    file.seek(offset);
    for (QByteArray text; !(text = file.read(chunk / 64)).isEmpty();) {
        for (const char letter : std::as_const(text)) {
            visit(letter);
            if (letter == end) {
                return;
            }
        }
    }
}

std::int64_t numberAt(Bytes text)
{
    std::uint32_t number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

// An FBX lists every polygon's corners, the last of each as a negative number. A polygon of n
// corners is n - 2 triangles.

std::int64_t inTextFbx(QFile& file)
{
    return sumAfter(file, "PolygonVertexIndex: *", [&](Bytes rest, qint64 offset) {
        const std::int64_t corners = numberAt(rest);
        std::int64_t polygons = 0;
        if (corners / 3 <= limits::triangles) {
            readUpTo(file, offset, '}', [&](char letter) { polygons += int(letter == '-'); });
        }
        return polygons > 0 ? corners - 2 * polygons : corners / 3;
    });
}

std::int64_t inBinaryFbx(QFile& file)
{
    return sumAfter(
        file, "\x12PolygonVertexIndexi", [&](Bytes rest, qint64 offset) -> std::int64_t {
            std::array<quint32, 3> header{};
            qFromLittleEndian<quint32>(
                rest.data(), qsizetype(std::min(rest.size() / 4, header.size())), header.data());
            const auto [corners, isDeflated, storedBytes] = header;
            if (corners / 3 > limits::triangles || storedBytes > file.size() ||
                !file.seek(offset + qint64(sizeof header))) {
                return corners / 3;
            }
            const auto list = std::make_unique_for_overwrite<qint32_le[]>(corners);
            const auto size = qint64(sizeof list[0]) * corners;
            if (isDeflated != 0) {
                const QByteArray stored = file.read(storedBytes);
                const std::shared_ptr<libdeflate_decompressor> inflater(
                    libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
                if (libdeflate_zlib_decompress(inflater.get(), stored.data(), size_t(stored.size()),
                                               list.get(), size_t(size),
                                               nullptr) != LIBDEFLATE_SUCCESS) {
                    return corners / 3;
                }
            } else if (file.read(reinterpret_cast<char*>(list.get()), size) != size) {
                return corners / 3;
            }
            return corners - 2 * std::count_if(list.get(), list.get() + corners,
                                               [](qint32 at) { return at < 0; });
        });
}

std::int64_t inFbx(QFile& file)
{
    constexpr char signature[] = "Kaydara FBX Binary  ";
    const bool isBinary = file.read(sizeof signature) == QByteArray(signature, sizeof signature);
    return isBinary ? inBinaryFbx(file) : inTextFbx(file);
}

std::int64_t inCollada(QFile& file)
{
    const auto faces = [](Bytes rest, qint64) {
        constexpr Bytes attribute = " count=\"";
        const Bytes tag = rest.substr(0, rest.find('>'));
        const size_t at = tag.find(attribute);
        return at == tag.npos ? 0 : numberAt(tag.substr(at + attribute.size()));
    };
    // A polylist's vcount gives the corners of each face.
    const auto beyondOneEach = [&](Bytes, qint64 offset) {
        std::int64_t sum = 0;
        int corners = 0;
        readUpTo(file, offset, '<', [&](char letter) {
            if (letter >= '0' && letter <= '9') {
                corners = std::min(corners * 10 + letter - '0', int(limits::triangles));
            } else {
                sum += std::max(std::exchange(corners, 0) - 3, 0);
            }
        });
        return sum;
    };
    return sumAfter(file, "<triangles", faces) + sumAfter(file, "<polylist", faces) +
           sumAfter(file, "<vcount>", beyondOneEach);
}

double inGltf(const QByteArray& text)
{
    constexpr int triangleList = 4;
    const QJsonDocument json = QJsonDocument::fromJson(text);
    const QJsonValue accessors = json["accessors"];
    double sum = 0;
    for (const QJsonValue mesh : json["meshes"].toArray()) {
        for (const QJsonValue part : mesh["primitives"].toArray()) {
            const int corners = part["indices"].toInt(part["attributes"]["POSITION"].toInt(-1));
            if (part["mode"].toInt(triangleList) >= triangleList) {
                sum += accessors[corners]["count"].toDouble() / 3;
            }
        }
    }
    return sum;
}

} // namespace

bool hasTooManyTriangles(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return false;
    }
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "glb" || suffix == "gltf") {
        const QByteArray header = file.read(suffix == "glb" ? 20 : 0);
        const qint64 size =
            header.size() == 20 ? qFromLittleEndian<quint32>(header.data() + 12) : file.size();
        return size <= limits::jsonBytes && inGltf(file.read(size)) > limits::triangles;
    }
    return (suffix == "obj"   ? inObj(file)
            : suffix == "fbx" ? inFbx(file)
            : suffix == "dae" ? inCollada(file)
                              : 0) > limits::triangles;
}

} // namespace mw
