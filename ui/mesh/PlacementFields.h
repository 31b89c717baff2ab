#pragma once

#include "core/mesh/MeshImport.h"

#include <functional>

class QComboBox;
class QFormLayout;

namespace mw {

class SliderField;

/// The rows for a mesh's units, height, up axis and UV channel. The form owns the widgets.
class PlacementFields {
public:
    /// `chosen` is called when the user changes any of them.
    PlacementFields(QFormLayout& form, const std::function<void()>& chosen);
    PlacementFields(const PlacementFields&) = delete;
    PlacementFields& operator=(const PlacementFields&) = delete;

    void show(const MeshPlacement& placement, int uvChannel, int uvChannelCount);
    /// Of the mesh as it is now placed. Changing its height changes the unit.
    void showBounds(const Box& bounds);
    void setEnabled(bool enabled);
    MeshPlacement placement() const;
    int uvChannel() const;

private:
    void showUnit(float metres);

    QComboBox* m_unit;
    SliderField* m_height;
    float m_shownHeight = 0;
    QComboBox* m_up;
    QComboBox* m_uvChannel;
};

/// Its triangles and its size, on one line.
QString describeMesh(const Mesh& mesh, const Box& bounds);

} // namespace mw
