#include "ui/look/ViewControls.h"

#include "render/HeatRamp.h"
#include "render/ViewSettings.h"
#include "ui/shell/Workbench.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/SliderField.h"
#include "ui/widgets/Theme.h"

#include <QActionGroup>
#include <QComboBox>
#include <QMenu>
#include <QPainter>
#include <QToolBar>
#include <QToolButton>

namespace mw {
namespace {

/// The key to a heat map.
class Legend : public QWidget {
public:
    Legend() { setFixedSize(203, 18); }

    void showFrom(int lowest, const QString& meaning)
    {
        m_lowest = lowest;
        setToolTip(meaning);
        setAccessibleName(meaning);
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        QFont small = font();
        small.setPixelSize(10);
        painter.setFont(small);
        const int step = width() / int(heatRamp.size());
        for (int index = 0; index < int(heatRamp.size()); ++index) {
            const glm::vec3 color = heatRamp[size_t(index)];
            const QRect cell(index * step, 0, step, height());
            painter.fillRect(cell, QColor::fromRgbF(color.r, color.g, color.b));
            painter.setPen(color.g > 0.47f ? Qt::black : Qt::white);
            painter.drawText(cell, Qt::AlignCenter, QString::number(m_lowest << index));
        }
    }

private:
    int m_lowest = 1;
};

struct Choice {
    QString name; ///< Ends the action's id.
    QString text;
    QString help;
};

class ViewControls : public QObject {
public:
    explicit ViewControls(Workbench& workbench)
        : QObject(workbench.window()),
          m_workbench(workbench),
          m_state(workbench.state()),
          m_bar(workbench.bar(Bar::ViewHeader))
    {
        addModes();
        addToggles();
        addLighting();
        addPreviewMeshes();
        addFaults();
        addReadouts();
        for (const auto signal : {&EditorState::materialChanged, &EditorState::activeSetChanged,
                                  &EditorState::opened}) {
            connect(&m_state, signal, this, [this] { followSelection(); });
        }
        connect(&m_state, &EditorState::viewSettingsChanged, this, [this] { refresh(); });
        refresh();
    }

private:
    const ViewSettings& settings() const { return m_state.viewSettings(); }

    template <class Value>
    void set(Value ViewSettings::* member, Value value)
    {
        m_state.changeViewSettings([&](ViewSettings& changed) { changed.*member = value; });
    }

    /// An action for each of an enum's values, in order.
    template <class Value>
    QList<QAction*> addChoices(const QString& group, const QString& submenu,
                               Value ViewSettings::* member, const std::vector<Choice>& choices)
    {
        auto* exclusive = new QActionGroup(this);
        for (const Choice& choice : choices) {
            const auto value = Value(exclusive->actions().size());
            QAction* action = m_workbench.addAction({.id = "view." + group + '.' + choice.name,
                                                     .text = choice.text,
                                                     .menu = Menu::View,
                                                     .section = 60,
                                                     .submenu = submenu,
                                                     .help = choice.help,
                                                     .checkable = true},
                                                    [this, member, value] { set(member, value); });
            exclusive->addAction(action);
            m_refreshers.emplace_back(
                [this, action, member, value] { action->setChecked(settings().*member == value); });
        }
        return exclusive->actions();
    }

    void addMenuButton(const QString& icon, const QString& name, const QList<QAction*>& actions)
    {
        QToolButton* button = iconButton(icon, name);
        auto* menu = new QMenu(button);
        menu->addActions(actions);
        button->setMenu(menu);
        button->setPopupMode(QToolButton::InstantPopup);
        m_bar.addWidget(button);
    }

    QAction* addToggle(ActionInfo info, const std::function<bool()>& isOn,
                       const std::function<void(bool)>& turn)
    {
        info.menu = Menu::View;
        info.section = 62;
        info.checkable = true;
        QAction* action = m_workbench.addAction(info, [=] { turn(!isOn()); });
        m_refreshers.emplace_back([=] { action->setChecked(isOn()); });
        return action;
    }

