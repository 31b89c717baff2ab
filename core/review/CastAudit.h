#pragma once

#include "core/review/Cast.h"

namespace mw {

/// A column of the characters-by-materials matrix.
struct CastMaterial {
    MaterialId id; ///< Null for unassigned surface.
    QString name;
    glm::u8vec3 swatch{128};
    bool missing = false;     ///< Painted, but in no library.
    std::vector<int> wearers; ///< Indices of the members that have it on some surface.
};

/// Every library's materials in slice order, then missing ones, then unassigned if there is any.
std::vector<CastMaterial> castMaterials(const std::vector<CastMember>& members);
/// Those of them that someone wears.
std::vector<CastMaterial> wornMaterials(const std::vector<CastMember>& members);

/// Percentages of surface area, as UTF-8 that a spreadsheet opens with every name as plain text.
QByteArray matrixCsv(const std::vector<CastMember>& members);

struct AuditLine {
    QString text;
    int member = -1; ///< The one that it is about, if it is about one.
    MaterialId material;

    bool operator==(const AuditLine&) const = default;
};

struct AuditSection {
    QString title;
    std::vector<AuditLine> lines;
    bool isNames = false; ///< Each line is only a name, so several fit in a row.

    bool operator==(const AuditSection&) const = default;
};

/// Library findings, stale exports, texture memory, overrides, odd detail scales, one-off and
/// unused materials. It reads the libraries' maps, so keep it off the interface thread.
std::vector<AuditSection> auditCast(const std::vector<CastMember>& members);

} // namespace mw
