#include "core/demo/Tailor.h"

#include "core/base/Parallel.h"

#include <numeric>

namespace mw::demo {
namespace {

/// A piece sampled row by row, with a further row or column wherever it has a rim.
struct Grid {
    int columns = 0;
    int rows = 0;
    std::vector<Spot> spots;
    std::vector<glm::vec3> normals;
    glm::vec2 low{1e9f}; ///< Bounds of the spots in the pattern.
    glm::vec2 high{-1e9f};

    Spot& at(int column, int row) { return spots[size_t(row) * size_t(columns) + size_t(column)]; }
};

/// Values from 0 to 1, an odd number of them, that lie closer where the shape curves.
std::vector<float> stations(const std::function<glm::vec3(float along, float across)>& point,
                            float edgeLength)
{
    constexpr int steps = 48;
    std::array<float, steps + 1> effort{};
    for (const float across : {0.04f, 0.3f, 0.5f, 0.7f, 0.96f}) {
        glm::vec3 from = point(0, across);
        glm::vec3 heading(0);
        for (size_t step = 1; step <= steps; ++step) {
            const glm::vec3 to = point(float(step) / steps, across);
            const float length = std::max(glm::distance(from, to), 1e-9f);
            const float turn = step == 1 ? 0 : glm::distance(heading, (to - from) / length);
            // An arc departs from its chord by an eighth of its length times its turn.
            const float sag = edgeLength / 36;
            effort[step] =
                std::max({effort[step], length / edgeLength, std::sqrt(length * turn / 8 / sag)});
            heading = (to - from) / length;
            from = to;
        }
    }
    std::partial_sum(effort.begin(), effort.end(), effort.begin());
    const int count = std::max(int(std::ceil(effort.back() / 2)), 1) * 2;
    std::vector<float> values{0};
    for (int index = 1; index < count; ++index) {
        const float wanted = effort.back() * float(index) / float(count);
        const auto after = std::ranges::upper_bound(effort, wanted);
        values.push_back(
            (float(after - effort.begin()) - (*after - wanted) / (*after - after[-1])) / steps);
    }
    values.push_back(1);
    return values;
}

Grid sample(const Piece& piece, float edgeLength)
{
    const Shape& shape = piece.shape;
    std::vector<float> across = stations(shape, edgeLength);
    std::vector<float> along = stations([&](float t, float s) { return shape(s, t); }, edgeLength);
    const auto isPoint = [&](float t) {
        return glm::distance(shape(0, t), shape(0.5f, t)) < 1e-4f;
    };
    // A station outside 0..1 stands for the rim on that side.
    if (piece.finish.thickness > 0) {
        across.insert(across.begin(), -1);
        across.push_back(2);
        if (!isPoint(0)) {
            along.insert(along.begin(), -1);
        }
        if (!isPoint(1)) {
            along.push_back(2);
        }
    }
    Grid grid{int(across.size()), int(along.size())};
    for (const float row : along) {
        const float t = glm::clamp(row, 0.0f, 1.0f);
        const bool closes = isPoint(t);
        for (const float column : across) {
            const float s = glm::clamp(column, 0.0f, 1.0f);
            glm::vec3 position = shape(closes ? 0 : s, t);
            glm::vec3 normal = normalOf(shape, s, t);
            if (!closes && (s != column || t != row)) {
                const glm::vec3 outward =
                    position - shape(s - (column - s) * 0.01f, t - (row - t) * 0.01f);
                position -= normal * piece.finish.thickness;
                normal = glm::normalize(glm::normalize(outward) + normal * 0.2f);
            }
            grid.spots.push_back({position});
            grid.normals.push_back(normal);
        }
    }
    return grid;
}

/// Fills in each spot's distances from the edges, which are measured along rows and columns.
void measure(Grid& grid, float rim)
{
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column) {
            Spot& spot = grid.at(column, row);
            const Spot& left = grid.at(std::max(column - 1, 0), row);
            const Spot& below = grid.at(column, std::max(row - 1, 0));
            spot.fromLeft =
                column == 0 ? -rim : left.fromLeft + glm::distance(left.position, spot.position);
            spot.fromBottom =
                row == 0 ? -rim : below.fromBottom + glm::distance(below.position, spot.position);
        }
    }
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column) {
            Spot& spot = grid.at(column, row);
            spot.fromRight = grid.at(grid.columns - 1, row).fromLeft - rim - spot.fromLeft;
            spot.fromTop = grid.at(column, grid.rows - 1).fromBottom - rim - spot.fromBottom;
        }
    }
}

