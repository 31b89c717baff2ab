#include "ui/widgets/SliderField.h"

#include "ui/widgets/Theme.h"

#include <QApplication>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace mw {
namespace {

constexpr int padding = 7;
constexpr double fineDrag = 0.1;

} // namespace

SliderField::SliderField(const QString& label, double min, double max, QWidget* parent)
    : QWidget(parent),
      m_label(label),
      m_min(min),
      m_max(max),
      m_lowest(min),
      m_highest(max),
      m_value(min),
      m_decimals(std::clamp(2 - int(std::floor(std::log10(max - min))), 0, 6))
{
    setAccessibleName(label);
    setFocusPolicy(Qt::TabFocus); // After a drag, digits and brackets still reach the window.
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::SizeHorCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void SliderField::setLimits(double min, double max)
{
    m_lowest = min;
    m_highest = max;
}

void SliderField::setDecimals(int decimals)
{
    m_decimals = decimals;
}

void SliderField::setUnit(const QString& unit)
{
    m_unit = unit;
}

void SliderField::setPercent()
{
    m_shownScale = 100;
    m_decimals = 0;
    m_unit = "%";
}

void SliderField::setLogarithmic()
{
    m_logarithmic = true;
}

void SliderField::setValue(double value)
{
    m_value = value;
    setAccessibleDescription(valueText());
    update();
}

QSize SliderField::sizeHint() const
{
    const int text = fontMetrics().horizontalAdvance(m_label + " 0000 " + m_unit);
    return {std::max(text + 2 * padding + 4, 90), minimumSizeHint().height()};
}

QSize SliderField::minimumSizeHint() const
{
    return {fontMetrics().horizontalAdvance(m_label + "0000") + 2 * padding,
            fontMetrics().height() + 8};
}

double SliderField::shareOf(double value) const
{
    const double within = std::clamp(value, m_min, m_max);
    return m_logarithmic ? std::log(within / m_min) / std::log(m_max / m_min)
                         : (within - m_min) / (m_max - m_min);
}

double SliderField::valueAt(double share) const
{
    const double value =
        m_logarithmic ? m_min * std::pow(m_max / m_min, share) : std::lerp(m_min, m_max, share);
    const double steps = std::pow(10.0, m_decimals) * m_shownScale;
    return std::clamp(std::round(value * steps) / steps, m_min, m_max);
}

QString SliderField::numberText() const
{
    // A typed number that is finer than the steps must not read as zero.
    const double shown = m_value * m_shownScale;
    const bool tiny = shown != 0 && std::abs(shown) < std::pow(10.0, -m_decimals) / 2;
    return tiny ? QString::number(shown, 'g', 2) : QString::number(shown, 'f', m_decimals);
}

QString SliderField::valueText() const
{
    return numberText() + (!m_unit.isEmpty() && m_unit.front().isLetter() ? " " : "") + m_unit;
}

void SliderField::change(double value)
{
    if (value != m_value) {
        setValue(value);
        emit valueChanged(value);
    }
}

void SliderField::step(int steps)
{
    const double least = std::pow(10.0, -m_decimals) / m_shownScale;
    const double size = m_logarithmic ? m_value / 20 : (m_max - m_min) / 100;
    change(std::clamp(m_value + steps * std::max(std::round(size / least), 1.0) * least, m_lowest,
                      m_highest));
    emit committed(m_value);
}

void SliderField::startTyping()
{
    if (m_editor == nullptr) {
        m_editor = new QLineEdit(this);
        m_editor->setAccessibleName(accessibleName());
        m_editor->installEventFilter(this);
    }
    m_editor->setGeometry(rect());
    m_editor->setText(numberText());
    m_editor->selectAll();
    m_editor->show();
    m_editor->setFocus();
}

void SliderField::finishTyping()
{
    const bool typed = m_editor->isModified();
    m_editor->setModified(false);
    m_editor->clearFocus();
    m_editor->hide();

    bool isNumber = false;
    const double number = m_editor->text().remove(m_unit).replace(',', '.').toDouble(&isNumber);
    if (typed && isNumber && std::isfinite(number)) {
        change(std::clamp(number / m_shownScale, m_lowest, m_highest));
        emit committed(m_value);
    }
}

bool SliderField::eventFilter(QObject*, QEvent* event)
{
    const bool isKey =
        event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    const int key = isKey ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter) {
        event->accept();
        if (event->type() == QEvent::KeyPress) {
            m_editor->setModified(m_editor->isModified() && key != Qt::Key_Escape);
            finishTyping();
        }
        return true;
    }
    if (event->type() == QEvent::MouseButtonDblClick) { // Whose first half may have opened it.
        m_editor->selectAll();
        return true;
    }
    if (event->type() == QEvent::FocusOut &&
        static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
        finishTyping();
    }
    return false;
}