    void addModes()
    {
        const QList<QAction*> modes = addChoices(
            "mode", Text::tr("View mode"), &ViewSettings::mode,
            {{"lit", Text::tr("Lit"), Text::tr("The character as an engine will draw it.")},
             {"materials", Text::tr("Material colours"),
              Text::tr("Each material's swatch, unlit.")},
             {"mask", Text::tr("Mask as exported"), Text::tr("The mask's own bytes.")},
             {"normals", Text::tr("Normals"), Text::tr("The base and detail normals together.")},
             {"color", Text::tr("Base colour"), Text::tr("The colour with its detail, unlit.")},
             {"shadedMaterials", Text::tr("Lit material colours"),
              Text::tr("Each material's swatch, with its detail.")},
             {"density", Text::tr("Texel density"),
              Text::tr("Mask texels a metre, as a heat map.")},
             {"checker", Text::tr("UV checker"),
              Text::tr("Shows stretching, seams and mirroring.")},
             {"factors", Text::tr("Tessellation factors"),
              Text::tr("Where the triangles go, as a heat map.")}});

        auto* box = new QComboBox;
        box->setObjectName("viewMode");
        box->setAccessibleName(Text::tr("View mode"));
        box->setFocusPolicy(Qt::TabFocus);
        for (const QAction* mode : modes) {
            box->addItem(mode->text());
        }
        connect(box, &QComboBox::activated, this,
                [this](int index) { set(&ViewSettings::mode, ViewMode(index)); });
        m_refreshers.emplace_back([this, box] { box->setCurrentIndex(int(settings().mode)); });
        m_bar.addWidget(box);

        m_workbench.addAction({.id = "view.toggleMaterials",
                               .text = Text::tr("Switch lit / material colours"),
                               .menu = Menu::View,
                               .section = 62,
                               .shortcut = "V",
                               .help = Text::tr("Shows which material is where, and back again.")},
                              [this] {
                                  set(&ViewSettings::mode, settings().mode == ViewMode::Lit
                                                               ? ViewMode::ShadedMaterials
                                                               : ViewMode::Lit);
                              });
    }

    void addToggles()
    {
        using enum DetailView;
        m_bar.addAction(addToggle(
            {.id = "view.detail",
             .text = Text::tr("Show detail"),
             .icon = "look-detail",
             .shortcut = "D",
             .help = Text::tr("Turn it off to see the base maps alone.")},
            [this] { return settings().detail != Off; },
            [this](bool on) { set(&ViewSettings::detail, on ? On : Off); }));
        m_bar.addAction(addToggle(
            {.id = "view.split",
             .text = Text::tr("Compare detail"),
             .icon = "look-split",
             .shortcut = "Shift+D",
             .help = Text::tr("Splits the view: no detail on the left, detail on the right.")},
            [this] { return settings().detail == Split; },
            [this](bool on) { set(&ViewSettings::detail, on ? Split : On); }));
        m_bar.addAction(addToggle(
            {.id = "view.wireframe",
             .text = Text::tr("Wireframe"),
             .icon = "look-wireframe",
             .shortcut = "Z",
             .help = Text::tr("Draws the triangles, as tessellated.")},
            [this] { return settings().wireframe; },
            [this](bool on) { set(&ViewSettings::wireframe, on); }));
    }

    void addLighting()
    {
        const QString title = Text::tr("Lighting");
        QList<QAction*> actions = addChoices(
            "lighting", title, &ViewSettings::lighting,
            {{"studio", Text::tr("Studio"), Text::tr("Key, fill and rim lights.")},
             {"soft", Text::tr("Soft"), Text::tr("Even light, for judging colour.")},
             {"raking", Text::tr("Raking"), Text::tr("A low light that brings out every bump.")},
             {"sun", Text::tr("Sun"), Text::tr("A hard light under a blue sky.")},
             {"environment", Text::tr("Environment"), Text::tr("Light from a panorama.")}});
        const auto choose = [this] {
            const QString path = askOpenFile(m_workbench.window(),
                                             {Text::tr("Choose an environment"), imageFilter()});
            m_state.changeViewSettings([&](ViewSettings& changed) {
                changed.environment = path.isEmpty() ? changed.environment : path;
                changed.lighting =
                    changed.environment.isEmpty() ? Lighting::Studio : Lighting::Environment;
            });
        };
        connect(actions.back(), &QAction::triggered, this, [this, choose] {
            if (settings().environment.isEmpty()) {
                choose();
            }
        });
        actions << m_workbench.addAction(
            {.id = "view.chooseEnvironment",
             .text = Text::tr("Choose environment…"),
             .menu = Menu::View,
             .section = 60,
             .submenu = title,
             .help = Text::tr("Lights the view with a latitude-longitude EXR.")},
            choose);
        addMenuButton("look-light", Text::tr("Lighting. Shift + right-drag turns the light."),
                      actions);
    }

