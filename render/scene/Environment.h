#pragma once

#include "core/image/Image.h"

#include <QString>

namespace mw {

/// Light from all around, as latitude-longitude mips of linear colour. Each level is blurred for a
/// rougher surface than the one before; the last is what a matte surface gathers.
using Environment = std::vector<Image<glm::vec3>>;

/// Scaled to a standard mean brightness. Throws Error.
Environment loadEnvironment(const QString& path);

} // namespace mw
