#include "app/Commands.h"
#include "app/commands/PlacementOptions.h"
#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/document/CharacterFile.h"
#include "core/document/SetEdits.h"
#include "core/library/LibraryFile.h"
#include "core/transfer/NewCharacter.h"

namespace mw {
namespace {

struct Arguments {
    QString character;
    QString mesh;
    QString library;
    int size = defaultMaskSize;
    int uvChannel = 0;
    PlacementOptions placement;
};

ExitStatus run(const Arguments& arguments)
{
    refuseToOverwrite(arguments.character);
    checkedTiling(arguments.size, arguments.character);
    const auto library = std::make_shared<const Library>(loadLibrary(arguments.library));
    ImportedMesh imported = importMesh(arguments.mesh, arguments.placement.placement(),
                                       terminalProgress(Text::tr("Reading the mesh")));
    Character character = characterFromMesh(
        surfaceOf(std::move(imported.mesh), arguments.uvChannel, arguments.mesh),
        {arguments.mesh, imported.hash, imported.placement}, *library, arguments.size);
    character.libraryPath = absolutePath(arguments.library);
    saveCharacter({character, library}, arguments.character);

    std::ranges::for_each(imported.notes, print);
    const Box& bounds = character.surface->bounds();
    print(Text::tr("Wrote %4: %1 triangles, %2 m tall, texture sets: %3.")
              .arg(character.mesh().triangles.size())
              .arg(bounds.max.y - bounds.min.y, 0, 'f', 2)
              .arg(character.sets.size())
              .arg(arguments.character));
    return ExitStatus::Done;
}

} // namespace

void declareNewCommand(Command& root)
{
    const auto arguments = std::make_shared<Arguments>();
    Command command = root.subcommand("new", "Make an unpainted character from a mesh");
    command.required("CHAR", arguments->character, "The .mwchar file to write");
    command.required("--mesh", arguments->mesh, "An FBX, glTF, GLB, OBJ or COLLADA file");
    command.required("--library", arguments->library, "The .mwlib file that it paints from");
    command.optional("--size", arguments->size, "Texels along each side of a mask (2048)");
    command.optional("--uv", arguments->uvChannel, "The UV channel to paint in, from 0 (0)");
    arguments->placement.declare(command);
    command.onRun([arguments] { return run(*arguments); });
}

} // namespace mw
