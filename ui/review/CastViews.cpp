#include "ui/review/CastViews.h"

#include "core/review/Wording.h"
#include "ui/review/ReviewWidgets.h"
#include "ui/widgets/Theme.h"

#include <QHeaderView>
#include <QListView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTableView>

namespace mw {
namespace {

constexpr int padding = 8;
constexpr int iconSide = 14;

const CastMember& memberAt(const CastModel& model, const QModelIndex& index)
{
    return model.members()[index.data(CastModel::MemberRole).value<size_t>()];
}

void drawName(QPainter& painter, const QRect& box, const QString& name, Qt::Alignment alignment)
{
    painter.save();
    QFont font = painter.font();
    font.setWeight(QFont::DemiBold);
    painter.setFont(font);
    painter.setPen(theme::text);
    painter.drawText(box, int(alignment | Qt::AlignVCenter),
                     painter.fontMetrics().elidedText(name, Qt::ElideMiddle, box.width()));
    painter.restore();
}

/// Takes its room from the right end of `line`.
void drawCount(QPainter& painter, QRect& line, int count, const char* icon, const QColor& color)
{
    if (count == 0) {
        return;
    }
    const QString number = QString::number(count);
    painter.setPen(color);
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, number);
    line.setRight(line.right() - painter.fontMetrics().horizontalAdvance(number) - iconSide - 3);
    themedIcon(icon, color).paint(&painter, {line.right(), line.top(), iconSide, line.height()});
    line.setRight(line.right() - padding);
}

class CardDelegate : public QStyledItemDelegate {
public:
    CardDelegate(const CastModel& model, QObject* parent)
        : QStyledItemDelegate(parent), m_model(model)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override
    {
        return {CastModel::thumbnailSize.x + 2 * padding, CastModel::thumbnailSize.y + 3 * padding +
                                                              2 * option.fontMetrics.lineSpacing() +
                                                              2};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const CastMember& member = memberAt(m_model, index);
        const bool selected = option.state & QStyle::State_Selected;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(selected ? QPen(theme::accent, 1.5) : QPen(Qt::NoPen));
        painter->setBrush(option.state & QStyle::State_MouseOver ? theme::line : theme::raised);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(1, 1, -1, -1), 7, 7);

        const QRect picture(option.rect.topLeft() + QPoint(padding, padding),
                            QSize(CastModel::thumbnailSize.x, CastModel::thumbnailSize.y));
        const auto thumbnail = index.data(CastModel::ThumbnailRole).value<QImage>();
        if (thumbnail.isNull()) {
            const QRect middle(picture.center() - QPoint(20, 20), QSize(40, 40));
            member.problem.isEmpty() ? themedIcon("mesh", theme::line).paint(painter, middle)
                                     : themedIcon("error", theme::danger).paint(painter, middle);
        } else {
            painter->drawImage(picture, thumbnail);
        }

        QRect line(picture.left() + 2, picture.bottom() + padding, picture.width() - 4,
                   option.fontMetrics.lineSpacing());
        QRect status = line.translated(0, line.height() + 2);
        const FindingCount findings = countFindings(member.findings);
        drawCount(*painter, line, member.review.openNotes(), "tool-note", theme::text);
        drawCount(*painter, line, findings.warnings, "warning", theme::warning);
        drawCount(*painter, line, findings.errors, "error", theme::danger);
        drawName(*painter, line, member.name, Qt::AlignLeft);
        const bool known = member.library || !member.problem.isEmpty();
        painter->setPen(standingColor(member));
        painter->drawText(status, Qt::AlignVCenter,
                          known ? member.standing() : Text::tr("Reading…"));
        painter->restore();
    }

private:
    const CastModel& m_model;
};

class LineUpDelegate : public QStyledItemDelegate {
public:
    LineUpDelegate(const CastModel& model, QObject* parent)
        : QStyledItemDelegate(parent), m_model(model)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override
    {
        return {CastModel::lineUpSize.x,
                CastModel::lineUpSize.y + option.fontMetrics.lineSpacing() + 2 * padding};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const QRect picture(option.rect.topLeft(),
                            QSize(CastModel::lineUpSize.x, CastModel::lineUpSize.y));
        const QRect floor(picture.bottomLeft(), option.rect.bottomRight());
        painter->drawImage(picture, index.data(CastModel::LineUpRole).value<QImage>());
        painter->fillRect(floor,
                          option.state & QStyle::State_Selected ? theme::selection : theme::raised);
        const QString& name = memberAt(m_model, index).name;
        const double scale = index.data(CastModel::LineUpScaleRole).toDouble();
        drawName(*painter, floor,
                 scale < 1 ? Text::tr("%1, shown at %2").arg(name, percentText(scale)) : name,
                 Qt::AlignHCenter);
    }

private:
    const CastModel& m_model;
};

/// Outlines the chosen cell, since a fill would read as a share.
class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        QStyleOptionViewItem plain = option;
        plain.state &= ~(QStyle::State_Selected | QStyle::State_HasFocus);
        QStyledItemDelegate::paint(painter, plain, index);
        if (option.state & QStyle::State_Selected) {
            painter->setPen(theme::text);
            painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
        }
    }
};

QListView* makeWrappingList(CastFilter& filter, const char* name)
{
    auto* view = new QListView;
    view->setObjectName(name);
    view->setAccessibleName(Text::tr("Characters"));
    view->setModel(&filter);
    view->setFlow(QListView::LeftToRight);
    view->setWrapping(true);
    view->setResizeMode(QListView::Adjust);
    view->setUniformItemSizes(true);
    view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->viewport()->setAttribute(Qt::WA_Hover);
    return view;
}

} // namespace

QAbstractItemView* makeCastGrid(CastModel& model, CastFilter& filter)
{
    QListView* view = makeWrappingList(filter, "castGrid");
    view->setSpacing(6);
    view->setItemDelegate(new CardDelegate(model, view));
    return view;
}

QAbstractItemView* makeLineUp(CastModel& model, CastFilter& filter)
{
    QListView* view = makeWrappingList(filter, "castLineUp");
    view->setItemDelegate(new LineUpDelegate(model, view));
    return view;
}

QAbstractItemView* makeMatrix(CastFilter& filter)
{
    auto* view = new QTableView;
    view->setObjectName("castMatrix");
    view->setAccessibleName(Text::tr("Characters"));
    view->setModel(&filter);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->verticalHeader()->hide();
    QHeaderView* header = view->horizontalHeader();
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setResizeContentsPrecision(50);
    header->setMinimumSectionSize(76);
    view->setItemDelegate(new CellDelegate(view));
    QObject::connect(header, &QHeaderView::sectionClicked, &filter,
                     [&filter](int column) { filter.sort(column); });
    return view;
}

} // namespace mw
