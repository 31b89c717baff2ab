#include "ui/library/LibraryDialogs.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/library/LibraryEdits.h"
#include "core/library/LibraryInfo.h"
#include "core/library/starter/StarterLibrary.h"
#include "ui/widgets/MaterialPicker.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/Theme.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLocale>
#include <QPushButton>
#include <QSpinBox>

#include <algorithm>

namespace mw {
namespace {

/// A sentence, some rows, and a button that agrees.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget* parent, const QString& title, const QString& sentence)
        : QDialog(parent), m_form(new QFormLayout(this))
    {
        setWindowTitle(title);
        m_form->setContentsMargins(16, 16, 16, 16);
        m_form->setSpacing(10);
        m_form->setSizeConstraint(QLayout::SetFixedSize);
        addNote(sentence);
    }

    QFormLayout& form() { return *m_form; }

    QLabel* addNote(const QString& text)
    {
        QLabel* note = plainLabel(text, Role::Dim);
        note->setWordWrap(true);
        note->setFixedWidth(380);
        m_form->addRow(note);
        return note;
    }

    bool ask(const QString& verb)
    {
        m_form->addRow(dialogButtons(*this, verb).box);
        return exec() == Accepted;
    }

private:
    QFormLayout* m_form;
};

} // namespace

QStringList askStarterMaterials(QWidget* parent, const Library& library)
{
    FormDialog dialog(parent, Text::tr("Add starter materials"),
                      Text::tr("Their maps are generated into a folder beside the library."));
    auto* grid = new QGridLayout;
    for (const QString& name : starterMaterialNames()) {
        auto* box = new QCheckBox(name);
        box->setObjectName(name);
        box->setChecked(!library.findByName(name));
        grid->addWidget(box, grid->count() % 6, grid->count() / 6);
    }
    dialog.form().addRow(grid);
    auto* none = new QPushButton(Text::tr("Tick none"));
    none->setAutoDefault(false);
    grid->addWidget(none, 5, 2);
    const auto boxes = dialog.findChildren<QCheckBox*>();
    for (QCheckBox* box : boxes) {
        QObject::connect(none, &QPushButton::clicked, box, [box] { box->setChecked(false); });
    }
    QStringList names;
    if (dialog.ask(Text::tr("Add"))) {
        for (const QCheckBox* box : boxes) {
            if (box->isChecked()) {
                names.push_back(box->objectName());
            }
        }
    }
    return names;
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
    return dialog.ask(Text::tr("Merge")) ? picker->material() : MaterialId();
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
    if (!dialog.ask(Text::tr("Apply"))) {
        return std::nullopt;
    }
    return ArraySettings{changed.sliceSize, changed.reservedSlices};
}

} // namespace mw
