#pragma once

#include <QWidget>

class QFormLayout;
class QLabel;

namespace mw {

class MaterialPicker;
class Workbench;

/// Which material has which channel of the active set's splat mask. Hidden for other mask types.
class SplatChannelList : public QWidget {
public:
    explicit SplatChannelList(Workbench& workbench);

private:
    void refresh();

    Workbench& m_workbench;
    QFormLayout* m_rows;
    std::vector<MaterialPicker*> m_pickers;
    QLabel* m_overflow;
};

/// Tells the artist as soon as a splat mask has more materials than channels, and offers ways out.
void watchSplatOverflow(Workbench& workbench);

} // namespace mw
