#include "ui/import/ImportDialog.h"

#include "core/library/Swatches.h"
#include "core/review/Wording.h"
#include "ui/shell/LongEdit.h"
#include "ui/shell/Workbench.h"
#include "ui/views/Canvas.h"
#include "ui/views/Viewport.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/Theme.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QPointer>
#include <QPushButton>
#include <QTreeWidget>

namespace mw {
namespace {

enum Column { Value, Share, Mapped };

/// Tints that differ, for values that may not, and dark so that what is left to do stands out.
std::shared_ptr<Library> tintedAsUnmapped(Library standIns, size_t count)
{
    Library bright;
    for (size_t value = 0; value < count; ++value) {
        const glm::u8vec3 swatch = nextSwatch(bright);
        bright.materials.push_back({.swatch = swatch});
        standIns.materials[value].swatch = swatch / glm::u8vec3(3) + glm::u8vec3(40);
    }
    return std::make_shared<Library>(std::move(standIns));
}

} // namespace

ImportDialog::ImportDialog(Workbench& workbench, const QString& title, QString layerName)
    : QDialog(workbench.window()),
      m_workbench(workbench),
      m_snapshot(workbench.state().document()->snapshot()),
      m_layerName(std::move(layerName)),
      m_viewport(new Viewport),
      m_options(new QFormLayout),
      m_values(new QTreeWidget),
      m_materials(new QListWidget),
      m_status(plainLabel({}, Role::Dim))
{
    setWindowTitle(title);
    resize(QSize(1080, 660).boundedTo(workbench.window()->size()));
    m_viewport->setSettings(
        {.mode = ViewMode::ShadedMaterials, .lighting = Lighting::Soft, .shadows = false});
    m_viewport->frame(m_snapshot.character.surface->bounds());
    connect(&m_viewport->input(), &ViewInput::clicked, this, &ImportDialog::chooseValueAt);
    m_status->setObjectName("importStatus");
    m_status->setWordWrap(true);

    const auto [buttons, agree] = dialogButtons(*this, tr("Paint"));
    m_import = agree;
    m_import->setEnabled(false);

    auto* side = new QVBoxLayout;
    side->setContentsMargins(14, 14, 14, 14);
    side->setSpacing(10);
    side->addLayout(m_options);
    side->addLayout(makeLists(), 1);
    side->addWidget(m_status);
    side->addWidget(buttons);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_viewport, 1);
    layout->addLayout(side, 1);
}

QLayout* ImportDialog::makeLists()
{
    m_values->setObjectName("importValues");
    m_values->setAccessibleName(tr("Values"));
    m_values->setHeaderLabels({tr("In the source"), tr("Surface"), tr("Becomes")});
    m_values->setRootIsDecorated(false);
    m_values->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_values->header()->setSectionResizeMode(Share, QHeaderView::ResizeToContents);
    connect(m_values, &QTreeWidget::currentItemChanged, this, &ImportDialog::showChosenValue);

    m_materials->setObjectName("importMaterials");
    m_materials->setAccessibleName(tr("Materials"));
    m_materials->setFixedWidth(160);
    m_materials->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_materials->addItem(
        new QListWidgetItem(themedIcon("close", theme::dimText), tr("Leave unpainted")));
    for (const Material& material : m_snapshot.library->materials) {
        (new QListWidgetItem(swatchIcon(material.swatch), material.name, m_materials))
            ->setData(Qt::UserRole, material.id);
    }
    connect(m_materials, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem* item) {
                if (item) {
                    assign(item->data(Qt::UserRole).toUuid());
                }
            });

    auto* lists = new QHBoxLayout;
    lists->addWidget(m_values, 1);
    lists->addWidget(m_materials);
    return lists;
}

void ImportDialog::addOption(const QString& label, QWidget* control)
{
    m_options->addRow(label, control);
}

void ImportDialog::setOptionVisible(QWidget* control, bool visible)
{
    m_options->setRowVisible(control, visible);
}

void ImportDialog::read(const Reader& reader)
{
    m_import->setEnabled(false);
    m_values->setEnabled(false);
    m_materials->setEnabled(false);
    m_status->setText(tr("Reading…"));
    const QPointer<ImportDialog> self(this);
    const auto onError = [self](const Error& error) {
        if (self) {
            self->showFailure(error.cause() + ' ' + error.remedy());
        }
    };
    m_workbench.runInBackground(
        {.key = "import.read", .onError = onError},
        [self, reader, snapshot = m_snapshot](const Progress& progress) -> Finish {
            const Reading reading = reader(snapshot);
            progress.report(0.5);
            ImportPreview preview = previewImport(snapshot.character, reading.source);
            preview.standIns.library =
                tintedAsUnmapped(*preview.standIns.library, preview.extents.size());
            return [self, reading, preview, masks = bakeMasks(preview.standIns)] {
                if (self) {
                    self->showReading(reading, preview, masks);
                }
            };
        });
}

