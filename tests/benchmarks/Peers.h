#pragma once

#include "tests/benchmarks/Zigzag.h"

class QProcess;

namespace mw::bench {

/// Milliseconds for libmypaint to dab a UV zigzag on a fresh surface.
double myPaintMilliseconds(const Zigzag& zigzag);

/// Blender's figure for a stroke workload, "write-png", "launch" or "memory" (MB). The first call
/// runs it. Unset without Blender, or without the reference scripts in ../shared/peers.
std::optional<double> blenderFigure(const QString& name);

/// The most memory that a running process has held, in MB; 0 once it has ended.
double peakMegabytes(qint64 processId);

/// Waits for a started process to end, and returns the same.
double peakMegabytesUntilExit(QProcess& process);

/// Milliseconds from starting the process to its printing `word`. The process is then killed.
double millisecondsUntilPrinted(QProcess& process, const QByteArray& word);

} // namespace mw::bench
