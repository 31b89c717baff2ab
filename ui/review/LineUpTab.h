#pragma once

#include "ui/review/CastModel.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSlider;

namespace mw {

/// The line-up under the controls that say what it shows. It is drawn only while it is visible.
class LineUpTab : public QWidget {
    Q_OBJECT

public:
    LineUpTab(CastModel& model, QWidget* view);

    /// Null for none.
    MaterialId solo() const;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void listMaterials();
    void apply();

    CastModel& m_model;
    QComboBox* m_solo;
    QCheckBox* m_closeUp;
    QSlider* m_turn;
};

} // namespace mw
