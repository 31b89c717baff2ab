#include "core/review/checks/Inspection.h"

#include "core/base/FileHash.h"
#include "core/review/FileFacts.h"

#include <QFileInfo>

namespace mw {
namespace {

std::optional<Green> greenOf(const Material& material)
{
    const std::optional<MapFacts> facts = factsOf(material.normalMap);
    // The height map is the better witness, but is only called where there is doubt.
    if (!facts || !facts->isNormalMap || facts->green == material.green ||
        !factsOf(material.heightMap)) {
        return facts ? facts->green : std::nullopt;
    }
    static FileFacts<std::optional<Green>> greens;
    const auto bySlope = [&] {
        const Picture height = readPicture(material.heightMap);
        return greenFromContent(readPicture(material.normalMap), &height);
    };
    return greens.get(material.normalMap, bySlope,
                      material.heightMap + fileStamp(material.heightMap));
}

} // namespace

void findFalseNormalMaps(Inspection& inspection)
{
    for (const Material& material : inspection.library().materials) {
        const std::optional<MapFacts> facts = factsOf(material.normalMap);
        if (!facts || facts->isNormalMap) {
            continue;
        }
        const QString message = facts->leansFalsely
                                    ? Text::tr("%1: %2 leans to one side, as a damaged normal map "
                                               "does, and is levelled for use. Get a fresh copy.")
                                    : Text::tr("%1: %2 is not a normal map. Choose the material's "
                                               "tangent-space normal map instead.");
        inspection.report(
            {.subject = material.id.toString(QUuid::WithoutBraces),
             .message = message.arg(material.name, QFileInfo(material.normalMap).fileName())});
    }
}

void findWrongGreen(Inspection& inspection)
{
    for (const Material& material : inspection.library().materials) {
        const Green green = greenOf(material).value_or(material.green);
        if (green == material.green) {
            continue;
        }
        const QString actual =
            green == Green::Up ? Text::tr("green up (OpenGL)") : Text::tr("green down (DirectX)");
        inspection.report(
            {.subject = material.id.toString(QUuid::WithoutBraces),
             .message = Text::tr("%1: %2 is %3 but is read the other way, so its bumps are lit "
                                 "from the wrong side. Change the material's green.")
                            .arg(material.name, QFileInfo(material.normalMap).fileName(), actual),
             .fix =
                 materialRepair(Text::tr("Read %1 as %2").arg(material.name, actual), material.id,
                                [green](Material& target) { target.green = green; })});
    }
}

} // namespace mw
