#pragma once

#include "core/shading/ShaderVariant.h"
#include "render/ViewSettings.h"
#include "render/gl/Program.h"

namespace mw {

/// What a draw of the mesh writes.
enum class MeshOutput { Color, Wire, Depth, Surface };

/// The discrete choices of one program that draws the mesh.
struct MeshProgramKey {
    ShaderVariant variant;
    MeshOutput output = MeshOutput::Color;
    ViewMode mode = ViewMode::Lit;
    bool solo = false;
    bool environment = false;
    bool shadows = false;

    auto operator<=>(const MeshProgramKey&) const = default;
};

// Texture units. Each of the shading source's textures has the number of its role.
constexpr GLuint shadowUnit = 16;
constexpr GLuint environmentUnit = 17;

/// Compiles each program on first use.
class MeshPrograms {
public:
    const gl::Program& program(const MeshProgramKey& key);

private:
    std::map<MeshProgramKey, gl::Program> m_programs;
};

} // namespace mw
