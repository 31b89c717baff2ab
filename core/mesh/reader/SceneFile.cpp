#include "core/mesh/reader/SceneFile.h"

#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/mesh/Placement.h"
#include "core/mesh/reader/Budget.h"
#include "core/mesh/reader/Census.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <QtEndian>

#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <glm/gtc/type_ptr.hpp>

namespace mw {
namespace {

/// Respells a "v", "vt" or "vn" line. Assimp would stop at ".5", and read a UV of NaN as 0.
void appendVertex(QByteArray& text, std::string_view line)
{
    line = line.substr(0, std::min(line.find(" #"), line.find("\t#")));
    // "nan", "inf", or as Windows prints them, "1.#IND" and "1.#QNAN".
    if (line.find('n', 2) != line.npos || line.find('N', 2) != line.npos) {
        line = line.starts_with("vt")   ? "vt 1e30 1e30"
               : line.starts_with("vn") ? "vn 0 0 0"
                                        : "v 1e30 1e30 1e30";
    }
    for (size_t point = line.find('.'); point != line.npos; point = line.find('.', point + 1)) {
        if (line[point - 1] < '0') {
            text.append(line.data(), qsizetype(point)).append("0.");
            line.remove_prefix(point + 1);
            point = 0;
        }
    }
    text.append(line.data(), qsizetype(line.size()));
}

/// Assimp would skip indented lines without a word.
QByteArray tidiedObj(const QByteArray& text)
{
    QByteArray tidied;
    tidied.reserve(text.size() + 1);
    for (std::string_view rest(text.data(), size_t(text.size())); !rest.empty();) {
        std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
        if (line.starts_with('v')) {
            appendVertex(tidied, line);
        } else {
            tidied.append(line.data(), qsizetype(line.size()));
        }
        tidied.append('\n');
    }
    return tidied;
}

/// Assimp would refuse or misread numbers that start with spaces, so those move into the tag.
QByteArray tidiedCollada(QByteArray text)
{
    const std::string_view all(text.data(), size_t(text.size()));
    for (size_t open = all.find('<'); open != all.npos;) {
        const size_t close = all.find('>', open);
        const size_t value =
            close == all.npos ? close : all.find_first_not_of(" \t\r\n", close + 1);
        if (value != all.npos && QChar::isLetter(uchar(all[open + 1])) && all[close - 1] != '/') {
            std::swap(text[qsizetype(close)], text[qsizetype(value) - 1]);
        }
        open = all.find('<', value);
    }
    return text;
}

/// Names the usual fates of a binary mesh, of which Assimp's messages give no hint.
void refuseIfMangled(const QString& path, const QByteArray& bytes)
{
    if (bytes.startsWith("version https://git-lfs")) {
        throw Error(path, Text::tr("This is a Git LFS pointer, not the mesh itself."),
                    Text::tr("Run \"git lfs pull\"."));
    }
    if (bytes.startsWith("Kaydara FBX Binary   ")) { // The last of these spaces was a zero.
        throw damagedMesh(path, Text::tr("a program has saved this binary file as text"));
    }
    if (bytes.startsWith("glTF") && bytes.size() >= 12) {
        if (const qint64 lost = qFromLittleEndian<quint32>(bytes.data() + 8) - bytes.size();
            lost > 0) {
            throw damagedMesh(path, Text::tr("it is %1 bytes shorter than it says").arg(lost));
        }
    }
}

/// Gives Assimp files by Unicode paths with either slash, and charges them to the budget.
class FileSystem : public Assimp::IOSystem {
public:
    bool Exists(const char* file) const override { return QFileInfo(pathOf(file)).isFile(); }
    char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream* stream) override { delete stream; }

    Assimp::IOStream* Open(const char* file, const char*) override
    {
        if (!Exists(file)) {
            return nullptr;
        }
        const QByteArray& bytes = contents(pathOf(file));
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes.data()),
                                          size_t(bytes.size()));
    }

    const QByteArray& contents(const QString& path)
    {
        if (!m_files.contains(path)) {
            extendBudget(QFileInfo(path).size());
            QByteArray bytes = readFile(path);
            const QString suffix = QFileInfo(path).suffix().toLower();
            const bool isObj = suffix == "obj" || suffix == "mtl";
            if (const auto marked = QStringConverter::encodingForData(bytes);
                marked && (isObj || suffix == "gltf" || suffix == "dae")) {
                bytes = QString(QStringDecoder(*marked).decode(bytes)).toUtf8();
            }
            if (isObj) {
                bytes = tidiedObj(bytes);
            } else if (suffix == "dae") {
                bytes = tidiedCollada(std::move(bytes));
            }
            m_files[path] = bytes;
        }
        return m_files[path];
    }

