#include "ui/mesh/NewCharacterDialog.h"

#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/document/SetEdits.h"
#include "core/library/LibraryEdits.h"
#include "core/library/LibraryFile.h"
#include "core/library/starter/StarterLibrary.h"
#include "core/mesh/Placement.h"
#include "core/transfer/NewCharacter.h"
#include "ui/mesh/MeshPreview.h"
#include "ui/mesh/PlacementFields.h"
#include "ui/shell/JobRunner.h"
#include "ui/widgets/PathField.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPointer>
#include <QPushButton>
#include <QSettings>
#include <QStackedWidget>

namespace mw {
namespace {

enum class LibraryChoice { Existing, Starter, Empty };

constexpr int formWidth = 440;
constexpr int previewSide = 280;
constexpr auto lastLibraryKey = "mesh/lastLibrary";

/// A cast's library usually lies beside its meshes, or a folder or two above.
QString libraryNear(const QString& meshPath)
{
    QDir folder = QFileInfo(meshPath).dir();
    for (int level = 0; level < 3 && !meshPath.isEmpty(); ++level, folder.cdUp()) {
        if (const QStringList names = folder.entryList({"*.mwlib"}, QDir::Files);
            !names.isEmpty()) {
            return folder.absoluteFilePath(names.front());
        }
    }
    return {};
}

Library obtainLibrary(LibraryChoice choice, const QString& path)
{
    if (choice == LibraryChoice::Existing) {
        return loadLibrary(path);
    }
    refuseToOverwrite(path);
    const Library library =
        choice == LibraryChoice::Starter ? makeStarterLibrary(path) : makeLibrary();
    saveLibrary(library, path);
    return library;
}

class NewCharacterDialog : public QDialog {
public:
    NewCharacterDialog(Workbench& workbench, const QString& meshPath)
        : QDialog(workbench.window()), m_workbench(workbench)
    {
        setObjectName("newCharacter");
        setWindowTitle(Text::tr("New character"));
        m_preview->setFixedSize(previewSide * 2, previewSide);
        m_preview->setAlignment(Qt::AlignCenter);
        m_notes->setObjectName("importNotes");
        m_notes->setWordWrap(true);
        m_notes->setFixedWidth(previewSide * 2);
        m_problem->setObjectName("importProblem");
        m_problem->setWordWrap(true);
        m_problem->setFixedWidth(formWidth);
        const auto [buttons, agree] = dialogButtons(*this, Text::tr("Create"));
        m_create = agree;
        buttons->setFixedWidth(formWidth);

        auto* found = new QVBoxLayout;
        found->setSpacing(10);
        found->addWidget(m_preview);
        found->addWidget(m_summary);
        found->addWidget(m_notes);
        found->addStretch();
        auto* choices = new QVBoxLayout;
        choices->setSpacing(10);
        choices->addLayout(makeForm());
        choices->addWidget(m_problem);
        choices->addStretch();
        choices->addWidget(buttons);
        auto* row = new QHBoxLayout(this);
        row->setSizeConstraint(QLayout::SetFixedSize);
        row->setContentsMargins(16, 16, 16, 14);
        row->setSpacing(20);
        row->addLayout(found);
        row->addLayout(choices);

        m_mesh->setPath(meshPath);
        read();
    }

    /// Set once the dialog is accepted.
    const Snapshot& snapshot() const { return m_result; }

    /// The dialog closes once the character is made.
    void accept() override
    {
        if (m_create->isEnabled()) {
            create();
        }
    }

