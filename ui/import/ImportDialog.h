#pragma once

#include "core/document/BakedMask.h"
#include "core/import/ImportSource.h"

#include <QDialog>

class QFormLayout;
class QLabel;
class QListWidget;
class QPushButton;
class QTreeWidget;

namespace mw {

class Viewport;
class Workbench;

/// Maps each value of a source to a material: click a value, in the list or on the character, then
/// click its material. Accepting paints the document, as one undo step.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    struct Reading {
        ImportSource source;
        ImportMapping mapping; ///< To start from; it may be short.
    };
    using Reader = std::function<Reading(const Snapshot&)>;

    ImportDialog(Workbench& workbench, const QString& title, QString layerName);

    /// Adds a control above the list. Its owner calls read() when it changes.
    void addOption(const QString& label, QWidget* control);
    void setOptionVisible(QWidget* control, bool visible);
    /// Runs `reader` on another thread and shows what it returns, or the Error that it throws.
    void read(const Reader& reader);

    void accept() override;

private:
    QLayout* makeLists();
    void showReading(Reading reading, ImportPreview preview, std::vector<BakedMask> masks);
    void showFailure(const QString& message);
    void showMapping();
    void showChosenValue();
    int chosenValue() const;
    void chooseValueAt(glm::vec2 pixel);
    void assign(const MaterialId& material);

    Workbench& m_workbench;
    Snapshot m_snapshot;
    QString m_layerName;
    Reading m_reading;
    ImportPreview m_preview;
    std::vector<BakedMask> m_masks; ///< Of the preview's stand-ins.

    Viewport* m_viewport;
    QFormLayout* m_options;
    QTreeWidget* m_values;
    QListWidget* m_materials;
    QLabel* m_status;
    QPushButton* m_import;
};

} // namespace mw
