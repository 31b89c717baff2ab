#pragma once

#include "core/export/images/ExportImage.h"
#include "core/library/Library.h"

namespace mw {

/// A row for each material: its exact grey, its swatch, its slice and its name.
ExportImage legendImage(const std::shared_ptr<const Library>& library);

} // namespace mw
