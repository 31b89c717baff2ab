#include "ui/shell/Workbench.h"

#include "ui/shell/JobRunner.h"

#include <QDir>

namespace mw {
namespace {

/// Any tool or command may be refused by the active layer, with an error that names it.
std::vector<Fix> layerFixes(Workbench& workbench, const Error& error)
{
    const EditorState& state = workbench.state();
    if (!state.canEdit() || !error.file().isEmpty()) {
        return {};
    }
    const int setIndex = state.activeSet();
    const TextureSet& set = state.document()->character().sets[size_t(setIndex)];
    const Layer& layer = set.layers[size_t(set.activeLayer)];
    if ((layer.visible && !layer.locked) || !error.cause().contains(layer.name)) {
        return {};
    }
    const QString label = layer.locked ? Text::tr("Unlock the layer") : Text::tr("Show the layer");
    const auto release = [setIndex, refusing = layer](Snapshot& snapshot) {
        if (size_t(setIndex) < snapshot.character.sets.size()) {
            for (Layer& each : snapshot.character.sets[size_t(setIndex)].layers) {
                if (each == refusing) {
                    (each.locked ? each.locked : each.visible) ^= true;
                }
            }
        }
    };
    return {{label, [&workbench, label, release] { workbench.edit(label, release); }}};
}

} // namespace

Notice errorNotice(const Error& error, std::vector<Fix> fixes, const QString& key)
{
    const QString text = error.cause() + ' ' + error.remedy();
    return {.text = error.file().isEmpty() ? text
                                           : QDir::toNativeSeparators(error.file()) + '\n' + text,
            .kind = Notice::Kind::Failure,
            .fixes = std::move(fixes),
            .key = key};
}

void Workbench::showError(const Error& error, std::vector<Fix> fixes)
{
    notify(errorNotice(error, fixes.empty() ? layerFixes(*this, error) : std::move(fixes)));
}

bool Workbench::guard(const std::function<void()>& body)
{
    try {
        body();
        return true;
    } catch (const Error& error) {
        showError(error);
    } catch (const std::bad_alloc&) {
        showError(outOfMemory());
    } catch (const Cancelled&) {
        showStatus(Text::tr("Cancelled"));
    }
    return false;
}

bool Workbench::edit(const QString& label, const Document::Edit& edit, const QString& mergeKey)
{
    return checkEditable() && guard([&] { state().document()->edit(label, edit, mergeKey); });
}

bool Workbench::editLibrary(const QString& label, const std::function<void(Library&)>& edit,
                            const QString& mergeKey)
{
    return checkEditable() &&
           guard([&] { state().document()->editLibrary(label, edit, mergeKey); });
}

bool Workbench::preview(const Document::Edit& edit)
{
    return checkEditable() && guard([&] { state().document()->preview(edit); });
}

bool Workbench::checkEditable()
{
    if (state().document() != nullptr && state().reviewMode()) {
        notify(
            {.text = Text::tr("Review mode is on, so the character cannot be changed."),
             .fixes = {{Text::tr("Leave review mode"), [this] { state().setReviewMode(false); }}},
             .key = "reviewMode"});
    }
    return state().canEdit();
}

} // namespace mw
