#include "tests/support/ui/Tour.h"

#include <QAction>
#include <QFileDialog>
#include <QToolButton>

namespace mw::test {
namespace {

/// With the options on that bring more rows with them.
Snapshot busySquare()
{
    Snapshot snapshot = squareSnapshot();
    paintTile(snapshot, 0, 0);
    snapshot.character.sets[0].options.mask = MaskType::Splat4;
    snapshot.character.effect.projection = EffectProjection::TriplanarLocal;
    return snapshot;
}

} // namespace

void tour(Editor& editor, const std::function<void(QWidget&, const QString&)>& visit)
{
    QString stop = "start";
    const auto look = [&](QWidget& window) {
        editor.waitForJobs();
        visit(window, stop);
    };
    editor.cancelUnexpectedDialogs([&](QDialog& dialog) {
        if (qobject_cast<QFileDialog*>(&dialog) == nullptr) {
            look(dialog);
        }
    });
    look(editor.window());
    stop = "mesh.new";
    editor.open(editor.scratch().write(
        "square.obj", "v 0 0 0\nv 1 0 0\nv 1 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nf 1/1 2/2 3/3\n"));

    editor.adopt(busySquare());
    editor.answerFile(editor.scratch().path("square.mwchar"));
    editor.trigger("file.save");
    for (QToolButton* header : editor.window().findChildren<QToolButton*>("sectionHeader")) {
        header->setChecked(true);
    }
    for (const QAction* action : editor.window().actions()) {
        stop = action->objectName();
        const bool changesWindow = stop.startsWith("panel.") || stop.startsWith("tool.");
        const bool asks =
            action->text().contains(u'…') ||
            QStringList{"help.mouse", "help.about", "file.close", "material.remove"}.contains(stop);
        if (action->isEnabled() && (changesWindow || asks)) {
            editor.state().setModified(stop == "file.close");
            editor.trigger(stop);
            if (changesWindow) {
                look(editor.window());
            }
        }
    }
    editor.cancelUnexpectedDialogs({});
}

QString describe(const QWidget& widget)
{
    QStringList parts;
    for (const QWidget* part = &widget; part != nullptr && parts.size() < 4;
         part = part->parentWidget()) {
        parts.push_back(
            QString("%1 %2").arg(part->metaObject()->className(), part->objectName()).trimmed());
    }
    return parts.join(" in ");
}

} // namespace mw::test
