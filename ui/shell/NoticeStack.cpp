#include "ui/shell/NoticeStack.h"

#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>

namespace mw {
namespace {

constexpr int visibleCards = 3; // Older ones wait underneath.
constexpr int cardWidth = 520;
constexpr int gap = 8;

QPixmap kindIcon(Notice::Kind kind, double scale)
{
    static const std::pair<const char*, QColor> icons[] = {{"info", theme::accent},
                                                           {"check", theme::success},
                                                           {"warning", theme::warning},
                                                           {"error", theme::danger}};
    const auto& [name, color] = icons[int(kind)];
    return themedIcon(name, color).pixmap({18, 18}, scale);
}

int readingMilliseconds(const QString& text)
{
    return 4000 + 50 * int(text.size());
}

} // namespace

NoticeStack::NoticeStack(Workbench& workbench, QWidget& parent)
    : m_workbench(workbench), m_parent(parent)
{
}

void NoticeStack::floatOver(QWidget* page)
{
    if (m_page) {
        m_page->removeEventFilter(this);
    }
    m_page = page;
    m_page->installEventFilter(this);
    arrange();
}

void NoticeStack::show(const Notice& notice)
{
    removeIf([&](const Shown& shown) {
        return shown.notice.text == notice.text ||
               (!notice.key.isEmpty() && shown.notice.key == notice.key);
    });
    m_shown.push_back({notice, makeCard(notice)});
    arrange();
}

void NoticeStack::dismiss(const QString& key)
{
    removeIf([&](const Shown& shown) { return shown.notice.key == key; });
}

void NoticeStack::dismissDocumentNotices()
{
    removeIf([](const Shown& shown) { return shown.notice.aboutDocument; });
}

QWidget* NoticeStack::makeCard(const Notice& notice)
{
    auto* card = new QFrame(&m_parent);
    card->setObjectName("notice");
    card->setProperty("kind", int(notice.kind));
    card->setAccessibleName(notice.text);
    const auto close = [this, card] {
        removeIf([card](const Shown& shown) { return shown.card == card; });
    };

    auto* icon = new QLabel;
    icon->setPixmap(kindIcon(notice.kind, card->devicePixelRatio()));
    QLabel* text = plainLabel(notice.text);
    text->setWordWrap(true);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QToolButton* closeButton = iconButton("close", Text::tr("Dismiss"));
    closeButton->setIconSize({13, 13});
    connect(closeButton, &QToolButton::clicked, this, close);

    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(12, 9, 8, 9);
    grid->setHorizontalSpacing(10);
    grid->setColumnStretch(1, 1);
    grid->addWidget(icon, 0, 0, Qt::AlignTop);
    grid->addWidget(text, 0, 1);
    grid->addWidget(closeButton, 0, 2, Qt::AlignTop);

    if (!notice.fixes.empty()) {
        auto* buttons = new QHBoxLayout;
        buttons->setSpacing(6);
        for (const Fix& fix : notice.fixes) {
            auto* button = new QPushButton(QString(fix.label).replace('&', "&&"));
            connect(
                button, &QPushButton::clicked, this,
                [this, close, run = fix.run] {
                    close();
                    if (run) {
                        m_workbench.guard(run);
                    }
                },
                Qt::QueuedConnection); // The fix may outlast its button, in a dialog.
            buttons->addWidget(button);
        }
        buttons->addStretch();
        grid->addLayout(buttons, 1, 1, 1, 2);
    }
    const bool isNews = notice.kind == Notice::Kind::Info && notice.fixes.empty();
    if (isNews || notice.kind == Notice::Kind::Success) {
        QTimer::singleShot(readingMilliseconds(notice.text), card, close);
    }
    return card;
}

void NoticeStack::removeIf(const std::function<bool(const Shown&)>& matches)
{
    std::erase_if(m_shown, [&](const Shown& shown) {
        if (!matches(shown)) {
            return false;
        }
        shown.card->hide();
        shown.card->deleteLater();
        return true;
    });
    arrange();
}

void NoticeStack::arrange()
{
    if (!m_page) {
        return;
    }
    const QRect area(m_page->mapTo(&m_parent, QPoint()), m_page->size());
    int bottom = area.bottom() - gap;
    for (int age = 0; age < int(m_shown.size()); ++age) {
        QWidget* card = m_shown[m_shown.size() - 1 - size_t(age)].card;
        card->setVisible(age < visibleCards);
        const int width =
            std::max(std::min(cardWidth, area.width() - 2 * gap), card->minimumSizeHint().width());
        const int height = card->heightForWidth(width);
        card->setGeometry(area.center().x() - width / 2, bottom - height, width, height);
        card->raise();
        bottom -= height + gap;
    }
}

bool NoticeStack::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move ||
        event->type() == QEvent::Show) {
        arrange();
    }
    return false;
}

} // namespace mw
