#include "ui/tools/LongEdit.h"

#include "ui/shell/Workbench.h"

namespace mw {
namespace {

constexpr size_t fewTriangles = 150'000;
constexpr int fewTiles = 8192; ///< Two masks of 4096, or eight of 2048.

bool isSmall(const Character& character)
{
    int tiles = 0;
    for (const TextureSet& set : character.sets) {
        tiles += set.tiling().tileCount();
    }
    return tiles <= fewTiles && character.mesh().triangles.size() <= fewTriangles;
}

} // namespace

void editInBackground(Workbench& workbench, const QString& label, const Document::Edit& edit,
                      const std::function<void()>& applied)
{
    if (!workbench.checkEditable()) {
        return;
    }
    const auto work = [&workbench, label, edit, applied,
                       start = workbench.state().document()->snapshot()](const Progress&) {
        Snapshot result = start;
        edit(result);
        return [&workbench, label, applied, start, result] {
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
            if (workbench.edit(label, [&](Snapshot& snapshot) { snapshot = result; }) && applied) {
                applied();
            }
        };
    };
    workbench.runInBackground({.label = label, .blocking = true}, work);
}

void editPromptly(Workbench& workbench, const QString& label, const Document::Edit& edit)
{
    if (isSmall(workbench.state().document()->character())) {
        workbench.edit(label, edit);
    } else {
        editInBackground(workbench, label, edit);
    }
}

} // namespace mw
