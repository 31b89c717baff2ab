#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <numeric>
#include <vector>

namespace mw {

/// For each of `count` items, the first item whose key has the same bytes. A key is any struct of
/// 32-bit words; add 0.0f to its floats, so that -0 and +0 meet.
template <class KeyOf>
std::vector<std::uint32_t> firstWithSameKey(size_t count, const KeyOf& keyOf)
{
    constexpr std::uint32_t vacant = ~0U;
    std::vector<std::uint32_t> table(std::bit_ceil(count * 2 + 1), vacant);
    std::vector<std::uint32_t> first(count);
    for (std::uint32_t item = 0; item < count; ++item) {
        const auto key = keyOf(item);
        std::uint32_t words[sizeof key / 4];
        std::memcpy(words, &key, sizeof key);
        std::uint64_t hash = 0;
        for (const std::uint32_t word : words) {
            hash = (std::rotl(hash, 29) ^ word) * 0x9e3779b97f4a7c15;
        }
        for (size_t probe = hash >> 32;; ++probe) {
            std::uint32_t& slot = table[probe & (table.size() - 1)];
            if (slot == vacant) {
                first[item] = slot = item;
                break;
            }
            if (const auto other = keyOf(slot); std::memcmp(&other, words, sizeof key) == 0) {
                first[item] = slot;
                break;
            }
        }
    }
    return first;
}

/// Union-find over 0..count-1.
class DisjointSets {
public:
    explicit DisjointSets(size_t count) : m_parents(count)
    {
        std::iota(m_parents.begin(), m_parents.end(), 0U);
    }

    /// The lowest item of the set.
    std::uint32_t find(std::uint32_t item)
    {
        while (m_parents[item] != item) {
            item = m_parents[item] = m_parents[m_parents[item]];
        }
        return item;
    }

    void join(std::uint32_t a, std::uint32_t b)
    {
        a = find(a);
        b = find(b);
        m_parents[a < b ? b : a] = a < b ? a : b;
    }

    /// Numbers the sets in order of their lowest items, and returns how many there are.
    std::uint32_t number(std::vector<std::uint32_t>& setOf)
    {
        std::uint32_t count = 0;
        setOf.resize(m_parents.size());
        for (std::uint32_t item = 0; item < m_parents.size(); ++item) {
            const std::uint32_t root = find(item);
            setOf[item] = root == item ? count++ : setOf[root];
        }
        return count;
    }

private:
    std::vector<std::uint32_t> m_parents;
};

} // namespace mw
