#include "ui/review/CastViews.h"

#include "core/review/Wording.h"
#include "ui/review/ReviewWidgets.h"
#include "ui/widgets/Theme.h"

#include <QHeaderView>
#include <QListView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QTreeWidget>

namespace mw {
namespace {

constexpr int padding = 8;
constexpr int iconSide = 14;
constexpr int barHeight = 4;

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

/// Each material's share of the surface, in its colour. Unassigned surface stays dark.
void drawShares(QPainter& painter, const QRectF& bar, const CastModel& model,
                const CastMember& member)
{
    painter.fillRect(bar, theme::canvas);
    double left = bar.left();
    for (const CastMaterial& material : model.materials()) {
        const double width = material.id.isNull() ? 0 : member.shareOf(material.id) * bar.width();
        painter.fillRect(QRectF(left, bar.top(), width, bar.height()),
                         QColor(material.swatch.r, material.swatch.g, material.swatch.b));
        left += width;
    }
}

class CardDelegate : public QStyledItemDelegate {
public:
    CardDelegate(const CastModel& model, QObject* parent)
        : QStyledItemDelegate(parent), m_model(model)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override
    {
        return {thumbnailSize.x + 2 * padding, thumbnailSize.y + 3 * padding +
                                                   2 * option.fontMetrics.lineSpacing() + 2 +
                                                   barHeight + padding};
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
                            QSize(thumbnailSize.x, thumbnailSize.y));
        const auto thumbnail = index.data(CastModel::ThumbnailRole).value<QImage>();
        if (thumbnail.isNull()) {
            const QRect middle(picture.center() - QPoint(20, 20), QSize(40, 40));
            member.problem.isEmpty() ? themedIcon("mesh", theme::line).paint(painter, middle)
                                     : themedIcon("error", theme::danger).paint(painter, middle);
        } else {
            painter->drawImage(picture, thumbnail);
        }

        const QRect bar(picture.left() + 2, picture.bottom() + padding, picture.width() - 4,
                        barHeight);
        drawShares(*painter, bar, m_model, member);

        QRect line(bar.left(), bar.bottom() + padding, bar.width(),
                   option.fontMetrics.lineSpacing());
        QRect status = line.translated(0, line.height() + 2);
        const FindingCount findings = countFindings(member.findings);
        drawCount(*painter, line, member.review.openNotes(), "tool-note", theme::text);
        drawCount(*painter, line, findings.warnings, "warning", theme::warning);
        drawCount(*painter, line, findings.errors, "error", theme::danger);
        drawName(*painter, line, member.name, Qt::AlignLeft);
        const bool known = member.library || !member.problem.isEmpty();
        painter->setPen(standingColor(member));
        QRect taken;
        painter->drawText(status, Qt::AlignVCenter,
                          known ? member.standing() : Text::tr("Reading…"), &taken);
        status.setLeft(taken.right() + padding);
        painter->setPen(theme::dimText);
        painter->drawText(
            status, Qt::AlignRight | Qt::AlignVCenter,
            option.fontMetrics.elidedText(member.review.owner(), Qt::ElideRight, status.width()));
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
        return {lineUpSize.x, lineUpSize.y + 2 * option.fontMetrics.lineSpacing() + padding};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const QRect picture(option.rect.topLeft(), QSize(lineUpSize.x, lineUpSize.y));
        const QRect floor(picture.bottomLeft(), option.rect.bottomRight());
        painter->save();
        painter->setOpacity(index.data(CastModel::LineUpIsCurrentRole).toBool() ? 1 : 0.15);
        painter->drawImage(picture, index.data(CastModel::LineUpRole).value<QImage>());
        painter->setOpacity(1);
        painter->fillRect(floor,
                          option.state & QStyle::State_Selected ? theme::selection : theme::raised);
        const CastMember& member = memberAt(m_model, index);
        const QString& name = member.name;
        const QRect line(floor.left(), floor.top() + padding / 2, floor.width(),
                         option.fontMetrics.lineSpacing());
        const double scale = index.data(CastModel::LineUpScaleRole).toDouble();
        drawName(*painter, line,
                 scale < 1 ? Text::tr("%1, shown at %2").arg(name, percentText(scale)) : name,
                 Qt::AlignHCenter);
        if (member.library) {
            drawFacts(*painter, line.translated(0, line.height()), member);
        }
        painter->restore();
    }

private:
    void drawFacts(QPainter& painter, const QRect& line, const CastMember& member) const
    {
        const MaterialId& solo = m_model.lineUp().solo;
        if (!solo.isNull() && member.shareOf(solo) == 0) {
            painter.setPen(theme::dimText);
            painter.drawText(line, Qt::AlignCenter, Text::tr("Does not wear it"));
            return;
        }
        const float height = member.bounds.max.y - member.bounds.min.y;
        const QString extent = solo.isNull() ? Text::tr("%L1 m").arg(height, 0, 'f', 2)
                                             : percentText(member.shareOf(solo));
        const float size = member.detailSize(solo);
        painter.setPen(isOddDetailSize(size) ? theme::warning : theme::dimText);
        painter.drawText(line, Qt::AlignCenter,
                         Text::tr("%1 · detail size %L2×").arg(extent).arg(size, 0, 'f', 1));
    }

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
    view->verticalScrollBar()->setSingleStep(40); // Else one notch of the wheel is three rows.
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
    view->setSpacing(1);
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
    view->setTabKeyNavigation(false);
    QObject::connect(header, &QHeaderView::sectionClicked, &filter,
                     [&filter](int column) { filter.sort(column); });
    return view;
}

void fillAudit(QTreeWidget& tree, const CastModel& model)
{
    tree.clear();
    QFont bold = tree.font();
    bold.setWeight(QFont::DemiBold);
    for (const AuditSection& section : model.audit()) {
        auto* heading = new QTreeWidgetItem(
            &tree,
            {section.lines.empty() ? Text::tr("%1: none").arg(section.title)
             : section.lines.size() > 1
                 ? QString("%1 (%2)").arg(section.title, QString::number(section.lines.size()))
                 : section.title});
        heading->setFont(0, bold);
        heading->setForeground(0, section.lines.empty() ? theme::dimText : theme::text);
        for (const AuditLine& line : section.lines) {
            auto* item = new QTreeWidgetItem(heading, {line.text});
            item->setData(0, CastModel::MemberRole, line.member);
            item->setData(0, auditMaterialRole, line.material);
        }
    }
    tree.expandAll();
}

} // namespace mw
