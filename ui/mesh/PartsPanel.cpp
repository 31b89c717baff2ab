#include "ui/mesh/MeshPanel.h"
#include "ui/shell/Workbench.h"
#include "ui/widgets/RowList.h"
#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QPushButton>

namespace mw {
namespace {

enum Column { Shown, Name, Triangles };

class PartsPanel : public QWidget {
public:
    explicit PartsPanel(EditorState& state) : m_state(state)
    {
        m_list->setObjectName("partList");
        m_list->setAccessibleName(Text::tr("Parts"));
        m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
        auto* row = new QHBoxLayout;
        const auto addButton = [&](const QString& text, const std::function<void()>& run) {
            auto* button = new QPushButton(text);
            connect(button, &QPushButton::clicked, this, run);
            row->addWidget(button);
        };
        addButton(Text::tr("Hide or show"), [this] { toggle(m_current); });
        addButton(Text::tr("Isolate"), [this] { isolate(m_current); });
        addButton(Text::tr("Show all"), [this] { m_state.setHiddenTriangles({}); });
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(6, 2, 6, 5);
        column->setSpacing(5);
        column->addWidget(m_list);
        column->addLayout(row);

        connect(m_list, &RowList::chosen, this,
                [this](int part) { m_current = std::uint32_t(part); });
        connect(m_list, &RowList::cellClicked, this, [this](int part, int clicked) {
            if (QGuiApplication::keyboardModifiers().testFlag(Qt::AltModifier)) {
                isolate(std::uint32_t(part));
            } else if (clicked == Shown) {
                toggle(std::uint32_t(part));
            }
        });
        connect(&state, &EditorState::hiddenTrianglesChanged, this, &PartsPanel::refresh);
        connect(&state, &EditorState::settled, this, [this] {
            const auto mesh = m_state.document()
                                  ? m_state.document()->character().surface->sharedMesh()
                                  : nullptr;
            if (std::exchange(m_mesh, mesh) != mesh) {
                m_current = 0;
                refresh();
            }
        });
    }

private:
    struct Count {
        int all = 0;
        int hidden = 0;
    };

    /// `isHidden` gets a triangle's part, and whether the triangle is hidden now.
    void hideWhere(const std::function<bool(std::uint32_t, bool)>& isHidden)
    {
        TriangleFlags flags = m_state.hiddenTriangles();
        flags.resize(m_mesh->triangles.size());
        for (size_t triangle = 0; triangle < flags.size(); ++triangle) {
            flags[triangle] = isHidden(m_mesh->partOf[triangle], flags[triangle]);
        }
        const bool hidesAny = std::find(flags.begin(), flags.end(), true) != flags.end();
        m_state.setHiddenTriangles(hidesAny ? flags : TriangleFlags());
    }

    void toggle(std::uint32_t part)
    {
        const bool hide = m_counts[part].hidden == 0;
        hideWhere([&](std::uint32_t other, bool hidden) { return other == part ? hide : hidden; });
    }

    void isolate(std::uint32_t part)
    {
        hideWhere([&](std::uint32_t other, bool) { return other != part; });
    }

    void refresh()
    {
        const TriangleFlags& hidden = m_state.hiddenTriangles();
        m_counts.assign(m_mesh ? m_mesh->partNames.size() : 0, {});
        for (size_t triangle = 0; m_mesh && triangle < m_mesh->triangles.size(); ++triangle) {
            Count& count = m_counts[m_mesh->partOf[triangle]];
            ++count.all;
            count.hidden += triangle < hidden.size() && hidden[triangle];
        }
        m_list->showRows(
            int(m_counts.size()), m_mesh ? int(m_current) : -1,
            [this](int part, QTreeWidgetItem& item) {
                const Count count = m_counts[size_t(part)];
                item.setIcon(Shown, count.hidden == count.all
                                        ? themedIcon("eye-off", theme::dimText)
                                        : themedIcon("eye", count.hidden > 0 ? theme::dimText
                                                                             : theme::text));
                item.setToolTip(Shown,
                                Text::tr("Click to hide or show; Alt-click to isolate. Hidden "
                                         "parts take no paint, and are still exported."));
                item.setText(Name, m_mesh->partNames[size_t(part)]);
                item.setForeground(Name, count.hidden == count.all ? theme::dimText : theme::text);
                item.setText(Triangles, Text::tr("%L1 tris").arg(count.all));
                item.setForeground(Triangles, theme::dimText);
                item.setTextAlignment(Triangles, Qt::AlignRight | Qt::AlignVCenter);
            });
    }

    EditorState& m_state;
    RowList* m_list = new RowList({28, 0, 92});
    std::shared_ptr<const Mesh> m_mesh;
    std::vector<Count> m_counts;
    std::uint32_t m_current = 0;
};

} // namespace

QWidget* makePartsPanel(Workbench& workbench)
{
    return new PartsPanel(workbench.state());
}

} // namespace mw
