#include "ui/look/SplatChannelList.h"

#include "core/document/SplatChannels.h"
#include "ui/shell/Workbench.h"
#include "ui/widgets/MaterialPicker.h"
#include "ui/widgets/Theme.h"

#include <QFormLayout>
#include <QLabel>

namespace mw {
namespace {

const QString noticeKey = "look.overflow";

QString overflowText(const Snapshot& snapshot, const TextureSet& set, const BakedMask& mask)
{
    QStringList names;
    for (const MaterialId& material : mask.overflow()) {
        names.push_back(snapshot.materialName(material));
    }
    return Text::tr("\"%1\" is a %2 mask, which holds %3 materials, so there is no channel for %4. "
                    "The paint is kept, but cannot be shown or exported like this.")
        .arg(set.name, maskTypeNames()[int(set.options.mask)],
             QString::number(splatCapacity(set.options.mask)), names.join(", "));
}

bool fitsSplat5(TextureSet set, const BakedMask& mask, const Library& library)
{
    MaterialCensus census;
    for (int tile = 0; tile < set.tiling().tileCount(); ++tile) {
        census.count(mask.composite().at(tile), tile, *set.layout, 1);
    }
    set.options.mask = MaskType::Splat5;
    return assignChannels(set, library, census).overflow.empty();
}

Notice overflowNotice(Workbench& workbench, size_t index)
{
    Document& document = *workbench.state().document();
    const TextureSet& set = document.character().sets[index];
    const BakedMask& mask = document.masks()[index];
    Notice notice{
        overflowText(document.snapshot(), set, mask), Notice::Kind::Warning, {}, noticeKey};
    const auto offer = [&](MaskType type) {
        const auto change = [index, type](Snapshot& snapshot) {
            TextureSet& changed = snapshot.character.sets.at(index);
            changed.options.mask = type;
            pinChannels(changed, *snapshot.library);
        };
        notice.fixes.push_back(
            {Text::tr("Switch to %1").arg(maskTypeNames()[int(type)]),
             [&workbench, change] { workbench.edit(Text::tr("Change mask type"), change); }});
    };
    if (fitsSplat5(set, mask, document.library())) {
        offer(MaskType::Splat5);
    }
    offer(MaskType::Blend);
    offer(MaskType::Index);
    return notice;
}

} // namespace

SplatChannelList::SplatChannelList(Workbench& workbench)
    : m_workbench(workbench),
      m_rows(new QFormLayout(this)),
      m_overflow(plainLabel({}, Role::Warning))
{
    m_rows->setContentsMargins(10, 0, 32, 8);
    for (size_t channel = 0; channel < size_t(splatCapacity(MaskType::Splat5)); ++channel) {
        auto* picker = new MaterialPicker(Text::tr("Free"));
        picker->setObjectName(QString("channel%1").arg(channel));
        m_pickers.push_back(picker);
        QLabel* label = plainLabel({}, Role::Dim);
        label->setMinimumWidth(112);
        m_rows->addRow(label, picker);
        connect(picker, &MaterialPicker::picked, this, [this, channel](const MaterialId& material) {
            m_workbench.edit(Text::tr("Change splat channels"), [&](Snapshot& snapshot) {
                TextureSet& set = snapshot.character.sets[size_t(m_workbench.state().activeSet())];
                pinChannels(set, *snapshot.library);
                const auto holder = std::ranges::find(set.channels, material);
                if (!material.isNull() && holder != set.channels.end()) {
                    *holder = set.channels[channel];
                }
                set.channels[channel] = material;
            });
            refresh();
        });
    }
    m_overflow->setWordWrap(true);
    m_rows->addRow(m_overflow);
    for (const auto signal : {&EditorState::settled, &EditorState::activeSetChanged}) {
        connect(&workbench.state(), signal, this, &SplatChannelList::refresh);
    }
}

void SplatChannelList::refresh()
{
    Document* document = m_workbench.state().document();
    const auto index = size_t(m_workbench.state().activeSet());
    const MaskType type =
        document ? document->character().sets[index].options.mask : MaskType::Index;
    setVisible(splatCapacity(type) > 0);
    if (splatCapacity(type) == 0) {
        return;
    }
    const BakedMask& mask = document->masks()[index];
    const QStringList names{Text::tr("Red"), Text::tr("Green"), Text::tr("Blue"),
                            type == MaskType::Splat4 ? Text::tr("Alpha") : Text::tr("Black"),
                            Text::tr("Transparent")};
    for (size_t channel = 0; channel < m_pickers.size(); ++channel) {
        MaterialPicker* picker = m_pickers[channel];
        const bool exists = channel < mask.channels().size();
        m_rows->setRowVisible(picker, exists);
        static_cast<QLabel*>(m_rows->labelForField(picker))->setText(names[int(channel)]);
        picker->setAccessibleName(names[int(channel)]);
        picker->setLibrary(document->library());
        picker->setMaterial(exists ? mask.channels()[channel] : MaterialId());
    }
    m_rows->setRowVisible(m_overflow, !mask.overflow().empty());
    m_overflow->setText(
        overflowText(document->snapshot(), document->character().sets[index], mask));
}

void watchSplatOverflow(Workbench& workbench)
{
    QObject::connect(&workbench.state(), &EditorState::settled, workbench.window(), [&workbench] {
        Document* document = workbench.state().document();
        for (size_t index = 0; document && index < document->character().sets.size(); ++index) {
            const TextureSet& set = document->character().sets[index];
            if (set.isActive() && splatCapacity(set.options.mask) > 0 &&
                !document->masks()[index].overflow().empty()) {
                workbench.notify(overflowNotice(workbench, index));
                return;
            }
        }
        workbench.dismiss(noticeKey);
    });
}

} // namespace mw
