#include "ui/views/UvView.h"

#include "ui/shell/Workbench.h"
#include "ui/widgets/Theme.h"

#include <QPaintEvent>
#include <QPainter>

namespace mw {
namespace {

constexpr float gridHiddenBelow = 6; ///< Pixels per texel.
constexpr float gridFullAbove = 16;

/// How UVs change over one metre of the triangle, along two directions at right angles.
std::optional<glm::mat2> uvPerMetre(const Surface& surface, std::uint32_t triangle)
{
    if (surface.area(triangle) <= 0) {
        return {};
    }
    const auto [a, b, c] = surface.corners(triangle);
    const auto uvs = surface.uvCorners(triangle);
    const glm::vec3 along = glm::normalize(b - a);
    const glm::mat2x3 plane(along, glm::cross(surface.faceNormal(triangle), along));
    return glm::mat2(uvs[1] - uvs[0], uvs[2] - uvs[0]) *
           glm::inverse(glm::mat2((b - a) * plane, (c - a) * plane));
}

} // namespace

UvView::UvView(Workbench& workbench)
    : m_workbench(workbench), m_state(workbench.state()), m_input(new ViewInput(*this))
{
    setObjectName("uvView");
    setAccessibleName(tr("UV view"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(120, 120);

    connect(m_input, &ViewInput::navigationStarted, this,
            [this](glm::vec2 pixel) { m_grabbed = pixel; });
    connect(m_input, &ViewInput::navigated, this, &UvView::navigate);
    connect(m_input, &ViewInput::zoomed, this, [this](float factor, glm::vec2 pixel) {
        m_frame.zoom(factor, pixel);
        moved();
    });

    connect(&m_state, &EditorState::opened, this, [this] {
        m_sheetSource = {};
        m_sheet.reset();
        m_picture = {};
        frameAll();
    });
    connect(&m_state, &EditorState::changed, this, &UvView::followDocument);
    connect(&m_state, &EditorState::hiddenTrianglesChanged, this, &UvView::followDocument);
    connect(&m_state, &EditorState::highlightsChanged, this, &UvView::updateTints);
    connect(&m_state, &EditorState::activeSetChanged, this, [this] {
        m_tintFrame.reset();
        followDocument();
        update();
    });
    connect(&m_state, &EditorState::texturesChanged, this, [this] {
        m_sheetSource.baseMaps.clear();
        followDocument();
    });
    connect(&m_state, &EditorState::soloChanged, this, [this] {
        m_look.solo = m_state.solo();
        update();
    });
    connect(&m_state, &EditorState::flightRequested, this, [this](const Spot& spot) {
        const Document* document = m_state.document();
        if (document && size_t(spot.set) < document->character().sets.size()) {
            m_state.setActiveSet(spot.set);
            const TextureSet& set = document->character().sets[size_t(spot.set)];
            frameSquare(glm::fract(spot.uv),
                        std::min(2 * spot.radius / set.options.detailScale, 1.0f));
        }
    });
}

Canvas UvView::canvas() const
{
    return {m_frame, m_state.activeSet()};
}

void UvView::setLook(const UvLook& look)
{
    m_look = look;
    update();
    emit lookChanged();
}

void UvView::frameAll()
{
    frameSquare(glm::vec2(0.5f), 1);
    m_framed = true;
}

void UvView::frameSquare(glm::vec2 middle, float side)
{
    m_frame.fit(middle, side);
    moved();
}

void UvView::setMarks(const Marks& marks)
{
    if (!marks.rings.empty() || !m_marks.rings.empty()) {
        update();
    }
    m_marks = marks;
    updateTints();
}

void UvView::addDecoration(Decoration decoration)
{
    m_decorations.push_back(std::move(decoration));
}

void UvView::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    if (!m_state.document()) {
        painter.fillRect(rect(), theme::canvas);
        return;
    }
    const Character& character = m_state.document()->character();
    const TextureSet& set = character.sets[size_t(m_state.activeSet())];
    if (const QRect changed = fromDevice(m_picture.update(stage(), bakedMask()));
        !changed.isEmpty() && !event->rect().contains(changed & rect())) {
        update();
    }
    if (m_tintFrame != deviceFrame()) {
        m_tintFrame = deviceFrame();
        m_tintPicture = drawTints(m_tints, *character.surface, m_state.activeSet(), *m_tintFrame);
    }
    const QRectF target(QPointF(), QSizeF(m_picture.image().size()) / devicePixelRatioF());
    painter.drawImage(target, m_picture.image());
    drawTexelGrid(painter, set.size());
    painter.drawImage(target, m_tintPicture);

    if (!set.isActive()) {
        painter.fillRect(rect(), QColor(0, 0, 0, 130));
        painter.setPen(theme::text);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         set.ignored ? tr("This texture set is ignored.")
                                     : tr("The mesh no longer has this texture set."));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    drawRings(painter, character);
    for (const Decoration& decoration : m_decorations) {
        painter.save();
        decoration(painter, canvas());
        painter.restore();
    }
}

void UvView::resizeEvent(QResizeEvent*)
{
    m_frame.viewport = glm::max(glm::vec2(width(), height()), 1.0f);
    if (m_framed) {
        frameAll();
    }
}

void UvView::navigate(Navigation kind, glm::vec2 pixels)
{
    if (kind == Navigation::Zoom) {
        m_frame.zoom(zoomForDrag(pixels), m_grabbed);
        moved();
    } else if (kind == Navigation::Pan || kind == Navigation::Orbit) {
        m_frame.pan(pixels);
        moved();
    }
}

void UvView::moved()
{
    m_framed = false;
    update();
}

void UvView::followDocument()
{
    if (m_state.document()) {
        updateSheet();
        updateTints();
        update(fromDevice(m_picture.damageFrom(stage(), bakedMask()).pixels));
    }
}

void UvView::updateSheet()
{
    const Character& character = m_state.document()->character();
    const int set = m_state.activeSet();
    SheetSource source{character.sets[size_t(set)].layout, character.baseMaps,
                       m_state.hiddenTriangles()};
    if (source == m_sheetSource) {
        return;
    }
    const auto earlier =
        source.layout == m_sheetSource.layout ? m_sheet : std::exchange(m_sheet, nullptr);
    m_sheetSource = source;
    m_workbench.runInBackground(
        {.key = "views.uvSheet"}, [this, character, set, source, earlier](const Progress&) {
            const auto sheet =
                std::make_shared<const UvSheet>(character, set, source.hidden, earlier.get());
            return [this, sheet] {
                m_sheet = sheet;
                update();
            };
        });
}

void UvView::updateTints()
{
    if (!m_state.document()) {
        return;
    }
    const Character& character = m_state.document()->character();
    if (m_marks.layouts != layoutsOf(character)) {
        m_marks = {};
    }
    Overlays tints = m_gatherer.gather(m_state, m_marks);
    const std::vector<int>& own = character.sets[size_t(m_state.activeSet())].meshMaterials;
    const std::vector<std::uint32_t>& materialOf = character.mesh().materialOf;
    std::erase_if(tints.triangles, [&](std::uint32_t triangle) {
        return std::ranges::find(own, int(materialOf[triangle])) == own.end();
    });
    if (tints != m_tints) {
        m_tints = std::move(tints);
        m_tintFrame.reset();
        update();
    }
}

UvPicture::Stage UvView::stage() const
{
    return {deviceFrame(), m_sheet, m_state.document()->snapshot().library, m_look};
}

const BakedMask& UvView::bakedMask() const
{
    return m_state.document()->masks()[size_t(m_state.activeSet())];
}

QRect UvView::fromDevice(const QRect& pixels) const
{
    const double toView = 1 / devicePixelRatioF();
    return QTransform::fromScale(toView, toView).mapRect(QRectF(pixels)).toAlignedRect();
}

UvFrame UvView::deviceFrame() const
{
    const auto ratio = float(devicePixelRatioF());
    return {m_frame.center, m_frame.scale * ratio, glm::ceil(m_frame.viewport * ratio)};
}

void UvView::drawTexelGrid(QPainter& painter, int size) const
{
    const float step = m_frame.scale / float(size);
    const float fade = glm::smoothstep(gridHiddenBelow, gridFullAbove, step);
    if (fade <= 0) {
        return;
    }
    const QPointF corner = toPoint(m_frame.toPixel({0, 1}));
    const QRectF seen = QRectF(corner, QSizeF(m_frame.scale, m_frame.scale)) & rect();
    painter.setPen(QPen(QColor(0, 0, 0, int(60 * fade)), 0));
    for (int line = int((seen.left() - corner.x()) / step); line <= size; ++line) {
        const double x = corner.x() + line * double(step);
        if (x > seen.right()) {
            break;
        }
        painter.drawLine(QLineF(x, seen.top(), x, seen.bottom()));
    }
    for (int line = int((seen.top() - corner.y()) / step); line <= size; ++line) {
        const double y = corner.y() + line * double(step);
        if (y > seen.bottom()) {
            break;
        }
        painter.drawLine(QLineF(seen.left(), y, seen.right(), y));
    }
}

void UvView::drawRings(QPainter& painter, const Character& character) const
{
    // The tool draws its own ring in the view that the pointer is in.
    for (size_t index = m_marks.fromUv ? 1 : 0; index < m_marks.rings.size(); ++index) {
        const Ring& ring = m_marks.rings[index];
        const auto center = canvas().pixelOf(ring.hit);
        const auto axes = uvPerMetre(*character.surface, ring.hit.point.triangle);
        if (center && axes) {
            const glm::mat2 toPixels(m_frame.scale, 0, 0, -m_frame.scale);
            drawRing(painter, *center, toPixels * *axes * ring.radius, ring.hardness);
        }
    }
}

} // namespace mw
