#include "ui/mesh/PlacementFields.h"

#include "core/base/Error.h"
#include "core/mesh/Placement.h"
#include "ui/widgets/SliderField.h"
#include "ui/widgets/Theme.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>

namespace mw {

PlacementFields::PlacementFields(QFormLayout& form, const std::function<void()>& chosen)
{
    const auto addField = [&](QWidget* field, const char* name, const QString& label,
                              const QString& help) {
        field->setObjectName(name);
        field->setAccessibleName(label);
        field->setToolTip(plainToolTip(help));
        QLabel* caption = plainLabel(label, Role::Dim);
        caption->setMinimumWidth(114); // In line with the rows of an OptionForm.
        form.addRow(caption, field);
    };
    const auto addRow = [&](const char* name, const QString& label, const QString& help) {
        auto* box = new QComboBox;
        addField(box, name, label, help);
        QObject::connect(box, &QComboBox::activated, box, chosen);
        return box;
    };
    m_unit = addRow("meshUnit", Text::tr("Units"),
                    Text::tr("The length of one unit in the mesh's file."));
    m_height = new SliderField({}, 0.1, 10);
    m_height->setLimits(0.001, 10'000);
    m_height->setDecimals(2);
    m_height->setLogarithmic();
    m_height->setUnit("m");
    addField(m_height, "meshHeight", Text::tr("Height"),
             Text::tr("Detail tiles in metres. If no unit gives the right height, type it here."));
    QObject::connect(m_height, &SliderField::committed, m_height, [this, chosen](double height) {
        if (const float shown = std::exchange(m_shownHeight, float(height));
            shown > 0 && shown != m_shownHeight) {
            showUnit(m_unit->currentData().toFloat() * m_shownHeight / shown);
            chosen();
        }
    });
    m_up = addRow("meshUp", Text::tr("Up axis"),
                  Text::tr("Change this if the character is lying down."));
    m_up->addItems({Text::tr("Y up"), Text::tr("Z up")});
    m_uvChannel = addRow("meshUvChannel", Text::tr("UV channel"),
                         Text::tr("The UV set in which masks are painted."));
    show({}, 0, 1);
}

void PlacementFields::showUnit(float metres)
{
    const QStringList names{Text::tr("Metres"), Text::tr("Decimetres"), Text::tr("Centimetres"),
                            Text::tr("Millimetres"), Text::tr("Inches")};
    m_unit->clear();
    for (qsizetype index = 0; index < names.size(); ++index) {
        m_unit->addItem(names[index], lengthUnits[index].metres);
    }
    auto current = int(lengthUnitSymbols().indexOf(lengthUnitName(metres)));
    if (current < 0) {
        current = m_unit->count();
        m_unit->addItem(lengthUnitName(metres));
    }
    m_unit->setItemData(current, metres);
    m_unit->setCurrentIndex(current);
}

void PlacementFields::showBounds(const Box& bounds)
{
    m_shownHeight = bounds.max.y - bounds.min.y;
    m_height->setValue(m_shownHeight);
}

void PlacementFields::show(const MeshPlacement& placement, int uvChannel, int uvChannelCount)
{
    showUnit(placement.metresPerUnit.value_or(1));
    m_up->setCurrentIndex(int(placement.up.value_or(UpAxis::Y)));
    m_uvChannel->clear();
    for (int channel = 0; channel < uvChannelCount; ++channel) {
        m_uvChannel->addItem(Text::tr("UV %1").arg(channel));
    }
    m_uvChannel->setCurrentIndex(uvChannel);
}

void PlacementFields::setEnabled(bool enabled)
{
    m_unit->setEnabled(enabled);
    m_height->setEnabled(enabled && m_shownHeight > 0);
    m_up->setEnabled(enabled);
    m_uvChannel->setEnabled(enabled && m_uvChannel->count() > 1);
}

MeshPlacement PlacementFields::placement() const
{
    return {m_unit->currentData().toFloat(), UpAxis(m_up->currentIndex())};
}

int PlacementFields::uvChannel() const
{
    return m_uvChannel->currentIndex();
}

QString describeMesh(const Mesh& mesh, const Box& bounds)
{
    const glm::vec3 size = bounds.max - bounds.min;
    return Text::tr("%L1 triangles · %L2 m tall, %L3 m wide")
        .arg(mesh.triangles.size())
        .arg(size.y, 0, 'f', 2)
        .arg(size.x, 0, 'f', 2);
}

} // namespace mw
