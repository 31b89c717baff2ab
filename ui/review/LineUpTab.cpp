#include "ui/review/LineUpTab.h"

#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QSlider>

namespace mw {
namespace {

constexpr int degreesPerTurnStep = 15;

} // namespace

LineUpTab::LineUpTab(CastModel& model, QWidget* view)
    : m_model(model),
      m_solo(new QComboBox),
      m_closeUp(new QCheckBox(tr("Close-up"))),
      m_turn(new QSlider(Qt::Horizontal))
{
    m_solo->setObjectName("castSolo");
    m_solo->setAccessibleName(tr("Solo"));
    m_solo->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_closeUp->setObjectName("castCloseUp");
    m_closeUp->setToolTip(
        tr("Show a patch of the soloed material on everyone, from one distance."));
    m_turn->setAccessibleName(tr("Turn"));
    m_turn->setRange(-180 / degreesPerTurnStep, 180 / degreesPerTurnStep);
    m_turn->setPageStep(90 / degreesPerTurnStep);
    m_turn->setFixedWidth(180);

    auto* controls = new QHBoxLayout;
    controls->setSpacing(10);
    for (QWidget* control :
         std::initializer_list<QWidget*>{plainLabel(tr("Solo"), Role::Dim), m_solo, m_closeUp,
                                         plainLabel(tr("Turn"), Role::Dim), m_turn}) {
        controls->addWidget(control);
    }
    controls->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 8, 0, 0);
    column->addLayout(controls);
    column->addWidget(view);

    listMaterials();
    connect(m_solo, &QComboBox::currentIndexChanged, this, &LineUpTab::apply);
    connect(m_closeUp, &QCheckBox::toggled, this, &LineUpTab::apply);
    connect(m_turn, &QSlider::valueChanged, this, &LineUpTab::apply);
    connect(&model, &CastModel::materialsChanged, this, &LineUpTab::listMaterials);
}

MaterialId LineUpTab::solo() const
{
    return m_solo->currentData().toUuid();
}

void LineUpTab::showEvent(QShowEvent*)
{
    m_model.setLineUpShown(true);
}

void LineUpTab::hideEvent(QHideEvent*)
{
    m_model.setLineUpShown(false);
}

void LineUpTab::listMaterials()
{
    const QSignalBlocker blocker(m_solo);
    const MaterialId chosen = solo();
    m_solo->clear();
    m_solo->addItem(tr("None"), MaterialId());
    for (const CastMaterial& material : m_model.materials()) {
        if (!material.id.isNull() && !material.missing) {
            m_solo->addItem(swatchIcon(material.swatch), material.name, material.id);
        }
    }
    m_solo->setCurrentIndex(std::max(m_solo->findData(chosen), 0));
    apply();
}

void LineUpTab::apply()
{
    const bool closeUp = m_closeUp->isChecked() && !solo().isNull();
    m_closeUp->setEnabled(!solo().isNull());
    m_turn->setEnabled(!closeUp);
    m_model.setLineUp({solo(), closeUp, float(m_turn->value() * degreesPerTurnStep)});
}

} // namespace mw
