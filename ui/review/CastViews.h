#pragma once

#include "ui/review/CastFilter.h"

class QAbstractItemView;
class QTreeWidget;

namespace mw {

/// A card for each character: thumbnail, materials, status, owner, findings and open notes.
QAbstractItemView* makeCastGrid(CastModel& model, CastFilter& filter);
/// The characters side by side at one scale.
QAbstractItemView* makeLineUp(CastModel& model, CastFilter& filter);
/// Characters by materials. A click on a heading sorts by that material.
QAbstractItemView* makeMatrix(CastFilter& filter);

/// An item of the audit holds its line's member under CastModel::MemberRole, and its material here.
constexpr int auditMaterialRole = CastModel::MemberRole + 1;
void fillAudit(QTreeWidget& tree, const CastModel& model);

} // namespace mw
