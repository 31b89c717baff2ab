#pragma once

#include <QApplication>
#include <QElapsedTimer>

namespace mw::bench {

/// An application that times how long its interface thread is kept from its event loop.
class StallWatch : public QApplication {
public:
    struct Record {
        double stall = 0;   ///< The longest, in milliseconds, drawing aside.
        double drawing = 0; ///< The longest repaint of the window, shader compiling included.
        int paints = 0;
    };

    StallWatch(int& argc, char** argv);

    /// What happened since the last call.
    Record take();

    bool notify(QObject* receiver, QEvent* event) override;

private:
    void settleAccount();
    void endStall();

    QElapsedTimer m_clock;
    double m_settled = 0; ///< When time was last put down to something.
    double m_stall = 0;
    double m_drawing = 0;
    int m_depth = 0;        ///< Events being delivered.
    int m_drawingDepth = 0; ///< Those of them that draw.
    int m_waitingDepth = 0; ///< Those of them that wait in a dialog's own event loop.
    Record m_record;
};

} // namespace mw::bench
