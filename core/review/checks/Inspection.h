#pragma once

#include "core/base/Error.h"
#include "core/review/Checks.h"
#include "core/review/Texels.h"
#include "core/review/Wording.h"

namespace mw {

/// What a check is given to look at, and where it reports. A check of paint or layout is run once
/// for each active set.
class Inspection {
public:
    Inspection(Snapshot snapshot, QString path, CheckAids aids = {});

    const Snapshot& snapshot() const { return m_snapshot; }
    const Character& character() const { return m_snapshot.character; }
    const Library& library() const { return *m_snapshot.library; }
    const QString& path() const { return m_path; }
    /// Empty unless the caller had them baked.
    const std::vector<BakedMask>& masks() const { return m_aids.masks; }
    std::vector<ExportRecord*> exports() const
    {
        return m_aids.exports->around(character(), m_path);
    }

    int setIndex() const { return m_set; }
    const TextureSet& set() const { return character().sets[size_t(m_set)]; }
    const UvLayout& layout() const { return *set().layout; }
    const Paint& composite() { return composite(m_set); }
    const Paint& composite(int set);
    /// Square metres.
    double setArea() const;
    double shareOfSet(const std::vector<std::uint32_t>& triangles) const;

    /// Fills in the check, the file, the set, and the sites if they follow from the region.
    void report(Finding finding);
    /// The same, with the region and the sites of these triangles.
    void report(Finding finding, const std::vector<std::uint32_t>& triangles);

    std::vector<int> setsFor(const Check& check) const;
    std::vector<Finding> run(const Check& check, int set);
    std::vector<Finding> runEverywhere(const Check& check);

private:
    Snapshot m_snapshot;
    QString m_path;
    CheckAids m_aids;
    std::map<int, Paint> m_composites;
    const Check* m_check = nullptr;
    int m_set = -1;
    std::vector<Finding> m_findings;
};

/// A fix that changes one material of the library.
Repair materialRepair(const QString& label, const MaterialId& material,
                      const std::function<void(Material&)>& change);

/// The area of the triangle in UV, in texels.
float texelArea(const UvLayout& layout, std::uint32_t triangle);

/// In UV units: about a sixteenth of a texel of the largest mask.
constexpr double degenerateUvArea = 2e-10;
bool isDegenerate(const UvLayout& layout, float texels);

/// A fault of the UVs on less of a set's surface than this is not worth anyone's time.
constexpr double noticeableShare = 0.002;

// The checks, each in the file of its name. allChecks() lists them.
void findMissingMaterials(Inspection& inspection);
void findMissingDetailMaps(Inspection& inspection);
void findMissingBaseMaps(Inspection& inspection);
void findTooManyMaterials(Inspection& inspection);
void findSoftPaint(Inspection& inspection);
void findUnassigned(Inspection& inspection);
void findSpecksOfPaint(Inspection& inspection);
void findSlivers(Inspection& inspection);
void findSmallIslands(Inspection& inspection);
void findCloseIslands(Inspection& inspection);
void findOverlappingUvs(Inspection& inspection);
void findDegenerateUvs(Inspection& inspection);
void findMapSeams(Inspection& inspection);
void findFalseNormalMaps(Inspection& inspection);
void findWrongGreen(Inspection& inspection);
void findOffGreyOverlays(Inspection& inspection);
void findNewerMesh(Inspection& inspection);
void findIncompleteExports(Inspection& inspection);
void findStaleExports(Inspection& inspection);

} // namespace mw
