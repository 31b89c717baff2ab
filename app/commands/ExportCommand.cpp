#include "app/Commands.h"
#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/export/Calibration.h"
#include "core/export/FormatNames.h"
#include "core/export/Target.h"

namespace mw {
namespace {

struct Arguments {
    QStringList characters;
    QString folder;
    int target = 0; ///< Into exportTargets(); one past its end is "auto".
    int maskFormat = 0;
    int dds = 0;
    ExportSettings settings;
    bool calibration = false;
    bool json = false;
};

const ExportTarget& chosenTarget(int index, const QString& folder)
{
    if (index < int(exportTargets().size())) {
        return exportTargets()[size_t(index)];
    }
    if (const ExportTarget* detected = detectTarget(folder)) {
        return *detected;
    }
    throw Error(folder, Text::tr("This folder is in no Unity or Unreal project."),
                Text::tr("Give the project's folder, or name the target."));
}

ExportSettings settingsFrom(const Arguments& arguments)
{
    ExportSettings settings = arguments.settings;
    settings.folder = absolutePath(arguments.folder);
    settings.maskFormat = MaskFormat(arguments.maskFormat);
    settings.dds = DdsCompression(arguments.dds);
    const ExportTarget& target = chosenTarget(arguments.target, settings.folder);
    settings.target = target.name;

    const QJsonObject given = exportOptionTable().toJson(settings);
    const QJsonObject defaults = exportOptionTable().toJson({});
    for (const QString& key : given.keys()) {
        if (given[key] != defaults[key] && !target.options.contains(key)) {
            throw Error({},
                        Text::tr("--%1 does not apply to the target %2.")
                            .arg(QString(key).replace('_', '-'), target.name),
                        Text::tr("Leave it out, or choose another target."));
        }
    }
    return settings;
}

ExitStatus run(const Arguments& arguments)
{
    if (arguments.characters.isEmpty() != arguments.calibration) {
        throw Error({}, Text::tr("Export takes either characters or --calibration."),
                    Text::tr("Name at least one .mwchar file, or give --calibration alone."));
    }
    const ExportSettings settings = settingsFrom(arguments);
    std::vector<ExportSource> sources;
    for (const QString& path : arguments.characters) {
        sources.push_back({path});
    }
    const Progress progress = terminalProgress(Text::tr("Exporting"));
    const ExportResult result = arguments.calibration
                                    ? exportCalibration(settings, progress)
                                    : exportCharacters(sources, settings, progress);
    for (const QString& note : result.notes) {
        printNote(note.simplified());
    }
    if (arguments.json) {
        printJson(result.json);
        return ExitStatus::Done;
    }
    const ExportTarget& target = exportTarget(settings.target);
    print(Text::tr("%1: %2 written, %3 unchanged, %4 removed.")
              .arg(QDir::toNativeSeparators(target.root(settings)),
                   QString::number(result.written.size()), QString::number(result.unchanged),
                   QString::number(result.removed.size())));
    if (!result.written.isEmpty()) {
        print(target.nextStep(settings));
    }
    return ExitStatus::Done;
}

} // namespace

void declareExportCommand(Command& root)
{
    const auto arguments = std::make_shared<Arguments>();
    QStringList targets;
    for (const ExportTarget& target : exportTargets()) {
        targets.push_back(target.name);
    }
    targets.push_back("auto");

    Command command = root.subcommand("export", "Write masks, arrays and ready materials");
    command.optional("CHAR", arguments->characters, "The characters");
    command.required("--to", arguments->folder, "An engine's project folder, or any folder");
    command.choice("--target", arguments->target, targets,
                   "Plain files by default; auto goes by the project");
    command.choice("--mask-format", arguments->maskFormat, maskFormatNames(),
                   "Plain files: the masks' format");
    command.choice("--dds", arguments->dds, ddsCompressionNames(),
                   "Plain files: whether the DDS arrays are block-compressed");
    command.flag("--height-exr", arguments->settings.heightExr,
                 "Plain files: also each height slice as EXR");
    command.flag("--package", arguments->settings.package,
                 "Unity: a .unitypackage for each character");
    command.flag("--detail-step", arguments->settings.detailStep,
                 "Engines: also the detail step alone, for your own master material");
    command.flag("--calibration", arguments->calibration,
                 "Export numbered slices and a reference picture, in place of characters");
    command.flag("--json", arguments->json, "Print what was written as JSON");
    command.onRun([arguments] { return run(*arguments); });
}

} // namespace mw
