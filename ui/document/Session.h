#pragma once

#include "ui/shell/Workbench.h"

namespace mw {

class Saver;

/// Which character is open: opening, closing, salvaging and recovering, with their commands.
class Session {
public:
    /// `leaving` is called just before the document is closed or replaced.
    Session(Workbench& workbench, QString recoveryFolder, std::function<void()> leaving);
    ~Session();

    // As Workbench's.
    void open(const QString& path, std::function<void()> opened = {});
    bool adopt(Snapshot snapshot, const QString& suggestedPath);
    void save(const std::function<void()>& saved);

    /// False if the user would rather not.
    bool close();
    /// Shows a notice for each piece of work that an editor left unsaved when it died.
    void offerRecovery();

private:
    struct Loaded;

    void addActions();
    bool confirmClose();
    void load(const QString& path, std::function<void()> opened);
    void revert();
    void salvage(const QString& path);
    void recover(const QString& journalFolder);
    void begin(const Loaded& loaded, bool matchesFile, const QString& journalFolder = {});
    void end();

    Workbench& m_workbench;
    QString m_recoveryFolder;
    std::function<void()> m_leaving;
    std::unique_ptr<Saver> m_saver; ///< Null while nothing is open.
};

} // namespace mw
