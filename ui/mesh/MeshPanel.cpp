#include "ui/mesh/MeshPanel.h"

#include "core/mesh/BaseMapSearch.h"
#include "ui/mesh/MeshChanges.h"
#include "ui/mesh/PlacementFields.h"
#include "ui/shell/OptionBinding.h"
#include "ui/shell/Workbench.h"
#include "ui/widgets/OptionForm.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/Section.h"
#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace mw {
namespace {

constexpr QMargins sectionMargins{10, 4, 8, 8};

/// Calls `refresh` whenever what a section shows may have changed.
void follow(EditorState& state, QWidget* section,
            const std::function<void(const Character&)>& refresh)
{
    for (const auto signal :
         {&EditorState::settled, &EditorState::reviewModeChanged, &EditorState::activeSetChanged}) {
        QObject::connect(&state, signal, section, [&state, refresh] {
            if (state.document()) {
                refresh(state.document()->character());
            }
        });
    }
}

class SourceSection : public QWidget {
public:
    SourceSection(Workbench& workbench, MeshChanges& changes) : m_state(workbench.state())
    {
        m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_summary->setWordWrap(true);
        auto* row = new QHBoxLayout;
        row->setSpacing(2);
        row->addWidget(m_name, 1);
        for (const char* action : {"mesh.reload", "mesh.replace", "mesh.copyPaint"}) {
            row->addWidget(iconButton(workbench.action(action)));
        }
        auto* form = new QFormLayout(this);
        form->setContentsMargins(sectionMargins);
        form->addRow(row);
        form->addRow(m_summary);
        m_fields.emplace(*form, [this, &changes] {
            const Character& character = m_state.document()->character();
            const MeshPlacement used{character.placement.metresPerUnit.value_or(1),
                                     character.placement.up.value_or(UpAxis::Y)};
            if (m_fields->placement() != used ||
                m_fields->uvChannel() != character.surface->uvChannel()) {
                changes.reinterpret(m_fields->placement(), m_fields->uvChannel());
                refresh(character); // Until the change is made, if it is.
            }
        });
        follow(m_state, this, [this](const Character& character) { refresh(character); });
    }

private:
    void refresh(const Character& character)
    {
        m_name->setText(character.meshPath.isEmpty() ? Text::tr("Generated mesh")
                                                     : QFileInfo(character.meshPath).fileName());
        m_name->setToolTip(character.meshPath.isEmpty() ? QString()
                                                        : plainToolTip(character.meshPath));
        m_summary->setText(describeMesh(character.mesh(), character.surface->bounds()));
        m_fields->show(character.placement, character.surface->uvChannel(),
                       int(character.mesh().uvSets.size()));
        m_fields->showBounds(character.surface->bounds());
        m_fields->setEnabled(m_state.canEdit());
    }

    EditorState& m_state;
    QLabel* m_name = plainLabel({}, Role::Heading);
    QLabel* m_summary = plainLabel({}, Role::Dim);
    std::optional<PlacementFields> m_fields;
};

class BaseMapsSection : public QWidget {
public:
    explicit BaseMapsSection(Workbench& workbench)
        : m_workbench(workbench), m_state(workbench.state())
    {
        m_material->setObjectName("meshMaterial");
        m_material->setAccessibleName(Text::tr("Mesh material"));
        m_material->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_form->setObjectName("baseMaps");
        m_choose->setToolTip(
            Text::tr("Choose several textures at once; their names say which is which."));
        auto* row = new QHBoxLayout;
        row->setContentsMargins(sectionMargins.left(), sectionMargins.top(), sectionMargins.right(),
                                0);
        row->addWidget(m_material, 1);
        row->addWidget(m_choose);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addLayout(row);
        column->addWidget(m_form);

        connect(m_material, &QComboBox::activated, this,
                [this] { showMaps(m_state.document()->character()); });
        connect(m_choose, &QPushButton::clicked, this, [this] { chooseMaps(); });
        bindOptionForm(workbench, *m_form, [this](Snapshot& snapshot, const JsonReader& change) {
            BaseMaps& maps = snapshot.character.baseMaps[material()];
            const BaseMaps before = maps;
            baseMapTable().apply(maps, change);
            suitFactorsToMaps(before, maps);
        });
        follow(m_state, this, [this](const Character& character) { refresh(character); });
    }

private:
    size_t material() const { return size_t(m_material->currentIndex()); }

    void refresh(const Character& character)
    {
        QStringList names;
        for (const MeshMaterial& each : character.mesh().materials) {
            names.push_back(each.name);
        }
        const std::vector<int>& ofSet = character.sets[size_t(m_state.activeSet())].meshMaterials;
        int current = std::clamp(m_material->currentIndex(), 0, int(names.size()) - 1);
        if (std::exchange(m_shownSet, m_state.activeSet()) != m_state.activeSet() &&
            !ofSet.empty()) {
            current = ofSet.front();
        }
        m_material->clear();
        m_material->addItems(names);
        m_material->setCurrentIndex(current);
        m_form->setEnabled(m_state.canEdit());
        m_choose->setEnabled(m_state.canEdit());
        showMaps(character);
    }

    void showMaps(const Character& character)
    {
        const BaseMaps& maps = character.baseMaps[material()];
        m_form->setDefaults(baseMapTable().toJson(character.mesh().materials[material()].baseMaps));
        m_form->setValues(baseMapTable().toJson(maps));
        m_form->setRowVisible("alpha_cutoff", !maps.colorMap.isEmpty());
        m_form->setRowVisible("green", !maps.normalMap.isEmpty());
        m_form->setRowVisible("roughness_channel", !maps.roughnessMap.isEmpty());
        m_form->setRowVisible("metallic_channel", !maps.metallicMap.isEmpty());
        m_form->setRowVisible("occlusion_channel", !maps.occlusionMap.isEmpty());
    }

    void chooseMaps()
    {
        const QStringList paths = askOpenFiles(this, {Text::tr("Base maps"), imageFilter()});
        QStringList unknown;
        m_workbench.edit(Text::tr("Choose base maps"), [&](Snapshot& snapshot) {
            for (const QString& path : paths) {
                if (!assignByName(snapshot.character.baseMaps[material()], path)) {
                    unknown.push_back(QFileInfo(path).fileName());
                }
            }
        });
        if (!unknown.isEmpty()) {
            m_workbench.notify({.text = Text::tr("These names do not say which map they are; "
                                                 "choose each in its own row: %1.")
                                            .arg(unknown.join(", "))});
        }
    }

    Workbench& m_workbench;
    EditorState& m_state;
    QComboBox* m_material = new QComboBox;
    QPushButton* m_choose = new QPushButton(Text::tr("Choose maps…"));
    OptionForm* m_form = new OptionForm(baseMapTable());
    int m_shownSet = 0;
};

} // namespace

QWidget* makeMeshPanel(Workbench& workbench, MeshChanges& changes)
{
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new Section(Text::tr("Source"), new SourceSection(workbench, changes)));
    column->addWidget(new Section(Text::tr("Base maps"), new BaseMapsSection(workbench)));
    column->addStretch();
    return panel;
}

} // namespace mw
