#pragma once

#include "render/Camera.h"
#include "render/Overlays.h"
#include "render/ViewSettings.h"

namespace mw {

/// What to draw, other than the character.
struct View {
    Camera camera;
    ViewSettings settings;
    Overlays overlays;
    float pixelRatio = 1; ///< Device pixels to one pixel of the camera's viewport.
    /// Set while the user drags. A software OpenGL then shades fewer pixels: draw again afterwards.
    bool interacting = false;

    glm::ivec2 deviceSize() const
    {
        return glm::max(glm::round(camera.viewport * pixelRatio), 1.0f);
    }
};

} // namespace mw
