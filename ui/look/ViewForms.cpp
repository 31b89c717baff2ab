#include "ui/look/ViewForms.h"

#include "core/base/Error.h"
#include "render/ViewSettings.h"
#include "ui/shell/EditorState.h"
#include "ui/widgets/OptionForm.h"
#include "ui/widgets/Section.h"
#include "ui/widgets/Theme.h"

#include <QLabel>
#include <QSettings>

#include <glm/ext/matrix_transform.hpp>

namespace mw {
namespace {

const QString settingsKey = "view/lighting";

const OptionTable<ViewSettings>& lightingTable()
{
    using V = ViewSettings;
    static const auto table =
        OptionTable<V>()
            .add(&V::lighting, {.key = "lighting",
                                .label = Text::tr("Set-up"),
                                .help = Text::tr("A raking light brings out every bump"),
                                .choices = {"studio", "soft", "raking", "sun", "environment"}})
            .add(&V::environment,
                 {"environment", Text::tr("Environment"), Text::tr("A latitude-longitude EXR")})
            .add(&V::lightAzimuth, {"light_azimuth", Text::tr("Turn"),
                                    Text::tr("Shift + right-drag in the view turns the light too"),
                                    -180, 180, 0, 0, "°"})
            .add(&V::lightElevation,
                 {"light_elevation", Text::tr("Height"),
                  Text::tr("Of the main light, above the camera"), -89, 89, 0, 0, "°"})
            .add(&V::exposure, {"exposure", Text::tr("Exposure"),
                                Text::tr("Each step doubles the light"), -10, 10, -3, 3})
            .add(&V::shadows, {"shadows", Text::tr("Shadows"), Text::tr("Cast by the main light")})
            .add(&V::antialiasing, {"antialiasing", Text::tr("Anti-aliasing"),
                                    Text::tr("Smooths the edges of triangles")});
    return table;
}

struct Placement {
    float x = 0;
    float y = 0;
    float z = 0;
    float turn = 0;
    float scale = 1;

    glm::mat4 matrix() const
    {
        const glm::mat4 moved = glm::translate(glm::mat4(1), {x, y, z});
        return glm::scale(glm::rotate(moved, glm::radians(turn), {0, 1, 0}), glm::vec3(scale));
    }
};

const OptionTable<Placement>& placementTable()
{
    const auto move = [](const QString& key, const QString& label) {
        return OptionInfo{
            key,  label, Text::tr("The camera follows, so only world-space patterns move"),
            -1e3, 1e3,   -1,
            1,    "m"};
    };
    static const auto table =
        OptionTable<Placement>()
            .add(&Placement::x, move("object_x", Text::tr("Move X")))
            .add(&Placement::y, move("object_y", Text::tr("Move Y")))
            .add(&Placement::z, move("object_z", Text::tr("Move Z")))
            .add(&Placement::turn, {"object_turn", Text::tr("Turn"),
                                    Text::tr("About the upright axis"), -180, 180, 0, 0, "°"})
            .add(&Placement::scale,
                 {"object_scale", Text::tr("Scale"),
                  Text::tr("A world-space pattern keeps its size"), 0.01, 100, 0.25, 4});
    return table;
}

/// Calls `apply` with all of the form's values, during a drag too.
void onChange(OptionForm* form, const std::function<void(const JsonReader&)>& apply)
{
    for (const auto signal : {&OptionForm::previewed, &OptionForm::committed}) {
        QObject::connect(form, signal, form, [=](const QString& key, const QJsonValue& value) {
            QJsonObject values = form->values();
            values[key] = value;
            apply(JsonReader(values));
        });
    }
}

} // namespace

QWidget* makeLightingForm(EditorState& state)
{
    const auto apply = [&state](const JsonReader& values) {
        state.changeViewSettings(
            [&](ViewSettings& settings) { lightingTable().apply(settings, values); });
    };
    try {
        apply(JsonReader(QJsonObject::fromVariantMap(QSettings().value(settingsKey).toMap())));
    } catch (const Error&) {
        QSettings().remove(settingsKey);
    }

    auto* form = new OptionForm(lightingTable());
    onChange(form, apply);
    const auto refresh = [form, &state] {
        const ViewSettings& settings = state.viewSettings();
        const bool isEnvironment = settings.lighting == Lighting::Environment;
        form->setValues(lightingTable().toJson(settings));
        form->setRowVisible("environment", isEnvironment);
        form->setRowVisible("light_elevation", !isEnvironment);
        form->setRowVisible("shadows", !isEnvironment);
    };
    refresh();
    QObject::connect(&state, &EditorState::viewSettingsChanged, form,
                     [&state, refresh, saved = form->values()]() mutable {
                         const QJsonObject values = lightingTable().toJson(state.viewSettings());
                         if (std::exchange(saved, values) != values) {
                             refresh();
                             QSettings().setValue(settingsKey, values.toVariantMap());
                         }
                     });
    return form;
}

QWidget* makePlacementForm(EditorState& state)
{
    auto* form = new OptionForm(placementTable());
    form->setValues(placementTable().toJson({}));
    onChange(form, [form, &state](const JsonReader& values) {
        Placement placement;
        placementTable().apply(placement, values);
        form->setValues(placementTable().toJson(placement));
        state.changeViewSettings(
            [&](ViewSettings& settings) { settings.worldFromMesh = placement.matrix(); });
    });
    QLabel* note = plainLabel(
        Text::tr("The camera goes with the object, so only world-space patterns seem to move."),
        Role::Dim);
    note->setWordWrap(true);
    note->setContentsMargins(10, 6, 10, 0);
    return stacked({note, form});
}

} // namespace mw
