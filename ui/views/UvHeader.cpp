#include "ui/views/UvHeader.h"

#include "ui/shell/Workbench.h"
#include "ui/views/UvView.h"
#include "ui/widgets/SliderField.h"

#include <QAction>
#include <QComboBox>
#include <QToolBar>

namespace mw {
namespace {

void addSetChoice(QToolBar& bar, EditorState& state)
{
    auto* choice = new QComboBox;
    choice->setAccessibleName(Text::tr("Texture set"));
    choice->setToolTip(Text::tr("The texture set on show"));
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setMinimumContentsLength(10);
    QAction* place = bar.addWidget(choice);
    const auto refresh = [&state, choice, place] {
        QStringList names;
        if (const Document* document = state.document()) {
            for (const TextureSet& set : document->character().sets) {
                names.push_back(set.name);
            }
        }
        choice->clear();
        choice->addItems(names);
        choice->setCurrentIndex(state.activeSet());
        place->setVisible(names.size() > 1);
    };
    QObject::connect(&state, &EditorState::settled, choice, refresh);
    QObject::connect(&state, &EditorState::activeSetChanged, choice,
                     [&state, choice] { choice->setCurrentIndex(state.activeSet()); });
    QObject::connect(choice, &QComboBox::activated, &state, &EditorState::setActiveSet);
    refresh();
}

template <class Value>
void setLookMember(UvView& view, Value UvLook::* member, Value value)
{
    UvLook look = view.look();
    look.*member = value;
    view.setLook(look);
}

} // namespace

QWidget* makeUvHeader(Workbench& workbench, UvView& view)
{
    auto* bar = new QToolBar;
    const QToolBar& model = workbench.bar(Bar::ViewHeader);
    bar->setObjectName(model.objectName()); // The style sheet goes by it.
    bar->setIconSize(model.iconSize());
    addSetChoice(*bar, workbench.state());

    auto* mode = new QComboBox;
    mode->setObjectName("uvMode");
    mode->setAccessibleName(Text::tr("What the UV view shows"));
    mode->addItems({Text::tr("Materials"), Text::tr("Exported mask"), Text::tr("Base colour")});
    bar->addWidget(mode);
    QObject::connect(mode, &QComboBox::activated, &view,
                     [&view](int index) { setLookMember(view, &UvLook::mode, UvMode(index)); });
    workbench.addAction({.id = "view.uvMode",
                         .text = Text::tr("Next UV view mode"),
                         .menu = Menu::View,
                         .section = 15,
                         .shortcut = "U",
                         .help = Text::tr("Show materials, the exported mask or the base colour.")},
                        [&view, mode] {
                            const int next = (mode->currentIndex() + 1) % mode->count();
                            setLookMember(view, &UvLook::mode, UvMode(next));
                        });

    QAction* wireframe = workbench.addAction(
        {.id = "view.uvWireframe",
         .text = Text::tr("UV wireframe"),
         .menu = Menu::View,
         .section = 15,
         .icon = "uv-wireframe",
         .help = Text::tr("Show the mesh's edges in the UV view."),
         .checkable = true},
        [&view] { setLookMember(view, &UvLook::wireframe, !view.look().wireframe); });
    bar->addAction(wireframe);

    auto* tint = new SliderField(Text::tr("Tint"), 0.1, 1);
    tint->setPercent();
    tint->setFixedWidth(100);
    tint->setToolTip(Text::tr("How far material colours cover the base colour map"));
    QAction* tintPlace = bar->addWidget(tint);
    QObject::connect(tint, &SliderField::valueChanged, &view,
                     [&view](double value) { setLookMember(view, &UvLook::tint, float(value)); });

    EditorState& state = workbench.state();
    const auto refresh = [=, &view, &state] {
        const auto hasMap = [](const BaseMaps& maps) { return !maps.colorMap.isEmpty(); };
        mode->setCurrentIndex(int(view.look().mode));
        wireframe->setChecked(view.look().wireframe);
        tint->setValue(view.look().tint);
        tintPlace->setVisible(view.look().mode == UvMode::Materials && state.document() &&
                              std::ranges::any_of(state.document()->character().baseMaps, hasMap));
    };
    QObject::connect(&view, &UvView::lookChanged, bar, refresh);
    QObject::connect(&state, &EditorState::settled, bar, refresh);
    refresh();
    return bar;
}

} // namespace mw
