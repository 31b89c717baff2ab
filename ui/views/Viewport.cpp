#include "ui/views/Viewport.h"

#include "core/base/HandOff.h"
#include "core/paint/Sight.h"
#include "ui/widgets/Theme.h"

#include <QOpenGLContext>
#include <QOpenGLWidget>
#include <QPainter>
#include <QTimer>
#include <QVariantAnimation>

namespace mw {
namespace {

constexpr int flightMilliseconds = 280;
constexpr int pauseMilliseconds = 180;

QSurfaceFormat rendererFormat()
{
    QSurfaceFormat format = QSurfaceFormat::defaultFormat();
    format.setVersion(4, 5);
    format.setProfile(QSurfaceFormat::CoreProfile);
    return format;
}

Camera between(const Camera& from, const Camera& to, float share)
{
    Camera camera = to;
    camera.target = glm::mix(from.target, to.target, share);
    camera.yaw = from.yaw + std::remainder(to.yaw - from.yaw, 360.0f) * share;
    camera.pitch = glm::mix(from.pitch, to.pitch, share);
    camera.distance = from.distance * std::pow(to.distance / from.distance, share);
    return camera;
}

} // namespace

/// Owns the OpenGL context, and the renderer that lives in it.
class Viewport::Screen : public QOpenGLWidget {
public:
    explicit Screen(Viewport& owner)
        : QOpenGLWidget(&owner),
          m_owner(owner),
          m_renderer([this] { callOnThreadOf(this, [this] { update(); }); })
    {
        setFormat(rendererFormat());
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

    ~Screen() override
    {
        disconnect(m_contextEnd);
        releaseRenderer();
    }

protected:
    void initializeGL() override
    {
        m_contextEnd = connect(context(), &QOpenGLContext::aboutToBeDestroyed, this,
                               [this] { releaseRenderer(); });
    }

    void paintGL() override { m_owner.draw(m_renderer, defaultFramebufferObject()); }

private:
    void releaseRenderer()
    {
        makeCurrent();
        m_renderer.release();
        doneCurrent();
    }

    Viewport& m_owner;
    Renderer m_renderer;
    QMetaObject::Connection m_contextEnd;
};

/// A clear sheet over the screen. QPainter has no anti-aliasing in an OpenGL widget.
class Viewport::Glass : public QWidget {
public:
    explicit Glass(Viewport& owner) : QWidget(&owner), m_owner(owner)
    {
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        m_owner.paintGlass(painter);
    }

private:
    Viewport& m_owner;
};

bool Viewport::hasOpenGl()
{
    static const bool has = [] {
        QOpenGLContext context;
        context.setFormat(rendererFormat());
        return context.create() && !context.isOpenGLES() &&
               context.format().version() >= rendererFormat().version();
    }();
    return has;
}

Viewport::Viewport(QWidget* parent)
    : QWidget(parent),
      m_screen(hasOpenGl() ? new Screen(*this) : nullptr),
      m_glass(new Glass(*this)),
      m_input(new ViewInput(*this)),
      m_flight(new QVariantAnimation(this)),
      m_interaction(new QTimer(this))
{
    setAccessibleName(tr("3D view"));
    setMinimumSize(120, 120);
    if (!m_screen) {
        m_failure = tr("The 3D view needs OpenGL 4.5, which this computer does not offer.\n\n"
                       "Updating the graphics driver may help. Painting in the UV view, saving "
                       "and exporting work without it.");
        setEnabled(false);
    }

    m_flight->setStartValue(0.0f);
    m_flight->setEndValue(1.0f);
    m_flight->setDuration(flightMilliseconds);
    m_flight->setEasingCurve(QEasingCurve::InOutQuad);
    connect(m_flight, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        const float share = value.toFloat();
        interact();
        moveCamera(share < 1 ? between(m_flightStart, m_flightEnd, share) : m_flightEnd);
    });

    m_interaction->setSingleShot(true);
    connect(m_interaction, &QTimer::timeout, this, [this] {
        if (m_reduced) {
            redraw();
        }
    });

