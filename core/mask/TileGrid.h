#pragma once

#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <span>
#include <vector>

namespace mw {

// Texel space: x runs right and y down from the image's top-left corner, so a UV lies at
// (u, 1 - v) * size. Tiles, and the texels in a tile, are numbered row by row.
constexpr int tileSide = 64;
constexpr int tileArea = tileSide * tileSide;

/// How a square mask divides into tiles. Its size is a power of two, and at least one tile.
struct Tiling {
    int size = tileSide;

    int tilesAcross() const { return size / tileSide; }
    int tileCount() const { return tilesAcross() * tilesAcross(); }
    /// By column and row of tiles, which wrap.
    int tileAt(int column, int row) const
    {
        const int last = tilesAcross() - 1;
        return (row & last) * tilesAcross() + (column & last);
    }
    /// The tile that holds a texel, and the texel's place in it. Texels wrap.
    int tileOf(glm::ivec2 texel) const { return tileAt(texel.x >> 6, texel.y >> 6); }
    static int offsetOf(glm::ivec2 texel) { return (texel.y & 63) * tileSide + (texel.x & 63); }
    glm::ivec2 originOf(int tile) const
    {
        return glm::ivec2(tile % tilesAcross(), tile / tilesAcross()) * tileSide;
    }
    glm::vec2 toTexels(glm::vec2 uv) const { return glm::vec2(uv.x, 1 - uv.y) * float(size); }
    glm::ivec2 texelAt(glm::vec2 uv) const
    {
        return glm::ivec2(glm::floor(toTexels(glm::fract(uv)))) & (size - 1);
    }

    bool operator==(const Tiling&) const = default;
};

/// A sparse grid of immutable tiles, held in a persistent tree. A copy costs one pointer and shares
/// everything; two versions are compared in time proportional to what differs. Undo, background
/// work and every "what must I redraw?" rest on those two facts.
template <class Content>
class TileGrid {
public:
    using Pointer = std::shared_ptr<const Content>;
    struct Change {
        int tile = 0;
        Pointer content;
    };

    TileGrid() = default;
    explicit TileGrid(Tiling tiling) : m_tiling(tiling) {}

    /// Every tile the same.
    TileGrid(Tiling tiling, const Pointer& content) : m_tiling(tiling), m_root(content)
    {
        for (int shift = 0; content && shift <= topShift(); shift += bitsPerLevel) {
            auto node = std::make_shared<Node>();
            node->fill(m_root);
            m_root = std::move(node);
        }
    }

    const Tiling& tiling() const { return m_tiling; }
    bool empty() const { return !m_root && !m_recent; }

    /// Null for an empty tile.
    const Content* at(int tile) const
    {
        const Change* recent = findRecent(tile);
        return recent ? recent->content.get() : static_cast<const Content*>(slot(tile).get());
    }
    Pointer share(int tile) const
    {
        const Change* recent = findRecent(tile);
        return recent ? recent->content : std::static_pointer_cast<const Content>(slot(tile));
    }

    /// Each tile may be named once.
    void assign(std::vector<Change> changes)
    {
        if (changes.empty()) {
            return;
        }
        const auto given = std::ssize(changes);
        for (const Change& recent : recents()) {
            if (std::ranges::count(changes.begin(), changes.begin() + given, recent.tile,
                                   &Change::tile) == 0) {
                changes.push_back(recent);
            }
        }
        if (changes.size() <= mostRecent &&
            std::ranges::count(changes, nullptr, &Change::content) == 0) {
            m_recent = std::make_shared<const std::vector<Change>>(std::move(changes));
            return;
        }
        std::ranges::sort(changes, {}, &Change::tile);
        m_root = assigned(m_root, topShift(), changes);
        m_recent.reset();
    }

