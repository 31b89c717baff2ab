#include "ui/widgets/EmptyHint.h"

#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace mw {

EmptyHint::EmptyHint(const QString& icon, const QString& text, QWidget* parent)
    : QWidget(parent), m_label(plainLabel(text, Role::Dim))
{
    auto* picture = new QLabel;
    picture->setPixmap(themedIcon(icon, theme::dimText).pixmap({28, 28}, devicePixelRatio()));
    picture->setAlignment(Qt::AlignCenter);
    m_label->setAlignment(Qt::AlignCenter);
    m_label->setWordWrap(true);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 8, 20, 8);
    layout->addStretch();
    layout->addWidget(picture);
    layout->addWidget(m_label);
    layout->addStretch();
}

void EmptyHint::setText(const QString& text)
{
    m_label->setText(text);
}

QPushButton* EmptyHint::addButton(const QString& text)
{
    auto* button = new QPushButton(text);
    auto* column = static_cast<QVBoxLayout*>(layout());
    column->insertWidget(column->count() - 1, button, 0, Qt::AlignHCenter);
    return button;
}

} // namespace mw
