#pragma once

namespace mw::gl {

/// An OpenGL 4.5 context that needs no display, current on the thread that made it for as long as
/// it lives. It takes a GPU if there is one, and else Mesa's software renderer.
class WindowlessContext {
public:
    /// Throws Error.
    WindowlessContext();
    ~WindowlessContext();
    WindowlessContext(const WindowlessContext&) = delete;
    WindowlessContext& operator=(const WindowlessContext&) = delete;

private:
    void* m_display = nullptr;
    void* m_context = nullptr;
};

} // namespace mw::gl
