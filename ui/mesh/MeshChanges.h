#pragma once

#include "core/transfer/Transfer.h"

#include <QObject>

namespace mw {

class Workbench;

/// Carries the open character's paint across in the background, makes that one undo step, and shows
/// what is doubtful.
class MeshChanges : public QObject {
public:
    explicit MeshChanges(Workbench& workbench);

    /// At the artist's request; the window waits.
    void reload(const QString& meshPath);
    /// Because the file changed; the artist paints on meanwhile.
    void reloadUnasked();
    void reinterpret(const MeshPlacement& placement, int uvChannel);
    void copyPaintFrom(const QString& characterPath);

    /// Whether the last change left doubts, and the character still has the surface it made.
    bool hasDoubts() const;
    void showDoubts(bool shown);

private:
    using Work = std::function<Transfer(const Snapshot&, const Progress&)>;

    void run(const QString& label, bool isAsked, const Work& work);
    Work reloading(const QString& meshPath) const;
    void offer(const QString& label, const Snapshot& before, const Transfer& transfer);
    void apply(const QString& label, const Snapshot& before, const Transfer& transfer);

    Workbench& m_workbench;
    Snapshot m_before; ///< Of the last change.
    Transfer m_last;
};

} // namespace mw
