#include "ui/widgets/FormDialog.h"

#include "ui/widgets/Prompts.h"
#include "ui/widgets/Theme.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>

namespace mw {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& sentence,
                       int noteWidth)
    : QDialog(parent), m_form(new QFormLayout(this)), m_noteWidth(noteWidth)
{
    setWindowTitle(title);
    m_form->setContentsMargins(16, 16, 16, 14);
    m_form->setSpacing(10);
    m_form->setSizeConstraint(QLayout::SetFixedSize);
    addNote(sentence);
}

QLabel* FormDialog::addNote(const QString& text)
{
    QLabel* note = plainLabel(text, Role::Dim);
    note->setWordWrap(true);
    note->setFixedWidth(m_noteWidth);
    m_form->addRow(note);
    return note;
}

QPushButton* FormDialog::addButtons(const QString& verb)
{
    const DialogButtons buttons = dialogButtons(*this, verb);
    m_form->addRow(buttons.box);
    return buttons.agree;
}

} // namespace mw
