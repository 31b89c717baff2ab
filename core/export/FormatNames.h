#pragma once

#include <QStringList>

/// Apart from exportOptionTable(), whose labels must not be made before there is a translator.
namespace mw {

/// For each MaskFormat.
inline QStringList maskFormatNames()
{
    return {"png", "png16", "tga", "exr"};
}

/// For each DdsCompression.
inline QStringList ddsCompressionNames()
{
    return {"uncompressed", "bc"};
}

} // namespace mw
