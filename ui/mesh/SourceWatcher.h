#pragma once

#include "ui/mesh/Relinking.h"

#include <QObject>

#include <map>

class QAction;

namespace mw {

class MeshChanges;

/// Follows the files that the open character is made from. It polls, since exporters replace files
/// by renaming and network drives send no notice, and acts once a file has stopped changing.
class SourceWatcher : public QObject {
    Q_OBJECT

public:
    SourceWatcher(Workbench& workbench, MeshChanges& changes);

    /// A timer calls this. A change counts when two looks in a row find the file the same.
    void look();

private:
    using Stamps = std::map<QString, QString>; ///< Empty for a file that is missing.

    /// A companion is a glTF's buffer or an OBJ's materials, which the mesh's hash leaves out.
    enum class Cause { Opened, MeshWritten, CompanionWritten };

    /// `mesh` is meshFiles() as it was when the stamps were taken.
    void compare(const Stamps& stamps, const QStringList& mesh);
    void checkMesh(Cause cause);

    Workbench& m_workbench;
    MeshChanges& m_changes;
    QAction* m_automatic;
    bool m_isLooking = false;
    Stamps m_previous;
    Stamps m_settled;
    MissingFiles m_missing;
};

} // namespace mw
