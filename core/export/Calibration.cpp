#include "core/export/Calibration.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/document/SetEdits.h"
#include "core/export/images/Drawing.h"
#include "core/image/ImageFile.h"
#include "core/mesh/Primitives.h"

#include <QTemporaryDir>

namespace mw {
namespace {

constexpr int cellsAcross = 4;
constexpr int cellCount = cellsAcross * cellsAcross;
constexpr int side = 128; ///< Of a slice, in texels.

/// The same on every run, so that a second calibration replaces the first.
QUuid idOf(const QString& name)
{
    return QUuid::createUuidV5({}, "maskwright calibration " + name);
}

/// Green up.
glm::vec3 domeNormal(int x, int y)
{
    const glm::vec2 offset = glm::vec2(x - 42, 86 - y) / 32.0f;
    const glm::vec2 tilt = glm::length(offset) < 1 ? offset * 0.85f : glm::vec2(0);
    return {tilt, std::sqrt(1 - glm::dot(tilt, tilt))};
}

Rgba8Image normalTile()
{
    Rgba8Image tile(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            tile.at(x, y) = Rgba8(domeNormal(x, y) * 127.5f + 128.0f, 255);
        }
    }
    return tile;
}

Rgba8Image colorTile(int slice)
{
    const bool isBlue = (slice + slice / cellsAcross) % 2 == 0;
    const Rgba8 ink(25, 25, 30, 255);
    Rgba8Image tile(side, side, isBlue ? Rgba8(140, 175, 220, 255) : Rgba8(220, 200, 160, 255));
    drawText(tile, {12, 12}, QString::number(slice), 4, ink);
    fillRectangle(tile, {98, 40}, {8, 76}, ink);
    for (int row = 0; row < 28; ++row) {
        fillRectangle(tile, {101 - row / 2, 14 + row}, {2 + row / 2 * 2, 1}, ink);
    }
    return tile;
}

Rgba8Image referencePicture()
{
    constexpr int size = side * cellsAcross;
    const glm::vec3 light = glm::normalize(glm::vec3(0, 1, 1));
    Rgba8Image picture(size, size + 84, {35, 37, 41, 255});
    for (int slice = 0; slice < cellCount; ++slice) {
        const Rgba8Image tile = colorTile(slice);
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const float lit = 0.3f + 0.8f * std::max(glm::dot(domeNormal(x, y), light), 0.0f);
                picture.at(slice % cellsAcross * side + x, slice / cellsAcross * side + y) =
                    Rgba8(glm::vec3(tile.at(x, y)) * lit, 255);
            }
        }
    }
    int top = size + 9;
    for (const char* line :
         {"Numbers run from 0 to 15, in reading order.", "Every arrow points up.",
          "Lit from above, domes are bright on top."}) {
        drawText(picture, {12, top}, line, 2, {235, 235, 235, 255});
        top += 24;
    }
    return picture;
}

Library calibrationLibrary(const QDir& maps)
{
    Library library{.id = idOf("library"), .sliceSize = side};
    writeFile(maps.filePath("normal.png"), encodePng(normalTile()));
    for (int slice = 0; slice < cellCount; ++slice) {
        const QString name = QString::number(slice);
        Material material{.id = idOf(name),
                          .name = name,
                          .normalMap = maps.filePath("normal.png"),
                          .colorMap = maps.filePath(name + ".png")};
        material.options.scaleX = material.options.scaleY = cellsAcross;
        material.options.mode = ColorMode::Overlap;
        writeFile(material.colorMap, encodePng(colorTile(slice)));
        library.materials.push_back(material);
    }
    return library;
}

Character calibrationCharacter(const Library& library)
{
    Mesh plane = makePlane();
    plane.materials.front().name = "Calibration";
    Character character =
        makeCharacter(std::make_shared<Surface>(std::make_shared<Mesh>(std::move(plane))), library,
                      cellsAcross * tileSide);
    character.id = idOf("character");
    std::vector<Paint::Change> cells;
    for (const Material& material : library.materials) {
        cells.push_back({int(cells.size()), solidTile(material.id)});
    }
    character.sets.front().layers.front().paint.assign(std::move(cells));
    return character;
}

} // namespace

ExportResult exportCalibration(const ExportSettings& settings, const Progress& progress)
{
    const QTemporaryDir maps;
    if (!maps.isValid()) {
        throw Error(QDir::tempPath(), Text::tr("A temporary folder cannot be made."),
                    Text::tr("Check the disk's free space."));
    }
    Snapshot snapshot{.library = std::make_shared<Library>(calibrationLibrary(maps.path()))};
    snapshot.character = calibrationCharacter(*snapshot.library);
    // Neither file exists: their paths only name the export.
    snapshot.character.libraryPath = QDir(settings.folder).filePath("Calibration.mwlib");
    const ExportSource source{.path = QDir(settings.folder).filePath("Calibration.mwchar"),
                              .snapshot = snapshot,
                              .referencePicture = encodePng(referencePicture())};
    ExportResult result = exportCharacters({source}, settings, progress);
    result.notes.push_back(
        Text::tr("Put the Calibration material on a quad or plane, light it from "
                 "the side that the arrows point to, and compare it with "
                 "Characters/Calibration/Reference.png."));
    return result;
}

} // namespace mw
