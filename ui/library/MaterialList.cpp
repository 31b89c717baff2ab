#include "ui/library/MaterialList.h"

#include "core/library/DetailArrays.h"
#include "core/library/LibraryEdits.h"
#include "core/library/SliceCode.h"
#include "ui/library/LibraryActions.h"
#include "ui/library/MaterialBalls.h"
#include "ui/shell/Workbench.h"
#include "ui/widgets/Theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace mw {
namespace {

constexpr int rowHeight = 29;
constexpr int narrowestRow = 228;
constexpr int ballSide = 25;
constexpr int switchSide = 22;

/// The parts of a row, left to right.
struct Columns {
    explicit Columns(const QRect& row)
        : digit(row.left() + 4, row.top(), 14, row.height()),
          ball(digit.right() + 4, row.center().y() - ballSide / 2 + 1, ballSide, ballSide),
          share(row.right() - 48, row.top(), 36, row.height()),
          grey(share.left() - 28, row.top(), 26, row.height()),
          lock(grey.left() - switchSide, row.center().y() - switchSide / 2 + 1, switchSide,
               switchSide),
          solo(lock.translated(-switchSide, 0)),
          name(QPoint(ball.right() + 7, row.top()), QPoint(solo.left() - 2, row.bottom()))
    {
    }

    QRect digit, ball, share, grey, lock, solo, name;
};

bool hasProblem(const Material& material, const DetailArrays& arrays)
{
    return std::ranges::any_of(arrays.problems, [&](const Error& problem) {
        return QStringList{material.normalMap, material.heightMap, material.colorMap}.contains(
            problem.file());
    });
}

} // namespace

QString shareText(double share)
{
    return share <= 0 ? QString("–")
           : share < 0.01
               ? Text::tr("<1%")
               : Text::tr("%1%").arg(share < 0.9999 ? std::min(qRound(100 * share), 99) : 100);
}

