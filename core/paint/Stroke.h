#pragma once

#include "core/paint/Ink.h"
#include "core/paint/Mirror.h"
#include "core/paint/Projector.h"

namespace mw {

/// In UV units for a UV stroke; on the projector's plane for a surface stroke.
struct StrokePoint {
    glm::vec2 position{0};
    float radius = 0;
    float strength = 1; ///< Multiplies coverage; from pen pressure.
};

struct Brush {
    Ink ink;
    float hardness = 1;        ///< Coverage is full out to this share of the radius.
    bool pencil = false;       ///< Whole texels only, with no anti-aliasing.
    bool stayInIsland = false; ///< In the island under the stroke's first point on the mesh.
    Mirror mirror;
};

/// One drag of a brush: a chain of swept capsules whose coverage is their maximum, so the result
/// does not depend on how often points arrive or how often they are applied.
class Stroke {
public:
    /// Both throw Error if there is no layer that can take paint.
    static Stroke inUv(const Snapshot& start, int set, const Brush& brush);
    static Stroke onSurface(const Snapshot& start, const Projector& projector, const Reach& reach,
                            const Brush& brush);
    Stroke(Stroke&&) noexcept;
    Stroke& operator=(Stroke&&) noexcept;
    ~Stroke();

    /// Only queues the point.
    void add(const StrokePoint& point);

    /// Paints the points added since the last call. `snapshot` is the one that the stroke started
    /// from, as the last call left it. Throws Error on reaching a locked or hidden layer.
    void applyTo(Snapshot& snapshot);

private:
    struct State;
    explicit Stroke(std::unique_ptr<State> state);

    std::unique_ptr<State> m_state;
};

} // namespace mw