    /// The tiles, in order, that are not the very same in `other`, a grid of the same size.
    std::vector<int> differences(const TileGrid& other) const
    {
        std::vector<int> tiles;
        if (*this == other) {
            return tiles;
        }
        tiles.reserve(mostRecent);
        compare(m_root, other.m_root, topShift(), 0, tiles);
        const auto correct = [&](const Change& recent, const Content* inTheOther) {
            const auto place = std::ranges::lower_bound(tiles, recent.tile);
            const bool isListed = place != tiles.end() && *place == recent.tile;
            if (isListed == (recent.content.get() == inTheOther)) {
                isListed ? tiles.erase(place) : tiles.insert(place, recent.tile);
            }
        };
        for (const Change& recent : recents()) {
            correct(recent, other.at(recent.tile));
        }
        for (const Change& recent : other.recents()) {
            if (!findRecent(recent.tile)) {
                correct(recent, static_cast<const Content*>(slot(recent.tile).get()));
            }
        }
        return tiles;
    }

    /// The tiles, in order, that are not empty.
    std::vector<int> occupied() const { return differences(TileGrid(m_tiling)); }

    /// Identity, not content: true if neither was changed since one was copied from the other.
    bool operator==(const TileGrid&) const = default;

private:
    static constexpr int bitsPerLevel = 4;
    static constexpr int fanOut = 1 << bitsPerLevel;
    using Slot = std::shared_ptr<const void>; ///< A Node, or on the last level a Content.
    using Node = std::array<Slot, fanOut>;

    static constexpr size_t mostRecent = 8;

    std::span<const Change> recents() const
    {
        return m_recent ? std::span(*m_recent) : std::span<const Change>();
    }

    const Change* findRecent(int tile) const
    {
        const auto found = std::ranges::find(recents(), tile, &Change::tile);
        return found == recents().end() ? nullptr : &*found;
    }

    int topShift() const
    {
        const int bits = std::countr_zero(unsigned(m_tiling.tileCount()));
        return std::max(bits - 1, 0) / bitsPerLevel * bitsPerLevel;
    }

    static const Slot& child(const Slot& node, int branch)
    {
        return node ? (*static_cast<const Node*>(node.get()))[size_t(branch)] : node;
    }

    const Slot& slot(int tile) const
    {
        const Slot* found = &m_root;
        for (int shift = topShift(); shift >= 0; shift -= bitsPerLevel) {
            found = &child(*found, (tile >> shift) % fanOut);
        }
        return *found;
    }

    static Slot assigned(const Slot& old, int shift, std::span<Change> changes)
    {
        if (shift < 0) {
            return std::move(changes.front().content);
        }
        auto node = std::make_shared<Node>();
        bool isEmpty = true;
        for (int branch = 0; branch < fanOut; ++branch) {
            size_t count = 0;
            while (count < changes.size() && (changes[count].tile >> shift) % fanOut == branch) {
                ++count;
            }
            Slot& target = (*node)[size_t(branch)];
            target = count == 0
                         ? child(old, branch)
                         : assigned(child(old, branch), shift - bitsPerLevel, changes.first(count));
            changes = changes.subspan(count);
            isEmpty = isEmpty && !target;
        }
        return isEmpty ? nullptr : std::move(node);
    }

    void compare(const Slot& a, const Slot& b, int shift, int first, std::vector<int>& tiles) const
    {
        if (a == b || first >= m_tiling.tileCount()) {
            return;
        }
        if (shift < 0) {
            tiles.push_back(first);
            return;
        }
        for (int branch = 0; branch < fanOut; ++branch) {
            if (child(a, branch) != child(b, branch)) {
                compare(child(a, branch), child(b, branch), shift - bitsPerLevel,
                        first + (branch << shift), tiles);
            }
        }
    }

    Tiling m_tiling;
    Slot m_root;
    /// The last few changes, none empty, which overrule the tree. A small brush works on the same
    /// tiles many times running, and this spares it copying their path each time.
    std::shared_ptr<const std::vector<Change>> m_recent;
};

} // namespace mw
