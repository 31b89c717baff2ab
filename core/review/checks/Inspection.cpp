#include "core/review/checks/Inspection.h"

#include "core/document/BakedMask.h"
#include "core/library/LibraryEdits.h"
#include "core/mesh/Tangents.h"

namespace mw {

Inspection::Inspection(Snapshot snapshot, QString path, CheckAids aids)
    : m_snapshot(std::move(snapshot)), m_path(std::move(path)), m_aids(std::move(aids))
{
}

const Paint& Inspection::composite(int set)
{
    if (!m_composites.contains(set)) {
        m_composites[set] = compositeOf(character().sets[size_t(set)], library());
    }
    return m_composites[set];
}

double Inspection::setArea() const
{
    return areaOf(layout().surface(), layout().triangles());
}

double Inspection::shareOfSet(const std::vector<std::uint32_t>& triangles) const
{
    const double area = areaOf(layout().surface(), triangles);
    return area > 0 ? area / setArea() : 0;
}

void Inspection::report(Finding finding)
{
    finding.check = m_check->name;
    finding.severity = m_check->severity;
    finding.file = m_path;
    if (m_set >= 0) {
        finding.set = m_set;
        finding.subject = set().name;
        finding.message = set().name + ": " + finding.message;
    }
    if (finding.sites.empty() && !finding.region.empty()) {
        finding.sites = sitesIn(character(), finding.region);
    }
    m_findings.push_back(std::move(finding));
}

void Inspection::report(Finding finding, const std::vector<std::uint32_t>& triangles)
{
    finding.region = triangleRegion(character(), triangles);
    finding.sites = sitesOn(character(), triangles);
    report(std::move(finding));
}

std::vector<int> Inspection::setsFor(const Check& check) const
{
    std::vector<int> sets;
    const bool perSet = check.scope == CheckScope::Paint || check.scope == CheckScope::Layout;
    for (size_t set = 0; perSet && set < character().sets.size(); ++set) {
        if (character().sets[set].isActive()) {
            sets.push_back(int(set));
        }
    }
    return sets;
}

std::vector<Finding> Inspection::run(const Check& check, int set)
{
    m_check = &check;
    m_set = set;
    check.run(*this);
    return std::exchange(m_findings, {});
}

std::vector<Finding> Inspection::runEverywhere(const Check& check)
{
    if (check.scope == CheckScope::Library || check.scope == CheckScope::Character) {
        return run(check, -1);
    }
    std::vector<Finding> findings;
    for (const int set : setsFor(check)) {
        std::ranges::move(run(check, set), std::back_inserter(findings));
    }
    return findings;
}

Repair materialRepair(const QString& label, const MaterialId& material,
                      const std::function<void(Material&)>& change)
{
    return {label, [material, change](Snapshot& snapshot) {
                Library library = *snapshot.library;
                change(editMaterial(library, material));
                snapshot.library = std::make_shared<const Library>(std::move(library));
            }};
}

float texelArea(const UvLayout& layout, std::uint32_t triangle)
{
    const auto [a, b, c] = layout.surface().uvCorners(triangle);
    const auto size = float(layout.tiling().size);
    return std::abs(uvWinding(a, b, c)) / 2 * size * size;
}

bool isDegenerate(const UvLayout& layout, float texels)
{
    return texels < degenerateUvArea * layout.tiling().size * layout.tiling().size;
}

} // namespace mw
