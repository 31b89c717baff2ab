#include "ui/look/CostPanel.h"

#include "core/shading/ShadingCost.h"
#include "ui/shell/Workbench.h"
#include "ui/widgets/Section.h"
#include "ui/widgets/Theme.h"

#include <QGridLayout>
#include <QLabel>

namespace mw {
namespace {

QString bytesText(std::int64_t bytes)
{
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeTraditionalFormat);
}

/// A cost in two columns: as configured, and with a sampler for each material.
class CostTable : public QWidget {
public:
    explicit CostTable(const QString& name) : m_grid(new QGridLayout(this))
    {
        setObjectName(name);
        m_grid->setContentsMargins(10, 6, 10, 10);
        m_grid->setColumnStretch(0, 1);
        m_grid->setHorizontalSpacing(14);
        m_materials = plainLabel({}, Role::Dim);
        m_grid->addWidget(m_materials, 0, 0, Qt::AlignBottom);
        for (const int column : {1, 2}) {
            QLabel* title = plainLabel(
                column == 1 ? Text::tr("As set up") : Text::tr("A sampler\na material"), Role::Dim);
            title->setAlignment(Qt::AlignRight | Qt::AlignBottom);
            m_grid->addWidget(title, 0, column);
        }
        addRow("reads", Text::tr("Texture reads"), true,
               Text::tr("For a pixel away from borders: the base normal, the mask and the detail"));
        addRow("borderReads", Text::tr("On a border"), false, Text::tr("Where two materials meet"));
        addRow("otherReads", Text::tr("Other maps, effect"), false,
               Text::tr("Reads that come on top, and are the same either way"));
        addRow("memory", Text::tr("GPU memory"), true,
               Text::tr("Masks and detail; not the base maps"));
        addRow(
            "masks", Text::tr("Masks"), false,
            Text::tr("Uncompressed. Separate samplers need an RGBA mask for every four materials"));
        addRow("detail", Text::tr("Detail (shared)"), false,
               Text::tr("Compressed, with mips. The arrays hold the whole library; separate "
                        "samplers only what is in use"));
    }

    void showCost(const ShadingCost& cost)
    {
        m_materials->setText(Text::tr("Materials in use: %1").arg(cost.materials));
        const auto counts = [&](const QString& row, int ours, int theirs) {
            fill(row, QString::number(ours), QString::number(theirs));
        };
        const auto sizes = [&](const QString& row, std::int64_t ours, std::int64_t theirs) {
            fill(row, bytesText(ours), bytesText(theirs));
        };
        counts("reads", cost.reads, cost.samplerReads);
        counts("borderReads", cost.borderReads, cost.samplerReads);
        counts("otherReads", cost.otherReads, cost.otherReads);
        sizes("memory", cost.maskBytes + cost.arrayBytes,
              cost.samplerMaskBytes + cost.samplerMapBytes);
        sizes("masks", cost.maskBytes, cost.samplerMaskBytes);
        sizes("detail", cost.arrayBytes, cost.samplerMapBytes);
    }

private:
    void addRow(const QString& name, const QString& text, bool isTotal, const QString& help)
    {
        const int row = m_grid->rowCount();
        const Role role = isTotal ? Role::Heading : Role::Dim;
        const std::array labels{plainLabel(text, role), plainLabel({}, role), plainLabel({}, role)};
        for (int column = 0; column < 3; ++column) {
            labels[size_t(column)]->setToolTip(plainToolTip(help));
            m_grid->addWidget(labels[size_t(column)], row, column,
                              column == 0 ? Qt::AlignLeft : Qt::AlignRight);
        }
        labels[0]->setIndent(isTotal ? 0 : 10);
        labels[1]->setObjectName(name);
        m_cells[name] = {labels[1], labels[2]};
    }

    void fill(const QString& row, const QString& ours, const QString& theirs)
    {
        m_cells.at(row).first->setText(ours);
        m_cells.at(row).second->setText(theirs);
    }

    QGridLayout* m_grid;
    QLabel* m_materials;
    std::map<QString, std::pair<QLabel*, QLabel*>> m_cells;
};

} // namespace

void installCostPanel(Workbench& workbench)
{
    auto* whole = new CostTable("characterCost");
    auto* active = new CostTable("setCost");
    auto* activeSection = new Section(Text::tr("Active texture set"), active);
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(new Section(Text::tr("This character"), whole));
    column->addWidget(activeSection);
    column->addStretch();
    workbench.addPanel({.id = "cost", .title = Text::tr("Cost"), .order = 30}, panel);

    QLabel* reads = plainLabel();
    reads->setObjectName("textureReads");
    reads->setToolTip(
        plainToolTip(Text::tr("For a pixel away from borders. The Cost panel has the rest.")));
    workbench.addStatusItem(reads, 60);

    EditorState& state = workbench.state();
    const auto refresh = [=, &state] {
        if (Document* document = state.document()) {
            const std::vector<BakedMask>& masks = document->masks();
            const ShadingCost cost = characterCost(document->snapshot(), masks);
            whole->showCost(cost);
            active->showCost(
                setCost(document->snapshot(), state.activeSet(), masks[size_t(state.activeSet())]));
            activeSection->setVisible(masks.size() > 1);
            reads->setText(cost.reads == 1 ? Text::tr("1 texture read")
                                           : Text::tr("%1 texture reads").arg(cost.reads));
        }
    };
    QObject::connect(&state, &EditorState::settled, panel, refresh);
    QObject::connect(&state, &EditorState::activeSetChanged, panel, refresh);
}

} // namespace mw
