#pragma once

#include "core/library/MaterialId.h"
#include "core/mesh/Surface.h"
#include "core/shading/ImportFault.h"

namespace mw {

enum class ViewMode {
    Lit,
    Materials,       ///< Swatch colours, unlit.
    Mask,            ///< The exported bytes, with no anti-aliasing.
    Normals,         ///< Shading normals in the view's space, as n / 2 + 1 / 2.
    BaseColor,       ///< The colour with its detail, unlit.
    ShadedMaterials, ///< Swatch colours, lit, with the detail's normals.
    TexelDensity,
    UvChecker,
    TessellationFactors,
};

enum class Lighting { Studio, Soft, Raking, Sun, Environment };
enum class DetailView { On, Off, Split };
enum class PreviewMesh { Character, Sphere, Cube, Plane };

/// How the 3D view shows a character. None of it is part of the document.
struct ViewSettings {
    ViewMode mode = ViewMode::Lit;
    bool wireframe = false;
    bool antialiasing = true;
    bool backdrop = true; ///< Else the background is transparent.

    Lighting lighting = Lighting::Studio;
    /// Where the main light comes from, in degrees: to the right of the camera, and above it.
    float lightAzimuth = -40;
    float lightElevation = 35;
    float exposure = 0; ///< Stops.
    bool shadows = true;
    QString environment; ///< A latitude-longitude picture, for Lighting::Environment.

    DetailView detail = DetailView::On;
    float split = 0.5f; ///< 0..1 across the view; the detail is on the right.
    ImportFault fault = ImportFault::None;

    MaterialId solo;             ///< If set, every other material is dimmed.
    TriangleFlags hidden;        ///< Not drawn.
    bool markUnassigned = false; ///< Hatches unassigned surface, in the two material modes.

    /// A shape takes the character's place, in the middle of its bounds. It cannot be painted.
    PreviewMesh previewMesh = PreviewMesh::Character;
    int previewSet = 0;         ///< The shape has this set's options,
    MaterialId previewMaterial; ///< and its mask unless a material is named here.
    float previewRadius = 1;    ///< Metres, where there is no character to take the size from.

    /// Where the object stands in the world. The camera and the lights travel with it, so this
    /// shows only in world-space patterns, and tools can ignore it.
    glm::mat4 worldFromMesh{1};
    float time = 0;        ///< Seconds, for the effect.
    int imageRevision = 0; ///< Change it to have image files looked at again.

    /// `detail`, in the modes that it applies to.
    DetailView shownDetail() const
    {
        const bool applies =
            mode == ViewMode::Lit || mode == ViewMode::Normals || mode == ViewMode::BaseColor;
        return applies ? detail : DetailView::On;
    }

    /// Takes the pointer's movement in pixels.
    void turnLight(glm::vec2 pixels)
    {
        lightAzimuth = std::remainder(lightAzimuth + pixels.x / 2, 360.0f);
        lightElevation = glm::clamp(lightElevation - pixels.y / 2, -89.0f, 89.0f);
    }

    bool operator==(const ViewSettings&) const = default;
};

} // namespace mw
