#include "core/library/MapNames.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <optional>

namespace mw {
namespace {

QRegularExpression wholeWord(const QString& alternatives)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(alternatives),
                              QRegularExpression::CaseInsensitiveOption);
}

/// A lone letter is a role only at the end of a name, as in "T_Denim_N".
std::optional<MapRole> roleOf(const QString& word, bool isLast)
{
    static const std::pair<QRegularExpression, MapRole> roles[] = {
        {wholeWord(R"((n|nor|norm|nrm|nml|normals?)(map)?(o?gl|dx)?\d*)"), MapRole::Normal},
        {wholeWord(R"((h|height|disp|displace|displacement|bump)(map)?\d*)"), MapRole::Height},
        {wholeWord(R"((c|d|bc|col|(base)?colou?r|albedo|alb|diff|diffuse)(map)?\d*)"),
         MapRole::Color},
        {wholeWord("r|m|rough|roughness|gloss|glossiness|smoothness|spec|specular|refl|metal|"
                   "metallic|metalness|ao|(ambient)?occlusion|arm|orm|cavity|curvature|opacity|"
                   "alpha|mask|id|emission|emissive|preview|thumb|thumbnail"),
         MapRole::Other}};
    for (const auto& [pattern, role] : roles) {
        if ((isLast || word.size() > 1) && pattern.match(word).hasMatch()) {
            return role;
        }
    }
    return std::nullopt;
}

} // namespace

QStringList wordsOfFileName(const QString& path)
{
    static const QRegularExpression gap(R"([^\p{L}\p{M}\p{N}]+|(?<=\p{Ll})(?=\p{Lu}))");
    return QFileInfo(path).completeBaseName().split(gap, Qt::SkipEmptyParts);
}

MapName parseMapName(const QString& path)
{
    static const QRegularExpression sizeOrFormat =
        wholeWord(R"(\d+k|512|1024|2048|4096|8192|\d+bit|jpg|png|tif|exr)");
    QStringList words = wordsOfFileName(path);
    words.removeIf([](const QString& word) { return sizeOrFormat.match(word).hasMatch(); });

    // The last role wins, since "rough" and "metal" also start the names of materials.
    for (qsizetype at = words.size() - 1; at >= 0; --at) {
        if (const auto role = roleOf(words[at], at == words.size() - 1)) {
            words.resize(at);
            if (!words.isEmpty() && words.back().compare("base", Qt::CaseInsensitive) == 0) {
                words.pop_back();
            }
            if (words.size() > 1 && words.front() == "T") { // Unreal's prefix for a texture.
                words.pop_front();
            }
            return {*role, words.join(' ')};
        }
    }
    return {MapRole::Other, words.join(' ')};
}

} // namespace mw
