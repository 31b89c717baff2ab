#include "render/gl/Program.h"

#include "core/base/Error.h"
#include "core/base/Files.h"

namespace mw::gl {
namespace {

[[noreturn]] void refuse(GLuint object, PFNGLGETSHADERINFOLOGPROC readLog)
{
    std::array<char, 1024> log{};
    readLog(object, GLsizei(log.size()), nullptr, log.data());
    throw Error({},
                Text::tr("The graphics driver refused a shader: %1")
                    .arg(QString::fromUtf8(log.data()).simplified()),
                Text::tr("Update the driver; if that does not help, report this message."));
}

} // namespace

QString viewportSource(const QStringList& files)
{
    QString source;
    for (const QString& file : files) {
        source += QString::fromUtf8(readFile(":/viewport/" + file));
    }
    return source.remove('\r');
}

Program::Program(const std::vector<Stage>& stages) : m_program(glCreateProgram())
{
    GLint passed = 0;
    for (const Stage& stage : stages) {
        const QByteArray source = "#version 450 core\n" + stage.source.toUtf8();
        const char* text = source.constData();
        const GLuint shader = glCreateShader(stage.type);
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        glAttachShader(m_program, shader);
        glDeleteShader(shader); // It lasts as long as the program.
        glGetShaderiv(shader, GL_COMPILE_STATUS, &passed);
        if (passed == GL_FALSE) {
            refuse(shader, glGetShaderInfoLog);
        }
    }
    glLinkProgram(m_program);
    glGetProgramiv(m_program, GL_LINK_STATUS, &passed);
    if (passed == GL_FALSE) {
        refuse(m_program, glGetProgramInfoLog);
    }
}

void Program::set(const char* name, int value) const
{
    glProgramUniform1i(m_program, locate(name), value);
}

void Program::set(const char* name, float value) const
{
    glProgramUniform1f(m_program, locate(name), value);
}

void Program::set(const char* name, glm::vec2 value) const
{
    glProgramUniform2fv(m_program, locate(name), 1, &value.x);
}

void Program::set(const char* name, glm::vec3 value) const
{
    glProgramUniform3fv(m_program, locate(name), 1, &value.x);
}

void Program::set(const char* name, glm::vec4 value) const
{
    glProgramUniform4fv(m_program, locate(name), 1, &value.x);
}

void Program::set(const char* name, const glm::mat4& value) const
{
    glProgramUniformMatrix4fv(m_program, locate(name), 1, GL_FALSE, &value[0].x);
}

void Program::set(const char* name, std::span<const glm::vec3> values) const
{
    glProgramUniform3fv(m_program, locate(name), GLsizei(values.size()), &values.front().x);
}

} // namespace mw::gl
