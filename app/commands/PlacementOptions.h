#pragma once

#include "app/Command.h"
#include "core/mesh/Placement.h"

namespace mw {

/// --unit and --up, for the commands that read a mesh.
class PlacementOptions {
public:
    void declare(Command& command)
    {
        command.choice("--unit", m_unit, lengthUnitSymbols(), "The length of one unit of the mesh");
        command.choice("--up", m_up, {"y", "z"}, "The axis that points up in the mesh's file");
    }

    MeshPlacement placement() const
    {
        return {m_unit < 0 ? std::nullopt : std::optional(lengthUnits[m_unit].metres),
                m_up < 0 ? std::nullopt : std::optional(UpAxis(m_up))};
    }

private:
    int m_unit = -1;
    int m_up = -1;
};

} // namespace mw
