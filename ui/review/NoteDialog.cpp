#include "ui/review/NoteDialog.h"

#include "ui/shell/Workbench.h"
#include "ui/widgets/MaterialPicker.h"
#include "ui/widgets/Prompts.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QPushButton>

namespace mw {

NoteAnswer askForNote(Workbench& workbench, Note& note)
{
    const bool isNew = note.id.isNull();
    QDialog dialog(workbench.window());
    dialog.setWindowTitle(isNew ? Text::tr("Add note") : Text::tr("Edit note"));
    auto* text = new QPlainTextEdit(note.text);
    text->moveCursor(QTextCursor::End);
    text->setTabChangesFocus(true);
    text->setAccessibleName(Text::tr("Note"));
    text->setPlaceholderText(Text::tr("What should change here? Ctrl+Enter when done."));
    auto* material = new MaterialPicker(Text::tr("No suggestion"));
    material->setLibrary(workbench.state().document()->library());
    material->setMaterial(note.material);

    const DialogButtons buttons =
        dialogButtons(dialog, isNew ? Text::tr("Add note") : Text::tr("Save"));
    QPushButton* agree = buttons.agree;
    agree->setShortcut(Qt::CTRL | Qt::Key_Return);
    agree->setDefault(true);
    const auto update = [=] {
        agree->setEnabled(!text->toPlainText().trimmed().isEmpty() ||
                          !material->material().isNull());
    };
    update();
    QObject::connect(text, &QPlainTextEdit::textChanged, &dialog, update);
    QObject::connect(material, &QComboBox::currentIndexChanged, &dialog, update);
    constexpr int deleted = QDialog::Accepted + 1;
    if (!isNew && note.replies.empty()) {
        QObject::connect(
            buttons.box->addButton(Text::tr("Delete note"), QDialogButtonBox::ResetRole),
            &QPushButton::clicked, &dialog, [&dialog] { dialog.done(deleted); });
    }

    auto* form = new QFormLayout(&dialog);
    form->addRow(text);
    form->addRow(Text::tr("Should be"), material);
    form->addRow(buttons.box);
    dialog.resize(380, 200);
    if (const int result = dialog.exec(); result != QDialog::Accepted) {
        return result == deleted ? NoteAnswer::Delete : NoteAnswer::Cancel;
    }
    note.text = text->toPlainText().trimmed();
    note.material = material->material();
    note.materialName = note.material.isNull() ? QString() : material->currentText();
    return NoteAnswer::Keep;
}

} // namespace mw
