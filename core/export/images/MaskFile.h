#pragma once

#include "core/document/BakedMask.h"
#include "core/export/ExportSettings.h"
#include "core/export/images/ExportImage.h"

namespace mw {

ExportImage maskImage(const EncodedMask& mask);

/// `stem` is the path without its extension, and `image` is the mask's. The wide formats hold each
/// bucket's exact middle.
OutputFile maskFile(const QString& stem, const ExportImage& image, const EncodedMask& mask,
                    MaskFormat format);

/// In order: every slice that a shader can read through the mask.
std::vector<int> slicesPicked(const BakedMask& mask, const Library& library);

} // namespace mw
