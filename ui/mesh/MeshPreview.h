#pragma once

#include <QImage>

namespace mw {

class Surface;

/// The mesh from the front, beside the outlines of its UV islands: two squares of `side` pixels.
/// It needs no OpenGL, and is safe on any thread.
QImage drawMeshPreview(const Surface& surface, int side);

} // namespace mw
