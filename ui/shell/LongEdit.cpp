#include "ui/shell/LongEdit.h"

#include "ui/shell/Workbench.h"

#include <future>

namespace mw {
namespace {

/// The part for another thread: the edit, and the masks that follow from it.
std::function<Finish()> workFor(Workbench& workbench, const QString& label,
                                const Document::Edit& edit, const std::function<void()>& applied)
{
    Document& document = *workbench.state().document();
    return [&workbench, label, edit, applied, start = document.snapshot(), old = document.masks()] {
        Snapshot result = start;
        edit(result);
        return [&workbench, label, applied, start, result, masks = bakeMasks(result, old)] {
            if (workbench.state().document()->snapshot() != start) {
                workbench.notify(
                    {Text::tr(
                         "The character changed meanwhile, so “%1” was not applied. Try it again.")
                         .arg(label),
                     Notice::Kind::Warning});
                return;
            }
            if (result == start) {
                workbench.showStatus(Text::tr("Nothing changed"));
            }
            workbench.state().document()->adoptMasks(masks);
            if (workbench.edit(label, [&](Snapshot& snapshot) { snapshot = result; }) && applied) {
                applied();
            }
        };
    };
}

void runBlocking(Workbench& workbench, const QString& label, const std::function<Finish()>& work)
{
    workbench.runInBackground({.label = label, .blocking = true},
                              [work](const Progress&) { return work(); });
}

} // namespace

void editInBackground(Workbench& workbench, const QString& label, const Document::Edit& edit,
                      const std::function<void()>& applied)
{
    if (workbench.checkEditable()) {
        runBlocking(workbench, label, workFor(workbench, label, edit, applied));
    }
}

void editPromptly(Workbench& workbench, const QString& label, const Document::Edit& edit)
{
    if (!workbench.checkEditable()) {
        return;
    }
    const auto result = std::async(std::launch::async, workFor(workbench, label, edit, {})).share();
    if (result.wait_for(unnoticedWait) == std::future_status::ready) {
        workbench.guard([&] { result.get()(); });
    } else {
        runBlocking(workbench, label, [result] { return result.get(); });
    }
}

} // namespace mw
