#pragma once

#include "core/review/CastAudit.h"
#include "core/review/Html.h"
#include "core/review/Shot.h"

namespace mw {

struct CharacterSection {
    Html body;
    Html portrait; ///< A small picture, for the contact sheet; empty if there is none.
};

/// One character's part of the report. `snapshot` is null if it could not be read. Pictures that
/// cannot be taken are left out, and the reason is added to `problems`.
CharacterSection characterSection(const CastMember& member, const Snapshot* snapshot,
                                  const QString& anchor, const Photographer& photographer,
                                  QStringList& problems);

Html swatchHtml(const CastMaterial& material);
Html standingHtml(const CastMember& member);

} // namespace mw
