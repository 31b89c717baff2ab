#pragma once

#include "ui/shell/Workbench.h"

#include <QPointer>
#include <QWidget>

namespace mw {

/// The notices on show. They float over a page, so that one arriving never moves a view under the
/// artist's brush.
class NoticeStack : public QObject {
public:
    NoticeStack(Workbench& workbench, QWidget& parent);

    /// `page` is inside the parent.
    void floatOver(QWidget* page);
    void show(const Notice& notice);
    void dismiss(const QString& key);
    void dismissDocumentNotices();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Shown {
        Notice notice;
        QWidget* card = nullptr;
    };

    QWidget* makeCard(const Notice& notice);
    void removeIf(const std::function<bool(const Shown&)>& matches);
    void arrange();

    Workbench& m_workbench;
    QWidget& m_parent;
    QPointer<QWidget> m_page;
    std::vector<Shown> m_shown; ///< Oldest first.
};

} // namespace mw
