#pragma once

#include "core/base/Error.h"
#include "core/document/BakedMask.h"
#include "render/View.h"

#include <functional>

namespace mw {

struct RenderStats {
    std::int64_t triangles = 0; ///< After tessellation and the dropping of unseen patches.
    bool loading = false;       ///< Pictures or arrays are still on their way.
    bool reduced = false;       ///< Drawn at a lower resolution, because of View::interacting.
    bool software = false;      ///< There is no GPU.
    double milliseconds = 0;    ///< Until the device had finished. OffscreenRenderer alone sets it.
    WrongTexels wrongTexels;    ///< Over all sets, under ViewSettings::fault.
    std::vector<Error> problems; ///< Pictures that could not be read, and were left out.
};

/// Draws characters into the current OpenGL 4.5 context. It compares each frame's inputs with the
/// last, uploads only tiles that differ, and shades only the part of the view that they touch.
class Renderer {
public:
    /// With `onLoaded`, files are read in the background, and it is called from that thread when
    /// there is more to draw. Without it, draw() waits for them.
    explicit Renderer(std::function<void()> onLoaded = {});
    /// The context must be current, unless release() was the last call.
    ~Renderer();

    /// Fills `framebuffer`, which is not multisampled, with premultiplied sRGB. It needs no depth.
    /// Leaves it bound, with depth, blending, culling and the scissor off, as QPainter expects.
    /// Throws Error if the context is too old or a shader is refused.
    RenderStats draw(const Snapshot& snapshot, const std::vector<BakedMask>& masks,
                     const View& view, unsigned framebuffer);

    /// Call with the context current, before it is destroyed. The next draw() starts afresh.
    void release();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace mw
