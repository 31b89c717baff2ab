#pragma once

#include <epoxy/gl.h>
#include <glm/glm.hpp>

#include <ranges>
#include <utility>

/// OpenGL objects that delete themselves. Each needs its context current for its whole life.
namespace mw::gl {

template <void (*Delete)(GLuint)>
class Handle {
public:
    Handle() = default;
    explicit Handle(GLuint name) : m_name(name) {}
    Handle(Handle&& other) noexcept : m_name(std::exchange(other.m_name, 0)) {}
    Handle& operator=(Handle&& other) noexcept
    {
        std::swap(m_name, other.m_name);
        return *this;
    }
    ~Handle()
    {
        if (m_name != 0) {
            Delete(m_name);
        }
    }

    operator GLuint() const { return m_name; }

private:
    GLuint m_name = 0;
};

void deleteTexture(GLuint name);
void deleteBuffer(GLuint name);
void deleteFramebuffer(GLuint name);
void deleteVertexArray(GLuint name);
void deleteQuery(GLuint name);
void deleteProgram(GLuint name);

using Texture = Handle<deleteTexture>;
using Buffer = Handle<deleteBuffer>;
using Framebuffer = Handle<deleteFramebuffer>;
using VertexArray = Handle<deleteVertexArray>;
using Query = Handle<deleteQuery>;

/// What the current context can do.
struct Device {
    /// Throws Error below OpenGL 4.5.
    Device();

    bool isSoftware = false;
    float anisotropy = 1;
};

/// Repeating and point-sampled, with no contents. Throws Error if the device has no room for it.
Texture makeTexture(GLenum format, glm::ivec2 size, int levels = 1);
Texture makeTextureArray(GLenum format, int side, int layers);
Texture makeMultisampleTexture(GLenum format, glm::ivec2 size, int samples);
/// The buffer's bytes, for texelFetch.
Texture makeBufferTexture(GLenum format, GLuint buffer);
/// Trilinear, where the texture has mips.
void filterSmoothly(GLuint texture, float anisotropy = 1);
int levelCount(glm::ivec2 size);

Buffer makeBuffer(size_t bytes, const void* contents = nullptr);

template <std::ranges::contiguous_range Items>
Buffer makeBuffer(const Items& items)
{
    return makeBuffer(std::size(items) * sizeof(*std::data(items)), std::data(items));
}

/// Either may be 0.
Framebuffer makeFramebuffer(GLuint color, GLuint depth);
VertexArray makeVertexArray();
Query makeQuery(GLenum target);

void setEnabled(GLenum capability, bool on);

} // namespace mw::gl
