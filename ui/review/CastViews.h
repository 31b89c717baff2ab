#pragma once

#include "ui/review/CastFilter.h"

class QAbstractItemView;

namespace mw {

/// A card for each character: thumbnail, status, findings and open notes.
QAbstractItemView* makeCastGrid(CastModel& model, CastFilter& filter);
/// The characters side by side at one scale.
QAbstractItemView* makeLineUp(CastModel& model, CastFilter& filter);
/// Characters by materials. A click on a heading sorts by that material.
QAbstractItemView* makeMatrix(CastFilter& filter);

} // namespace mw
