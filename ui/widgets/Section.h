#pragma once

#include <QWidget>

class QToolButton;

namespace mw {

/// A heading that folds away the widget under it. Stack them with no margins or spacing.
class Section : public QWidget {
public:
    Section(const QString& title, QWidget* content, bool expanded = true);

    void setExpanded(bool expanded);

private:
    QToolButton* m_header;
};

} // namespace mw