bool SliderField::event(QEvent* event)
{
    // No shortcut may run in the middle of a drag, which is a gesture on the document.
    if (event->type() == QEvent::ShortcutOverride && m_drag == Drag::Sliding) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void SliderField::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    const QRectF bar = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    const int light = isEnabled() && underMouse() ? 118 : 100;
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::raised.lighter(light));
    painter.drawRoundedRect(bar, 4, 4);
    // From zero, so that a signed number at rest reads as empty.
    painter.setClipRect(
        QRectF(QPointF(width() * shareOf(0), 0), QPointF(width() * shareOf(m_value), height()))
            .normalized());
    painter.setBrush(theme::selection.lighter(light + 12));
    painter.drawRoundedRect(bar, 4, 4);
    painter.setClipping(false);
    if (hasFocus()) {
        painter.setPen(theme::accent);
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(bar, 4, 4);
    }

    const QRect text = rect().adjusted(padding, 0, -padding, 0);
    const int room = text.width() - fontMetrics().horizontalAdvance(valueText() + ' ');
    painter.setPen(theme::text);
    painter.drawText(text, Qt::AlignVCenter,
                     fontMetrics().elidedText(m_label, Qt::ElideRight, room));
    painter.drawText(text, Qt::AlignVCenter | (m_label.isEmpty() ? Qt::AlignLeft : Qt::AlignRight),
                     valueText());
}

void SliderField::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        m_drag = Drag::Pressed;
        m_valueAtPress = m_value;
        m_dragShare = shareOf(m_value);
        m_lastX = event->position().x();
    }
}

void SliderField::mouseMoveEvent(QMouseEvent* event)
{
    const double moved = event->position().x() - m_lastX;
    if (m_drag == Drag::Pressed && std::abs(moved) >= 3) {
        m_drag = Drag::Sliding;
        setFocus();
    }
    if (m_drag == Drag::Sliding) {
        m_lastX = event->position().x();
        m_dragShare += moved / width() * (event->modifiers() & Qt::ShiftModifier ? fineDrag : 1);
        change(valueAt(std::clamp(m_dragShare, 0.0, 1.0)));
    }
}

void SliderField::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton) {
        return;
    }
    const Drag drag = std::exchange(m_drag, Drag::None);
    if (drag == Drag::Pressed) {
        startTyping();
    } else if (drag == Drag::Sliding) {
        clearFocus();
        emit committed(m_value);
    }
}

void SliderField::keyPressEvent(QKeyEvent* event)
{
    if (m_drag == Drag::Sliding) {
        if (event->key() == Qt::Key_Escape) {
            m_drag = Drag::None;
            change(m_valueAtPress);
            emit committed(m_value);
        }
        return;
    }
    const int size = event->modifiers() & Qt::ShiftModifier ? 10 : 1;
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Down:
        return step(-size);
    case Qt::Key_Right:
    case Qt::Key_Up:
        return step(size);
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return startTyping();
    default:
        QWidget::keyPressEvent(event);
    }
}

} // namespace mw
