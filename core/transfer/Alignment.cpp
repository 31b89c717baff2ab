#include "core/transfer/Alignment.h"

#include "core/base/Parallel.h"

namespace mw {
namespace {

/// Where a surface's area lies. Unlike a bounding box, this barely depends on small parts.
struct Spread {
    glm::vec3 center{0};
    float radius = 0;                   ///< Root mean square.
    std::vector<std::uint32_t> samples; ///< Triangles, evenly by area.

    explicit Spread(const Surface& surface)
    {
        constexpr int sampleCount = 160;
        const auto count = std::uint32_t(surface.mesh().triangles.size());
        double area = 1e-30;
        double squares = 0;
        glm::dvec3 sum(0);
        for (std::uint32_t triangle = 0; triangle < count; ++triangle) {
            const auto corners = surface.corners(triangle);
            const glm::dvec3 a = corners[0], b = corners[1], c = corners[2];
            const double weight = surface.area(triangle);
            area += weight;
            sum += (a + b + c) * weight / 3.0;
            squares +=
                weight / 12 *
                (glm::dot(a, a) + glm::dot(b, b) + glm::dot(c, c) + glm::dot(a + b + c, a + b + c));
        }
        center = sum / area;
        radius =
            float(std::sqrt(std::max(squares / area - glm::dot(sum, sum) / area / area, 1e-18)));
        double passed = 0;
        for (std::uint32_t triangle = 0; triangle < count; ++triangle) {
            passed += surface.area(triangle);
            samples.resize(size_t(std::lround(passed / area * sampleCount)), triangle);
        }
    }
};

/// All 24, starting with those that exporters cause: none, Z up to Y up and back, and about face.
std::vector<glm::mat3> quarterTurns()
{
    constexpr glm::vec3 x(1, 0, 0), y(0, 1, 0), z(0, 0, 1);
    std::vector<glm::mat3> turns;
    for (const glm::vec3 right : {x, -x, z, -z, y, -y}) {
        for (const glm::vec3 up : {y, -z, z, -y, x, -x}) {
            if (glm::dot(right, up) == 0) {
                turns.emplace_back(right, up, glm::cross(right, up));
            }
        }
    }
    return turns;
}

class Aligner {
public:
    Aligner(const Surface& moving, const Surface& fixed)
        : m_moving(moving), m_fixed(fixed), m_from(moving), m_to(fixed)
    {
    }

    Alignment best() const
    {
        constexpr float asGoodAsExact = 0.002f;
        Alignment best;
        float least = misfit(best);
        if (least < asGoodAsExact) {
            return best;
        }
        const std::vector<Alignment> guesses = candidates();
        std::vector<float> misfits(guesses.size());
        parallelFor(int(guesses.size()),
                    [&](int index) { misfits[size_t(index)] = misfit(guesses[size_t(index)]); });
        // Bodies are nearly symmetrical, so a later guess must be clearly better.
        for (size_t index = 0; index < guesses.size(); ++index) {
            if (misfits[index] < least * 0.7f - asGoodAsExact) {
                best = guesses[index];
                least = misfits[index];
            }
        }
        return best;
    }

private:
    std::vector<Alignment> candidates() const
    {
        const float bySpread = m_to.radius / m_from.radius;
        const float byBox = m_fixed.bounds().radius() / std::max(m_moving.bounds().radius(), 1e-9f);
        const auto nearestPower = [](float ratio) {
            return std::pow(10.0f, std::round(std::log10(ratio)));
        };
        std::vector<Alignment> guesses;
        for (const glm::mat3& turn : quarterTurns()) {
            // A change of units alone still fits where parts were added or removed.
            guesses.push_back({turn, nearestPower(bySpread)});
            guesses.push_back({turn, nearestPower(bySpread / 2.54f) * 2.54f});
            guesses.push_back({turn, nearestPower(bySpread * 2.54f) / 2.54f});
            guesses.push_back({turn, bySpread, m_to.center - turn * m_from.center * bySpread});
            guesses.push_back(
                {turn, byBox,
                 m_fixed.bounds().center() - turn * m_moving.bounds().center() * byBox});
        }
        return guesses;
    }

    /// 0..1. Measured both ways, or shrinking into a corner of the other would be a perfect fit.
    float misfit(const Alignment& forth) const
    {
        const glm::mat3 turnBack = glm::transpose(forth.rotation);
        const Alignment back{turnBack, 1 / forth.scale, turnBack * -forth.shift / forth.scale};
        return (misfit(m_moving, m_from, forth, m_fixed, m_to) +
                misfit(m_fixed, m_to, back, m_moving, m_from)) /
               2;
    }

    static float misfit(const Surface& source, const Spread& from, const Alignment& alignment,
                        const Surface& target, const Spread& to)
    {
        const float hopeless = to.radius / 8;
        float sum = 0;
        for (const std::uint32_t triangle : from.samples) {
            const auto [a, b, c] = source.corners(triangle);
            const auto found = target.nearest(alignment((a + b + c) / 3.0f));
            const bool facesAway =
                !found || glm::dot(alignment.rotation * source.faceNormal(triangle),
                                   target.faceNormal(found->triangle)) < 0;
            sum +=
                std::min((found ? found->distance / hopeless : 1) + (facesAway ? 0.1f : 0), 1.0f);
        }
        return sum / float(std::max<size_t>(from.samples.size(), 1));
    }

    const Surface& m_moving;
    const Surface& m_fixed;
    Spread m_from;
    Spread m_to;
};

} // namespace

Alignment align(const Surface& moving, const Surface& fixed)
{
    return Aligner(moving, fixed).best();
}

} // namespace mw
