#include "ui/mesh/MeshChanges.h"

#include "core/document/CharacterFile.h"
#include "core/transfer/Reload.h"
#include "ui/shell/Workbench.h"

#include <QAction>
#include <QFileInfo>
#include <QGuiApplication>
#include <QLocale>
#include <QTimer>
#include <QWidget>

namespace mw {
namespace {

constexpr auto key = "meshChange"; // Of the job, the notice and the highlight.
constexpr QColor doubtColor{0xff, 0x8a, 0x1e, 150};

QString percent(double share)
{
    return QLocale().toString(std::max(share * 100, 0.1), 'f', 1) + '%';
}

} // namespace

MeshChanges::MeshChanges(Workbench& workbench) : QObject(workbench.window()), m_workbench(workbench)
{
    QAction* toggle =
        workbench.addAction({.id = "mesh.showDoubts",
                             .text = Text::tr("Show doubtful areas"),
                             .menu = Menu::Mesh,
                             .section = 30,
                             .help = Text::tr("Tint where the last reload or copy had to guess."),
                             .checkable = true,
                             .enabled = [this] { return hasDoubts(); }});
    connect(toggle, &QAction::triggered, this, &MeshChanges::showDoubts);
    connect(&workbench.state(), &EditorState::opened, this, [this] {
        m_before = {};
        m_last = {};
    });
    connect(&workbench.state(), &EditorState::settled, this, [this, toggle] {
        if (toggle->isChecked() && !hasDoubts()) {
            showDoubts(false);
            m_workbench.dismiss(key);
        }
    });
}

MeshChanges::Work MeshChanges::reloading(const QString& meshPath) const
{
    // If the last reload lost faces, as a half-written file does, and nothing was edited since,
    // the paint of those faces can still be had from before it.
    const bool lostFaces = m_before.library && m_last.character.mesh().triangles.size() <
                                                   m_before.character.mesh().triangles.size();
    const bool startsEarlier =
        lostFaces && m_workbench.state().document()->character() == m_last.character;
    return [meshPath, earlier = startsEarlier ? std::optional(m_before.character) : std::nullopt](
               const Snapshot& now, const Progress& progress) {
        return reloadMesh({earlier.value_or(now.character), now.library}, meshPath, {}, progress);
    };
}

void MeshChanges::reload(const QString& meshPath)
{
    if (m_workbench.checkEditable()) {
        run(Text::tr("Reload mesh"), true, reloading(meshPath));
    }
}

void MeshChanges::reloadUnasked()
{
    const Document* document = m_workbench.state().document();
    if (m_workbench.state().canEdit() && !document->character().meshPath.isEmpty()) {
        run(Text::tr("Reload mesh"), false, reloading(document->character().meshPath));
    }
}

void MeshChanges::reinterpret(const MeshPlacement& placement, int uvChannel)
{
    run(Text::tr("Change how the mesh is read"), true,
        [=](const Snapshot& snapshot, const Progress& progress) {
            return reinterpretMesh(snapshot, placement, uvChannel, progress);
        });
}

void MeshChanges::copyPaintFrom(const QString& characterPath)
{
    run(Text::tr("Copy paint"), true, [=](const Snapshot& snapshot, const Progress& progress) {
        return copyPaint(loadCharacter(characterPath), snapshot.character, progress);
    });
}

void MeshChanges::run(const QString& label, bool isAsked, const Work& work)
{
    const Job job{
        .label = label, .key = key, .blocking = isAsked, .onError = [this](const Error& error) {
            std::vector<Fix> fixes;
            if (const QString mesh = m_workbench.state().document()->character().meshPath;
                !mesh.isEmpty() && error.file() == mesh) {
                fixes = {{Text::tr("Try again"), [this, mesh] { reload(mesh); }},
                         {Text::tr("Choose another file…"),
                          [this] { m_workbench.trigger("mesh.replace"); }}};
            }
            m_workbench.notify(errorNotice(error, fixes, key));
        }};
    const Snapshot before = m_workbench.state().document()->committed();
    m_workbench.runInBackground(
        job, [this, label, isAsked, work, before](const Progress& progress) -> Finish {
            return [this, label, isAsked, before, transfer = work(before, progress)] {
                const Document* document = m_workbench.state().document();
                const bool isInterrupted = document->character() != before.character ||
                                           QGuiApplication::mouseButtons() != Qt::NoButton;
                if (!isAsked && isInterrupted) {
                    QTimer::singleShot(500, document, [this] { reloadUnasked(); });
                } else if (!isAsked && transfer.doubtfulShare > tolerableDoubt) {
                    offer(label, before, transfer);
                } else {
                    apply(label, before, transfer);
                }
            };
        });
}

void MeshChanges::offer(const QString& label, const Snapshot& before, const Transfer& transfer)
{
    const auto accept = [this, label, before, transfer] {
        if (m_workbench.state().document()->character() == before.character) {
            apply(label, before, transfer);
        } else {
            reload(transfer.character.meshPath);
        }
    };
    m_workbench.notify({.text = Text::tr("%1 has changed so much that %2 of the paint would be in "
                                         "doubt, so it was not reloaded.")
                                    .arg(QFileInfo(transfer.character.meshPath).fileName(),
                                         percent(transfer.doubtfulShare)),
                        .kind = Notice::Kind::Warning,
                        .fixes = {{Text::tr("Reload anyway"), accept}},
                        .key = key});
}

void MeshChanges::apply(const QString& label, const Snapshot& before, const Transfer& transfer)
{
    if (m_workbench.state().document()->character() != before.character) {
        throw Error({}, Text::tr("The character changed in the meantime."), Text::tr("Try again."));
    }
    m_before = before;
    m_last = transfer;
    if (!m_workbench.edit(label,
                          [&](Snapshot& snapshot) { snapshot.character = transfer.character; })) {
        return;
    }
    showDoubts(hasDoubts());
    Notice notice{.text = Text::tr("The paint was carried across."),
                  .kind = Notice::Kind::Success,
                  .key = key};
    if (hasDoubts()) {
        notice = {.text = Text::tr("The paint was carried across. Check the %1 shown in orange, "
                                   "where it is a guess.")
                              .arg(percent(transfer.doubtfulShare)),
                  .kind = Notice::Kind::Warning,
                  .fixes = {{Text::tr("Hide the orange"), [this] { showDoubts(false); }}},
                  .key = key};
    }
    notice.text = (QStringList(notice.text) + transfer.notes).join('\n');
    m_workbench.notify(notice);
}

bool MeshChanges::hasDoubts() const
{
    const Document* document = m_workbench.state().document();
    if (!document || m_last.doubtful.empty() || document->character() == m_before.character) {
        return false;
    }
    return std::ranges::equal(document->character().sets, m_last.character.sets, {},
                              &TextureSet::layout, &TextureSet::layout);
}

void MeshChanges::showDoubts(bool shown)
{
    m_workbench.action("mesh.showDoubts")->setChecked(shown);
    if (shown) {
        m_workbench.state().setHighlight(key, {m_last.doubtful, doubtColor});
    } else {
        m_workbench.state().clearHighlight(key);
    }
}

} // namespace mw
