#pragma once

#include "core/base/Options.h"
#include <optional>

namespace mw {

struct Character;

enum class MaskFormat { Png8, Png16, Tga, Exr };
enum class DdsCompression { None, Block };

/// Where an export goes and in what form.
struct ExportSettings {
    QString folder;           ///< Absolute: an engine's project, or any folder.
    QString target = "files"; ///< The name of one of exportTargets().

    // Plain files.
    MaskFormat maskFormat = MaskFormat::Png8;
    DdsCompression dds = DdsCompression::None;
    bool heightExr = false; ///< Also each height map as floats.
    // Engines.
    bool package = false;    ///< Unity: one .unitypackage for each character, not loose assets.
    bool detailStep = false; ///< Also the detail step alone, for a studio's own master material.

    bool onSave = false; ///< The editor exports whenever it saves.

    bool operator==(const ExportSettings&) const = default;
};

/// Every setting but the folder and the target.
const OptionTable<ExportSettings>& exportOptionTable();

/// What the character remembers of its last export from the editor; unset if there was none, or
/// if this version cannot read it. The folder comes from the character's file, so the user must
/// have agreed to it before anything is written there.
std::optional<ExportSettings> rememberedExport(const Character& character);
void rememberExport(Character& character, const ExportSettings& settings);

} // namespace mw
