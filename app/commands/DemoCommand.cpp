#include "app/Commands.h"
#include "core/base/Error.h"
#include "core/demo/Demo.h"

namespace mw {

void declareDemoCommand(Command& root)
{
    const auto folder = std::make_shared<QString>();
    Command command = root.subcommand("demo", "Write a library and three painted characters");
    command.required("DIR", *folder, "The folder to write them in");
    command.onRun([folder] {
        writeDemo(*folder, terminalProgress(Text::tr("Writing the demo")));
        for (const QString& path : demoCharacters(*folder)) {
            print(Text::tr("Wrote %1").arg(path));
        }
        return ExitStatus::Done;
    });
}

} // namespace mw
