#pragma once

#include "core/mesh/MeshImport.h"

#include <functional>

class QComboBox;
class QFormLayout;

namespace mw {

/// The rows for a mesh's units, up axis and UV channel. The form owns the widgets.
class PlacementFields {
public:
    /// `chosen` is called when the user changes any of them.
    PlacementFields(QFormLayout& form, const std::function<void()>& chosen);

    void show(const MeshPlacement& placement, int uvChannel, int uvChannelCount);
    void setEnabled(bool enabled);
    MeshPlacement placement() const;
    int uvChannel() const;

private:
    QComboBox* m_unit;
    QComboBox* m_up;
    QComboBox* m_uvChannel;
};

/// Its triangles and its size, on one line.
QString describeMesh(const Mesh& mesh, const Box& bounds);

} // namespace mw
