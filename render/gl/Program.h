#pragma once

#include "render/gl/Objects.h"

#include <QString>

#include <span>
#include <vector>

namespace mw::gl {

struct Stage {
    GLenum type = GL_VERTEX_SHADER;
    QString source; ///< With no #version line.
};

/// The named files of resources/viewport, one after another.
QString viewportSource(const QStringList& files);

class Program {
public:
    /// Throws Error if the driver refuses it.
    explicit Program(const std::vector<Stage>& stages);

    void use() const { glUseProgram(m_program); }

    // A uniform that the program does not have is skipped.
    void set(const char* name, int value) const;
    void set(const char* name, float value) const;
    void set(const char* name, glm::vec2 value) const;
    void set(const char* name, glm::vec3 value) const;
    void set(const char* name, glm::vec4 value) const;
    void set(const char* name, const glm::mat4& value) const;
    void set(const char* name, std::span<const glm::vec3> values) const;

private:
    GLint locate(const char* name) const { return glGetUniformLocation(m_program, name); }

    Handle<deleteProgram> m_program;
};

} // namespace mw::gl
