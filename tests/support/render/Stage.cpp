#include "tests/support/render/Stage.h"

#include "core/document/SetEdits.h"
#include "core/image/ImageFile.h"
#include "core/mesh/Primitives.h"

namespace mw::test {
namespace {

constexpr int sliceSize = 32;

glm::vec2 uvOf(int x, int y, int size)
{
    return glm::vec2(float(x) + 0.5f, float(size - y) - 0.5f) / float(size);
}

} // namespace

Rgba8Image pictureOf(int size, const std::function<Rgba8(glm::vec2)>& texelAt)
{
    Rgba8Image image(size, size);
    for (int index = 0; index < size * size; ++index) {
        image.texels[size_t(index)] = texelAt(uvOf(index % size, index / size, size));
    }
    return image;
}

Rgba8Image solid(Rgba8 texel)
{
    return {sliceSize, sliceSize, texel};
}

Rgba8 normalTexel(glm::vec3 normal)
{
    return {glm::round((glm::normalize(normal) + 1.0f) * 127.5f), 255};
}

Stage::Stage() : Stage(makePlane()) {}

Stage::Stage(Mesh mesh) : library{.sliceSize = sliceSize}
{
    character = makeCharacter(std::make_shared<Surface>(std::make_shared<Mesh>(std::move(mesh))),
                              library, tileSide);
    options().detailScale = 1;
    base().color = glm::vec3(0.4f);
}

Material& Stage::add(const Maps& maps)
{
    const auto slice = int(library.materials.size());
    return library.materials.emplace_back(
        Material{.id = MaterialId(uint(slice + 1), 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
                 .name = QString::number(slice),
                 .swatch = glm::u8vec3(40 + slice * 50, 220 - slice * 40, slice % 2 * 200),
                 .normalMap = write(maps.normal),
                 .heightMap = write(maps.height),
                 .colorMap = write(maps.color),
                 .options = {.scaleX = 1, .scaleY = 1, .center = false}});
}

QString Stage::write(const Rgba8Image& image)
{
    return image.empty() ? QString()
                         : scratch.write(QString("%1.png").arg(++m_files), encodePng(image));
}

void Stage::paint(const std::function<int(int slice, glm::vec2 uv)>& weightOf)
{
    const Tiling tiling = set().tiling();
    std::vector<Paint::Change> changes;
    for (int index = 0; index < tiling.tileCount(); ++index) {
        Tile tile;
        for (size_t slice = 0; slice < library.materials.size(); ++slice) {
            const std::shared_ptr<Plane> plane = newPlane();
            for (int offset = 0; offset < tileArea; ++offset) {
                const glm::ivec2 texel =
                    tiling.originOf(index) + glm::ivec2(offset % tileSide, offset / tileSide);
                (*plane)[offset] =
                    std::uint8_t(weightOf(int(slice), uvOf(texel.x, texel.y, tiling.size)));
            }
            tile.planes.push_back({library.materials[slice].id, plane});
        }
        changes.push_back({index, makeTile(tile)});
    }
    set().layers.front().paint.assign(std::move(changes));
    set().channels.clear();
    for (const Material& material : library.materials) {
        set().channels.push_back(material.id);
    }
}

void Stage::fill(int slice)
{
    paint([slice](int other, glm::vec2) { return other == slice ? 255 : 0; });
}

Snapshot Stage::snapshot() const
{
    return {character, std::make_shared<Library>(library)};
}

View Stage::view(ViewMode mode, int size) const
{
    View view = framedView(snapshot(), AxisView::Front, glm::ivec2(size));
    const Box& bounds = character.surface->bounds();
    if (bounds.min.z == bounds.max.z) {
        view.camera.zoom(view.camera.planeUnitsPerPixel() * float(size));
    }
    view.settings.mode = mode;
    view.settings.shadows = false;
    view.settings.antialiasing = false;
    return view;
}

RenderedImage Stage::render(const View& view) const
{
    // One for all stages: it compiles each shader once, and must never show what it drew before.
    static OffscreenRenderer& renderer = *new OffscreenRenderer;
    const Snapshot now = snapshot();
    return renderer.render(now, bakeMasks(now), view);
}

Rgba8 pixelAt(const Rgba8Image& image, glm::vec2 place)
{
    return image.at(int(place.x * float(image.width)),
                    image.height - 1 - int(place.y * float(image.height)));
}

int difference(const Rgba8Image& a, const Rgba8Image& b)
{
    int greatest = 0;
    for (size_t index = 0; index < a.texels.size(); ++index) {
        const glm::ivec4 gap =
            glm::abs(glm::ivec4(a.texels[index]) - glm::ivec4(b.texels.at(index)));
        greatest = std::max({greatest, gap.r, gap.g, gap.b, gap.a});
    }
    return greatest;
}

QString mismatch(Rgba8 pixel, glm::vec3 expected, float tolerance)
{
    if (glm::all(glm::lessThanEqual(glm::abs(glm::vec3(pixel) - expected), glm::vec3(tolerance)))) {
        return {};
    }
    return QString::asprintf("%d %d %d is not %.1f %.1f %.1f", pixel.r, pixel.g, pixel.b,
                             expected.r, expected.g, expected.b);
}

} // namespace mw::test
