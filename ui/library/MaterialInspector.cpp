#include "ui/library/MaterialInspector.h"

#include "core/library/LibraryEdits.h"
#include "core/library/SliceCode.h"
#include "ui/library/MapsForm.h"
#include "ui/library/MaterialBalls.h"
#include "ui/shell/OptionBinding.h"
#include "ui/shell/Workbench.h"
#include "ui/widgets/OptionForm.h"
#include "ui/widgets/Section.h"
#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPainter>

namespace mw {
namespace {

const Material* chosenMaterial(const EditorState& state)
{
    return state.document() ? state.document()->library().find(state.material()) : nullptr;
}

class BallView : public QWidget {
public:
    BallView(const EditorState& state, const MaterialBalls& balls) : m_state(state), m_balls(balls)
    {
        setFixedSize(56, 56);
        connect(&balls, &MaterialBalls::changed, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        if (const Material* material = chosenMaterial(m_state)) {
            QPainter painter(this);
            m_balls.paint(painter, rect(), *material);
        }
    }

private:
    const EditorState& m_state;
    const MaterialBalls& m_balls;
};

/// An option set back to the library's value stops being an override.
void overrideOptions(TextureSet& set, const Material& material, const QJsonObject& change)
{
    MaterialOptions checked;
    materialOptionTable().apply(checked, JsonReader(change));
    const QJsonObject shared = materialOptionTable().toJson(material.options);
    QJsonObject& overrides = set.overrides[material.id];
    for (const QString& key : change.keys()) {
        if (change[key] == shared[key]) {
            overrides.remove(key);
        } else {
            overrides[key] = change[key];
        }
    }
    if (overrides.isEmpty()) {
        set.overrides.erase(material.id);
    }
}

} // namespace

MaterialInspector::MaterialInspector(Workbench& workbench, const MaterialBalls& balls)
    : m_workbench(workbench),
      m_name(plainLabel({}, Role::Heading)),
      m_slice(plainLabel({}, Role::Dim)),
      m_scope(new QComboBox),
      m_overrides(plainLabel({}, Role::Warning)),
      m_sameScale(new QCheckBox(tr("Scale X and Y together"))),
      m_maps(new MapsForm(workbench))
{
    m_overrides->setObjectName("materialOverrides");
    m_overrides->setWordWrap(true);
    m_overrides->setContentsMargins(10, 0, 10, 6);
    QWidget* scaleLink = stacked({m_sameScale});
    scaleLink->layout()->setContentsMargins(130, 0, 0, 0);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeHeader(balls));
    layout->addWidget(m_overrides);
    const QStringList scale{"scale_x", "scale_y"};
    const QStringList placing{"rotation", "offset_x", "offset_y", "projection", "sharpness"};
    QStringList others = materialOptionTable().keys();
    others.removeIf([&](const QString& key) { return (scale + placing).contains(key); });
    layout->addWidget(
        new Section(tr("Tiling"), stacked({makeForm(scale), scaleLink, makeForm(placing)})));
    layout->addWidget(new Section(tr("Surface"), makeForm(others)));
    layout->addWidget(new Section(tr("Maps"), m_maps));
    layout->addStretch();

