#pragma once

#include "ui/views/Canvas.h"

#include <QLabel>

namespace mw {

class Document;

/// The material that wins at the hit; null where it is unassigned or in no set.
MaterialId materialUnder(Document& document, const Hit& hit);

/// The status bar's words on what lies under the pointer.
class Readout : public QLabel {
public:
    Readout();

    /// `sharedWith` counts the other places that use the same texel.
    void showHit(Document& document, const Hit& hit, int sharedWith);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
};

} // namespace mw