void ImportDialog::showReading(Reading reading, ImportPreview preview, std::vector<BakedMask> masks)
{
    m_values->clear();
    m_reading = std::move(reading);
    m_reading.mapping.resize(m_reading.source.values.size());
    m_preview = std::move(preview);
    m_masks = std::move(masks);
    for (size_t index = 0; index < m_reading.source.values.size(); ++index) {
        if (!m_preview.extents[index].region.empty()) {
            const ImportValue& value = m_reading.source.values[index];
            auto* row = new QTreeWidgetItem(
                m_values, {value.name, percentText(m_preview.extents[index].share)});
            row->setIcon(Value, swatchIcon(value.color));
            row->setData(Value, Qt::UserRole, int(index));
        }
    }
    m_values->setEnabled(true);
    m_materials->setEnabled(true);
    setRole(m_status, Role::Dim);
    m_status->setText(tr("Click a row or the character, then the material it becomes. The paint "
                         "goes on a layer of its own."));
    showMapping();
    m_values->setCurrentItem(m_values->topLevelItem(0));
}

void ImportDialog::showFailure(const QString& message)
{
    m_values->clear();
    m_masks.clear();
    m_viewport->clearScene();
    setRole(m_status, Role::Warning);
    m_status->setText(message);
}

void ImportDialog::showMapping()
{
    const auto library = std::make_shared<Library>(*m_preview.standIns.library);
    bool mapsAny = false;
    for (int index = 0; index < m_values->topLevelItemCount(); ++index) {
        QTreeWidgetItem& row = *m_values->topLevelItem(index);
        const auto value = size_t(row.data(Value, Qt::UserRole).toInt());
        const Material* material = m_snapshot.library->find(m_reading.mapping[value]);
        row.setText(Mapped, material ? material->name : tr("Unpainted"));
        row.setIcon(Mapped, material ? swatchIcon(material->swatch) : QIcon());
        row.setForeground(Mapped, material ? theme::text : theme::dimText);
        if (material) {
            library->materials[value].swatch = material->swatch;
            mapsAny = true;
        }
    }
    m_viewport->setScene({m_preview.standIns.character, library}, m_masks);
    m_import->setEnabled(mapsAny);
}

int ImportDialog::chosenValue() const
{
    const QTreeWidgetItem* row = m_values->currentItem();
    return row ? row->data(Value, Qt::UserRole).toInt() : -1;
}

void ImportDialog::showChosenValue()
{
    Overlays overlays;
    if (const int value = chosenValue(); value >= 0) {
        overlays.regions.push_back(
            {m_preview.extents[size_t(value)].region, {1, 1, 1, 0.12f}, true});
        const QSignalBlocker quiet(m_materials);
        m_materials->setCurrentRow(m_snapshot.library->sliceOf(m_reading.mapping[size_t(value)]) +
                                   1);
    }
    m_viewport->setOverlays(overlays);
}

void ImportDialog::chooseValueAt(glm::vec2 pixel)
{
    const auto point = m_viewport->pick(pixel);
    const Hit hit = point ? hitOf(m_snapshot.character, *point) : Hit();
    if (hit.set < 0 || m_masks.empty()) {
        return;
    }
    const Paint& paint = m_masks[size_t(hit.set)].composite();
    const int value =
        m_preview.standIns.library->sliceOf(materialAt(paint, paint.tiling().texelAt(hit.uv)));
    for (int row = 0; row < m_values->topLevelItemCount(); ++row) {
        if (m_values->topLevelItem(row)->data(Value, Qt::UserRole) == value) {
            m_values->setCurrentItem(m_values->topLevelItem(row));
        }
    }
}

void ImportDialog::assign(const MaterialId& material)
{
    if (const int value = chosenValue(); value >= 0) {
        m_reading.mapping[size_t(value)] = material;
        showMapping();
    }
}

void ImportDialog::accept()
{
    QDialog::accept();
    const auto edit = [sets = m_snapshot.character.sets, reading = m_reading,
                       name = m_layerName](Snapshot& snapshot) {
        if (snapshot.character.sets != sets) {
            throw Error({}, tr("The character changed while the import was open."),
                        tr("Import again."));
        }
        applyImport(snapshot.character, reading.source, reading.mapping, name);
    };
    editInBackground(m_workbench, tr("Import %1").arg(m_layerName), edit);
}

} // namespace mw
