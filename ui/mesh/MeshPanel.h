#pragma once

class QWidget;

namespace mw {

class MeshChanges;
class Workbench;

/// The mesh's file and how it is read, and its base maps.
QWidget* makeMeshPanel(Workbench& workbench, MeshChanges& changes);

/// The modeller's objects, to hide or isolate.
QWidget* makePartsPanel(Workbench& workbench);

} // namespace mw
