#pragma once

#include "core/document/Character.h"

#include <functional>

namespace mw::bench {

/// A painted character that is hard in its own way. Its materials are named m0 to m3.
struct Specimen {
    QString name;
    std::function<Snapshot()> make;
};

/// Made ones, and real ones where the assets are present.
std::vector<Specimen> specimens();

/// Gives the materials the maps of the donor's, in turn.
Snapshot withMaps(Snapshot snapshot, const Library& donor);

/// The real characters' names and mesh files; none where the assets are absent.
std::vector<std::pair<QString, QString>> realMeshes();

} // namespace mw::bench
