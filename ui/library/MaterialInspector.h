#pragma once

#include "core/document/Character.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;

namespace mw {

class JsonReader;
class MapsForm;
class MaterialBalls;
class OptionForm;
class Workbench;

/// The chosen material: its maps, and its options for the whole cast or for one texture set.
class MaterialInspector : public QWidget {
    Q_OBJECT

public:
    MaterialInspector(Workbench& workbench, const MaterialBalls& balls);

private:
    QWidget* makeHeader(const MaterialBalls& balls);
    OptionForm* makeForm(const QStringList& keys);
    bool editsSet() const;
    void apply(Snapshot& snapshot, QJsonObject change) const;
    void refresh();
    void showOptions(const Material& material, const TextureSet& set);

    Workbench& m_workbench;
    QWidget* m_ball = nullptr;
    QLabel* m_name;
    QLabel* m_slice;
    QComboBox* m_scope;
    QLabel* m_overrides;
    QCheckBox* m_sameScale;
    MapsForm* m_maps;
    std::vector<OptionForm*> m_forms;

    /// What is on show, so that a stroke's stream of changes costs nothing here.
    std::tuple<std::shared_ptr<const Library>, MaterialId, QString,
               std::map<MaterialId, QJsonObject>, bool>
        m_shown;
};

} // namespace mw