    const EditorState* state = &workbench.state();
    for (const auto signal :
         {&EditorState::changed, &EditorState::materialChanged, &EditorState::activeSetChanged}) {
        connect(state, signal, this, &MaterialInspector::refresh);
    }
    connect(m_scope, &QComboBox::currentIndexChanged, this, &MaterialInspector::refresh);
}

QWidget* MaterialInspector::makeHeader(const MaterialBalls& balls)
{
    m_scope->setObjectName("materialScope");
    m_scope->setAccessibleName(tr("Where options apply"));
    m_scope->setToolTip(tr("Options belong to the library. A texture set can override them."));
    m_scope->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_scope->addItems({tr("For the whole cast"), QString()});
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_ball = new BallView(m_workbench.state(), balls);

    auto* header = new QWidget;
    auto* grid = new QGridLayout(header);
    grid->setContentsMargins(10, 8, 10, 8);
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(2);
    grid->addWidget(m_ball, 0, 0, 2, 1);
    grid->addWidget(m_name, 0, 1);
    grid->addWidget(m_slice, 0, 2);
    grid->addWidget(m_scope, 1, 1, 1, 2);
    grid->setColumnStretch(1, 1);
    return header;
}

OptionForm* MaterialInspector::makeForm(const QStringList& keys)
{
    auto* form = m_forms.emplace_back(new OptionForm(materialOptionTable(), keys));
    bindOptionForm(m_workbench, *form, [this](Snapshot& snapshot, const JsonReader& change) {
        apply(snapshot, change.value().toObject());
    });
    return form;
}

bool MaterialInspector::editsSet() const
{
    return m_scope->currentIndex() == 1;
}

void MaterialInspector::apply(Snapshot& snapshot, QJsonObject change) const
{
    if (const QString key = change.keys().front();
        key.startsWith("scale_") && m_sameScale->isChecked()) {
        change = {{"scale_x", change.value(key)}, {"scale_y", change.value(key)}};
    }
    const EditorState& state = m_workbench.state();
    const auto library = std::make_shared<Library>(*snapshot.library);
    Material& material = editMaterial(*library, state.material());
    if (editsSet()) {
        overrideOptions(snapshot.character.sets[size_t(state.activeSet())], material, change);
    } else {
        materialOptionTable().apply(material.options, JsonReader(change));
        snapshot.library = library;
    }
}

void MaterialInspector::refresh()
{
    const EditorState& state = m_workbench.state();
    const Material* material = chosenMaterial(state);
    for (QWidget* part : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        part->setEnabled(material != nullptr);
    }
    if (!material) {
        m_shown = {};
        m_name->setText(tr("No material"));
        m_slice->clear();
        m_ball->update();
        return;
    }
    const Snapshot& snapshot = state.document()->snapshot();
    const TextureSet& set = snapshot.character.sets[size_t(state.activeSet())];
    const decltype(m_shown) shown(snapshot.library, material->id, set.name, set.overrides,
                                  editsSet());
    if (shown == m_shown) {
        return;
    }
    const MaterialOptions options = editsSet() ? set.optionsFor(*material) : material->options;
    if (options.scaleX != options.scaleY || std::get<MaterialId>(m_shown) != material->id) {
        m_sameScale->setChecked(options.scaleX == options.scaleY);
    }
    m_shown = shown;

    const int slice = snapshot.library->sliceOf(material->id);
    m_name->setText(material->name);
    m_slice->setText(
        tr("Slice %1 · grey %2").arg(slice).arg(sliceGrey(slice, snapshot.library->sliceCount())));
    m_scope->setItemText(1, tr("On %1 only").arg(set.name));
    m_ball->update();
    m_maps->setMaterial(*material);
    showOptions(*material, set);
}

void MaterialInspector::showOptions(const Material& material, const TextureSet& set)
{
    const auto& table = materialOptionTable();
    const MaterialOptions options = editsSet() ? set.optionsFor(material) : material.options;
    const auto overrides = set.overrides.find(material.id);
    const QStringList overridden =
        overrides == set.overrides.end() ? QStringList() : overrides->second.keys();
    for (OptionForm* form : m_forms) {
        form->setDefaults(table.toJson(editsSet() ? material.options : MaterialOptions()));
        form->setValues(table.toJson(options));
        form->setOverridden(overridden);
        form->setRowVisible("sharpness", options.projection == Projection::Triplanar);
        form->setRowVisible("color_scale", options.mode != ColorMode::None);
        // Centring is built into the array, which all sets share.
        form->setRowVisible("center", options.mode == ColorMode::Overlay && !editsSet());
        form->setRowVisible("value", options.mode == ColorMode::Overlap);
        form->setRowVisible("threshold", options.mode == ColorMode::Overlap);
    }

    QStringList labels;
    for (const OptionInfo& info : table.infos()) {
        if (overridden.contains(info.key)) {
            labels.push_back(info.label);
        }
    }
    m_overrides->setText(tr("%1 overrides: %2.").arg(set.name, labels.join(", ")));
    m_overrides->setHidden(labels.isEmpty());
}

} // namespace mw
