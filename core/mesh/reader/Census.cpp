#include "core/mesh/reader/Census.h"

#include "core/base/Limits.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

#include <charconv>

namespace mw {
namespace {

using Bytes = std::string_view;

/// The sum of what `count` makes of the bytes after each `marker`, until that passes the limit.
/// Holds a megabyte of the file at a time.
template <class Count>
std::int64_t sumAfter(QFile& file, Bytes marker, const Count& count)
{
    constexpr qint64 chunk = 1 << 20;
    constexpr qint64 overlap = 256;
    std::vector<char> buffer(chunk + overlap);
    std::int64_t sum = 0;
    for (qint64 start = 0; sum <= limits::triangles && start < file.size() && file.seek(start);
         start += chunk) {
        const Bytes bytes(buffer.data(),
                          size_t(std::max(file.read(buffer.data(), std::ssize(buffer)), 0LL)));
        for (size_t at = bytes.find(marker); at < size_t(chunk); at = bytes.find(marker, at + 1)) {
            sum += count(bytes.substr(at + marker.size(), overlap / 2));
        }
    }
    return sum;
}

std::int64_t inObj(QFile& file)
{
    return sumAfter(file, "\nf ", [](Bytes rest) {
        const Bytes line = rest.substr(0, rest.find_first_of("\n#"));
        int corners = 0;
        for (size_t at = 0; at < line.size(); ++at) {
            corners += int((at == 0 || line[at - 1] == ' ') && line[at] >= '-');
        }
        return std::max(corners - 2, 0);
    });
}

/// Binary files only. The corners are compressed, so every polygon is taken for a triangle.
std::int64_t inFbx(QFile& file)
{
    constexpr char signature[] = "Kaydara FBX Binary  ";
    if (file.read(sizeof signature) != QByteArray(signature, sizeof signature)) {
        return 0;
    }
    return sumAfter(file, "\x12PolygonVertexIndexi", [](Bytes rest) {
        return rest.size() < 4 ? 0 : qFromLittleEndian<quint32>(rest.data()) / 3;
    });
}

std::int64_t inCollada(QFile& file)
{
    const auto faces = [](Bytes rest) {
        constexpr Bytes attribute = " count=\"";
        const Bytes tag = rest.substr(0, rest.find('>'));
        std::uint32_t count = 0;
        if (const size_t at = tag.find(attribute); at != tag.npos) {
            std::from_chars(tag.data() + at + attribute.size(), tag.data() + tag.size(), count);
        }
        return count;
    };
    return sumAfter(file, "<triangles", faces) + sumAfter(file, "<polylist", faces);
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
