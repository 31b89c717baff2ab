#pragma once

#include "core/paint/Stroke.h"
#include "core/paint/Sweep.h"

namespace mw {

/// The lines of a stroke that wait to be painted.
class Trail {
public:
    void add(const StrokePoint& from, const StrokePoint& to);
    void clear();
    bool empty() const { return m_runs.empty(); }

    /// They point into the trail, and last until it changes.
    std::span<const Sweep> sweeps(const Brush& brush);

private:
    struct Run {
        size_t first = 0;
        size_t count = 0;
        glm::vec2 radius{0};
        glm::vec2 strength{0};
        bool continues = false;
    };

    std::optional<StrokePoint> m_end; ///< Of the last line unless it tapered, even once cleared.
    std::vector<glm::vec2> m_points;
    std::vector<Run> m_runs;
    std::vector<Sweep> m_sweeps;
};

/// Turns a stroke in one set's UV units into trails in texels: its own, and its mirror images',
/// which may fall on other sets.
class UvTrails {
public:
    UvTrails(const Character& character, int set, const Brush& brush);

    void add(const StrokePoint& from, const StrokePoint& to);
    Trail& of(int set) { return m_trails[size_t(set)]; }

private:
    struct Twin {
        std::uint32_t triangle = 0;
        StrokePoint point;
    };

    void addOn(int set, StrokePoint from, StrokePoint to);
    void followTwins(const StrokePoint& point);

    const Character& m_character;
    int m_set;
    const Brush& m_brush;
    std::vector<Trail> m_trails;
    std::vector<Twin> m_twins; ///< Of the last point.
};

} // namespace mw
