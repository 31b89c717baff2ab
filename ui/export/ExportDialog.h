#pragma once

#include "core/export/Export.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPushButton;

namespace mw {

class OptionForm;
class PathField;
class Workbench;

/// Asks where to export and for what, and says beforehand what will not go across.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// A result beside Accepted and Rejected: export the calibration, not the character.
    static constexpr int calibrate = 2;

    ExportDialog(Workbench& workbench, ExportSource source, const ExportSettings& settings);

    ExportSettings settings() const;
    void done(int result) override;

private:
    QLayout* makeButtons();
    void followFolder();
    void refresh();
    void showNotes(const QStringList& notes, bool isRefusal);

    Workbench& m_workbench;
    ExportSource m_source;
    PathField* m_folder;
    QLabel* m_detected;
    QComboBox* m_target;
    OptionForm* m_options;
    QLabel* m_destination;
    QLabel* m_nextStep;
    QWidget* m_notes;
    QPushButton* m_export = nullptr;
};

} // namespace mw
