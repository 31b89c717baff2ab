#pragma once

#include <QStringList>

class QDialog;
class QDialogButtonBox;
class QPushButton;
class QWidget;

namespace mw {

struct FilePrompt {
    QString title;
    QString filter; ///< As QFileDialog's: "Meshes (*.fbx *.obj)".
    /// The folder or file to start at. If empty, the folder last chosen under this title.
    QString start;
};

// Each is modal, and returns nothing if the user cancels.
QString askOpenFile(QWidget* parent, const FilePrompt& prompt);
QStringList askOpenFiles(QWidget* parent, const FilePrompt& prompt);
/// Confirms overwriting, and adds the filter's first extension to a name that lacks it.
QString askSaveFile(QWidget* parent, const FilePrompt& prompt);
QString askFolder(QWidget* parent, const FilePrompt& prompt);
QString askText(QWidget* parent, const QString& title, const QString& label,
                const QString& text = {});

/// A question in plain text, with a button for each choice and one to cancel. The first choice is
/// the default. Returns the index chosen, or -1.
int askChoice(QWidget* parent, const QString& question, const QString& detail,
              const QStringList& choices);

struct DialogButtons {
    QDialogButtonBox* box; ///< For the caller to lay out.
    QPushButton* agree;
};
/// Cancel, which rejects the dialog, and a primary button named `verb`, which accepts it.
DialogButtons dialogButtons(QDialog& dialog, const QString& verb);

// Filters for a FilePrompt.
QString characterFilter();
QString libraryFilter();
QString meshFilter();
QString imageFilter();

} // namespace mw
