#include "ui/review/CastPictures.h"

#include "core/base/Files.h"
#include "core/review/Approval.h"

#include <QColor>
#include <QCoreApplication>
#include <QImage>
#include <QStandardPaths>

namespace mw {
namespace {

/// Metres. The same on everyone, so that a weave of another size stands out.
constexpr float closeUpRadius = 0.08f;

QString lookOf(const Snapshot& snapshot, const Shot& shot)
{
    const Fingerprint print = fingerprintOf(snapshot);
    QStringList parts{QCoreApplication::applicationVersion(), QString::number(shot.size.x),
                      print.paint, print.mesh, print.settings};
    for (const auto& [material, hash] : print.materials) {
        const glm::u8vec3 swatch = snapshot.library->find(material)->swatch;
        parts << hash << QColor(swatch.r, swatch.g, swatch.b).name();
    }
    for (const auto& [name, hash] : print.aspects) {
        parts << hash;
    }
    return contentHash(parts.join(',').toUtf8());
}

} // namespace

float heightToFit(const CastMember& member)
{
    constexpr float margin = 1.06f;
    const glm::vec3 extent = member.bounds.max - member.bounds.min;
    const float forWidth = std::max(extent.x, extent.z) * lineUpSize.y / lineUpSize.x;
    return std::max({extent.y, forWidth, 0.01f}) * margin;
}

float commonHeight(const std::vector<CastMember>& members)
{
    std::vector<float> heights;
    for (const CastMember& member : members) {
        if (member.library) {
            heights.push_back(heightToFit(member));
        }
    }
    std::ranges::sort(heights);
    // One giant must not shrink everyone else to dots.
    return heights.empty()
               ? 1
               : *(std::ranges::upper_bound(heights, 1.6f * heights[heights.size() / 2]) - 1);
}

QImage thumbnailOf(const Snapshot& snapshot, const QString& path, const Shot& shot,
                   const Photographer& photographer)
{
    const QDir cache(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) +
                     "/thumbnails");
    const QString file = cache.filePath(QString(contentHash(path.toUtf8())) +
                                        (shot.swatches ? "-materials.png" : ".png"));
    const QString look = lookOf(snapshot, shot);
    QImage picture(file);
    if (picture.text("look") != look) {
        picture = toImage(photographer(snapshot, bakeMasks(snapshot), shot));
        picture.setText("look", look);
        // If it cannot be kept, it is drawn again next time.
        cache.mkpath(".");
        picture.save(file);
    }
    return picture;
}

QImage lineUpPictureOf(const Snapshot& snapshot, const LineUp& lineUp, Shot shot,
                       const Photographer& photographer)
{
    shot.solo = lineUp.solo;
    shot.turn = lineUp.turn;
    if (lineUp.closeUp) {
        shot.height.reset();
        shot.viewpoint = closeUpOf(snapshot, lineUp.solo, closeUpRadius);
        if (!shot.viewpoint) {
            return {};
        }
    }
    return toImage(photographer(snapshot, bakeMasks(snapshot), shot));
}

} // namespace mw
