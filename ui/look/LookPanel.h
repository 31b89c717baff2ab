#pragma once

#include <QWidget>

class QLabel;
class QMenu;
class QPushButton;

namespace mw {

class OptionForm;
class Workbench;
struct Character;
struct Snapshot;
struct TextureSet;

/// How the active texture set is encoded and shaded, the character's effect, and the lighting.
class LookPanel : public QWidget {
public:
    explicit LookPanel(Workbench& workbench);

private:
    QWidget* makeHeader();
    OptionForm* makeSetForm(const QStringList& keys);
    QWidget* makeMeasureButton();
    QWidget* makeEffectForm();
    void listEffectMaterials(QMenu& menu);
    void copyToOtherSets();

    TextureSet& activeSet(Snapshot& snapshot) const;
    void refresh();
    void refreshSet(const TextureSet& set);
    void refreshEffect(const Character& character);

    Workbench& m_workbench;
    QLabel* m_setName = nullptr;
    QPushButton* m_copy = nullptr;
    QPushButton* m_effectMaterials = nullptr;
    std::vector<OptionForm*> m_setForms;
    OptionForm* m_effectForm = nullptr;
    std::vector<QWidget*> m_editors; ///< What review mode disables.
};

} // namespace mw
