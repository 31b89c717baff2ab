#include "ui/look/LookPanel.h"

#include "core/document/SetEdits.h"
#include "core/document/SplatChannels.h"
#include "ui/look/SplatChannelList.h"
#include "ui/look/ViewForms.h"
#include "ui/shell/OptionBinding.h"
#include "ui/shell/Workbench.h"
#include "ui/widgets/OptionForm.h"
#include "ui/widgets/Section.h"
#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace mw {
namespace {

/// Gives a button a form's margins.
QWidget* inset(QWidget* button)
{
    QWidget* holder = stacked({button});
    holder->layout()->setContentsMargins(10, 0, 10, 8);
    return holder;
}

void showRows(OptionForm& form, const QStringList& keys, bool visible)
{
    for (const QString& key : keys) {
        form.setRowVisible(key, visible);
    }
}

} // namespace

LookPanel::LookPanel(Workbench& workbench) : m_workbench(workbench)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(makeHeader());
    const auto addEditor = [&](const QString& title, QWidget* content) {
        column->addWidget(new Section(title, content));
        m_editors.push_back(content);
    };
    addEditor(Text::tr("Mask"),
              stacked({makeSetForm({"mask", "border", "height_blend", "mask_tiling"}),
                       new SplatChannelList(workbench)}));
    addEditor(Text::tr("Detail"), stacked({makeSetForm({"triplanar_space", "detail_scale"}),
                                           inset(makeMeasureButton())}));
    addEditor(Text::tr("Tessellation"),
              makeSetForm({"tessellation", "smoothing", "max_factor", "power", "fade_start",
                           "fade_end", "height_map", "height_mid", "height_amount"}));
    addEditor(Text::tr("Effect"), makeEffectForm());
    column->addWidget(
        new Section(Text::tr("Lighting"), makeLightingForm(workbench.state()), false));
    column->addWidget(new Section(Text::tr("Try moving the object"),
                                  makePlacementForm(workbench.state()), false));
    column->addStretch();

    for (const auto signal :
         {&EditorState::settled, &EditorState::activeSetChanged, &EditorState::reviewModeChanged}) {
        connect(&workbench.state(), signal, this, &LookPanel::refresh);
    }
}

QWidget* LookPanel::makeHeader()
{
    m_setName = plainLabel({}, Role::Heading);
    m_setName->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_copy = new QPushButton(Text::tr("Copy to all sets"));
    m_copy->setToolTip(Text::tr("Gives every texture set this mask type, border and tessellation"));
    connect(m_copy, &QPushButton::clicked, this, &LookPanel::copyToOtherSets);
    m_editors.push_back(m_copy);

    auto* header = new QWidget;
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins(10, 6, 8, 6);
    row->addWidget(m_setName, 1);
    row->addWidget(m_copy);
    return header;
}

OptionForm* LookPanel::makeSetForm(const QStringList& keys)
{
    auto* form = new OptionForm(setOptionTable(), keys);
    bindOptionForm(m_workbench, *form, [this](Snapshot& snapshot, const JsonReader& change) {
        TextureSet& set = activeSet(snapshot);
        setOptionTable().apply(set.options, change);
        if (change.has("mask")) {
            pinChannels(set, *snapshot.library);
        }
    });
    m_setForms.push_back(form);
    return form;
}

QWidget* LookPanel::makeMeasureButton()
{
    auto* button = new QPushButton(Text::tr("Measure the scale from the mesh"));
    button->setToolTip(
        Text::tr("Makes each material the same size here as on every other character"));
    connect(button, &QPushButton::clicked, this, [this] {
        m_workbench.edit(Text::tr("Measure detail scale"), [this](Snapshot& snapshot) {
            TextureSet& set = activeSet(snapshot);
            set.options.detailScale = measureDetailScale(*set.layout);
        });
    });
    return button;
}

QWidget* LookPanel::makeEffectForm()
{
    m_effectForm = new OptionForm(effectTable());
    bindOptionForm(m_workbench, *m_effectForm, [](Snapshot& snapshot, const JsonReader& change) {
        effectTable().apply(snapshot.character.effect, change);
    });
    m_effectMaterials = new QPushButton;
    m_effectMaterials->setObjectName("effectMaterials");
    auto* menu = new QMenu(m_effectMaterials);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { listEffectMaterials(*menu); });
    m_effectMaterials->setMenu(menu);
    return stacked({m_effectForm, inset(m_effectMaterials)});
}

