#pragma once

#include "core/mask/MaskType.h"

namespace mw {

template <class Owner>
class OptionTable;

enum class Border { Smooth, Hard, Dither };
enum class Tessellation { Off, Uniform, Silhouette };
enum class Smoothing { Flat, Pn };
enum class Space { Local, World };

/// How a texture set is encoded and shaded.
struct SetOptions {
    MaskType mask = MaskType::Index;
    Border border = Border::Smooth;
    float heightBlend = 0; ///< 0..1: how far heights sharpen a smooth border.
    float detailScale = 1; ///< Metres per UV unit.
    float maskTiling = 1;
    Space triplanarSpace = Space::Local;

    Tessellation tessellation = Tessellation::Off;
    Smoothing smoothing = Smoothing::Flat;
    float maxFactor = 32;
    float power = 1.5f;
    float fadeStart = 2; ///< Bounding radii.
    float fadeEnd = 10;
    QString heightMap; ///< Sculpted, in the set's UVs; an absolute path, or empty.
    float heightMid = 0.5f;
    float heightAmount = 0.02f; ///< Metres from black to white.

    bool operator==(const SetOptions&) const = default;
};

const OptionTable<SetOptions>& setOptionTable();

} // namespace mw