/// Bonne's projection: rows become arcs of their true length about one centre. It keeps areas, and
/// opens a cone as a tailor would.
void flatten(Grid& grid)
{
    const int middle = grid.columns / 2;
    const float length = grid.at(middle, grid.rows - 1).fromBottom + grid.at(middle, 0).fromBottom;
    const auto heightOf = [&](int row) { return grid.at(middle, row).fromBottom - length / 2; };
    const auto widthOf = [&](int row) {
        return grid.at(middle, row).fromLeft + grid.at(middle, row).fromRight;
    };
    const int lower = grid.rows / 4;
    const int upper = grid.rows - 1 - lower;
    float curvature = (widthOf(upper) - widthOf(lower)) / (heightOf(upper) - heightOf(lower)) /
                      ((widthOf(upper) + widthOf(lower)) / 2);
    // No row may pass the centre, or wrap far around it.
    for (int row = 0; row < grid.rows; ++row) {
        const float room = widthOf(row) / 3.6f - heightOf(row) * glm::sign(curvature) + 0.002f;
        curvature = room * std::abs(curvature) > 1 ? glm::sign(curvature) / room : curvature;
    }
    const double radius = 1 / (std::abs(curvature) < 1e-4f ? 1e-4 : double(curvature));
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column) {
            Spot& spot = grid.at(column, row);
            const double reach = radius + heightOf(row);
            const double angle = (spot.fromLeft - grid.at(middle, row).fromLeft) / reach;
            spot.flat = {reach * std::sin(angle), reach * std::cos(angle) - radius};
            grid.low = glm::min(grid.low, spot.flat);
            grid.high = glm::max(grid.high, spot.flat);
        }
    }
}

/// Drops each rectangle, largest first, where it lies lowest. Returns each one's lowest and highest
/// corner in UV space, or nothing if they do not fit.
std::vector<glm::vec4> pack(const std::vector<Grid>& grids, float metresPerUv)
{
    constexpr int cells = 256;
    constexpr int gap = 2;
    const auto cellsOf = [&](size_t index) {
        return glm::ivec2(
                   glm::ceil((grids[index].high - grids[index].low) / metresPerUv * float(cells))) +
               gap;
    };
    std::vector<size_t> order(grids.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](size_t index) {
        return std::pair(-cellsOf(index).y * 3 - cellsOf(index).x, index);
    });
    std::vector<glm::vec4> plots(grids.size());
    std::array<int, cells> skyline{};
    for (const size_t index : order) {
        const glm::ivec2 size = cellsOf(index);
        glm::ivec2 best(0, cells);
        for (int x = 0; x + size.x <= cells; ++x) {
            const int y = *std::max_element(skyline.begin() + x, skyline.begin() + x + size.x);
            best = y < best.y ? glm::ivec2(x, y) : best;
        }
        if (best.y + size.y > cells) {
            return {};
        }
        std::fill_n(skyline.begin() + best.x, size.x, best.y + size.y);
        plots[index] = glm::vec4(best.x, cells - best.y - size.y, best.x + size.x, cells - best.y) /
                       float(cells);
    }
    return plots;
}

void append(TailoredFigure& result, const Grid& grid, std::uint32_t piece, glm::vec4 plot)
{
    Mesh& mesh = result.mesh;
    const auto first = std::uint32_t(mesh.positions.size());

    for (const Spot& spot : grid.spots) {
        mesh.positions.push_back(spot.position);
        mesh.uvSets[0].push_back(glm::vec2(plot.x + plot.z, plot.y + plot.w) / 2.0f +
                                 (spot.flat - (grid.low + grid.high) / 2.0f) / result.metresPerUv);
        result.spots.push_back(spot);
    }
    mesh.normals.insert(mesh.normals.end(), grid.normals.begin(), grid.normals.end());
    const auto columns = std::uint32_t(grid.columns);
    for (std::uint32_t quad = 0; quad < (columns - 1) * std::uint32_t(grid.rows - 1); ++quad) {
        const std::uint32_t a = first + quad + quad / (columns - 1);
        const std::uint32_t d = a + columns;
        const std::uint32_t polygon = mesh.polygonOf.empty() ? 0 : mesh.polygonOf.back() + 1;
        for (const glm::uvec3 at : {glm::uvec3(a, a + 1, d + 1), {a, d + 1, d}}) {
            const std::array p{mesh.positions[at.x], mesh.positions[at.y], mesh.positions[at.z]};
            if (p[0] != p[1] && p[1] != p[2] && p[2] != p[0]) {
                mesh.triangles.push_back(at);
                mesh.polygonOf.push_back(polygon);
                result.pieceOf.push_back(piece);
            }
        }
    }
}

} // namespace

TailoredFigure tailor(const Figure& figure)
{
    const std::vector<Piece>& pieces = figure.pieces();
    std::vector<Grid> grids(pieces.size());
    parallelFor(int(pieces.size()), [&](int index) {
        const Piece& piece = pieces[size_t(index)];
        Grid& grid = grids[size_t(index)] = sample(piece, figure.edgeLength());
        measure(grid, piece.finish.thickness);
        flatten(grid);
    });

    TailoredFigure result{.mesh = {.uvSets = {{}}, .materials = {{figure.name(), {}}}},
                          .metresPerUv = 2};
    std::vector<glm::vec4> plots;
    while (plots.empty()) {
        result.metresPerUv *= 1.02f;
        plots = pack(grids, result.metresPerUv);
    }
    Mesh& mesh = result.mesh;
    for (std::uint32_t piece = 0; piece < pieces.size(); ++piece) {
        append(result, grids[piece], piece, plots[piece]);
        const auto part =
            size_t(std::ranges::find(mesh.partNames, pieces[piece].part) - mesh.partNames.begin());
        if (part == mesh.partNames.size()) {
            mesh.partNames.push_back(pieces[piece].part);
        }
        mesh.partOf.resize(mesh.triangles.size(), std::uint32_t(part));
    }
    mesh.materialOf.resize(mesh.triangles.size());
    return result;
}

} // namespace mw::demo
