#include "ui/library/LibraryChange.h"

#include "core/document/MaterialUse.h"
#include "core/review/LibraryImpact.h"
#include "ui/shell/Workbench.h"
#include "ui/widgets/Prompts.h"

#include <QFileInfo>

namespace mw {
namespace {

/// The open character's paint as it is now, which its file may not have yet.
QStringList openCharacterLines(const Snapshot& snapshot, const Library& after, const QString& name)
{
    std::set<MaterialId> used;
    for (const MaterialId& material : materialsIn(snapshot.character)) {
        used.insert(snapshot.library->resolve(material));
    }
    QStringList lines;
    for (const Material& material : snapshot.library->materials) {
        const Material* successor = after.find(material.id);
        if (used.contains(material.id) && !successor) {
            lines.push_back(Text::tr("%1 (open): its %2 would be left with no material.")
                                .arg(name, material.name));
        } else if (used.contains(material.id) && successor->id != material.id) {
            lines.push_back(Text::tr("%1 (open): its %2 would become %3.")
                                .arg(name, material.name, successor->name));
        }
    }
    return lines;
}

void askAndEdit(Workbench& workbench, const LibraryChange& change, const QStringList& lines)
{
    const bool agreed = lines.isEmpty() || askChoice(workbench.window(), change.question,
                                                     lines.join('\n'), {change.verb}) == 0;
    if (agreed && workbench.editLibrary(change.label, change.edit) && change.done) {
        change.done();
    }
}

} // namespace

void confirmLibraryChange(Workbench& workbench, const LibraryChange& change)
{
    if (!workbench.checkEditable()) {
        return;
    }
    const EditorState& state = workbench.state();
    const auto work = [&workbench, change, snapshot = state.document()->snapshot(),
                       path = state.path(), name = state.name(),
                       isModified = state.isModified()](const Progress& progress) -> Finish {
        Library after = *snapshot.library;
        change.edit(after);
        QStringList lines = isModified || path.isEmpty() ? openCharacterLines(snapshot, after, name)
                                                         : QStringList();
        if (const QString& libraryPath = snapshot.character.libraryPath;
            QFileInfo::exists(libraryPath)) {
            const QStringList folders =
                path.isEmpty() ? QStringList() : QStringList{QFileInfo(path).path()};
            if (const auto impact =
                    libraryImpact(libraryPath, *snapshot.library, after, folders, progress);
                !impact.empty()) {
                lines += impact.lines();
            }
        }
        return [&workbench, change, lines] { askAndEdit(workbench, change, lines); };
    };
    workbench.runInBackground({.label = Text::tr("Looking at the cast"), .blocking = true}, work);
}

} // namespace mw
