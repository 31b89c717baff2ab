#pragma once

#include "core/paint/Stroke.h"
#include "render/Camera.h"

namespace mw {

/// The part of UV space that the UV view shows.
struct UvFrame {
    glm::vec2 center{0.5f};
    float scale = 512; ///< Pixels per UV unit.
    glm::vec2 viewport{1};

    glm::vec2 toUv(glm::vec2 pixel) const
    {
        return center + (pixel - viewport / 2.0f) * glm::vec2(1, -1) / scale;
    }
    glm::vec2 toPixel(glm::vec2 uv) const
    {
        return viewport / 2.0f + (uv - center) * glm::vec2(1, -1) * scale;
    }
    /// Both keep some of the mask in sight.
    void pan(glm::vec2 pixels);
    void zoom(float factor, glm::vec2 anchorPixel);
    /// Centres a square of this side, with a small margin.
    void fit(glm::vec2 middle, float side);

    bool operator==(const UvFrame&) const = default;
};

/// Surface under the pointer.
struct Hit {
    SurfacePoint point;
    int set = -1;
    glm::vec2 uv{0}; ///< Wrapped into 0..1.
};

Hit hitOf(const Character& character, const SurfacePoint& point);

/// How a view's pixels lie on the character at one moment. Tools work through this, and so work in
/// both views. A plain value, safe on any thread.
class Canvas {
public:
    Canvas() = default;
    explicit Canvas(const Camera& camera) : m_camera(camera) {}
    Canvas(const UvFrame& frame, int set) : m_frame(frame), m_set(set) {}

    bool isUv() const { return !m_camera; }
    /// Of a 3D view.
    const Camera& camera() const { return *m_camera; }
    /// Of a UV view.
    const UvFrame& frame() const { return m_frame; }
    int set() const { return m_set; }

    std::optional<Hit> hitAt(const Character& character, glm::vec2 pixel,
                             const TriangleFlags& hidden = {}) const;
    /// Unset behind the eye, or in another texture set. Takes no account of what lies in front.
    std::optional<glm::vec2> pixelOf(const Hit& hit) const;

    /// A place that stays with the character when the view moves: a position, or (u, v, 0).
    glm::vec3 anchorAt(glm::vec2 pixel, const std::optional<Hit>& hit) const;
    std::optional<glm::vec2> pixelOf(glm::vec3 anchor) const;

    /// The pixels that one metre, and one texel, span at the hit.
    float pixelsPerMetre(const Character& character, const Hit& hit) const;
    float pixelsPerTexel(const Character& character, const std::optional<Hit>& hit) const;

    Stroke beginStroke(const Snapshot& start, const Reach& reach, const Brush& brush) const;
    /// From pixels to the units of that stroke.
    StrokePoint toStroke(const StrokePoint& inPixels) const;
    /// Inside a closed outline given in pixels.
    Region enclosed(const Character& character, std::vector<glm::vec2> outline,
                    const Reach& reach) const;

private:
    glm::vec2 toPlane(glm::vec2 pixel) const;

    std::optional<Camera> m_camera;
    UvFrame m_frame;
    int m_set = -1;
};

/// The hit's own set's, if its triangle has no area.
float metresPerUv(const Character& character, const Hit& hit);

/// The other places, few or none, that share the hit's texel because UVs are stacked.
std::vector<SurfacePoint> stackedTwins(const Character& character, const Hit& hit);

} // namespace mw
