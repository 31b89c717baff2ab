#pragma once

#include "render/gl/Objects.h"

namespace mw {

/// Pixels from the bottom-left corner, as OpenGL counts them.
struct PixelRect {
    glm::ivec2 low{0};
    glm::ivec2 high{0};

    glm::ivec2 size() const { return glm::max(high - low, 0); }
    void scissor() const { glScissor(low.x, low.y, size().x, size().y); }
};

struct Box;

/// The pixels that the box can touch, and a margin.
PixelRect pixelsOf(const Box& box, const glm::mat4& clipFromMesh, glm::ivec2 size);

/// A colour texture to draw into, with depth.
class Target {
public:
    /// Its contents are lost if anything differs from the last call.
    void prepare(GLenum format, glm::ivec2 size, int samples = 1);

    /// Binds it, and clears the rectangle, outside which nothing is then drawn.
    void begin(const PixelRect& rect) const;
    /// Brings color() up to date after multisampled drawing.
    void resolve(const PixelRect& rect) const;

    glm::ivec2 size() const { return m_size; }
    PixelRect whole() const { return {{0, 0}, m_size}; }
    GLuint color() const { return m_color; }
    GLuint depth() const { return m_depth; }

private:
    GLenum m_format = 0;
    glm::ivec2 m_size{0};
    int m_samples = 0;
    gl::Texture m_color;
    gl::Texture m_multisampled;
    gl::Texture m_depth;
    gl::Framebuffer m_drawn;
    gl::Framebuffer m_resolved;
};

} // namespace mw
