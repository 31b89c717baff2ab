#include "ui/widgets/Section.h"

#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QToolButton>

namespace mw {

Section::Section(const QString& title, QWidget* content, bool expanded) : m_header(new QToolButton)
{
    m_header->setObjectName("sectionHeader");
    m_header->setText(QString(title).replace('&', "&&"));
    m_header->setCheckable(true);
    m_header->setChecked(expanded);
    m_header->setIconSize({12, 12});
    m_header->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_header->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_header);
    layout->addWidget(content);

    const auto show = [this, content](bool open) {
        m_header->setIcon(themedIcon(open ? "chevron-down" : "chevron-right"));
        content->setVisible(open);
    };
    connect(m_header, &QToolButton::toggled, this, show);
    show(expanded);
}

void Section::setExpanded(bool expanded)
{
    m_header->setChecked(expanded);
}

} // namespace mw
