#include "ui/mesh/SourceWatcher.h"

#include "core/base/FileHash.h"
#include "core/mesh/MeshHash.h"
#include "core/transfer/Reload.h"
#include "core/transfer/SourceFiles.h"
#include "ui/mesh/MeshChanges.h"
#include "ui/shell/Workbench.h"

#include <QAction>
#include <QFileInfo>
#include <QSettings>
#include <QTimer>
#include <QUndoStack>
#include <QWidget>

namespace mw {
namespace {

constexpr int lookMilliseconds = 700;
constexpr auto automaticKey = "mesh/reloadAutomatically";

} // namespace

SourceWatcher::SourceWatcher(Workbench& workbench, MeshChanges& changes)
    : QObject(workbench.window()),
      m_workbench(workbench),
      m_changes(changes),
      m_automatic(workbench.addAction(
          {.id = "mesh.watch",
           .text = Text::tr("Reload when the file changes"),
           .menu = Menu::Mesh,
           .section = 10,
           .help = Text::tr("Take a newly exported mesh without asking. It can be undone."),
           .needs = Needs::Nothing,
           .checkable = true}))
{
    m_automatic->setChecked(QSettings().value(automaticKey, true).toBool());
    connect(m_automatic, &QAction::triggered, this,
            [](bool on) { QSettings().setValue(automaticKey, on); });
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &SourceWatcher::look);
    timer->start(lookMilliseconds);
    connect(&workbench.state(), &EditorState::opened, this, [this] {
        m_previous = m_settled = {};
        m_missing = {};
        m_isLooking = false;
        if (m_workbench.state().document()) {
            look();
            checkMesh(Cause::Opened);
        }
    });
}

void SourceWatcher::look()
{
    const Document* document = m_workbench.state().document();
    if (!document || std::exchange(m_isLooking, true)) {
        return;
    }
    m_workbench.runInBackground(
        {}, [this, snapshot = document->committed()](const Progress&) -> Finish {
            const QStringList mesh = meshFiles(snapshot.character.meshPath);
            Stamps stamps;
            for (const QString& path :
                 textureFiles(snapshot) + mesh + QStringList(snapshot.character.libraryPath)) {
                stamps[path] = QFileInfo::exists(path) ? fileStamp(path) : QString();
            }
            return [this, stamps, mesh] {
                m_isLooking = false;
                compare(stamps, mesh);
            };
        });
}

void SourceWatcher::compare(const Stamps& stamps, const QStringList& mesh)
{
    const Snapshot& snapshot = m_workbench.state().document()->committed();
    // Files that belong together are taken together: none while any is still being written.
    const auto settle = [&](const QStringList& paths) {
        const auto isStill = [&](const QString& path) {
            return stamps.contains(path) &&
                   (!m_previous.contains(path) || m_previous[path] == stamps.at(path));
        };
        bool hasChanged = false;
        for (const QString& path : std::ranges::all_of(paths, isStill) ? paths : QStringList()) {
            const QString& stamp = stamps.at(path);
            QString& settled = m_settled.try_emplace(path, stamp).first->second;
            hasChanged = (std::exchange(settled, stamp) != stamp && !stamp.isEmpty()) || hasChanged;
        }
        return hasChanged;
    };
    const auto isMissing = [&](const QString& path) {
        return !path.isEmpty() && m_settled.contains(path) && m_settled[path].isEmpty();
    };

    MissingFiles missing;
    bool texturesChanged = false;
    for (const QString& path : textureFiles(snapshot)) {
        texturesChanged = settle({path}) || texturesChanged;
        if (isMissing(path)) {
            missing.textures.push_back(path);
        }
    }
    if (texturesChanged) {
        m_workbench.state().reloadTextures();
        m_workbench.showStatus(Text::tr("A texture changed on disk, and was reloaded"));
    }
    const QString meshStamp = m_settled.contains(snapshot.character.meshPath)
                                  ? m_settled[snapshot.character.meshPath]
                                  : QString();
    if (mesh.front() == snapshot.character.meshPath && settle(mesh) && !isMissing(mesh.front())) {
        checkMesh(meshStamp == m_settled[snapshot.character.meshPath] ? Cause::CompanionWritten
                                                                      : Cause::MeshWritten);
    }
    settle({snapshot.character.libraryPath});
    missing.mesh = isMissing(snapshot.character.meshPath);
    // A new character's library is written with it.
    missing.library =
        isMissing(snapshot.character.libraryPath) && !m_workbench.state().path().isEmpty();
    if (missing != m_missing) {
        offerRelinking(m_workbench, m_missing, missing);
        m_missing = missing;
    }
    // Forgets the files that are no longer used, which may be different when they next are.
    std::erase_if(m_settled, [&](const auto& entry) { return !stamps.contains(entry.first); });
    m_previous = stamps;
}

void SourceWatcher::checkMesh(Cause cause)
{
    const Character character = m_workbench.state().document()->committed().character;
    const Job job{.key = "meshCheck",
                  .onError = [](const Error&) {}}; // Still locked by its writer.
    m_workbench.runInBackground(job, [this, cause, character](const Progress&) -> Finish {
        if (cause != Cause::CompanionWritten && !meshFileChanged(character)) {
            return {};
        }
        return [this, cause, path = character.meshPath] {
            // A reload is an edit, which would discard the steps that are waiting to be redone.
            if (cause != Cause::Opened && m_automatic->isChecked() &&
                m_workbench.state().canEdit() &&
                !m_workbench.state().document()->history().canRedo()) {
                m_changes.reloadUnasked();
                return;
            }
            m_workbench.notify(
                {.text = Text::tr("%1 has changed since this character last read it.")
                             .arg(QFileInfo(path).fileName()),
                 .fixes = {{Text::tr("Reload mesh"),
                            [this] { m_workbench.trigger("mesh.reload"); }}},
                 .key = "meshChange"});
        };
    });
}

} // namespace mw
