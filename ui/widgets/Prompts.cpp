#include "ui/widgets/Prompts.h"

#include "core/base/Error.h"
#include "core/image/Picture.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QTreeView>

namespace mw {
namespace {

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
        static const QRegularExpression extension(R"(\*\.(\w+))");
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix(extension.match(prompt.filter).captured(1));
    }
    dialog.resize(820, 500);
    if (auto* files =
            dialog.findChild<QTreeView*>()) { // Qt's own dialog, where the system has none.
        const int widths[] = {320, 100, 110, 150};
        for (int column = 0; const int width : widths) {
            files->setColumnWidth(column++, width);
        }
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
    return askPaths(parent, prompt, QFileDialog::AnyFile).value(0);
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
    box.setText("<b>" + question.toHtmlEscaped() + "</b><p>" +
                detail.toHtmlEscaped().replace('\n', "<br>") + "</p>");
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

QString imageFilter()
{
    return Text::tr("Pictures (%1)").arg(imageFilePatterns());
}

} // namespace mw
