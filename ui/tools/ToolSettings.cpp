#include "ui/tools/ToolSettings.h"

#include "core/base/Error.h"
#include "ui/shell/EditorState.h"

#include <QSettings>

namespace mw {
namespace {

struct RememberedNumber {
    const char* key;
    float ToolOptions::* option;
    float min;
    float max;
};

constexpr std::array rememberedNumbers{
    RememberedNumber{"tools/size", &ToolOptions::size, 1, ToolOptions::largestSize},
    RememberedNumber{"tools/hardness", &ToolOptions::hardness, 0, 1},
    RememberedNumber{"tools/stabiliser", &ToolOptions::stabiliser, 0, 100},
};
constexpr std::array rememberedFlags{
    std::pair{"tools/pressureToSize", &ToolOptions::pressureToSize},
    std::pair{"tools/pressureToOpacity", &ToolOptions::pressureToOpacity},
};

} // namespace

ToolSettings::ToolSettings(EditorState& state, QObject* parent) : QObject(parent), m_state(state)
{
    const QSettings settings;
    for (const auto& [key, option, min, max] : rememberedNumbers) {
        m_options.*option =
            qBound(min, settings.value(key, double(m_options.*option)).toFloat(), max);
    }
    for (const auto& [key, option] : rememberedFlags) {
        m_options.*option = settings.value(key, m_options.*option).toBool();
    }
    connect(&state, &EditorState::settled, this, [this] {
        const Document* document = m_state.document();
        if (m_options.onlyOver && !m_options.onlyOver->isNull()) {
            const Material* found =
                document ? document->library().find(*m_options.onlyOver) : nullptr;
            set(&ToolOptions::onlyOver, found ? std::optional(found->id) : std::nullopt);
        }
    });
}

ToolSettings::~ToolSettings()
{
    QSettings settings;
    for (const RememberedNumber& number : rememberedNumbers) {
        settings.setValue(number.key, double(m_options.*number.option));
    }
    for (const auto& [key, option] : rememberedFlags) {
        settings.setValue(key, m_options.*option);
    }
}

void ToolSettings::reset()
{
    m_options = {};
    emit changed();
}

Ink ToolSettings::ink(bool erases) const
{
    if (!erases && m_state.material().isNull()) {
        throw Error({}, tr("The library has no material to paint with."),
                    tr("Add one in the Materials panel."));
    }
    return {erases ? MaterialId() : m_state.material(), m_options.opacity, m_options.onlyOver};
}

Reach ToolSettings::reach() const
{
    return {m_options.occlusion, m_options.backFaces, m_state.hiddenTriangles()};
}

FillRule ToolSettings::fillRule() const
{
    return {m_options.fillBy, m_options.angle, m_options.tolerance, m_options.mirror(),
            m_state.hiddenTriangles()};
}

} // namespace mw
