#include "core/demo/Figure.h"

namespace mw::demo {

void Figure::part(const QString& name, Side side)
{
    m_part = name;
    m_side = side;
}

void Figure::add(const Shape& shape, const Finish& finish)
{
    if (m_side != Side::Right) {
        m_pieces.push_back({shape, finish, m_part});
    }
    if (m_side != Side::Left) {
        Finish reflected = finish;
        for (Mark& mark : reflected.marks) {
            mark.outline = [outline = mark.outline](Spot spot) {
                spot.position.x = -spot.position.x;
                spot.flat.x = -spot.flat.x;
                std::swap(spot.fromLeft, spot.fromRight);
                return outline(spot);
            };
        }
        m_pieces.push_back({mirrored(shape), reflected, m_part});
    }
}

void Figure::addRound(const Shape& shape, const Finish& finish, glm::vec2 t)
{
    add(cut(shape, {-0.25f, 0.25f}, t), finish);
    add(cut(shape, {0.25f, 0.75f}, t), finish);
}

} // namespace mw::demo
