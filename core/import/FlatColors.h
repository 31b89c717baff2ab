#pragma once

#include "core/import/ImportSource.h"

#include <QHash>

namespace mw {

/// Finds the few colours that many nearly equal ones stand for.
class FlatColors {
public:
    void add(glm::u8vec3 color, double amount);
    bool empty() const { return m_amounts.empty(); }

    /// The commonest first, after one for each of `wanted`: the found colour nearest to it, or
    /// itself if none is near. Colours within `radius` levels of a commoner one belong to it.
    std::vector<glm::u8vec3> find(float radius, const std::vector<glm::u8vec3>& wanted) const;

private:
    QHash<std::uint32_t, double> m_amounts;
};

/// For a bake with lighting in it: for each colour, the place of the one that it is a darker or
/// lighter shade of, or its own. Each of the first `fixed` stands for itself.
std::vector<size_t> groupShades(const std::vector<glm::u8vec3>& colors, size_t fixed);

/// Values named "#rrggbb".
std::vector<ImportValue> colorValues(const std::vector<glm::u8vec3>& colors);

/// The place in `colors`, which is not empty, of the one nearest `color`.
size_t nearestColor(const std::vector<glm::u8vec3>& colors, glm::u8vec3 color);

} // namespace mw
