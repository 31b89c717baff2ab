#include "ui/widgets/MaterialPicker.h"

#include "core/library/Library.h"
#include "ui/widgets/Theme.h"

namespace mw {
namespace {

constexpr int swatchRole = Qt::UserRole + 1;

} // namespace

MaterialPicker::MaterialPicker(QString noneLabel, QWidget* parent)
    : QComboBox(parent), m_noneLabel(std::move(noneLabel))
{
    setAccessibleName(tr("Material"));
    setMaxVisibleItems(20);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(9);
    if (!m_noneLabel.isEmpty()) {
        addItem(m_noneLabel, MaterialId());
    }
    connect(this, &QComboBox::activated, this, [this] { emit picked(material()); });
}

void MaterialPicker::setLibrary(const Library& library)
{
    // Entries are updated in place: this runs after every edit, and perhaps with the list open.
    const MaterialId chosen = library.resolve(material());
    int row = m_noneLabel.isEmpty() ? 0 : 1;
    for (const Material& material : library.materials) {
        if (row == count()) {
            addItem({});
        }
        setItemText(row, material.name);
        setItemData(row, material.id);
        const QRgb swatch = qRgb(material.swatch.r, material.swatch.g, material.swatch.b);
        if (itemData(row, swatchRole) != swatch) {
            setItemData(row, swatch, swatchRole);
            setItemIcon(row, swatchIcon(material.swatch));
        }
        ++row;
    }
    model()->removeRows(row, count() - row);
    setCurrentIndex(std::max(findData(chosen), 0));
}

void MaterialPicker::setMaterial(const MaterialId& material)
{
    setCurrentIndex(findData(material));
}

MaterialId MaterialPicker::material() const
{
    return currentData().toUuid();
}

} // namespace mw
