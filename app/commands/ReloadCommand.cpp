#include "app/Commands.h"
#include "app/commands/PlacementOptions.h"
#include "core/base/Error.h"
#include "core/document/CharacterFile.h"
#include "core/recovery/SafeSave.h"
#include "core/transfer/Reload.h"

namespace mw {
namespace {

struct Arguments {
    QString character;
    QString mesh;
    QString paintFrom;
    bool force = false;
    PlacementOptions placement;
};

Transfer transfer(const Arguments& arguments, const Snapshot& snapshot)
{
    const Progress progress = terminalProgress(Text::tr("Carrying the paint across"));
    if (!arguments.paintFrom.isEmpty()) {
        return copyPaint(loadCharacter(arguments.paintFrom), snapshot.character, progress);
    }
    const QString mesh = arguments.mesh.isEmpty() ? snapshot.character.meshPath : arguments.mesh;
    if (mesh.isEmpty()) {
        throw Error(arguments.character, Text::tr("Its mesh was generated, and has no file."),
                    Text::tr("Name one with --mesh."));
    }
    return reloadMesh(snapshot, mesh, arguments.placement.placement(), progress);
}

ExitStatus run(const Arguments& arguments)
{
    const QByteArray hash = hashOnDisk(arguments.character);
    const Snapshot snapshot = loadSnapshot(arguments.character);
    const Transfer result = transfer(arguments, snapshot);
    const QString doubt = QString::number(result.doubtfulShare * 100, 'f', 1);
    if (result.doubtfulShare > tolerableDoubt && !arguments.force) {
        throw Error(
            arguments.character,
            Text::tr("The meshes differ so much that the paint of %1% of the surface is in doubt.")
                .arg(doubt),
            Text::tr("Check that it is the right mesh, or add --force."));
    }
    writeUnlessChanged(arguments.character,
                       encodeCharacter({result.character, snapshot.library}, arguments.character),
                       hash);
    std::ranges::for_each(result.notes, print);
    print(Text::tr("Wrote %1, with %2% of its surface in doubt.").arg(arguments.character, doubt));
    return ExitStatus::Done;
}

} // namespace

void declareReloadCommand(Command& root)
{
    const auto declare = [&](const char* name, const char* help, const auto& addOwnOptions) {
        const auto arguments = std::make_shared<Arguments>();
        Command command = root.subcommand(name, help);
        command.required("CHAR", arguments->character, "The .mwchar file to change");
        addOwnOptions(command, *arguments);
        command.flag("--force", arguments->force, "Go ahead with over 5% of the surface in doubt");
        command.onRun([arguments] { return run(*arguments); });
    };
    declare("reload", "Take a changed mesh, and keep the paint",
            [](Command& command, Arguments& arguments) {
                command.optional("--mesh", arguments.mesh, "Another mesh file, instead of its own");
                arguments.placement.declare(command);
            });
    declare("copy-paint", "Copy another character's paint to a LOD or a variant",
            [](Command& command, Arguments& arguments) {
                command.required("--from", arguments.paintFrom,
                                 "The .mwchar file that has the paint");
            });
}

} // namespace mw
