#pragma once

#include "core/image/Image.h"

#include <QString>

namespace mw {

// Export runs where Qt has no fonts, and must give the same bytes on every machine, so its few
// labels use a built-in pixel font. Letters that ASCII lacks, accents aside, become '?'.

void fillRectangle(Rgba8Image& image, glm::ivec2 corner, glm::ivec2 size, Rgba8 color);

/// Capitals are 7 x `scale` texels tall, and a line is 12 x `scale`.
void drawText(Rgba8Image& image, glm::ivec2 corner, const QString& text, int scale, Rgba8 color);

} // namespace mw
