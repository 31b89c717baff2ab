#include "ui/shell/Workbench.h"
#include "ui/tools/OptionsRow.h"
#include "ui/tools/Readout.h"
#include "ui/tools/Toolbox.h"
#include "ui/tools/Tools.h"
#include "ui/widgets/Theme.h"

namespace mw {
namespace {

class PickTool : public Tool {
public:
    explicit PickTool(Toolbox& toolbox)
        : Tool({.id = "pick",
                .name = Text::tr("Pick"),
                .icon = "tool-pick",
                .shortcut = "P",
                .help = Text::tr("Make the material under the pointer the current one."),
                .hint = Text::tr("Ctrl-click picks without leaving the brush or the fill"),
                .group = ToolGroup::Painting,
                .edits = false,
                .cursor = Qt::PointingHandCursor}),
          m_toolbox(toolbox)
    {
    }

    void addOptions(OptionsRow& row) override { row.add(plainLabel(info().help, Role::Dim)); }

    std::unique_ptr<Gesture> begin(const ToolInput& input) override
    {
        if (input.hit && pickMaterial(m_toolbox.workbench(), *input.hit)) {
            m_toolbox.choosePrevious();
        }
        return nullptr;
    }

private:
    Toolbox& m_toolbox;
};

} // namespace

bool pickMaterial(Workbench& workbench, const Hit& hit)
{
    Document& document = *workbench.state().document();
    const Material* material = document.library().find(materialUnder(document, hit));
    if (!material) {
        workbench.showStatus(Text::tr("There is no material of the library here to pick."));
        return false;
    }
    workbench.state().setMaterial(material->id);
    return true;
}

std::unique_ptr<Tool> makePickTool(Toolbox& toolbox)
{
    return std::make_unique<PickTool>(toolbox);
}

} // namespace mw
