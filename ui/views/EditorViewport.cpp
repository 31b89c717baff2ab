#include "ui/views/EditorViewport.h"

#include "ui/shell/Workbench.h"
#include "ui/widgets/Theme.h"

#include <QPainter>
#include <QPainterPath>

namespace mw {

EditorViewport::EditorViewport(Workbench& workbench) : m_state(workbench.state())
{
    setObjectName("surfaceView");
    connect(&m_state, &EditorState::opened, this, [this] {
        setCamera({});
        frameShown(Travel::Jump);
    });
    connect(&m_state, &EditorState::changed, this, &EditorViewport::followDocument);
    connect(&m_state, &EditorState::highlightsChanged, this, &EditorViewport::updateOverlays);
    connect(&m_state, &EditorState::viewSettingsChanged, this, &EditorViewport::updateSettings);
    connect(&m_state, &EditorState::flightRequested, this, &EditorViewport::flyTo);
    connect(&m_state, &EditorState::cameraChanged, this, [this] { setCamera(m_state.camera()); });

    connect(this, &Viewport::cameraChanged, this, [this] { m_state.setCamera(camera()); });
    connect(this, &Viewport::lightTurned, this, [this] {
        m_state.changeViewSettings([this](ViewSettings& shared) {
            shared.lightAzimuth = settings().lightAzimuth;
            shared.lightElevation = settings().lightElevation;
        });
    });
    addDecoration([this](QPainter& painter, const Camera&) { drawTwins(painter); });
    updateSettings();
}

void EditorViewport::setMarks(const Marks& marks)
{
    if (!marks.twins.empty() || !m_marks.twins.empty()) {
        updateDecorations();
    }
    m_marks = marks;
    updateOverlays();
}

void EditorViewport::frameShown(Travel travel)
{
    if (!m_state.document()) {
        return;
    }
    const Surface& surface = *m_state.document()->character().surface;
    const TriangleFlags& hidden = m_state.hiddenTriangles();
    Box shown;
    for (std::uint32_t triangle = 0; triangle < hidden.size(); ++triangle) {
        if (!hidden[triangle]) {
            for (const glm::vec3 corner : surface.corners(triangle)) {
                shown.add(corner);
            }
        }
    }
    frame(shown.empty() ? surface.bounds() : shown, travel);
}

void EditorViewport::followDocument()
{
    if (Document* document = m_state.document()) {
        setScene(document->snapshot(), document->masks());
        updateOverlays();
    } else {
        clearScene();
    }
}

void EditorViewport::updateSettings()
{
    ViewSettings shown = m_state.viewSettings();
    shown.markUnassigned = true;
    setSettings(shown);
}

void EditorViewport::updateOverlays()
{
    if (!m_state.document()) {
        return;
    }
    if (m_marks.layouts != layoutsOf(m_state.document()->character())) {
        m_marks = {};
    }
    Overlays overlays = m_gatherer.gather(m_state, m_marks);
    for (const Ring& ring : m_marks.rings) {
        const float strength = overlays.rings.empty() ? 1 : 0.6f;
        overlays.rings.push_back(
            {ring.hit.point.position, ring.radius, ring.hardness, {1, 1, 1, strength}});
    }
    setOverlays(std::move(overlays));
}

void EditorViewport::flyTo(const Spot& spot)
{
    Camera arrival = camera();
    if (glm::length(spot.normal) > 0) {
        arrival.lookFrom(glm::normalize(spot.normal));
    }
    arrival.frame({spot.position - spot.radius, spot.position + spot.radius});
    setCamera(arrival, Travel::Fly);
}

void EditorViewport::drawTwins(QPainter& painter) const
{
    for (const SurfacePoint& twin : m_marks.twins) {
        if (const auto pixel = camera().project(twin.position)) {
            // Drawn even behind other surface, where an artist would least expect to be painting.
            QPainterPath diamond;
            diamond.addPolygon(QPolygonF({{0, -6}, {6, 0}, {0, 6}, {-6, 0}}));
            diamond.closeSubpath();
            drawGuide(painter, diamond.translated(toPoint(*pixel)), Qt::SolidLine, theme::warning);
        }
    }
}

} // namespace mw