class MaterialList::RowDelegate : public QStyledItemDelegate {
public:
    explicit RowDelegate(MaterialList& list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override
    {
        return m_list.gridSize();
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex&) const override
    {
        editor->setGeometry(Columns(option.rect).name.adjusted(-4, 3, 2 * switchSide, -3));
    }

    void setModelData(QWidget* editor, QAbstractItemModel*, const QModelIndex& index) const override
    {
        m_list.m_workbench.editLibrary(tr("Rename material"), [&](Library& library) {
            renameMaterial(library, index.data(Qt::UserRole).toUuid(),
                           editor->property("text").toString());
        });
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const int slice = index.row();
        const Material& material = m_list.m_library->materials[size_t(slice)];
        const EditorState& state = m_list.m_workbench.state();
        const Columns columns(option.rect);
        const bool isHovered = option.state.testFlag(QStyle::State_MouseOver);
        if (material.id == state.material() || isHovered) {
            painter->fillRect(option.rect,
                              material.id == state.material() ? theme::selection : theme::panel);
        }
        if (option.rect.left() > 0) {
            painter->fillRect(QRect(option.rect.topLeft(), QSize(1, rowHeight)), theme::panel);
        }
        m_list.m_balls.paint(*painter, columns.ball, material);
        if (hasProblem(material, *state.detailArrays())) {
            painter->fillRect(columns.ball.adjusted(11, 11, 1, 1), theme::canvas);
            m_warning.paint(painter, columns.ball.adjusted(11, 11, 1, 1));
        }

        const auto write = [&](const QRect& rect, const QString& text, const QColor& color,
                               Qt::Alignment side) {
            painter->setPen(color);
            painter->drawText(rect, int(side | Qt::AlignVCenter),
                              option.fontMetrics.elidedText(text, Qt::ElideRight, rect.width()));
        };
        const auto share = m_list.m_shares.find(material.id);
        const bool isUsed = share != m_list.m_shares.end();
        const bool isSolo = state.solo() == material.id;
        const bool isLocked = m_list.m_locked.contains(material.id);
        const int spare = isHovered || isSolo ? 0 : isLocked ? switchSide : 2 * switchSide;
        write(columns.digit, slice < 10 ? QString::number((slice + 1) % 10) : QString(),
              theme::dimText, Qt::AlignHCenter);
        write(columns.name.adjusted(0, 0, spare, 0), material.name, theme::text, Qt::AlignLeft);
        write(columns.grey, QString::number(sliceGrey(slice, m_list.m_library->sliceCount())),
              theme::dimText, Qt::AlignRight);
        write(columns.share, shareText(isUsed ? share->second : 0),
              isUsed ? theme::text : theme::dimText, Qt::AlignRight);
        if (isSolo || isHovered) {
            m_solo[isSolo].paint(painter, columns.solo.adjusted(3, 3, -3, -3));
        }
        if (isLocked || isHovered) {
            m_lock[isLocked].paint(painter, columns.lock.adjusted(3, 3, -3, -3));
        }
    }

private:
    MaterialList& m_list;
    QIcon m_warning = themedIcon("warning", theme::warning);
    /// Off, then on.
    std::array<QIcon, 2> m_solo{themedIcon("material-solo", theme::dimText),
                                themedIcon("material-solo", theme::accent)};
    std::array<QIcon, 2> m_lock{themedIcon("unlock", theme::dimText),
                                themedIcon("lock", theme::warning)};
};

MaterialList::MaterialList(Workbench& workbench, const MaterialBalls& balls)
    : m_workbench(workbench), m_balls(balls)
{
    setObjectName("materials");
    setAccessibleName(tr("Materials"));
    setItemDelegate(new RowDelegate(*this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setGridSize({narrowestRow, rowHeight});
    setMouseTracking(true);
    setEditTriggers(DoubleClicked);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(2 * rowHeight);

    EditorState* state = &workbench.state();
    const auto repaint = [this] { viewport()->update(); };
    connect(state, &EditorState::changed, this, &MaterialList::refresh);
    connect(state, &EditorState::materialChanged, this, &MaterialList::refresh);
    connect(state, &EditorState::soloChanged, this, repaint);
    connect(state, &EditorState::detailArraysChanged, this, repaint);
    connect(&balls, &MaterialBalls::changed, this, repaint);
    connect(this, &QListWidget::currentRowChanged, this, [this, state](int row) {
        if (row >= 0) {
            state->setMaterial(m_library->materials[size_t(row)].id);
        }
    });
}

void MaterialList::setShares(Shares shares)
{
    m_shares = std::move(shares);
    viewport()->update();
}

void MaterialList::renameCurrent()
{
    editItem(currentItem());
}

QRect MaterialList::lockRect(int row) const
{
    return Columns(visualItemRect(item(row))).lock;
}

QRect MaterialList::soloRect(int row) const
{
    return Columns(visualItemRect(item(row))).solo;
}

QString MaterialList::describe(int row) const
{
    return tr("%1: slice %2, exported as grey %3. Drag to reorder; double-click to rename.")
        .arg(m_library->materials[size_t(row)].name, QString::number(row),
             QString::number(sliceGrey(row, m_library->sliceCount())));
}

void MaterialList::refresh()
{
    const Document* document = m_workbench.state().document();
    const QSignalBlocker quiet(this);
    if (!document) {
        clear();
        m_library = std::make_shared<Library>();
        return;
    }
    if (m_library != document->snapshot().library ||
        m_locked != document->character().lockedMaterials) {
        m_library = document->snapshot().library;
        m_locked = document->character().lockedMaterials;
        // Rows are updated in place, which keeps the scroll position and a rename in progress.
        int row = 0;
        for (const Material& material : m_library->materials) {
            QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
            entry->setFlags(entry->flags() | Qt::ItemIsEditable);
            entry->setText(material.name);
            entry->setData(Qt::UserRole, material.id);
            entry->setToolTip(plainToolTip(describe(row++)));
        }
        model()->removeRows(row, count() - row);
        viewport()->update();
    }
    setCurrentRow(m_library->sliceOf(m_workbench.state().material()));
}

void MaterialList::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    if (m_dropGap >= 0 && count() > 0) {
        const bool isLast = m_dropGap == count();
        const QRect row = visualItemRect(item(m_dropGap - (isLast ? 1 : 0)));
        const QRect mark =
            hasColumns() ? QRect(isLast ? row.right() - 1 : row.left(), row.top(), 2, rowHeight)
                         : QRect(0, isLast ? row.bottom() - 1 : row.top(), row.width(), 2);
        QPainter(viewport()).fillRect(mark, theme::accent);
    }
}

void MaterialList::resizeEvent(QResizeEvent* event)
{
    // A wrapping list keeps room for its scroll bar, shown or not.
    const int room =
        width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent, nullptr, verticalScrollBar()) -
        1;
    setGridSize({room / std::max(room / narrowestRow, 1), rowHeight});
    QListWidget::resizeEvent(event);
}

bool MaterialList::hasColumns() const
{
    return 2 * gridSize().width() <= width();
}

int MaterialList::gapAt(QPoint position) const
{
    const QPointF offset = position - visualItemRect(item(0)).topLeft();
    const double down = offset.y() / rowHeight;
    if (!hasColumns()) {
        return std::clamp(qRound(down), 0, count());
    }
    const int columns = width() / gridSize().width();
    const int across = std::clamp(qRound(offset.x() / gridSize().width()), 0, columns);
    return std::clamp(int(std::floor(down)) * columns + across, 0, count());
}

bool MaterialList::pressSwitch(const QMouseEvent& event)
{
    const int row = indexAt(event.pos()).row();
    if (row < 0 || event.button() != Qt::LeftButton) {
        return false;
    }
    const bool isLock = lockRect(row).contains(event.pos());
    const bool isSolo = soloRect(row).contains(event.pos());
    if (isLock || isSolo) {
        (isLock ? toggleLock : toggleSolo)(m_workbench, m_library->materials[size_t(row)].id);
    }
    return isLock || isSolo;
}

void MaterialList::mousePressEvent(QMouseEvent* event)
{
    m_draggedRow = -1;
    if (!pressSwitch(*event)) {
        m_draggedRow = event->button() == Qt::LeftButton ? indexAt(event->pos()).row() : -1;
        m_pressedAt = event->pos();
        QListWidget::mousePressEvent(event);
    }
}

void MaterialList::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (!pressSwitch(*event) && m_workbench.state().canEdit()) {
        QListWidget::mouseDoubleClickEvent(event);
    }
}

void MaterialList::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() == Qt::NoButton) {
        QListWidget::mouseMoveEvent(event);
    } else if (m_draggedRow >= 0 && count() > 0 &&
               (m_dropGap >= 0 || (event->pos() - m_pressedAt).manhattanLength() >
                                      QApplication::startDragDistance())) {
        m_dropGap = gapAt(event->pos());
        scrollToItem(item(std::min(m_dropGap, count() - 1)));
        viewport()->update();
    }
}

void MaterialList::mouseReleaseEvent(QMouseEvent* event)
{
    QListWidget::mouseReleaseEvent(event);
    const int row = std::exchange(m_draggedRow, -1);
    const int gap = std::exchange(m_dropGap, -1);
    viewport()->update();
    if (gap >= 0 && row >= 0 && row < count() && gap != row && gap != row + 1) {
        askToMove(m_workbench, m_library->materials[size_t(row)].id, gap > row ? gap - 1 : gap);
    }
}

} // namespace mw