    connect(m_input, &ViewInput::navigationStarted, this,
            [this](glm::vec2 pixel) { m_pivot = pivotAt(pixel); });
    connect(m_input, &ViewInput::navigated, this, &Viewport::navigate);
    connect(m_input, &ViewInput::zoomed, this, [this](float factor, glm::vec2 pixel) {
        const auto point = pick(pixel);
        Camera zoomed = camera();
        zoomed.zoom(factor, point ? point->position : zoomed.unproject(pixel, zoomed.target));
        interact();
        setCamera(zoomed);
    });
    connect(m_input, &ViewInput::pressed, m_flight, &QVariantAnimation::stop);
}

Viewport::~Viewport()
{
    delete m_screen; // While the members that it draws from still exist.
}

void Viewport::setScene(const Snapshot& snapshot, std::vector<BakedMask> masks)
{
    if (m_snapshot != snapshot) {
        m_snapshot = snapshot;
        m_masks = std::move(masks);
        redraw();
    }
}

void Viewport::clearScene()
{
    m_snapshot.reset();
    m_masks.clear();
    updateDecorations();
}

void Viewport::setSettings(const ViewSettings& settings)
{
    if (m_view.settings != settings) {
        if (settings.lightAzimuth != m_view.settings.lightAzimuth ||
            settings.lightElevation != m_view.settings.lightElevation ||
            settings.time != m_view.settings.time) {
            interact();
        }
        m_view.settings = settings;
        redraw();
    }
}

void Viewport::setOverlays(Overlays overlays)
{
    if (m_view.overlays != overlays) {
        m_view.overlays = std::move(overlays);
        redraw();
    }
}

void Viewport::setCamera(Camera camera, Travel travel)
{
    camera.viewport = m_view.camera.viewport;
    if (camera == m_view.camera) {
        return;
    }
    m_framed.reset();
    m_flight->stop();
    if (travel == Travel::Fly && isVisible()) {
        m_flightStart = m_view.camera;
        m_flightEnd = camera;
        m_flight->start();
    } else {
        moveCamera(camera);
    }
}

void Viewport::frame(const Box& bounds, Travel travel)
{
    Camera framing = camera();
    framing.frame(bounds);
    setCamera(framing, travel);
    m_framed = bounds;
}

std::optional<SurfacePoint> Viewport::pick(glm::vec2 pixel) const
{
    if (!m_snapshot || settings().previewMesh != PreviewMesh::Character) {
        return {};
    }
    const Character& character = m_snapshot->character;
    return Sight(character, settings().hidden)
        .fromEye(camera().rayThrough(pixel, character.surface->bounds()));
}

void Viewport::addDecoration(Decoration decoration)
{
    m_decorations.push_back(std::move(decoration));
    updateDecorations();
}

void Viewport::updateDecorations()
{
    m_glass->update();
}

QImage Viewport::picture()
{
    m_interaction->stop();
    return m_screen ? m_screen->grabFramebuffer() : QImage();
}

void Viewport::resizeEvent(QResizeEvent*)
{
    m_view.camera.viewport = glm::max(glm::vec2(width(), height()), 1.0f);
    if (m_framed) {
        frame(Box(*m_framed));
    }
    m_glass->resize(size());
    if (m_screen) {
        m_screen->resize(size()); // Draws at once, so the camera must be ready.
    }
    emit cameraChanged();
}

void Viewport::navigate(Navigation kind, glm::vec2 pixels)
{
    Camera moved = camera();
    switch (kind) {
    case Navigation::Orbit:
        moved.orbit(pixels, m_pivot);
        break;
    case Navigation::Pan:
        // The point that was taken hold of stays under the pointer.
        moved.pan(pixels * moved.metresPerPixel(m_pivot) / moved.metresPerPixel(moved.target));
        break;
    case Navigation::Zoom:
        moved.zoom(zoomForDrag(pixels), m_pivot);
        break;
    case Navigation::TurnLight:
        m_view.settings.turnLight(pixels);
        redraw();
        emit lightTurned();
        break;
    case Navigation::ResizeBrush:
        return;
    }
    interact();
    setCamera(moved);
}

glm::vec3 Viewport::pivotAt(glm::vec2 pixel) const
{
    auto point = pick(pixel);
    if (!point && !m_framed) {
        point = pick(camera().viewport / 2.0f);
    }
    return point ? point->position : camera().target;
}

void Viewport::moveCamera(const Camera& camera)
{
    const glm::vec2 viewport = m_view.camera.viewport;
    m_view.camera = camera;
    m_view.camera.viewport = viewport;
    redraw();
    updateDecorations();
    emit cameraChanged();
}

void Viewport::interact()
{
    m_interaction->start(pauseMilliseconds);
}

void Viewport::redraw()
{
    if (m_screen) {
        m_screen->update();
    }
}

void Viewport::draw(Renderer& renderer, unsigned framebuffer)
{
    if (!m_snapshot) {
        return;
    }
    View view = m_view;
    view.pixelRatio = float(devicePixelRatioF());
    view.interacting = m_interaction->isActive();
    QString failure;
    try {
        const RenderStats stats = renderer.draw(*m_snapshot, m_masks, view, framebuffer);
        m_reduced = stats.reduced;
        // Queued, because whoever listens may well change widgets.
        QTimer::singleShot(0, this, [this, stats] { emit drawn(stats); });
    } catch (const Error& error) {
        failure = error.message();
    }
    if (m_interaction->isActive()) {
        interact(); // Time spent drawing is not a pause.
    }
    if (std::exchange(m_failure, failure) != failure) {
        updateDecorations();
    }
}

void Viewport::paintGlass(QPainter& painter)
{
    if (!m_snapshot || !m_failure.isEmpty()) {
        painter.fillRect(rect(), theme::canvas);
        painter.setPen(theme::dimText);
        painter.drawText(rect().adjusted(32, 0, -32, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         m_failure);
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Decoration& decoration : m_decorations) {
        painter.save();
        decoration(painter, camera());
        painter.restore();
    }
}

} // namespace mw
