#pragma once

#include "core/document/BakedMask.h"
#include "core/shading/MisreadMask.h"
#include "render/gl/Objects.h"

namespace mw {

/// One set's exported bytes on the device, sampled as export tells an engine to sample them.
class MaskTexture {
public:
    /// Uploads the tiles that differ from the last call's, and returns them.
    std::vector<int> update(const EncodedMask& exact, const std::shared_ptr<const UvLayout>& layout,
                            ImportFault fault);

    GLuint texture() const { return m_texture; }
    WrongTexels wrongTexels() const { return m_misread.count(); }

private:
    void upload(int tile);

    gl::Texture m_texture;
    EncodedMask m_uploaded;
    MisreadMask m_misread;
};

/// The texels of a composite that are unassigned.
class UnassignedTexels {
public:
    /// Redoes only the tiles that differ from the last call's.
    const Coverage& of(const Paint& composite);

private:
    Paint m_composite;
    Coverage m_coverage{Tiling(), flatPlane(255)};
};

} // namespace mw
