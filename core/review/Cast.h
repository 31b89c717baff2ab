#pragma once

#include "core/review/Checks.h"

namespace mw {

/// The characters below a folder, in order, without approved copies or hidden folders.
/// Throws Error if it is not a folder.
QStringList findCharacters(const QString& folder);
QStringList findLibraries(const QString& folder);

struct SetSummary {
    QString name;
    int size = 0;
    MaskType mask = MaskType::Index;
    float detailScale = 1;
    float measuredScale = 1;
    std::map<MaterialId, QJsonObject> overrides;
};

/// All that a lead needs to know of one character. It holds no mesh and no paint, so a cast of any
/// size fits in memory.
struct CastMember {
    QString path;
    QString name;    ///< Its path below the cast's folder, less the extension.
    QString problem; ///< Why it could not be read; the rest is then empty, but for the finding.

    QString libraryPath;
    std::shared_ptr<const Library> library;
    /// What else the survey read: its library, its mesh, every texture, and its exports' manifests.
    QStringList sources;
    int triangles = 0;
    Box bounds;
    std::vector<SetSummary> sets;
    /// Of its whole surface. The null id is unassigned surface.
    std::map<MaterialId, double> shares;
    std::map<MaterialId, QString> materialNames;

    /// Its own, not its library's; without their regions and fixes.
    std::vector<Finding> findings;
    Review review;
    QStringList staleReasons;

    double shareOf(const MaterialId& material) const;
    QString standing() const;
    /// How many times its true size the detail is, on the set where that is furthest from 1. For a
    /// material, against the library's scale; for a null id, by the sets' detail scales alone.
    float detailSize(const MaterialId& material = {}) const;
};

/// Whether a detail size is so far from 1 that it is plain to see.
bool isOddDetailSize(float size);

/// Reads the characters of one folder, and each of their libraries once. One thread at a time.
class CastReader {
public:
    explicit CastReader(QString folder) : m_folder(std::move(folder)) {}

    /// Throws Error.
    Snapshot load(const QString& path);
    /// A member with only its path and its name.
    CastMember blank(const QString& path) const;
    /// Sees a member beside its character, while its findings still have their regions.
    using Visitor = std::function<void(const CastMember&, const Snapshot&)>;
    /// A file that cannot be read gives a member that says so, and is not visited.
    CastMember survey(const QString& path, const Visitor& visit = {});
    std::vector<CastMember> surveyAll(const Progress& progress = {});

private:
    QString m_folder;
    std::map<QString, std::shared_ptr<const Library>> m_libraries;
    CheckAids m_aids;
};

/// Marks the findings, all of one file, that its review accepts, and returns the review. A review
/// file that cannot be read becomes one more finding.
Review applyReview(std::vector<Finding>& findings, const QString& subject);

} // namespace mw
