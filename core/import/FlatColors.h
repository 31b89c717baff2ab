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

/// Values named "#rrggbb".
std::vector<ImportValue> colorValues(const std::vector<glm::u8vec3>& colors);

/// The place in `colors`, which is not empty, of the one nearest `color`.
size_t nearestColor(const std::vector<glm::u8vec3>& colors, glm::u8vec3 color);

} // namespace mw
