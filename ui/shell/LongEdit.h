#pragma once

#include "core/document/Document.h"

#include <chrono>

namespace mw {

class Workbench;

/// How long the interface thread waits for work before it leaves it to the background.
constexpr std::chrono::milliseconds unnoticedWait(6);

/// As Workbench::edit, but worked out on another thread while the window waits, with Cancel.
/// `edit` must capture copies. `applied` runs on the interface thread, if the edit went through.
void editInBackground(Workbench& workbench, const QString& label, const Document::Edit& edit,
                      const std::function<void()>& applied = {});

/// For what is usually quick: done on return, so that no click is lost to a waiting window, unless
/// it proves slow, when it carries on as editInBackground.
void editPromptly(Workbench& workbench, const QString& label, const Document::Edit& edit);

} // namespace mw