    void addPreviewMeshes()
    {
        const QString title = Text::tr("Preview mesh");
        const QString help =
            Text::tr("Shows the current material on a shape, which cannot be painted.");
        QList<QAction*> actions = addChoices(
            "preview", title, &ViewSettings::previewMesh,
            {{"character", Text::tr("Character"), Text::tr("Shows the character itself.")},
             {"sphere", Text::tr("Sphere"), help},
             {"cube", Text::tr("Cube"), help},
             {"plane", Text::tr("Plane"), help}});
        m_showsMask = m_workbench.addAction(
            {.id = "view.preview.mask",
             .text = Text::tr("Show the mask on shapes"),
             .menu = Menu::View,
             .section = 60,
             .submenu = title,
             .help = Text::tr("A shape takes the texture set's mask rather than one material."),
             .checkable = true},
            [this] { followSelection(); });
        addMenuButton("look-shape", title, actions << m_showsMask);
    }

    void addFaults()
    {
        const QString title = Text::tr("What if the import is wrong?");
        const QString help =
            Text::tr("Shows the mask as an engine would read it with this left on.");
        addMenuButton(
            "look-fault", title,
            addChoices("fault", title, &ViewSettings::fault,
                       {{"none", Text::tr("Right import"), Text::tr("Shows the mask as exported.")},
                        {"srgb", Text::tr("sRGB left on"), help},
                        {"bilinear", Text::tr("Bilinear filtering left on"), help},
                        {"mips", Text::tr("Mips left on"), help},
                        {"compression", Text::tr("Compression left on"), help}}));
    }

    /// Shown only while they mean something.
    void addReadouts()
    {
        auto* split = new SliderField(Text::tr("Split"), 0, 1);
        split->setPercent();
        split->setFixedWidth(130);
        connect(split, &SliderField::valueChanged, this,
                [this](double value) { set(&ViewSettings::split, float(value)); });
        auto* legend = new Legend;
        m_refreshers.emplace_back([=, this, splitItem = m_bar.addWidget(split),
                                   legendItem = m_bar.addWidget(legend)] {
            split->setValue(settings().split);
            splitItem->setVisible(settings().shownDetail() == DetailView::Split);
            const bool isDensity = settings().mode == ViewMode::TexelDensity;
            legendItem->setVisible(isDensity || settings().mode == ViewMode::TessellationFactors);
            legend->showFrom(isDensity ? lowestTexelDensity : 1,
                             isDensity ? Text::tr("Mask texels a metre")
                                       : Text::tr("Tessellation factor"));
        });
    }

    /// A preview shape shows the current material, with the active set's options.
    void followSelection()
    {
        const bool isShape = settings().previewMesh != PreviewMesh::Character;
        m_state.changeViewSettings([&](ViewSettings& changed) {
            changed.previewSet = isShape ? m_state.activeSet() : 0;
            changed.previewMaterial =
                isShape && !m_showsMask->isChecked() ? m_state.material() : MaterialId();
        });
    }

    void refresh()
    {
        if (std::exchange(m_previewMesh, settings().previewMesh) != settings().previewMesh) {
            followSelection();
        }
        for (const auto& refresher : m_refreshers) {
            refresher();
        }
    }

    Workbench& m_workbench;
    EditorState& m_state;
    QToolBar& m_bar;
    QAction* m_showsMask = nullptr;
    PreviewMesh m_previewMesh = PreviewMesh::Character;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace

void installViewControls(Workbench& workbench)
{
    new ViewControls(workbench);
}

} // namespace mw
