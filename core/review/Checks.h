#pragma once

#include "core/base/Progress.h"
#include "core/review/ExportFolders.h"
#include "core/review/Finding.h"

namespace mw {

class Inspection;

/// What a check looks at, and so when it must look again.
enum class CheckScope { Library, Character, Paint, Layout };

struct Check {
    QString name; ///< As JSON and review files spell it.
    QString title;
    Severity severity = Severity::Warning;
    CheckScope scope = CheckScope::Character;
    void (*run)(Inspection&) = nullptr;
};

// The names of the checks that are cured outside the character's file.
constexpr auto newerMeshCheck = "mesh-newer";
constexpr auto incompleteExportCheck = "export-incomplete";
constexpr auto staleExportCheck = "export-out-of-date";

/// Errors first.
const std::vector<Check>& allChecks();
QString checkTitle(const QString& name);

/// What a caller may already have, and the checks would otherwise work out.
struct CheckAids {
    std::shared_ptr<ExportFolders> exports = std::make_shared<ExportFolders>();
    std::vector<BakedMask> masks; ///< Of the snapshot that is checked; or empty.
};

/// Runs the checks, and remembers its last run so that it looks again only at the texture sets
/// that changed. One thread at a time. It does not read review files: see markAccepted.
class Checker {
public:
    /// The character alone; `path` is its file.
    std::vector<Finding> checkCharacter(const Snapshot& snapshot, const QString& path,
                                        const CheckAids& aids = {}, const Progress& progress = {});

private:
    Snapshot m_snapshot;
    QString m_path;
    std::vector<Finding> m_findings;
};

std::vector<Finding> checkLibrary(const std::shared_ptr<const Library>& library,
                                  const QString& path);

/// Applies the automatic fix of each finding that `review` does not accept, and returns the fixes'
/// labels. Both throw Error.
QStringList fixCharacter(Snapshot& snapshot, const QString& path, const Review& review);
QStringList fixLibrary(std::shared_ptr<const Library>& library, const QString& path,
                       const Review& review);

/// Looks for the finding again in `snapshot` and, if it is still there, applies its fix.
/// Throws Error.
void fixFinding(Snapshot& snapshot, const Finding& finding);

/// Stands for a file that could not be checked at all.
Finding unreadableFile(const QString& path, const QString& message);

} // namespace mw
