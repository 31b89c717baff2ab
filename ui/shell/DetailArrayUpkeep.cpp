#include "ui/shell/DetailArrayUpkeep.h"

#include "core/library/DetailArrays.h"
#include "ui/shell/Workbench.h"

namespace mw {

void keepDetailArraysCurrent(Workbench& workbench)
{
    EditorState& state = workbench.state();
    const auto builtFor = std::make_shared<std::shared_ptr<const Library>>();
    const auto build = [&workbench, &state, builtFor] {
        *builtFor = state.document() != nullptr ? state.document()->committed().library : nullptr;
        if (!*builtFor) {
            state.setDetailArrays(std::make_shared<const DetailArrays>());
            return;
        }
        workbench.runInBackground(
            {.key = "detailArrays"},
            [&state, library = *builtFor](const Progress& progress) -> Finish {
                const auto arrays =
                    std::make_shared<const DetailArrays>(buildDetailArrays(*library, progress));
                return [&state, arrays] { state.setDetailArrays(arrays); };
            });
    };
    QObject::connect(&state, &EditorState::opened, &state, build);
    QObject::connect(&state, &EditorState::texturesChanged, &state, build);
    QObject::connect(&state, &EditorState::settled, &state, [&state, builtFor, build] {
        if (state.document() != nullptr && state.document()->committed().library != *builtFor) {
            build();
        }
    });
}

} // namespace mw
