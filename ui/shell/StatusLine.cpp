#include "ui/shell/StatusLine.h"

#include "core/base/Error.h"
#include "ui/shell/EditorState.h"
#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QLabel>

namespace mw {

StatusLine::StatusLine(EditorState& state, QWidget* jobs)
    : m_items(new QWidget), m_row(new QHBoxLayout(m_items)), m_message(plainLabel())
{
    setSizeGripEnabled(false);
    setFixedHeight(fontMetrics().height() + 11);
    m_row->setContentsMargins({});
    m_items->setMinimumWidth(1); // A long read-out must not widen the window.
    m_message->setObjectName("statusMessage");
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_message->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_expiry.setSingleShot(true);
    connect(&m_expiry, &QTimer::timeout, m_message, &QLabel::clear);

    QLabel* saved = plainLabel();
    const auto showSaved = [&state, saved] {
        saved->setText(state.document() == nullptr ? QString()
                       : state.isModified()        ? Text::tr("Unsaved")
                                                   : Text::tr("Saved"));
    };
    connect(&state, &EditorState::opened, saved, showSaved);
    connect(&state, &EditorState::modifiedChanged, saved, showSaved);

    addWidget(m_items);
    addWidget(m_message, 1);
    addPermanentWidget(jobs);
    addPermanentWidget(saved);
}

void StatusLine::addItem(QWidget* item, int order)
{
    const auto place = m_orders.insert(order);
    m_row->insertWidget(int(std::distance(m_orders.begin(), place)), item);
}

void StatusLine::setItemsVisible(bool visible)
{
    m_items->setVisible(visible);
}

void StatusLine::say(const QString& text)
{
    m_message->setText(text);
    m_expiry.start(6000);
}

} // namespace mw
