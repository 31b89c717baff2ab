#include "ui/export/ExportDialog.h"

#include "core/export/Target.h"
#include "ui/shell/Workbench.h"
#include "ui/widgets/OptionForm.h"
#include "ui/widgets/PathField.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPointer>
#include <QPushButton>
#include <QScrollArea>

namespace mw {
namespace {

QLabel* paragraph(const QString& name)
{
    QLabel* label = plainLabel({}, Role::Dim);
    label->setObjectName(name);
    label->setWordWrap(true);
    return label;
}

QWidget* noteRow(const QString& text, const QIcon& icon)
{
    auto* mark = new QLabel;
    mark->setPixmap(icon.pixmap(16));
    QLabel* label = plainLabel(text);
    label->setObjectName("note");
    label->setWordWrap(true);
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(mark, 0, Qt::AlignTop);
    layout->addWidget(label, 1);
    return row;
}

QScrollArea* scrolling(QWidget* list)
{
    auto* layout = new QVBoxLayout(list);
    layout->setContentsMargins({});
    layout->setAlignment(Qt::AlignTop);
    auto* area = new QScrollArea;
    area->setWidget(list);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setMinimumHeight(90);
    return area;
}

} // namespace

ExportDialog::ExportDialog(Workbench& workbench, ExportSource source,
                           const ExportSettings& settings)
    : QDialog(workbench.window()),
      m_workbench(workbench),
      m_source(std::move(source)),
      m_folder(new PathField(PathField::Kind::Folder, {tr("Project folder")})),
      m_detected(paragraph("detected")),
      m_target(new QComboBox),
      m_options(new OptionForm(exportOptionTable())),
      m_destination(paragraph("destination")),
      m_nextStep(paragraph("nextStep")),
      m_notes(new QWidget)
{
    setWindowTitle(tr("Export %1").arg(workbench.state().name()));
    m_folder->setPlaceholder(tr("Your Unity or Unreal project, or any folder"));
    m_folder->setPath(settings.folder);
    m_target->setObjectName("target");
    m_target->setAccessibleName(tr("Export for"));
    for (const ExportTarget& target : exportTargets()) {
        m_target->addItem(target.label, target.name);
    }
    m_target->setCurrentIndex(m_target->findData(settings.target));
    m_options->setValues(exportOptionTable().toJson(settings));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 18, 20, 16);
    const auto addSection = [&](const QString& title, std::initializer_list<QWidget*> widgets) {
        layout->addWidget(plainLabel(title, Role::Heading));
        for (QWidget* widget : widgets) {
            layout->addWidget(widget);
        }
        layout->addSpacing(10);
    };
    QScrollArea* notes = scrolling(m_notes);
    notes->setAccessibleName(tr("Before you export"));
    addSection(tr("Project folder"), {m_folder, m_detected});
    addSection(tr("Export for"), {m_target, m_options});
    addSection(tr("Before you export"), {notes});
    addSection(tr("Afterwards"), {m_destination, m_nextStep});
    layout->setStretchFactor(notes, 1);
    layout->addLayout(makeButtons());
    resize(580, 520);

    connect(m_folder, &PathField::pathChanged, this, &ExportDialog::followFolder);
    connect(m_target, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    connect(m_options, &OptionForm::committed, this, &ExportDialog::refresh);
    refresh();
}

QLayout* ExportDialog::makeButtons()
{
    auto* calibration = new QPushButton(tr("Export a calibration"));
    calibration->setAutoDefault(false);
    calibration->setToolTip(plainToolTip(
        tr("Numbered slices, an arrow and a bump, with a picture of how they must look. One look "
           "in the engine confirms slice order, orientation and the green channel.")));
    const auto [buttons, agree] = dialogButtons(*this, tr("Export"));
    m_export = agree;
    connect(calibration, &QPushButton::clicked, this, [this] { done(calibrate); });

    auto* row = new QHBoxLayout;
    row->addWidget(calibration);
    row->addWidget(buttons, 1);
    return row;
}

ExportSettings ExportDialog::settings() const
{
    ExportSettings settings{m_folder->path(), m_target->currentData().toString()};
    QJsonObject values{{"on_save", m_options->values()["on_save"]}};
    for (const QString& key : exportTarget(settings.target).options) {
        values[key] = m_options->values()[key];
    }
    exportOptionTable().apply(settings, JsonReader(values));
    return settings;
}

void ExportDialog::followFolder()
{
    if (const ExportTarget* found = detectTarget(m_folder->path())) {
        m_target->setCurrentIndex(m_target->findData(found->name));
    }
    refresh();
}

void ExportDialog::refresh()
{
    const ExportSettings chosen = settings();
    const ExportTarget& target = exportTarget(chosen.target);
    for (const QString& key : exportOptionTable().keys()) {
        m_options->setRowVisible(key, key == "on_save" || target.options.contains(key));
    }
    const bool hasFolder = !chosen.folder.isEmpty();
    const ExportTarget* found = detectTarget(chosen.folder);
    m_detected->setText(found ? tr("Found a project for %1.").arg(found->label)
                        : hasFolder
                            ? tr("No Unity or Unreal project here. Any target still works.")
                            : tr("Choose it once. After that, Export updates it at a click."));
    m_destination->setVisible(hasFolder);
    m_destination->setText(tr("Files go to %1").arg(QDir::toNativeSeparators(target.root(chosen))));
    m_nextStep->setText(target.nextStep(chosen));

    const QPointer<ExportDialog> dialog(this);
    const auto show = [dialog](const QStringList& notes, bool isRefusal) {
        if (dialog) {
            dialog->showNotes(notes, isRefusal);
        }
    };
    m_workbench.runInBackground(
        {.key = "export.notes",
         .onError =
             [show](const Error& error) { show({error.cause() + ' ' + error.remedy()}, true); }},
        [source = m_source, chosen, show](const Progress&) -> Finish {
            return [show, notes = exportNotes(source, chosen)] { show(notes, false); };
        });
}

void ExportDialog::showNotes(const QStringList& notes, bool isRefusal)
{
    qDeleteAll(m_notes->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    const QIcon icon =
        isRefusal ? themedIcon("error", theme::danger) : themedIcon("warning", theme::warning);
    for (const QString& note : notes) {
        m_notes->layout()->addWidget(noteRow(note, icon));
    }
    if (notes.isEmpty()) {
        m_notes->layout()->addWidget(noteRow(tr("Everything that this character uses goes across."),
                                             themedIcon("check", theme::success)));
    }
    m_export->setEnabled(!isRefusal);
}

void ExportDialog::done(int result)
{
    // The buttons stay enabled, since pressing one is what ends the typing of a path.
    if (result != Rejected && m_folder->path().isEmpty()) {
        m_folder->setPath(askFolder(this, {tr("Project folder")}));
        followFolder();
        return;
    }
    QDialog::done(result);
}

} // namespace mw
