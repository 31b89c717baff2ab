#pragma once

#include "core/paint/Fill.h"
#include "core/paint/Stroke.h"

#include <QObject>

namespace mw {

class EditorState;

/// What the options bar sets. Tools share these, so a mirror set for the brush holds for fills too.
struct ToolOptions {
    static constexpr float largestSize = 1000;
    static constexpr float largestPencil = 64;

    float size = 40;      ///< The brush's diameter, in pixels of the view.
    float pencilSize = 1; ///< In texels; rounded where it is used.
    float hardness = 1;
    float opacity = 1;
    float stabiliser = 0; ///< Pixels that the brush trails behind the pointer.
    bool pressureToSize = true;
    bool pressureToOpacity = false;

    bool mirrorX = false;
    bool mirrorY = false;
    bool mirrorZ = false;
    bool occlusion = true;
    bool backFaces = false;
    bool stayInIsland = false;
    std::optional<MaterialId> onlyOver; ///< As Ink's.

    FillBy fillBy = FillBy::Island;
    float angle = FillRule().angle;
    float tolerance = FillRule().tolerance;
    bool fillErases = false;
    SelectionMode selectionMode = SelectionMode::Replace;

    Mirror mirror() const { return {{mirrorX, mirrorY, mirrorZ}}; }
    bool operator==(const ToolOptions&) const = default;
};

/// Holds the options. Those for the feel of the brush last from one run to the next; limits do not,
/// since a forgotten one would look like a broken tool.
class ToolSettings : public QObject {
    Q_OBJECT

public:
    ToolSettings(EditorState& state, QObject* parent);
    ~ToolSettings() override;

    const ToolOptions& options() const { return m_options; }

    template <class Value>
    void set(Value ToolOptions::* option, const std::type_identity_t<Value>& value)
    {
        if (std::exchange(m_options.*option, value) != value) {
            emit changed();
        }
    }

    void reset();

    /// The current material, or none. Throws Error if the library is empty.
    Ink ink(bool erases) const;
    Reach reach() const;
    FillRule fillRule() const;

signals:
    void changed();

private:
    const EditorState& m_state;
    ToolOptions m_options;
};

} // namespace mw
