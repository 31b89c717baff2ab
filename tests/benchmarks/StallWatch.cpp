#include "tests/benchmarks/StallWatch.h"

#include <QAbstractEventDispatcher>
#include <QThread>

namespace mw::bench {

StallWatch::StallWatch(int& argc, char** argv) : QApplication(argc, argv)
{
    m_clock.start();
    connect(eventDispatcher(), &QAbstractEventDispatcher::aboutToBlock, this, [this] {
        endStall();
        m_waitingDepth = m_depth;
    });
    connect(eventDispatcher(), &QAbstractEventDispatcher::awake, this, [this] {
        endStall();
        m_waitingDepth = 0;
    });
}

StallWatch::Record StallWatch::take()
{
    endStall();
    return std::exchange(m_record, {});
}

bool StallWatch::notify(QObject* receiver, QEvent* event)
{
    if (QThread::currentThread() != thread()) {
        return QApplication::notify(receiver, event);
    }
    const QEvent::Type type = event->type();
    const int draws =
        type == QEvent::UpdateRequest || type == QEvent::Paint || type == QEvent::Expose ||
        ((type == QEvent::Resize || type == QEvent::Show) && receiver->inherits("QOpenGLWidget"));
    m_record.paints += type == QEvent::Paint;
    settleAccount();
    ++m_depth;
    m_drawingDepth += draws;
    const bool result = QApplication::notify(receiver, event);
    settleAccount();
    --m_depth;
    m_drawingDepth -= draws;
    return result;
}

void StallWatch::settleAccount()
{
    const double now = double(m_clock.nsecsElapsed()) / 1e6;
    const double spent = now - std::exchange(m_settled, now);
    if (m_depth > m_waitingDepth) {
        (m_drawingDepth > 0 ? m_drawing : m_stall) += spent;
    }
}

void StallWatch::endStall()
{
    settleAccount();
    m_record.stall = std::max(m_record.stall, std::exchange(m_stall, 0));
    m_record.drawing = std::max(m_record.drawing, std::exchange(m_drawing, 0));
}

} // namespace mw::bench
