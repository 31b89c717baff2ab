#pragma once

#include "core/mask/Tile.h"

#include <QString>

namespace mw {

struct Layer {
    QString name;
    Paint paint;
    float opacity = 1;
    bool visible = true;
    bool locked = false;

    bool operator==(const Layer&) const = default;
};

} // namespace mw
