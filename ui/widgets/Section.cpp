#include "ui/widgets/Section.h"

#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QToolButton>

namespace mw {
namespace {

void layOut(QWidget& parent, const QList<QWidget*>& widgets)
{
    auto* column = new QVBoxLayout(&parent);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QWidget* widget : widgets) {
        column->addWidget(widget);
    }
}

} // namespace

Section::Section(const QString& title, QWidget* content, bool expanded)
{
    auto* header = new QToolButton;
    header->setObjectName("sectionHeader");
    header->setText(QString(title).replace('&', "&&"));
    header->setCheckable(true);
    header->setChecked(expanded);
    header->setIconSize({12, 12});
    header->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    header->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);

    layOut(*this, {header, content});

    const auto show = [header, content](bool open) {
        header->setIcon(themedIcon(open ? "chevron-down" : "chevron-right"));
        content->setVisible(open);
    };
    connect(header, &QToolButton::toggled, this, show);
    show(expanded);
}

QWidget* stacked(const QList<QWidget*>& widgets)
{
    auto* stack = new QWidget;
    layOut(*stack, widgets);
    return stack;
}

} // namespace mw
