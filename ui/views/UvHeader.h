#pragma once

class QWidget;

namespace mw {

class UvView;
class Workbench;

/// The bar above the UV view: which set it shows, and how. Adds its commands to the View menu.
QWidget* makeUvHeader(Workbench& workbench, UvView& view);

} // namespace mw
