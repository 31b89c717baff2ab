#include "core/review/Checks.h"

#include "core/review/checks/Inspection.h"

namespace mw {
namespace {

constexpr auto unreadableName = "unreadable-file";

/// Whether what a check of this scope said of `before` is still true of `now`.
bool stillHolds(CheckScope scope, const Snapshot& before, const Snapshot& now, size_t index)
{
    if (index >= before.character.sets.size()) {
        return false;
    }
    const TextureSet& old = before.character.sets[index];
    const TextureSet& set = now.character.sets[index];
    if (scope == CheckScope::Layout) {
        return old.layout == set.layout && old.name == set.name && old.isActive();
    }
    return old == set && before.library == now.library;
}

Snapshot withoutCharacter(const std::shared_ptr<const Library>& library)
{
    return {{}, library};
}

QStringList fixAll(Snapshot& snapshot, const QString& path, const Review& review, bool ofLibrary)
{
    QStringList labels;
    for (const Check& check : allChecks()) {
        if ((check.scope == CheckScope::Library) != ofLibrary) {
            continue;
        }
        // Afresh for each check, since one fix changes what the next check finds.
        std::vector<Finding> findings = Inspection(snapshot, path).runEverywhere(check);
        markAccepted(findings, review);
        for (const Finding& finding : findings) {
            if (finding.fix && finding.fix->automatic && !finding.accepted) {
                const Snapshot before = snapshot;
                finding.fix->apply(snapshot);
                if (snapshot != before) {
                    labels.push_back(finding.fix->label);
                }
            }
        }
    }
    return labels;
}

void append(std::vector<Finding>& findings, std::vector<Finding> more)
{
    std::ranges::move(more, std::back_inserter(findings));
}

} // namespace

const std::vector<Check>& allChecks()
{
    using enum CheckScope;
    constexpr Severity error = Severity::Error;
    constexpr Severity warning = Severity::Warning;
    static const std::vector<Check> checks{
        {"missing-material", Text::tr("Missing material"), error, Character, findMissingMaterials},
        {"missing-map", Text::tr("Missing map"), error, Library, findMissingDetailMaps},
        {"missing-base-map", Text::tr("Missing base map"), error, Character, findMissingBaseMaps},
        {"too-many-materials", Text::tr("Too many materials"), error, Paint, findTooManyMaterials},
        {incompleteExportCheck, Text::tr("Export incomplete"), error, Character,
         findIncompleteExports},
        {"soft-paint", Text::tr("Soft paint"), warning, Paint, findSoftPaint},
        {"unassigned", Text::tr("Unassigned surface"), warning, Paint, findUnassigned},
        {"specks", Text::tr("Specks"), warning, Paint, findSpecksOfPaint},
        {"slivers", Text::tr("Slivers"), warning, Paint, findSlivers},
        {"small-islands", Text::tr("Islands too small"), warning, Layout, findSmallIslands},
        {"close-islands", Text::tr("Islands too close"), warning, Layout, findCloseIslands},
        {"overlapping-uvs", Text::tr("Overlapping UVs"), warning, Layout, findOverlappingUvs},
        {"degenerate-uvs", Text::tr("Degenerate UVs"), warning, Layout, findDegenerateUvs},
        {"map-seam", Text::tr("Map does not tile"), warning, Library, findMapSeams},
        {"not-a-normal-map", Text::tr("Not a normal map"), warning, Library, findFalseNormalMaps},
        {"wrong-green", Text::tr("Wrong green"), warning, Library, findWrongGreen},
        {"overlay-off-grey", Text::tr("Overlay off mid-grey"), warning, Library,
         findOffGreyOverlays},
        {newerMeshCheck, Text::tr("Mesh newer than paint"), warning, Character, findNewerMesh},
        {staleExportCheck, Text::tr("Export out of date"), warning, Character, findStaleExports},
    };
    return checks;
}

QString checkTitle(const QString& name)
{
    const auto found = std::ranges::find(allChecks(), name, &Check::name);
    return found == allChecks().end() ? Text::tr("Unreadable file") : found->title;
}

std::vector<Finding> Checker::checkCharacter(const Snapshot& snapshot, const QString& path,
                                             const CheckAids& aids, const Progress& progress)
{
    Inspection inspection(snapshot, path, aids);
    std::vector<Finding> findings;
    const std::vector<Check>& checks = allChecks();
    for (const Check& check : checks) {
        progress.report(double(&check - checks.data()) / double(checks.size()));
        if (check.scope == CheckScope::Character) {
            append(findings, inspection.runEverywhere(check));
        }
        for (const int set : inspection.setsFor(check)) {
            if (path == m_path && stillHolds(check.scope, m_snapshot, snapshot, size_t(set))) {
                std::ranges::copy_if(
                    m_findings, std::back_inserter(findings),
                    [&](const auto& old) { return old.check == check.name && old.set == set; });
            } else {
                append(findings, inspection.run(check, set));
            }
        }
    }
    m_snapshot = snapshot;
    m_path = path;
    return m_findings = findings;
}

std::vector<Finding> checkLibrary(const std::shared_ptr<const Library>& library,
                                  const QString& path)
{
    Inspection inspection(withoutCharacter(library), path);
    std::vector<Finding> findings;
    for (const Check& check : allChecks()) {
        if (check.scope == CheckScope::Library) {
            append(findings, inspection.runEverywhere(check));
        }
    }
    return findings;
}

QStringList fixCharacter(Snapshot& snapshot, const QString& path, const Review& review)
{
    return fixAll(snapshot, path, review, false);
}

QStringList fixLibrary(std::shared_ptr<const Library>& library, const QString& path,
                       const Review& review)
{
    Snapshot snapshot = withoutCharacter(library);
    const QStringList labels = fixAll(snapshot, path, review, true);
    library = snapshot.library;
    return labels;
}

void fixFinding(Snapshot& snapshot, const Finding& finding)
{
    const Check& check = *std::ranges::find(allChecks(), finding.check, &Check::name);
    for (const Finding& fresh : Inspection(snapshot, finding.file).runEverywhere(check)) {
        if (fresh.subject == finding.subject && fresh.fix) {
            fresh.fix->apply(snapshot);
            return;
        }
    }
}

Finding unreadableFile(const QString& path, const QString& message)
{
    return {.check = unreadableName, .severity = Severity::Error, .file = path, .message = message};
}

} // namespace mw
