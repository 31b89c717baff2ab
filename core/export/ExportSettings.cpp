#include "core/export/ExportSettings.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/document/Character.h"
#include "core/export/FormatNames.h"
#include "core/export/Target.h"

namespace mw {

const OptionTable<ExportSettings>& exportOptionTable()
{
    static const auto table =
        OptionTable<ExportSettings>()
            .add(&ExportSettings::maskFormat,
                 {.key = "mask_format",
                  .label = Text::tr("Masks"),
                  .help = Text::tr("16-bit PNG and EXR hold the exact middle of each bucket."),
                  .choices = maskFormatNames()})
            .add(&ExportSettings::dds,
                 {.key = "dds",
                  .label = Text::tr("DDS arrays"),
                  .help = Text::tr("Block compression is BC5 for normals, BC4 for heights, and "
                                   "BC3 for colour, or BC1 if that is opaque."),
                  .choices = ddsCompressionNames()})
            .add(&ExportSettings::heightExr,
                 {.key = "height_exr",
                  .label = Text::tr("Heights as EXR too"),
                  .help = Text::tr("Each height slice as floats, from its map's full precision.")})
            .add(&ExportSettings::package,
                 {.key = "package",
                  .label = Text::tr("As a .unitypackage"),
                  .help = Text::tr("One file to hand to someone, in place of loose assets.")})
            .add(&ExportSettings::detailStep,
                 {.key = "detail_step",
                  .label = Text::tr("Also the detail step alone"),
                  .help = Text::tr("A sub-graph or material function that adds the detail to "
                                   "your studio's own master material.")})
            .add(&ExportSettings::onSave,
                 {.key = "on_save",
                  .label = Text::tr("Export whenever I save"),
                  .help = Text::tr("Runs in the background, and writes only what changed.")});
    return table;
}

std::optional<ExportSettings> rememberedExport(const Character& character)
{
    try {
        const JsonReader json(character.exportSettings, character.libraryPath);
        ExportSettings settings{json["folder"].path(), exportTarget(json["target"].text()).name};
        exportOptionTable().apply(settings, json);
        return namesFile(settings.folder) ? std::optional(settings) : std::nullopt;
    } catch (const Error&) {
        return {};
    }
}

void rememberExport(Character& character, const ExportSettings& settings)
{
    character.exportSettings = exportOptionTable().toJson(settings);
    character.exportSettings["folder"] = storedPath(settings.folder, character.libraryPath);
    character.exportSettings["target"] = settings.target;
}

} // namespace mw
