#pragma once

#include "render/Renderer.h"

namespace mw {

struct RenderedImage {
    Rgba8Image image; ///< sRGB with a straight alpha, as QImage::Format_RGBA8888.
    RenderStats stats;
};

/// Makes pictures with no window and no display. Its context lives on a thread of its own, so any
/// thread may call; each call waits for its picture. Keep one for many pictures: shaders and
/// arrays carry over. Every call throws Error where there is no OpenGL 4.5.
class OffscreenRenderer {
public:
    OffscreenRenderer();
    ~OffscreenRenderer();

    RenderedImage render(const Snapshot& snapshot, const std::vector<BakedMask>& masks,
                         const View& view);

    /// A lit sphere of one material in its swatch colour, on a transparent square.
    Rgba8Image materialBall(const std::shared_ptr<const Library>& library,
                            const MaterialId& material, int size);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// The whole character with its displacement, lit and orthographic, on a transparent background.
View framedView(const Snapshot& snapshot, AxisView axis, glm::ivec2 size);

} // namespace mw
