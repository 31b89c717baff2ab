#pragma once

#include <QWidget>

class QLineEdit;

namespace mw {

/// A number on a bar. Dragging slides it (finely with Shift), a click or Enter lets one be typed,
/// the arrow keys step it, and Escape abandons a drag.
class SliderField : public QWidget {
    Q_OBJECT

public:
    /// `label` is drawn inside the bar, and is the accessible name. `min`..`max` is what sliding
    /// covers, and what may be typed until setLimits() says otherwise.
    SliderField(const QString& label, double min, double max, QWidget* parent = nullptr);

    void setLimits(double min, double max);
    /// By default, enough for about a hundred steps.
    void setDecimals(int decimals);
    void setUnit(const QString& unit);
    /// Shows 0..1 as 0..100%.
    void setPercent();
    /// For a range that is above zero and spans decades, such as a brush's size.
    void setLogarithmic();

    double value() const { return m_value; }
    /// Emits nothing.
    void setValue(double value);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// At every change by the user, during a drag too.
    void valueChanged(double value);
    /// Once for a drag, a step or a typed number, after its last valueChanged().
    void committed(double value);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Drag { None, Pressed, Sliding };

    double shareOf(double value) const;
    double valueAt(double share) const;
    QString numberText() const;
    QString valueText() const;
    void change(double value);
    void step(int steps);
    void startTyping();
    void finishTyping();

    QString m_label;
    QString m_unit;
    double m_min;
    double m_max;
    double m_lowest;
    double m_highest;
    double m_value;
    double m_shownScale = 1;
    int m_decimals;
    bool m_logarithmic = false;

    Drag m_drag = Drag::None;
    double m_valueAtPress = 0;
    double m_dragShare = 0;
    double m_lastX = 0;
    QLineEdit* m_editor = nullptr;
};

} // namespace mw
