#include "ui/library/LibraryDialogs.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/library/LibraryEdits.h"
#include "core/library/LibraryInfo.h"
#include "core/library/starter/StarterLibrary.h"
#include "ui/widgets/FormDialog.h"
#include "ui/widgets/MaterialPicker.h"

#include <QCheckBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLocale>
#include <QPushButton>
#include <QSpinBox>

namespace mw {

QStringList askStarterMaterials(QWidget* parent, const Library& library)
{
    FormDialog dialog(parent, Text::tr("Add starter materials"),
                      Text::tr("Their maps are generated into a folder beside the library."));
    auto* all = new QCheckBox(Text::tr("All"));
    dialog.form().addRow(all);
    auto* grid = new QGridLayout;
    QList<QCheckBox*> boxes;
    for (const QString& name : starterMaterialNames()) {
        auto* box = boxes.emplace_back(new QCheckBox(name));
        box->setObjectName(name);
        box->setChecked(!library.findByName(name));
        grid->addWidget(box, grid->count() % 6, grid->count() / 6);
    }
    dialog.form().addRow(grid);
    QPushButton* add = dialog.addButtons(Text::tr("Add"));

    QStringList names;
    const auto update = [&] {
        names.clear();
        for (const QCheckBox* box : boxes) {
            if (box->isChecked()) {
                names.push_back(box->objectName());
            }
        }
        all->setChecked(names.size() == boxes.size());
        add->setEnabled(!names.isEmpty());
    };
    update();
    for (const QCheckBox* box : boxes) {
        QObject::connect(box, &QCheckBox::toggled, update);
    }
    QObject::connect(all, &QCheckBox::clicked, [&](bool on) {
        for (QCheckBox* box : boxes) {
            box->setChecked(on);
        }
    });
    return dialog.exec() == QDialog::Accepted ? names : QStringList();
}

MaterialId askMergeTarget(QWidget* parent, const Library& library, const Material& material)
{
    FormDialog dialog(parent, Text::tr("Merge material"),
                      Text::tr("%1 leaves the library. On every character, paint that used it then "
                               "means the material chosen here.")
                          .arg(material.name));
    Library others = library;
    removeMaterial(others, material.id);
    auto* picker = new MaterialPicker;
    picker->setLibrary(others);
    dialog.form().addRow(Text::tr("Merge into"), picker);
    dialog.addButtons(Text::tr("Merge"));
    return dialog.exec() == QDialog::Accepted ? picker->material() : MaterialId();
}

std::optional<ArraySettings> askArraySettings(QWidget* parent, const Library& library,
                                              const QString& path)
{
    FormDialog dialog(parent, Text::tr("Library settings"),
                      path.isEmpty() ? Text::tr("The library is not saved yet.")
                                     : QDir::toNativeSeparators(path));
    auto* size = new QComboBox;
    for (int side = std::min(library.sliceSize, 64); side <= largestSliceSize; side *= 2) {
        size->addItem(QString("%1 × %1").arg(side), side);
    }
    size->setCurrentIndex(size->findData(library.sliceSize));
    auto* reserve = new QSpinBox;
    reserve->setRange(0, limits::slices);
    reserve->setSpecialValueText(Text::tr("None"));
    reserve->setValue(library.reservedSlices);
    dialog.form().addRow(Text::tr("Slice size"), size);
    dialog.form().addRow(Text::tr("Reserve slices"), reserve);
    dialog.addNote(Text::tr("Up to the reserve, adding a material leaves every grey as it is."));

    Library changed = library;
    const auto update = [&, total = dialog.addNote({})] {
        changed.sliceSize = size->currentData().toInt();
        changed.reservedSlices = reserve->value();
        total->setText(Text::tr("N = %1. The arrays take %2 before compression.")
                           .arg(changed.sliceCount())
                           .arg(QLocale().formattedDataSize(uncompressedArrayBytes(changed), 1)));
    };
    update();
    QObject::connect(size, &QComboBox::currentIndexChanged, update);
    QObject::connect(reserve, &QSpinBox::valueChanged, update);
    dialog.addButtons(Text::tr("Apply"));
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return ArraySettings{changed.sliceSize, changed.reservedSlices};
}

} // namespace mw
