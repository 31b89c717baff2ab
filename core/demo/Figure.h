#pragma once

#include "core/demo/Shape.h"

#include <QString>

namespace mw::demo {

/// What something is made of: a starter material, and how its base maps look.
struct Fabric {
    const char* material = nullptr; ///< Null on a mark that only dyes what is under it.
    std::uint32_t color = 0x808080; ///< sRGB.
    float roughness = 0.85f;
    bool isMetal = false;
    bool glows = false;
};

/// A place on a piece; metres.
struct Spot {
    glm::vec3 position{0};
    glm::vec2 flat{0}; ///< From the piece's middle, as it lies in the pattern.
    float fromLeft = 0;
    float fromRight = 0;
    float fromBottom = 0;
    float fromTop = 0;

    float fromEdge() const
    {
        return glm::min(glm::min(fromLeft, fromRight), glm::min(fromBottom, fromTop));
    }
};

/// Metres outside an outline; negative within it.
using Outline = std::function<float(const Spot&)>;

/// A patch, a trim or a painted detail.
struct Mark {
    Outline outline;
    Fabric fabric;
    bool isStitched = false;
};

struct Finish {
    Fabric fabric;
    float thickness = 0; ///< Shown by a rim; metres.
    bool isStitched = false;
    std::vector<Mark> marks; ///< Later ones lie on top.
};

/// One pattern piece: a shape over the unit square, and one UV island.
struct Piece {
    Shape shape;
    Finish finish;
    QString part;
};

/// A character as a list of pieces. It stands on the origin and faces +Z, so +X is its left.
class Figure {
public:
    enum class Side { Left, Right, Both };

    Figure(QString name, float edgeLength) : m_name(std::move(name)), m_edgeLength(edgeLength) {}

    const QString& name() const { return m_name; }
    /// The longest that a quad's side should be.
    float edgeLength() const { return m_edgeLength; }
    const std::vector<Piece>& pieces() const { return m_pieces; }

    /// Names what is added from now on, and says whether to add it as it is modelled (on the left
    /// or in the middle), mirrored, or both.
    void part(const QString& name, Side side = Side::Left);
    void add(const Shape& shape, const Finish& finish);
    /// A round shape, between two values of t, as a front and a back.
    void addRound(const Shape& shape, const Finish& finish, glm::vec2 t = {0, 1});

private:
    QString m_name;
    float m_edgeLength;
    std::vector<Piece> m_pieces;
    QString m_part;
    Side m_side = Side::Left;
};

Figure makeWanderer();
Figure makeSentinel();
Figure makeGolem();

} // namespace mw::demo
