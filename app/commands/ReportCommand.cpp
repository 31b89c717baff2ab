#include "app/Commands.h"

#include "core/base/Error.h"
#include "core/review/Report.h"
#include "core/review/Wording.h"
#include "ui/review/Photographs.h"

namespace mw {

void declareReportCommand(Command& root)
{
    struct Options {
        QString folder;
        QString path;
        QString csvPath;
    };
    const auto options = std::make_shared<Options>();
    Command command = root.subcommand("report", "Write one HTML page about a cast");
    command.required("DIR", options->folder, "The folder that holds the characters");
    command.required("--to", options->path, "The page to write");
    command.optional("--csv", options->csvPath, "Also write the characters-by-materials matrix");
    command.onRun([options] {
        const ReportResult result =
            writeReport(options->folder, options->path, options->csvPath, makePhotographer(),
                        terminalProgress(Text::tr("Reporting")));
        for (const QString& problem : result.problems) {
            printNote(problem);
        }
        print(Text::tr("Wrote %1, with %2.")
                  .arg(options->path, counted(result.characters, Text::tr("1 character"),
                                              Text::tr("%1 characters"))));
        return ExitStatus::Done;
    });
}

} // namespace mw
