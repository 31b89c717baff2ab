#pragma once

#include "app/Command.h"

namespace mw {

// One for each sub-command, each in its own file under commands/.
void declareDemoCommand(Command& root);
void declareLibraryCommand(Command& root);
void declareNewCommand(Command& root);
void declareEditCommand(Command& root);
void declareImportCommand(Command& root);
void declareReloadCommand(Command& root);
void declareExportCommand(Command& root);
void declareRenderCommand(Command& root);
void declareInfoCommand(Command& root);
void declareCheckCommand(Command& root);
void declareDiffCommand(Command& root);
void declareReportCommand(Command& root);

/// Opens the editor on a file, a folder or nothing, and returns the exit status.
int runEditor(int argc, char** argv, const QString& path);

} // namespace mw
