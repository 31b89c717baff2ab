#include "ui/library/GreyRamp.h"

#include "core/library/SliceCode.h"
#include "ui/shell/EditorState.h"
#include "ui/widgets/Theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace mw {
namespace {

constexpr int greyHeight = 18;
constexpr int swatchHeight = 5;

} // namespace

GreyRamp::GreyRamp(EditorState& state) : m_state(state)
{
    setAccessibleName(tr("Grey values"));
    setFixedHeight(greyHeight + swatchHeight + 1);
    connect(&state, &EditorState::settled, this, qOverload<>(&QWidget::update));
    connect(&state, &EditorState::materialChanged, this, qOverload<>(&QWidget::update));
}

int GreyRamp::sliceAt(int x) const
{
    const int count = m_state.document()->library().sliceCount();
    return std::clamp(x * count / width(), 0, count - 1);
}

bool GreyRamp::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !m_state.document()) {
        return QWidget::event(event);
    }
    const auto& help = static_cast<const QHelpEvent&>(*event);
    const Library& library = m_state.document()->library();
    const int slice = sliceAt(help.x());
    const QString name =
        slice < std::ssize(library.materials) ? library.materials[size_t(slice)].name : tr("Spare");
    QToolTip::showText(help.globalPos(),
                       plainToolTip(tr("Slice %1, grey %2: %3")
                                        .arg(slice)
                                        .arg(sliceGrey(slice, library.sliceCount()))
                                        .arg(name)),
                       this);
    return true;
}

void GreyRamp::paintEvent(QPaintEvent*)
{
    if (!m_state.document()) {
        return;
    }
    const Library& library = m_state.document()->library();
    const int count = library.sliceCount();
    const auto bucket = [&](int slice) {
        return QRect(QPoint(slice * width() / count, 0),
                     QPoint((slice + 1) * width() / count - 1, greyHeight - 1));
    };
    QPainter painter(this);
    const bool numbersFit = fontMetrics().horizontalAdvance("2555") <= width() / count;
    for (int slice = 0; slice < count; ++slice) {
        const int grey = sliceGrey(slice, count);
        const QRect strip(bucket(slice).left(), greyHeight + 1, bucket(slice).width(),
                          swatchHeight);
        painter.fillRect(bucket(slice), QColor(grey, grey, grey));
        if (slice < std::ssize(library.materials)) {
            const glm::u8vec3 swatch = library.materials[size_t(slice)].swatch;
            painter.fillRect(strip, QColor(swatch.r, swatch.g, swatch.b));
        } else {
            painter.fillRect(strip, QBrush(theme::line, Qt::Dense4Pattern));
        }
        if (numbersFit) {
            painter.setPen(grey < 128 ? theme::text : theme::canvas);
            painter.drawText(bucket(slice), Qt::AlignCenter, QString::number(grey));
        }
    }
    if (const int chosen = library.sliceOf(m_state.material()); chosen >= 0) {
        painter.setPen(QPen(theme::accent, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(bucket(chosen).adjusted(1, 1, -1, -1));
    }
}

void GreyRamp::mousePressEvent(QMouseEvent* event)
{
    if (const Document* document = m_state.document()) {
        const auto slice = size_t(sliceAt(event->pos().x()));
        if (slice < document->library().materials.size()) {
            m_state.setMaterial(document->library().materials[slice].id);
        }
    }
}

} // namespace mw
