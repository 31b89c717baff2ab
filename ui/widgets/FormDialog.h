#pragma once

#include <QDialog>

class QFormLayout;
class QLabel;
class QPushButton;

namespace mw {

/// A sentence, some rows, and a button that agrees.
class FormDialog : public QDialog {
public:
    /// Notes wrap at `noteWidth` pixels.
    FormDialog(QWidget* parent, const QString& title, const QString& sentence, int noteWidth = 380);

    QFormLayout& form() { return *m_form; }
    QLabel* addNote(const QString& text);
    /// Ends the form. Returns the button named `verb`, which accepts the dialog.
    QPushButton* addButtons(const QString& verb);

private:
    QFormLayout* m_form;
    int m_noteWidth;
};

} // namespace mw
