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

void editInBackground(Workbench& workbench, const QString& label, const Document::Edit& edit)
{
    if (!workbench.checkEditable()) {
        return;
    }
    const Snapshot start = workbench.state().document()->snapshot();
    workbench.runInBackground({.label = label, .blocking = true}, [&workbench, label, edit,
                                                                   start](const Progress&) {
        Snapshot result = start;
        edit(result);
        return [&workbench, label, start, result] {
            if (workbench.state().document()->snapshot() == start) {
                workbench.edit(label, [&](Snapshot& snapshot) { snapshot = result; });
            } else {
                workbench.notify(
                    {Text::tr(
                         "The character changed meanwhile, so “%1” was not applied. Try it again.")
                         .arg(label),
                     Notice::Kind::Warning});
            }
        };
    });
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
