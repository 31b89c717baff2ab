#include "app/Commands.h"
#include "core/base/Error.h"
#include "core/document/BakedMask.h"
#include "core/document/CharacterFile.h"
#include "core/recovery/SafeSave.h"
#include "core/script/EditScript.h"

namespace mw {
namespace {

void noteOverflow(const Snapshot& snapshot)
{
    for (const TextureSet& set : snapshot.character.sets) {
        if (!set.isActive() || splatCapacity(set.options.mask) == 0) {
            continue;
        }
        const BakedMask mask(set, snapshot.library);
        for (const MaterialId& material : mask.overflow()) {
            printNote(Text::tr("\"%1\" has no splat channel left for %2, so it will not export. "
                               "Configure it with \"mask\": \"index\" or \"blend\".")
                          .arg(set.name, snapshot.materialName(material)));
        }
    }
}

} // namespace

void declareEditCommand(Command& root)
{
    struct Arguments {
        QString character;
        QString script;
    };
    const auto arguments = std::make_shared<Arguments>();
    Command command = root.subcommand("edit", "Run an edit script: all of it, or none of it");
    command.required("CHAR", arguments->character, "The character to change");
    command.required("SCRIPT", arguments->script, "A JSON list of steps");
    command.onRun([arguments] {
        const JsonReader script = JsonReader::fromFile(arguments->script);
        const QByteArray hash = hashOnDisk(arguments->character);
        const Snapshot edited = runScript(loadSnapshot(arguments->character), script,
                                          terminalProgress(Text::tr("Editing")));
        writeUnlessChanged(arguments->character, encodeCharacter(edited, arguments->character),
                           hash);
        noteOverflow(edited);
        return ExitStatus::Done;
    });
}

} // namespace mw
