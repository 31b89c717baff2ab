// The one place in the renderer that depends on the operating system.
#include "render/gl/WindowlessContext.h"

#include "core/base/Error.h"

#ifdef Q_OS_WIN
#include <epoxy/wgl.h>
#else
#include <epoxy/egl.h>
#endif

#include <array>
#include <span>
#include <vector>

namespace mw::gl {
namespace {

Error noContext()
{
    return {{},
            Text::tr("No OpenGL 4.5 device was found to render with."),
            Text::tr("Install the graphics driver, or Mesa for software rendering.")};
}

} // namespace

#ifdef Q_OS_WIN

// WGL needs a window, but it is never shown. A plain context has the driver's newest version.
WindowlessContext::WindowlessContext()
{
    const HWND window =
        CreateWindowW(L"STATIC", L"", WS_POPUP, 0, 0, 1, 1, nullptr, nullptr, nullptr, nullptr);
    const HDC device = GetDC(window);
    const PIXELFORMATDESCRIPTOR format{sizeof(format), 1, PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL,
                                       PFD_TYPE_RGBA, 32};
    SetPixelFormat(device, ChoosePixelFormat(device, &format), &format);
    const HGLRC context = wglCreateContext(device);
    if (!context || !wglMakeCurrent(device, context)) {
        DestroyWindow(window);
        throw noContext();
    }
    m_display = window;
    m_context = context;
}

WindowlessContext::~WindowlessContext()
{
    wglMakeCurrent(nullptr, nullptr);
    wglDeleteContext(HGLRC(m_context));
    DestroyWindow(HWND(m_display));
}

#else

namespace {

/// Every EGL device, in the loader's order, which has GPUs first; then Mesa's surfaceless platform.
std::vector<std::pair<EGLenum, void*>> platforms()
{
    std::vector<std::pair<EGLenum, void*>> found;
    if (!epoxy_has_egl()) {
        return found;
    }
    const auto offers = [](const char* name) {
        return epoxy_has_egl_extension(EGL_NO_DISPLAY, name);
    };
    if (offers("EGL_EXT_platform_device")) {
        std::array<EGLDeviceEXT, 16> devices{};
        EGLint count = 0;
        eglQueryDevicesEXT(EGLint(devices.size()), devices.data(), &count);
        for (EGLDeviceEXT device : std::span(devices).first(size_t(count))) {
            found.emplace_back(EGL_PLATFORM_DEVICE_EXT, device);
        }
    }
    if (offers("EGL_MESA_platform_surfaceless")) {
        found.emplace_back(EGL_PLATFORM_SURFACELESS_MESA, nullptr);
    }
    return found;
}

EGLContext makeCurrentContext(EGLDisplay display)
{
    const std::array<EGLint, 5> wanted{EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE,
                                       EGL_OPENGL_BIT, EGL_NONE};
    const std::array<EGLint, 7> version{EGL_CONTEXT_MAJOR_VERSION,
                                        4,
                                        EGL_CONTEXT_MINOR_VERSION,
                                        5,
                                        EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                        EGL_NONE};
    EGLConfig config = nullptr;
    EGLint count = 0;
    if (!eglInitialize(display, nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_API) ||
        !eglChooseConfig(display, wanted.data(), &config, 1, &count) || count == 0) {
        return nullptr;
    }
    EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, version.data());
    if (context && !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
        eglDestroyContext(display, context);
        return nullptr;
    }
    return context;
}

} // namespace

WindowlessContext::WindowlessContext()
{
    for (const auto& [platform, device] : platforms()) {
        m_display = eglGetPlatformDisplayEXT(platform, device, nullptr);
        m_context = makeCurrentContext(m_display);
        if (m_context) {
            return;
        }
    }
    throw noContext();
}

// The display is shared by the whole process, so it is never terminated.
WindowlessContext::~WindowlessContext()
{
    eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(m_display, m_context);
    eglReleaseThread();
}

#endif

} // namespace mw::gl