    void done(int code) override
    {
        cancelJob(m_workbench, job().key);
        QDialog::done(code);
    }

private:
    QFormLayout* makeForm()
    {
        auto* form = new QFormLayout;
        const auto addRow = [&](const QString& label, QWidget* field, const char* name) {
            field->setObjectName(name);
            field->setAccessibleName(label);
            form->addRow(plainLabel(label, Role::Dim), field);
        };
        addRow(Text::tr("Mesh"), m_mesh, "meshPath");
        connect(m_mesh, &PathField::pathChanged, this, [this] { read(); });
        m_placement.emplace(*form, [this] { place(); });

        for (int size = 256; size <= limits::imageSide; size *= 2) {
            m_size->addItem(Text::tr("%1 × %1").arg(size), size);
        }
        m_size->setCurrentIndex(m_size->findData(defaultMaskSize));
        m_size->setToolTip(Text::tr("Texels in each texture set's mask. It can be changed later."));
        addRow(Text::tr("Mask size"), m_size, "maskSize");

        m_choice->addItems({Text::tr("Use an existing library"),
                            Text::tr("New library with the starter materials"),
                            Text::tr("New, empty library")});
        m_choice->setToolTip(Text::tr("Characters that share a library share its texture arrays."));
        addRow(Text::tr("Materials"), m_choice, "libraryChoice");
        m_existing->setObjectName("existingLibrary");
        m_fresh->setObjectName("newLibrary");
        m_paths->addWidget(m_existing);
        m_paths->addWidget(m_fresh);
        addRow(Text::tr("Library file"), m_paths, "libraryPaths");
        const auto chosen = [this] {
            m_libraryIsChosen = true;
            refresh();
        };
        connect(m_choice, &QComboBox::activated, this, chosen);
        connect(m_existing, &PathField::pathChanged, this, chosen);
        connect(m_fresh, &PathField::pathChanged, this, chosen);
        return form;
    }

    LibraryChoice choice() const { return LibraryChoice(m_choice->currentIndex()); }
    QString libraryPath() const
    {
        return (choice() == LibraryChoice::Existing ? m_existing : m_fresh)->path();
    }

    void suggestLibrary()
    {
        QString existing = libraryNear(m_mesh->path());
        const bool isNear = !existing.isEmpty();
        if (const QString last = QSettings().value(lastLibraryKey).toString();
            !isNear && QFileInfo::exists(last)) {
            existing = last;
        }
        m_existing->setPath(existing);
        m_fresh->setPath(m_mesh->path().isEmpty()
                             ? QString()
                             : QFileInfo(m_mesh->path()).dir().filePath("Materials.mwlib"));
        m_choice->setCurrentIndex(
            int(existing.isEmpty() ? LibraryChoice::Starter : LibraryChoice::Existing));
    }

    void refresh()
    {
        m_paths->setCurrentWidget(choice() == LibraryChoice::Existing ? m_existing : m_fresh);
        m_placement->setEnabled(m_imported != nullptr);
        m_create->setEnabled(m_surface && !m_isBusy && !libraryPath().isEmpty());
        for (QLabel* label : {m_summary, m_notes, m_problem}) {
            label->setVisible(!label->text().isEmpty());
        }
    }

    Job job()
    {
        return {.key = "newCharacter",
                .aboutDocument = false,
                .onError = [dialog = QPointer(this)](const Error& error) {
                    if (dialog) {
                        dialog->fail(error);
                    }
                }};
    }

    /// `work` runs on another thread. What it returns runs here, if the dialog is still open.
    void start(const std::function<Finish(const Progress&)>& work)
    {
        m_isBusy = true;
        m_problem->clear();
        refresh();
        m_workbench.runInBackground(
            job(), [dialog = QPointer(this), work](const Progress& progress) -> Finish {
                return [dialog, finish = work(progress)] {
                    if (dialog) {
                        dialog->m_isBusy = false;
                        finish();
                        dialog->refresh();
                    }
                };
            });
    }

    void fail(const Error& error)
    {
        m_isBusy = false;
        m_problem->setText(error.message());
        if (!m_surface) {
            m_preview->setText(Text::tr("This mesh cannot be used."));
        }
        refresh();
    }

