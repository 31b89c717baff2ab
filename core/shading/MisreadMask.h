#pragma once

#include "core/mask/EncodedMask.h"
#include "core/shading/ImportFault.h"

namespace mw {

class UvLayout;

/// A mask as a shader would read it from an engine that imported it with one wrong setting.
///
/// - sRGB: each colour byte is linearised.
/// - Bilinear: the value between each texel and its three neighbours right and below.
/// - Mips: the third mip, which is in use once four texels span a pixel.
/// - Compression: BC1 on the colour channels.
///
/// A texel is wrong if it decodes to a material that none of the texels it came from has, or if a
/// weight is off by more than a sixteenth. Averaging does weights no wrong.
class MisreadMask {
public:
    /// Redoes only the tiles that differ from the last call's. With no layout, counts nothing.
    void update(const EncodedMask& mask, const std::shared_ptr<const UvLayout>& layout,
                ImportFault fault);

    const EncodedMask& encoded() const { return m_misread; }
    WrongTexels count() const { return m_count; }

private:
    EncodedMask m_source;
    std::shared_ptr<const UvLayout> m_layout;
    ImportFault m_fault = ImportFault::None;
    EncodedMask m_misread;
    std::vector<WrongTexels> m_tileCounts;
    WrongTexels m_count;
};

} // namespace mw
