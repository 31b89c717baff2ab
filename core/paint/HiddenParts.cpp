#include "core/paint/HiddenParts.h"

#include "core/mask/GridEdits.h"
#include "core/mask/PlaneMath.h"

namespace mw {
namespace {

void subtract(Coverage& from, const Coverage& taken)
{
    combine(from, taken, taken.occupied(), difference);
}

Region subtracted(Region from, const Region& taken)
{
    for (auto& [set, coverage] : from) {
        if (taken.contains(set)) {
            subtract(coverage, taken.at(set));
        }
    }
    return from;
}

Region hiddenRegion(const Character& character, const TriangleFlags& hidden)
{
    std::vector<std::uint32_t> shown;
    std::vector<std::uint32_t> unshown;
    for (std::uint32_t triangle = 0; triangle < hidden.size(); ++triangle) {
        (hidden[triangle] ? unshown : shown).push_back(triangle);
    }
    return unshown.empty()
               ? Region()
               : subtracted(triangleRegion(character, unshown), triangleRegion(character, shown));
}

} // namespace

Region withoutHidden(Region region, const Character& character, const TriangleFlags& hidden)
{
    return subtracted(std::move(region), hiddenRegion(character, hidden));
}

Snapshot withHiddenDeselected(Snapshot snapshot, const TriangleFlags& hidden)
{
    for (const auto& [index, coverage] : hiddenRegion(snapshot.character, hidden)) {
        // Not through select(), to which a selection of nothing means no limit.
        TextureSet& set = snapshot.character.sets[size_t(index)];
        Coverage selection = set.selection.value_or(Coverage(set.tiling(), flatPlane(255)));
        subtract(selection, coverage);
        set.selection = std::move(selection);
    }
    return snapshot;
}

void editShown(Snapshot& snapshot, const TriangleFlags& hidden,
               const std::function<void(Snapshot&)>& edit)
{
    Snapshot result = withHiddenDeselected(snapshot, hidden);
    edit(result);
    for (size_t set = 0; set < result.character.sets.size(); ++set) {
        result.character.sets[set].selection = snapshot.character.sets[set].selection;
    }
    snapshot = std::move(result);
}

} // namespace mw
