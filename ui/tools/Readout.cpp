#include "ui/tools/Readout.h"

#include "core/base/Error.h"
#include "core/document/Document.h"
#include "core/library/SliceCode.h"

namespace mw {
namespace {

constexpr int widthInLetters = 72;

QString describe(Document& document, const Hit& hit)
{
    if (hit.set < 0 || !document.character().sets[size_t(hit.set)].isActive()) {
        return Text::tr("Ignored");
    }
    const MaterialId material = materialUnder(document, hit);
    if (material.isNull()) {
        return Text::tr("Unassigned");
    }
    const QString name = document.snapshot().materialName(material);
    const int slice = document.library().sliceOf(material);
    if (slice < 0) {
        return Text::tr("%1, not in the library").arg(name);
    }
    return Text::tr("%1, slice %2, grey %3")
        .arg(name, QString::number(slice),
             QString::number(sliceGrey(slice, document.library().sliceCount())));
}

} // namespace

MaterialId materialUnder(Document& document, const Hit& hit)
{
    if (hit.set < 0) {
        return {};
    }
    const Paint& composite = document.masks()[size_t(hit.set)].composite();
    return materialAt(composite, composite.tiling().texelAt(hit.uv));
}

Readout::Readout()
{
    setObjectName("readout");
    setTextFormat(Qt::PlainText);
}

void Readout::showHit(Document& document, const Hit& hit, int sharedWith)
{
    QStringList parts{describe(document, hit),
                      Text::tr("uv %1, %2").arg(hit.uv.x, 0, 'f', 3).arg(hit.uv.y, 0, 'f', 3)};
    if (hit.set >= 0 && document.character().sets.size() > 1) {
        parts.push_back(document.character().sets[size_t(hit.set)].name);
    }
    if (sharedWith > 0) {
        parts.push_back(Text::tr("stacked UVs: %1 places").arg(sharedWith + 1));
    }
    setText(parts.join("   ·   "));
}

// Neither depends on the text, which would lay the status bar out again at every move.
QSize Readout::sizeHint() const
{
    return {fontMetrics().averageCharWidth() * widthInLetters, fontMetrics().height()};
}

QSize Readout::minimumSizeHint() const
{
    return {sizeHint().width() / 4, sizeHint().height()};
}

} // namespace mw
