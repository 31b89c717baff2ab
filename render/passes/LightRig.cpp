#include "render/passes/LightRig.h"

namespace mw {

LightRig lightRig(const ViewSettings& settings, const Camera& camera)
{
    const glm::mat3 meshFromView = glm::transpose(glm::mat3(camera.viewFromMesh()));
    const auto from = [&](float azimuth, float elevation) {
        return meshFromView * Camera{.yaw = azimuth, .pitch = elevation}.backward();
    };
    const float azimuth = settings.lightAzimuth;
    const glm::vec3 warm(1, 0.965f, 0.92f);
    const glm::vec3 cool(0.86f, 0.92f, 1);

    LightRig rig;
    rig.directions = {from(azimuth, settings.lightElevation), from(azimuth + 100, 5),
                      from(azimuth + 180, 25)};
    switch (settings.lighting) {
    case Lighting::Studio:
    case Lighting::Environment: // Until it has a picture.
        rig.colors = {warm * 1.05f, cool * 0.2f, cool * 0.75f};
        rig.sky = cool * 0.34f;
        rig.ground = warm * 0.11f;
        break;
    case Lighting::Soft:
        rig.colors = {warm * 0.4f, cool * 0.12f, cool * 0.2f};
        rig.sky = glm::vec3(0.85f);
        rig.ground = glm::vec3(0.35f);
        break;
    case Lighting::Raking: {
        // From the same side of the screen, but skimming whatever faces the camera.
        const glm::vec3 forward = camera.backward();
        const glm::vec3 across = rig.directions[0] - forward * glm::dot(rig.directions[0], forward);
        const glm::vec3 side =
            glm::length(across) > 1e-3f ? glm::normalize(across) : meshFromView[1];
        rig.directions[0] = glm::normalize(side + forward * 0.3f);
        rig.colors[0] = warm * 1.9f;
        rig.sky = rig.ground = cool * 0.05f;
        break;
    }
    case Lighting::Sun:
        rig.colors[0] = glm::vec3(1.5f, 1.36f, 1.15f);
        rig.sky = {0.24f, 0.34f, 0.52f};
        rig.ground = {0.16f, 0.14f, 0.11f};
        break;
    }
    return rig;
}

} // namespace mw
