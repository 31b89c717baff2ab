#pragma once

#include "core/library/Material.h"

#include <QWidget>

class QLabel;

namespace mw {

class OptionForm;
class Workbench;

/// The chosen material's maps, green convention and swatch, with what looks wrong about them.
class MapsForm : public QWidget {
    Q_OBJECT

public:
    explicit MapsForm(Workbench& workbench);

    void setMaterial(const Material& material);

private:
    void change(const QString& key, const QJsonValue& value);
    void inspect();

    Workbench& m_workbench;
    Material m_material;
    OptionForm* m_form;
    QLabel* m_greenNote;
    QLabel* m_warnings;
};

} // namespace mw
