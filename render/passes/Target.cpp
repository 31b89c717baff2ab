#include "render/passes/Target.h"

#include "render/Camera.h"

namespace mw {

PixelRect pixelsOf(const Box& box, const glm::mat4& clipFromMesh, glm::ivec2 size)
{
    constexpr int margin = 4;
    Box seen;
    for (int index = 0; index < 8; ++index) {
        const glm::vec4 clip = clipFromMesh * glm::vec4(cornerOf(box, index), 1);
        if (clip.w <= 0) {
            return {{0, 0}, size};
        }
        seen.add(glm::clamp(glm::vec3(clip) / clip.w * 0.5f + 0.5f, 0.0f, 1.0f));
    }
    return {glm::max(glm::ivec2(glm::vec2(seen.min) * glm::vec2(size)) - margin, 0),
            glm::min(glm::ivec2(glm::vec2(seen.max) * glm::vec2(size)) + margin, size)};
}

void Target::prepare(GLenum format, glm::ivec2 size, int samples)
{
    if (format == m_format && size == m_size && samples == m_samples) {
        return;
    }
    *this = {};
    m_color = gl::makeTexture(format, size);
    if (format == GL_RGBA8) {
        gl::filterSmoothly(m_color);
        glTextureParameteri(m_color, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTextureParameteri(m_color, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }
    if (samples > 1) {
        m_multisampled = gl::makeMultisampleTexture(format, size, samples);
        m_depth = gl::makeMultisampleTexture(GL_DEPTH_COMPONENT32F, size, samples);
        m_resolved = gl::makeFramebuffer(m_color, 0);
    } else {
        m_depth = gl::makeTexture(GL_DEPTH_COMPONENT32F, size);
    }
    m_drawn = gl::makeFramebuffer(samples > 1 ? m_multisampled : m_color, m_depth);
    m_format = format;
    m_size = size;
    m_samples = samples;
}

void Target::begin(const PixelRect& rect) const
{
    glBindFramebuffer(GL_FRAMEBUFFER, m_drawn);
    glViewport(0, 0, m_size.x, m_size.y);
    gl::setEnabled(GL_SCISSOR_TEST, rect.size() != m_size);
    rect.scissor();
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void Target::resolve(const PixelRect& rect) const
{
    glDisable(GL_SCISSOR_TEST);
    if (m_samples > 1) {
        glBlitNamedFramebuffer(m_drawn, m_resolved, rect.low.x, rect.low.y, rect.high.x,
                               rect.high.y, rect.low.x, rect.low.y, rect.high.x, rect.high.y,
                               GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
}

} // namespace mw
