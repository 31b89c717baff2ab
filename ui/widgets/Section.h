#pragma once

#include <QWidget>

namespace mw {

/// A heading that folds away the widget under it.
class Section : public QWidget {
public:
    Section(const QString& title, QWidget* content, bool expanded = true);
};

/// One above another, with no margins or spacing.
QWidget* stacked(const QList<QWidget*>& widgets);

} // namespace mw
