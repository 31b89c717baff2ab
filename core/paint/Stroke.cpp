#include "core/paint/Stroke.h"

#include "core/base/Error.h"
#include "core/mask/GridEdits.h"
#include "core/mask/PlaneMath.h"
#include "core/mask/UvLayout.h"
#include "core/paint/Fill.h"
#include "core/paint/LayerPainter.h"
#include "core/paint/SurfaceView.h"
#include "core/paint/Trail.h"

#include <atomic>
#include <unordered_map>

namespace mw {
namespace {

constexpr int mostSheets = 1536; ///< Kept between calls; 33 KB each.

/// What a stroke has done to one tile so far.
struct TileWork {
    PlanePointer coverage = flatPlane(0);
    PlanePointer allowed;
    /// For each view, once the tile has been near the brush in it.
    std::vector<std::optional<Sheets>> sheets;
    unsigned views = 0; ///< A bit for each view in which it is near the brush now.
};

struct Canvas {
    LayerPainter painter;
    std::unordered_map<int, TileWork> tiles;
    std::vector<int> lastTiles;
};

void appendTilesUnder(const Sweep& sweep, const Tiling& tiling, std::vector<int>& tiles)
{
    const Rect bounds = sweep.bounds(1);
    const auto size = float(tiling.size);
    const glm::ivec2 first = glm::ivec2(glm::clamp(bounds.min, 0.0f, size)) / tileSide;
    const glm::ivec2 last = glm::ivec2(glm::clamp(bounds.max, -1.0f, size - 1)) >> 6;
    const bool isSmall = glm::all(glm::lessThan(last - first, glm::ivec2(2)));
    for (int row = first.y; row <= last.y; ++row) {
        for (int column = first.x; column <= last.x; ++column) {
            const glm::vec2 corner = glm::ivec2(column, row) * tileSide;
            if (isSmall || sweep.mayReach({corner, corner + float(tileSide)}, 1)) {
                tiles.push_back(tiling.tileAt(column, row));
            }
        }
    }
}

} // namespace

struct Stroke::State {
    State(Snapshot snapshot, const Brush& tool, Reach limits)
        : start(std::move(snapshot)), brush(tool), reach(std::move(limits))
    {
    }

    Snapshot start;
    Brush brush;
    Reach reach;
    std::optional<StrokePoint> last;
    std::optional<Region> island; ///< For a brush that stays in one, once it has met one.
    std::map<int, Canvas> canvases;

    // A UV stroke has trails in texels; a surface stroke has one on the projector's plane, and
    // a view for each mirror image.
    std::optional<UvTrails> uvTrails;
    Projector projector;
    Trail trail;
    std::vector<SurfaceView> views;
    std::atomic<int> sheetCount = 0;

    Canvas& canvasOf(int set)
    {
        auto found = canvases.find(set);
        if (found == canvases.end()) {
            found = canvases.emplace(set, Canvas{LayerPainter(start, set, brush.ink)}).first;
        }
        return found->second;
    }

    void findIsland(glm::vec2 position)
    {
        const Character& character = start.character;
        std::optional<SurfacePoint> point;
        if (!uvTrails) {
            point = Sight(character, reach.hidden, reach.backFaces)
                        .fromEye(projector.rayThrough(position, character.surface->bounds()));
        } else if (const auto points = character.sets[size_t(reach.set)].layout->pointsAt(position);
                   !points.empty()) {
            point = points.front();
        }
        if (point) {
            island = fillRegion(start, *point, {.by = FillBy::Island, .mirror = brush.mirror});
        }
    }

    /// Raises the coverage of `tiles` with `cover(tile, work)` and repaints those where it rose.
    template <class Cover>
    void paint(Snapshot& snapshot, int set, const std::vector<int>& tiles, int grain,
               const Cover& cover)
    {
        Canvas& canvas = canvasOf(set);
        const TextureSet& now = snapshot.character.sets[size_t(set)];
        Paint layer = now.layers[size_t(now.activeLayer)].paint;
        const auto repaint = [&](int tile) {
            TileWork& work = canvas.tiles.find(tile)->second;
            if (!work.allowed) {
                work.allowed = canvas.painter.allowed(tile);
                if (island) {
                    work.allowed = island->contains(set)
                                       ? product(work.allowed, orZero(island->at(set).share(tile)))
                                       : flatPlane(0);
                }
            }
            PlanePointer coverage =
                work.allowed == flatPlane(0) ? work.coverage : cover(tile, work);
            if (coverage == work.coverage) {
                return layer.share(tile);
            }
            work.coverage = std::move(coverage);
            return canvas.painter.painted(tile, product(work.coverage, work.allowed));
        };
        remake(layer, tiles, repaint, grain);
        if (layer != now.layers[size_t(now.activeLayer)].paint) {
            canvas.painter.target(snapshot) = std::move(layer);
        }
    }

    void paintInUv(Snapshot& snapshot, int set)
    {
        const Tiling& tiling = start.character.sets[size_t(set)].tiling();
        const std::span<const Sweep> sweeps = uvTrails->of(set).sweeps(brush);
        Canvas& canvas = canvasOf(set);
        std::vector<int>& tiles = canvas.lastTiles;
        tiles.clear();
        for (const Sweep& sweep : sweeps) {
            appendTilesUnder(sweep, tiling, tiles);
        }
        sortUnique(tiles);
        for (const int tile : tiles) {
            canvas.tiles.try_emplace(tile);
        }
        paint(snapshot, set, tiles, tilesPerTask / 2, [&](int tile, const TileWork& work) {
            return swept(work.coverage, sweeps, Sheet::grid(), tiling.originOf(tile));
        });
        uvTrails->of(set).clear();
    }

