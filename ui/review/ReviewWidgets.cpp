#include "ui/review/ReviewWidgets.h"

#include "core/review/Cast.h"
#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QLocale>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QSettings>
#include <QTimer>

namespace mw {
namespace {

constexpr auto nameKey = "review/name";

QLabel* wrapped(QLabel* label)
{
    label->setWordWrap(true);
    label->setMinimumWidth(1); // So that one long word cannot widen the panel.
    return label;
}

} // namespace

QString reviewerName()
{
    const QString chosen = QSettings().value(nameKey).toString();
    return chosen.isEmpty() ? QDir::home().dirName() : chosen;
}

void setReviewerName(const QString& name)
{
    QSettings().setValue(nameKey, name.trimmed());
}

QColor standingColor(ReviewStatus status, bool stale)
{
    constexpr std::array colors{theme::dimText, theme::accent, theme::warning, theme::success};
    return stale ? theme::warning : colors[size_t(status)];
}

QColor standingColor(const CastMember& member)
{
    return member.problem.isEmpty()
               ? standingColor(member.review.status(), !member.staleReasons.isEmpty())
               : theme::danger;
}

QIcon iconOf(const Finding& finding)
{
    return finding.accepted                      ? themedIcon("check", theme::dimText)
           : finding.severity == Severity::Error ? themedIcon("error", theme::danger)
                                                 : themedIcon("warning", theme::warning);
}

QString bylineOf(const Remark& remark, const QString& action)
{
    QStringList parts{action, remark.author,
                      QLocale().toString(remark.time.toLocalTime(), "d MMM HH:mm")};
    parts.removeAll(QString());
    return parts.join(" · ");
}

Card::Card(const QIcon& icon, const QString& title) : m_column(new QVBoxLayout(this))
{
    setRole(this, Role::Card);
    setAccessibleName(title);
    m_column->setContentsMargins(10, 8, 10, 8);
    m_column->setSpacing(4);
    auto* picture = new QLabel;
    picture->setPixmap(icon.pixmap(QSize(16, 16), devicePixelRatio()));
    auto* heading = new QHBoxLayout;
    heading->setSpacing(6);
    heading->addWidget(picture);
    heading->addWidget(wrapped(plainLabel(title, Role::Heading)), 1);
    m_column->addLayout(heading);
}

void Card::addText(const QString& text)
{
    addWidget(wrapped(plainLabel(text)));
}

void Card::addDimText(const QString& text)
{
    addWidget(wrapped(plainLabel(text, Role::Dim)));
}

void Card::addWidget(QWidget* widget)
{
    m_column->addWidget(widget);
    m_buttons = nullptr;
}

QPushButton* Card::addButton(const QString& text, const std::function<void()>& run)
{
    if (!m_buttons) {
        m_buttons = new QHBoxLayout;
        m_buttons->setContentsMargins(0, 2, 0, 0);
        m_buttons->addStretch();
        m_column->addLayout(m_buttons);
    }
    auto* button = new QPushButton(QString(text).replace('&', "&&"));
    button->setToolTip(plainToolTip(text));
    button->setMinimumWidth(40);
    connect(button, &QPushButton::clicked, this, run);
    m_buttons->insertWidget(m_buttons->count() - 1, button);
    return button;
}

void Card::setOnClick(std::function<void()> run)
{
    m_onClick = std::move(run);
    setCursor(Qt::PointingHandCursor);
}

void Card::setSelected(bool selected)
{
    m_selected = selected;
    update();
}

void Card::scrollIntoView()
{
    constexpr int layoutMilliseconds = 50; // A new card takes several events to get its size.
    QTimer::singleShot(layoutMilliseconds, this, [this] {
        for (QWidget* parent = this; parent; parent = parent->parentWidget()) {
            if (auto* area = qobject_cast<QScrollArea*>(parent)) {
                area->ensureWidgetVisible(this, 0, 8);
            }
        }
    });
}

void Card::mousePressEvent(QMouseEvent*)
{
    if (m_onClick) {
        m_onClick();
    }
}

void Card::paintEvent(QPaintEvent* event)
{
    QFrame::paintEvent(event);
    if (m_selected) {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(theme::accent);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    }
}

void clearLayout(QBoxLayout& layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
    }
}

} // namespace mw