void LookPanel::listEffectMaterials(QMenu& menu)
{
    const Document& document = *m_workbench.state().document();
    const std::set<MaterialId>& chosen = document.character().effectMaterials;
    const auto add = [&](QString text, bool isChecked, const std::set<MaterialId>& result) {
        QAction* action = menu.addAction(text.replace('&', "&&"), this, [this, result] {
            m_workbench.edit(Text::tr("Change the effect's materials"), [&](Snapshot& snapshot) {
                snapshot.character.effectMaterials = result;
            });
        });
        action->setCheckable(true);
        action->setChecked(isChecked);
    };
    menu.clear();
    add(Text::tr("All materials"), chosen.empty(), {});
    menu.addSeparator();
    for (const Material& material : document.library().materials) {
        std::set<MaterialId> toggled = chosen;
        const bool wasChosen = std::erase_if(toggled, [&](const MaterialId& id) {
                                   return document.library().resolve(id) == material.id;
                               }) > 0;
        if (!wasChosen) {
            toggled.insert(material.id);
        }
        add(material.name, wasChosen, toggled);
    }
}

void LookPanel::copyToOtherSets()
{
    m_workbench.edit(Text::tr("Copy look to all sets"), [this](Snapshot& snapshot) {
        const SetOptions look = activeSet(snapshot).options;
        for (TextureSet& set : snapshot.character.sets) {
            // What is tied to a set's own UVs stays.
            const SetOptions own = std::exchange(set.options, look);
            set.options.detailScale = own.detailScale;
            set.options.maskTiling = own.maskTiling;
            set.options.heightMap = own.heightMap;
            set.options.heightMid = own.heightMid;
            set.options.heightAmount = own.heightAmount;
            pinChannels(set, *snapshot.library);
        }
    });
}

TextureSet& LookPanel::activeSet(Snapshot& snapshot) const
{
    return snapshot.character.sets[size_t(m_workbench.state().activeSet())];
}

void LookPanel::refresh()
{
    const EditorState& state = m_workbench.state();
    if (!state.document()) {
        return;
    }
    const Character& character = state.document()->character();
    for (QWidget* editor : m_editors) {
        editor->setEnabled(state.canEdit());
    }
    m_copy->setVisible(character.sets.size() > 1);
    refreshSet(character.sets[size_t(state.activeSet())]);
    refreshEffect(character);
}

void LookPanel::refreshSet(const TextureSet& set)
{
    const SetOptions& options = set.options;
    const bool tessellates = options.tessellation != Tessellation::Off;
    m_setName->setText(set.name);
    for (OptionForm* form : m_setForms) {
        // The measured scale is the default, so its row has a button of its own and no reset.
        form->setDefaults(setOptionTable().toJson({.detailScale = options.detailScale}));
        form->setValues(setOptionTable().toJson(options));
        showRows(*form, {"height_blend"}, options.border == Border::Smooth);
        showRows(*form, {"smoothing", "max_factor", "fade_start", "fade_end", "height_map"},
                 tessellates);
        showRows(*form, {"power"}, options.tessellation == Tessellation::Silhouette);
        showRows(*form, {"height_mid", "height_amount"},
                 tessellates && !options.heightMap.isEmpty());
    }
}

void LookPanel::refreshEffect(const Character& character)
{
    using enum EffectProjection;
    const Effect& effect = character.effect;
    const bool isOn = effect.projection != Off;
    const bool isTriplanar =
        effect.projection == TriplanarLocal || effect.projection == TriplanarWorld;
    m_effectForm->setValues(effectTable().toJson(effect));
    for (const QString& key : effectTable().keys()) {
        const bool applies = key.startsWith("sharpness")       ? isTriplanar
                             : key.startsWith("distortion_a_") ? !effect.distortionA.isEmpty()
                             : key.startsWith("distortion_b_") ? !effect.distortionB.isEmpty()
                                                               : true;
        m_effectForm->setRowVisible(key, key == "projection" || (isOn && applies));
    }
    m_effectMaterials->parentWidget()->setVisible(isOn);
    const std::set<MaterialId>& chosen = character.effectMaterials;
    const Material* only = chosen.size() == 1
                               ? m_workbench.state().document()->library().find(*chosen.begin())
                               : nullptr;
    m_effectMaterials->setText(
        chosen.empty() ? Text::tr("On all materials")
        : only != nullptr
            ? Text::tr("On %1").arg(
                  fontMetrics().elidedText(only->name, Qt::ElideRight, 200).replace('&', "&&"))
            : Text::tr("On %1 of the materials").arg(chosen.size()));
}

} // namespace mw