    /// The set's tiles near the sweeps in any view. The others give up their sheets.
    void moveOnSurface(int set, std::span<const Sweep> sweeps)
    {
        Rect bounds;
        for (const Sweep& sweep : sweeps) {
            bounds.add(sweep.bounds(0));
        }
        const auto isNear = [&](const Rect& rect, float texelSize) {
            return bounds.meets(rect.grown(texelSize)) &&
                   std::ranges::any_of(
                       sweeps, [&](const Sweep& sweep) { return sweep.mayReach(rect, texelSize); });
        };
        std::vector<int> tiles;
        std::vector<size_t> ends;
        for (const SurfaceView& view : views) {
            view.findTiles(set, std::ref(isNear), tiles);
            ends.push_back(tiles.size());
        }
        if (tiles.empty() && !canvases.contains(set)) {
            return;
        }
        Canvas& canvas = canvasOf(set);
        for (const int tile : canvas.lastTiles) {
            canvas.tiles[tile].views = 0;
        }
        for (size_t view = 0, index = 0; view < views.size(); ++view) {
            for (; index < ends[view]; ++index) {
                canvas.tiles[tiles[index]].views |= 1u << view;
            }
        }
        for (const int tile : canvas.lastTiles) {
            if (TileWork& work = canvas.tiles[tile]; work.views == 0) {
                dropSheets(work);
            }
        }
        sortUnique(tiles);
        canvas.lastTiles = std::move(tiles);
    }

    void dropSheets(TileWork& work)
    {
        for (const auto& sheets : work.sheets) {
            sheetCount -= sheets ? int(sheets->size()) : 0;
        }
        work.sheets.clear();
    }

    void paintOnSurface(Snapshot& snapshot, int set, std::span<const Sweep> sweeps)
    {
        moveOnSurface(set, sweeps);
        if (!canvases.contains(set)) {
            return;
        }
        paint(snapshot, set, canvasOf(set).lastTiles, 6, [&](int tile, TileWork& work) {
            PlanePointer coverage = work.coverage;
            work.sheets.resize(views.size());
            for (size_t view = 0; view < views.size() && coverage != flatPlane(255); ++view) {
                if (work.views >> view & 1) {
                    std::optional<Sheets>& sheets = work.sheets[view];
                    if (!sheets) {
                        sheets = views[view].sheets(set, tile);
                        sheetCount += int(sheets->size());
                    }
                    for (const auto& sheet : *sheets) {
                        coverage = swept(std::move(coverage), sweeps, *sheet);
                    }
                }
            }
            if (coverage == flatPlane(255) || sheetCount > mostSheets) {
                dropSheets(work);
            }
            return coverage;
        });
    }
};

Stroke Stroke::inUv(const Snapshot& start, int set, const Brush& brush)
{
    if (const TextureSet& chosen = start.character.sets[size_t(set)]; !chosen.isActive()) {
        throw Error({}, Text::tr("The texture set \"%1\" is not in use.").arg(chosen.name),
                    Text::tr("Stop ignoring it, or choose another set."));
    }
    auto state = std::make_unique<State>(start, brush, Reach{.set = set});
    state->uvTrails.emplace(state->start.character, set, state->brush);
    Snapshot trial = start;
    state->canvasOf(set).painter.target(trial);
    return Stroke(std::move(state));
}

Stroke Stroke::onSurface(const Snapshot& start, const Projector& projector, const Reach& reach,
                         const Brush& brush)
{
    auto state = std::make_unique<State>(start, brush, reach);
    state->projector = projector;
    for (const glm::vec3 sign : brush.mirror.signs()) {
        state->views.emplace_back(state->start.character, projector.reflected(sign), state->reach);
    }
    return Stroke(std::move(state));
}

Stroke::Stroke(std::unique_ptr<State> state) : m_state(std::move(state)) {}
Stroke::Stroke(Stroke&&) noexcept = default;
Stroke& Stroke::operator=(Stroke&&) noexcept = default;
Stroke::~Stroke() = default;

void Stroke::add(const StrokePoint& point)
{
    State& state = *m_state;
    if (state.brush.stayInIsland && !state.island) {
        state.findIsland(point.position);
        if (!state.island) {
            return;
        }
    }
    const StrokePoint from = std::exchange(state.last, point).value_or(point);
    if (state.uvTrails) {
        state.uvTrails->add(from, point);
    } else {
        state.trail.add(from, point);
    }
}

void Stroke::applyTo(Snapshot& snapshot)
{
    State& state = *m_state;
    const std::span<const Sweep> sweeps = state.trail.sweeps(state.brush);
    for (int set = 0; set < std::ssize(snapshot.character.sets); ++set) {
        if (state.uvTrails && !state.uvTrails->of(set).empty()) {
            state.paintInUv(snapshot, set);
        } else if (!sweeps.empty() && state.views.front().takes(set)) {
            state.paintOnSurface(snapshot, set, sweeps);
        }
    }
    state.trail.clear();
}

} // namespace mw
