#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace mw {

/// Fills a panel that has nothing to list: an icon, a sentence, and perhaps what to do about it.
class EmptyHint : public QWidget {
public:
    EmptyHint(const QString& icon, const QString& text, QWidget* parent = nullptr);

    void setText(const QString& text);
    QPushButton* addButton(const QString& text);

private:
    QLabel* m_label;
};

} // namespace mw