    void read()
    {
        if (!m_libraryIsChosen) {
            suggestLibrary();
        }
        m_imported.reset();
        m_surface.reset();
        m_summary->clear();
        m_notes->clear();
        const QString path = m_mesh->path();
        m_preview->setText(path.isEmpty() ? Text::tr("Choose an FBX, glTF, OBJ or COLLADA file.")
                                          : Text::tr("Reading the mesh…"));
        start([this, path](const Progress& progress) -> Finish {
            if (path.isEmpty()) {
                return [] {};
            }
            return [this, imported = std::make_shared<const ImportedMesh>(
                              importMesh(path, {}, progress))] {
                m_imported = imported;
                m_notes->setText(imported->notes.join('\n'));
                m_placement->show(imported->placement, 0, int(imported->mesh.uvSets.size()));
                place();
            };
        });
    }

    void place()
    {
        m_surface.reset();
        start([this, imported = m_imported, placement = m_placement->placement(),
               uvChannel = m_placement->uvChannel(), path = m_mesh->path(),
               ratio = devicePixelRatioF()](const Progress&) -> Finish {
            const auto surface = surfaceOf(
                withPlacement(imported->mesh, imported->placement, placement), uvChannel, path);
            const int side = int(previewSide * ratio);
            QImage picture =
                drawMeshPreview(*surface, side * 2).scaledToHeight(side, Qt::SmoothTransformation);
            picture.setDevicePixelRatio(ratio);
            return [this, surface, picture] {
                m_surface = surface;
                m_placement->showBounds(surface->bounds());
                m_preview->setPixmap(QPixmap::fromImage(picture));
                m_summary->setText(
                    describeMesh(surface->mesh(), surface->bounds()) +
                    Text::tr(" · texture sets: %1").arg(surface->mesh().materials.size()));
            };
        });
    }

    void create()
    {
        start([this, surface = m_surface,
               source = MeshSource{m_mesh->path(), m_imported->hash, m_placement->placement()},
               choice = choice(), path = libraryPath(),
               size = m_size->currentData().toInt()](const Progress&) -> Finish {
            const auto library = std::make_shared<const Library>(obtainLibrary(choice, path));
            Snapshot snapshot{characterFromMesh(surface, source, *library, size), library};
            snapshot.character.libraryPath = path;
            return [this, snapshot] {
                m_result = snapshot;
                QSettings().setValue(lastLibraryKey, snapshot.character.libraryPath);
                QDialog::done(Accepted);
            };
        });
    }

    Workbench& m_workbench;
    QLabel* m_preview = plainLabel({}, Role::Dim);
    QLabel* m_summary = plainLabel({}, Role::Heading);
    QLabel* m_notes = plainLabel({}, Role::Dim);
    QLabel* m_problem = plainLabel({}, Role::Danger);
    PathField* m_mesh = new PathField(PathField::Kind::OpenFile, {Text::tr("Mesh"), meshFilter()});
    std::optional<PlacementFields> m_placement;
    QComboBox* m_size = new QComboBox;
    QComboBox* m_choice = new QComboBox;
    QStackedWidget* m_paths = new QStackedWidget;
    PathField* m_existing =
        new PathField(PathField::Kind::OpenFile, {Text::tr("Library"), libraryFilter()});
    PathField* m_fresh =
        new PathField(PathField::Kind::SaveFile, {Text::tr("New library"), libraryFilter()});
    QPushButton* m_create = nullptr;

    bool m_libraryIsChosen = false;
    bool m_isBusy = false;
    std::shared_ptr<const ImportedMesh> m_imported;
    std::shared_ptr<const Surface> m_surface; ///< As placed; null until it is ready.
    Snapshot m_result;
};

} // namespace

void runNewCharacterDialog(Workbench& workbench, const QString& meshPath)
{
    NewCharacterDialog dialog(workbench, meshPath);
    if (dialog.exec() == QDialog::Accepted) {
        const QFileInfo mesh(dialog.snapshot().character.meshPath);
        workbench.adoptCharacter(dialog.snapshot(),
                                 mesh.dir().filePath(mesh.completeBaseName() + ".mwchar"));
    }
}

} // namespace mw
