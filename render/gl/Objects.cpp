#include "render/gl/Objects.h"

#include "core/base/Error.h"

#include <bit>

namespace mw::gl {
namespace {

template <class Allocate>
Texture allocated(GLenum target, glm::ivec2 size, const Allocate& allocate)
{
    GLuint name = 0;
    glCreateTextures(target, 1, &name);
    Texture texture(name);
    allocate(name);
    GLint width = 0;
    glGetTextureLevelParameteriv(name, 0, GL_TEXTURE_WIDTH, &width);
    if (width != size.x) {
        throw Error(
            {},
            Text::tr("The graphics device has no room for %1 x %2 texels.").arg(size.x).arg(size.y),
            Text::tr("Use a smaller mask, map or picture size."));
    }
    return texture;
}

} // namespace

void deleteTexture(GLuint name)
{
    glDeleteTextures(1, &name);
}

void deleteBuffer(GLuint name)
{
    glDeleteBuffers(1, &name);
}

void deleteFramebuffer(GLuint name)
{
    glDeleteFramebuffers(1, &name);
}

void deleteVertexArray(GLuint name)
{
    glDeleteVertexArrays(1, &name);
}

void deleteQuery(GLuint name)
{
    glDeleteQueries(1, &name);
}

void deleteProgram(GLuint name)
{
    glDeleteProgram(name);
}

Device::Device()
{
    const QString name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    if (!epoxy_is_desktop_gl() || epoxy_gl_version() < 45) {
        throw Error({}, Text::tr("The 3D view needs OpenGL 4.5, which \"%1\" lacks.").arg(name),
                    Text::tr("Update the graphics driver."));
    }
    isSoftware = name.contains("llvmpipe") || name.contains("Basic Render");
    // In software, anisotropic filtering costs more than all the rest of a pixel.
    if (!isSoftware && epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic")) {
        glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &anisotropy);
        anisotropy = std::min(anisotropy, 8.0f);
    }
}

Texture makeTexture(GLenum format, glm::ivec2 size, int levels)
{
    return allocated(GL_TEXTURE_2D, size, [&](GLuint name) {
        glTextureStorage2D(name, levels, format, size.x, size.y);
        glTextureParameteri(name, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTextureParameteri(name, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    });
}

Texture makeTextureArray(GLenum format, int side, int layers)
{
    return allocated(GL_TEXTURE_2D_ARRAY, glm::ivec2(side), [&](GLuint name) {
        glTextureStorage3D(name, levelCount(glm::ivec2(side)), format, side, side, layers);
    });
}

Texture makeMultisampleTexture(GLenum format, glm::ivec2 size, int samples)
{
    return allocated(GL_TEXTURE_2D_MULTISAMPLE, size, [&](GLuint name) {
        glTextureStorage2DMultisample(name, samples, format, size.x, size.y, GL_TRUE);
    });
}

Texture makeBufferTexture(GLenum format, GLuint buffer)
{
    GLuint name = 0;
    glCreateTextures(GL_TEXTURE_BUFFER, 1, &name);
    glTextureBuffer(name, format, buffer);
    return Texture(name);
}

void filterSmoothly(GLuint texture, float anisotropy)
{
    glTextureParameteri(texture, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTextureParameteri(texture, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    if (anisotropy > 1) {
        glTextureParameterf(texture, GL_TEXTURE_MAX_ANISOTROPY_EXT, anisotropy);
    }
}

int levelCount(glm::ivec2 size)
{
    return int(std::bit_width(unsigned(std::max(size.x, size.y))));
}

Buffer makeBuffer(size_t bytes, const void* contents)
{
    GLuint name = 0;
    glCreateBuffers(1, &name);
    glNamedBufferData(name, GLsizeiptr(bytes), contents, GL_STATIC_DRAW);
    return Buffer(name);
}

Framebuffer makeFramebuffer(GLuint color, GLuint depth)
{
    GLuint name = 0;
    glCreateFramebuffers(1, &name);
    glNamedFramebufferTexture(name, GL_COLOR_ATTACHMENT0, color, 0);
    glNamedFramebufferTexture(name, GL_DEPTH_ATTACHMENT, depth, 0);
    return Framebuffer(name);
}

VertexArray makeVertexArray()
{
    GLuint name = 0;
    glCreateVertexArrays(1, &name);
    return VertexArray(name);
}

Query makeQuery(GLenum target)
{
    GLuint name = 0;
    glCreateQueries(target, 1, &name);
    return Query(name);
}

void setEnabled(GLenum capability, bool on)
{
    on ? glEnable(capability) : glDisable(capability);
}

} // namespace mw::gl
