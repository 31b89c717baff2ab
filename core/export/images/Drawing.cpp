#include "core/export/images/Drawing.h"

#include <QRegularExpression>
#include <array>

#pragma GCC diagnostic ignored "-Wunused-function" // The header defines all of its own as static.
#include <stb_easy_font.h>

namespace mw {
namespace {

/// What stb_easy_font writes, four to a rectangle.
struct Vertex {
    glm::vec3 position;
    Rgba8 color;
};

QByteArray printable(const QString& text)
{
    static const QRegularExpression accents(R"(\p{M})");
    static const QRegularExpression others("[^ -~]");
    return text.simplified()
        .normalized(QString::NormalizationForm_D)
        .remove(accents)
        .replace(others, "?")
        .toLatin1();
}

} // namespace

void fillRectangle(Rgba8Image& image, glm::ivec2 corner, glm::ivec2 size, Rgba8 color)
{
    const glm::ivec2 first = glm::max(corner, 0);
    const glm::ivec2 end = glm::min(corner + size, {image.width, image.height});
    for (int y = first.y; y < end.y; ++y) {
        for (int x = first.x; x < end.x; ++x) {
            image.at(x, y) = color;
        }
    }
}

void drawText(Rgba8Image& image, glm::ivec2 corner, const QString& text, int scale, Rgba8 color)
{
    constexpr int mostStrokesInALetter = 16;
    QByteArray letters = printable(text);
    std::vector<std::array<Vertex, 4>> strokes(size_t(letters.size()) * mostStrokesInALetter);
    strokes.resize(size_t(stb_easy_font_print(0, 0, letters.data(), nullptr, strokes.data(),
                                              int(strokes.size() * sizeof strokes[0]))));
    for (const auto& stroke : strokes) {
        fillRectangle(image, corner + glm::ivec2(stroke[0].position) * scale,
                      glm::ivec2(stroke[2].position - stroke[0].position) * scale, color);
    }
}

} // namespace mw