private:
    static QString pathOf(const char* file) { return QString::fromUtf8(file).replace('\\', '/'); }

    std::map<QString, QByteArray> m_files;
};

} // namespace

SceneFile::SceneFile(const QString& path) : m_path(path)
{
    if (!m_importer.IsExtensionSupported(QFileInfo(path).suffix().toUtf8().constData())) {
        throw Error(path, Text::tr("This is not a kind of mesh that Maskwright reads."),
                    Text::tr("Export it as FBX, glTF, OBJ or COLLADA."));
    }
    if (hasTooManyTriangles(path)) {
        throw tooManyTriangles(path);
    }
    auto* files = new FileSystem;
    m_importer.SetIOHandler(files);               // Takes ownership.
    refuseIfMangled(path, files->contents(path)); // Here, so errors do not pass through Assimp.
    m_importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    m_importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    m_importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
#ifdef AI_CONFIG_IMPORT_FBX_IGNORE_UP_DIRECTION
    m_importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_IGNORE_UP_DIRECTION, true);
#endif
    m_scene = m_importer.ReadFile(path.toUtf8().constData(), 0);
    if (!m_scene || !m_scene->mRootNode) {
        const QString detail = QString::fromUtf8(m_importer.GetErrorString());
        if (detail.contains("bad_alloc")) {
            throw std::bad_alloc();
        }
        throw damagedMesh(path, detail);
    }

    m_rootTransform = toGlm(m_scene->mRootNode->mTransformation);
    if (isGltf()) {
        m_placement = {1.0f, UpAxis::Y};
    } else if (hasSuffix("fbx")) {
        readFbxPlacement();
    } else if (hasSuffix("dae") || hasSuffix("zae")) {
        readColladaPlacement();
    }
}

bool SceneFile::hasSuffix(const char* suffix) const
{
    return QFileInfo(m_path).suffix().compare(suffix, Qt::CaseInsensitive) == 0;
}

void SceneFile::readFbxPlacement()
{
    const auto setting = [&](const std::string& key, auto value) {
        if (m_scene->mMetaData) {
            m_scene->mMetaData->Get(key, value);
        }
        return value;
    };
    // Assimp's releases differ on whether this is a float or a double.
    const auto centimetres =
        float(setting("UnitScaleFactor", double(setting("UnitScaleFactor", 1.0f))));
    // The front axis is not heeded: exporters state one that they have not turned the model to.
    const bool isZUp = setting("UpAxis", std::int32_t(1)) == 2;
    m_placement = {centimetres > 0 ? centimetres / 100 : 0.01f, isZUp ? UpAxis::Z : UpAxis::Y};
}

void SceneFile::readColladaPlacement()
{
    // Assimp has put the file's unit and axis into the root node; take them out again.
    const float unit = glm::length(glm::vec3(m_rootTransform[0]));
    if (unit > 0) {
        m_placement = {unit, m_rootTransform[2].y > unit / 2 ? UpAxis::Z : UpAxis::Y};
        m_rootTransform =
            glm::mat4(glm::transpose(uprightRotation(*m_placement.up)) / unit) * m_rootTransform;
    }
}

glm::mat4 toGlm(const aiMatrix4x4& matrix)
{
    std::array<float, 16> rows;
    static_assert(sizeof rows == sizeof matrix);
    std::memcpy(rows.data(), &matrix, sizeof rows);
    return glm::transpose(glm::make_mat4(rows.data()));
}

Error damagedMesh(const QString& path, const QString& detail)
{
    static const QRegularExpression unprintable(R"([\p{C}\s]+)");
    const QString oneLine = detail.left(200).replace(unprintable, " ").trimmed();
    return {path, Text::tr("The mesh is damaged or incomplete (%1).").arg(oneLine),
            Text::tr("Export it again, and keep any files that belong to it beside it.")};
}

Error tooManyTriangles(const QString& path)
{
    return {path,
            Text::tr("The mesh is over the limit of %1 million triangles.")
                .arg(limits::triangles / 1'000'000),
            Text::tr("Export the game mesh, not the sculpt.")};
}

} // namespace mw
