#pragma once

#include "render/OffscreenRenderer.h"
#include "tests/support/Scratch.h"

namespace mw::test {

/// A picture from a function of UV, taken at the middle of each texel.
Rgba8Image pictureOf(int size, const std::function<Rgba8(glm::vec2)>& texelAt);
Rgba8Image solid(Rgba8 texel);
/// Green up.
Rgba8 normalTexel(glm::vec3 normal);

/// A material's maps; empty for none.
struct Maps {
    Rgba8Image color;
    Rgba8Image normal;
    Rgba8Image height;
};

/// A character of one texture set to paint and to draw. Its base colour is grey 102, its detail
/// scale is 1, and its materials repeat once and are not centred, unless a test says otherwise.
class Stage {
public:
    /// By default the one-metre square, whose UV is its (x, y).
    Stage();
    explicit Stage(Mesh mesh);

    Material& add(const Maps& maps = {});
    /// Writes a PNG, and returns its path.
    QString write(const Rgba8Image& image);
    /// `weightOf(slice, uv)` is 0..255. The set's splat channels follow the slices.
    void paint(const std::function<int(int slice, glm::vec2 uv)>& weightOf);
    void fill(int slice);

    TextureSet& set() { return character.sets.front(); }
    SetOptions& options() { return set().options; }
    BaseMaps& base() { return character.baseMaps.front(); }
    Snapshot snapshot() const;

    /// From the front with no shadows or anti-aliasing. The square exactly fills it.
    View view(ViewMode mode, int size = 64) const;
    RenderedImage render(const View& view) const;
    Rgba8Image draw(ViewMode mode, int size = 64) const { return render(view(mode, size)).image; }

    Library library;
    Character character;
    Scratch scratch;

private:
    int m_files = 0;
};

/// The pixel at a share of the way across and up.
Rgba8 pixelAt(const Rgba8Image& image, glm::vec2 place);
/// The greatest difference in any channel.
int difference(const Rgba8Image& a, const Rgba8Image& b);
/// Empty if the colours are within `tolerance` in each channel; else it spells both.
QString mismatch(Rgba8 pixel, glm::vec3 expected, float tolerance = 1.01f);

} // namespace mw::test

#define COMPARE_COLOR(pixel, ...) QCOMPARE(mw::test::mismatch(pixel, __VA_ARGS__), QString())
