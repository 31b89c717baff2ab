#include "ui/widgets/Prompts.h"

#include "core/base/Error.h"
#include "core/image/Picture.h"
#include "core/mesh/MeshImport.h"
#include "ui/widgets/Theme.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QTreeView>

namespace mw {
namespace {

constexpr int mostLines = 10; ///< Of a question's detail; Show Details has them all.

/// The first that the filter names, without its dot.
QString extensionOf(const FilePrompt& prompt)
{
    static const QRegularExpression extension(R"(\*\.(\w+))");
    return extension.match(prompt.filter).captured(1);
}

QStringList askPaths(QWidget* parent, const FilePrompt& prompt, QFileDialog::FileMode mode)
{
    QSettings settings;
    const QString key = "folders/" + prompt.title;
    const QString lastFolder = settings.value(key, settings.value("folders/any")).toString();
    const QString start = QDir(lastFolder).filePath(prompt.start);

    QFileDialog dialog(parent, prompt.title, start, prompt.filter);
    dialog.setFileMode(mode);
    dialog.setOption(QFileDialog::ShowDirsOnly, mode == QFileDialog::Directory);
    if (mode == QFileDialog::AnyFile) {
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix(extensionOf(prompt));
    }
    dialog.resize(820, 500);
    if (auto* files =
            dialog.findChild<QTreeView*>()) { // Qt's own dialog, where the system has none.
        const int widths[] = {320, 100, 110, 150};
        for (int column = 0; const int width : widths) {
            files->setColumnWidth(column++, width);
        }
        // Qt 6.4 keeps each folder of a typed path selected, and Enter then opens one of those.
        QObject::connect(dialog.findChild<QLineEdit*>("fileNameEdit"), &QLineEdit::textEdited,
                         files, &QTreeView::clearSelection);
    }
    const QStringList paths =
        dialog.exec() == QDialog::Accepted ? dialog.selectedFiles() : QStringList();
    if (!paths.isEmpty()) {
        const QString folder = QFileInfo(paths.front()).path();
        settings.setValue(key, folder);
        settings.setValue("folders/any", folder);
    }
    return paths;
}

} // namespace

QString askOpenFile(QWidget* parent, const FilePrompt& prompt)
{
    return askPaths(parent, prompt, QFileDialog::ExistingFile).value(0);
}

QStringList askOpenFiles(QWidget* parent, const FilePrompt& prompt)
{
    return askPaths(parent, prompt, QFileDialog::ExistingFiles);
}

QString askSaveFile(QWidget* parent, const FilePrompt& prompt)
{
    QString path = askPaths(parent, prompt, QFileDialog::AnyFile).value(0);
    const QString ending = '.' + extensionOf(prompt);
    if (path.isEmpty() || path.endsWith(ending, Qt::CaseInsensitive)) {
        return path;
    }
    // Qt takes any dot, as in "Hero v1.2", for the start of an extension.
    path += ending;
    const bool isFree =
        !QFileInfo::exists(path) ||
        askChoice(parent, Text::tr("Replace %1?").arg(QFileInfo(path).fileName()),
                  Text::tr("A file of that name already exists."), {Text::tr("Replace")}) == 0;
    return isFree ? path : QString();
}

QString askFolder(QWidget* parent, const FilePrompt& prompt)
{
    return askPaths(parent, prompt, QFileDialog::Directory).value(0);
}

QString askText(QWidget* parent, const QString& title, const QString& label, const QString& text)
{
    QInputDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setLabelText("<qt>" + label.toHtmlEscaped() + "</qt>");
    dialog.setTextValue(text);
    dialog.resize(380, 0);
    return dialog.exec() == QDialog::Accepted ? dialog.textValue().trimmed() : QString();
}

int askChoice(QWidget* parent, const QString& question, const QString& detail,
              const QStringList& choices)
{
    QMessageBox box(parent);
    box.setWindowTitle(QCoreApplication::applicationName());
    box.setIcon(QMessageBox::Question);
    box.setTextFormat(Qt::RichText);
    QStringList lines = detail.split('\n');
    if (const qsizetype spare = lines.size() - mostLines; spare > 0) {
        box.setDetailedText(detail);
        lines.resize(mostLines);
        lines.push_back(Text::tr("… and %1 more.").arg(spare));
    }
    box.setText("<b>" + question.toHtmlEscaped() + "</b><p>" +
                lines.join('\n').toHtmlEscaped().replace('\n', "<br>") + "</p>");
    QList<QAbstractButton*> buttons;
    for (const QString& choice : choices) {
        const bool first = buttons.isEmpty();
        QPushButton* button =
            box.addButton(QString(choice).replace('&', "&&"),
                          first ? QMessageBox::AcceptRole : QMessageBox::ActionRole);
        if (first) {
            box.setDefaultButton(button);
        }
        buttons.push_back(button);
    }
    box.setEscapeButton(box.addButton(QMessageBox::Cancel));
    box.exec();
    return int(buttons.indexOf(box.clickedButton()));
}

DialogButtons dialogButtons(QDialog& dialog, const QString& verb)
{
    auto* box = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* agree = box->addButton(verb, QDialogButtonBox::AcceptRole);
    setRole(agree, Role::Primary);
    QObject::connect(box, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(box, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return {box, agree};
}

QString characterFilter()
{
    return Text::tr("Characters (*.mwchar)");
}

QString libraryFilter()
{
    return Text::tr("Material libraries (*.mwlib)");
}

QString meshFilter()
{
    return Text::tr("Meshes (%1)").arg(meshFilePatterns());
}

QString imageFilter()
{
    return Text::tr("Pictures (%1)").arg(imageFilePatterns());
}

} // namespace mw
