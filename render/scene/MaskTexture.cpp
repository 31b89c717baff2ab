#include "render/scene/MaskTexture.h"

#include "core/mask/PlaneMath.h"
#include "core/mask/TileMath.h"
#include "core/mask/UvLayout.h"

namespace mw {
namespace {

/// A splat mask has mips down to a texel a tile, so that each tile makes its own.
int levelsOf(MaskType type)
{
    return splatCapacity(type) > 0 ? gl::levelCount(glm::ivec2(tileSide)) : 1;
}

/// In place, for RGBA.
void halve(std::uint8_t* bytes, int side)
{
    const int rowBytes = side * 4;
    std::uint8_t* target = bytes;
    for (int y = 0; y < side; y += 2) {
        for (int x = 0; x < rowBytes; x += 8) {
            for (int channel = 0; channel < 4; ++channel) {
                const int at = y * rowBytes + x + channel;
                *target++ = std::uint8_t((bytes[at] + bytes[at + 4] + bytes[at + rowBytes] +
                                          bytes[at + rowBytes + 4] + 2) /
                                         4);
            }
        }
    }
}

} // namespace

std::vector<int> MaskTexture::update(const EncodedMask& exact,
                                     const std::shared_ptr<const UvLayout>& layout,
                                     ImportFault fault)
{
    if (fault == ImportFault::None) {
        m_misread = {};
    } else {
        const bool fits = layout->tiling() == exact.tiling(); // Not so on a preview shape.
        m_misread.update(exact, fits ? layout : nullptr, fault);
    }
    // The sampler itself shows bilinear filtering.
    const bool isAltered = fault != ImportFault::None && fault != ImportFault::Bilinear;
    const EncodedMask& mask = isAltered ? m_misread.encoded() : exact;

    const bool isNew =
        m_texture == 0 || mask.type != m_uploaded.type || mask.tiling() != m_uploaded.tiling();
    if (isNew) {
        m_texture = {}; // Makes room first.
        m_texture = gl::makeTexture(mask.type == MaskType::Index ? GL_R8 : GL_RGBA8,
                                    glm::ivec2(mask.tiling().size), levelsOf(mask.type));
    }
    if (splatCapacity(mask.type) > 0 || fault == ImportFault::Bilinear) {
        gl::filterSmoothly(m_texture);
    } else {
        glTextureParameteri(m_texture, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTextureParameteri(m_texture, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }

    const std::vector<int> tiles =
        isNew ? mask.channels[0].occupied() : mask.differences(m_uploaded);
    m_uploaded = mask;
    for (const int tile : tiles) {
        upload(tile);
    }
    return tiles;
}

void MaskTexture::upload(int tile)
{
    const MaskType type = m_uploaded.type;
    const GLenum layout = type == MaskType::Index   ? GL_RED
                          : type == MaskType::Blend ? GL_RGB
                                                    : GL_RGBA;
    std::array<std::uint8_t, tileArea * 4> bytes;
    m_uploaded.copyTile(tile, bytes.data());
    for (int level = 0; level < levelsOf(type); ++level) {
        const int side = tileSide >> level;
        if (level > 0) {
            halve(bytes.data(), side * 2);
        }
        const glm::ivec2 origin = m_uploaded.tiling().originOf(tile) >> level;
        glTextureSubImage2D(m_texture, level, origin.x, origin.y, side, side, layout,
                            GL_UNSIGNED_BYTE, bytes.data());
    }
}

const Coverage& UnassignedTexels::of(const Paint& composite)
{
    if (m_composite.tiling() != composite.tiling()) {
        m_composite = Paint(composite.tiling());
        m_coverage = Coverage(composite.tiling(), flatPlane(255));
    }
    std::vector<Coverage::Change> changes;
    for (const int tile : composite.differences(m_composite)) {
        changes.push_back({tile, orNull(planeOf(texelsWonBy(composite.at(tile), {})))});
    }
    m_coverage.assign(std::move(changes));
    m_composite = composite;
    return m_coverage;
}

} // namespace mw
