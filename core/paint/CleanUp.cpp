#include "core/paint/CleanUp.h"

#include "core/base/Error.h"
#include "core/document/BakedMask.h"
#include "core/mask/Blur.h"
#include "core/mask/GridEdits.h"
#include "core/mask/PlaneMath.h"
#include "core/mask/TileMath.h"
#include "core/mask/UvLayout.h"
#include "core/paint/LayerPainter.h"
#include "core/paint/Specks.h"
#include "core/paint/Spread.h"

namespace mw {
namespace {

constexpr int anyDistance = std::numeric_limits<int>::max();

TexelsByMaterial without(TexelsByMaterial sets, const MaterialId& material)
{
    sets.erase(material);
    return sets;
}

/// Each method returns the layer's paint as it would be with no limits.
class Cleaner {
public:
    Cleaner(Paint paint, const UvLayout& layout, const CleanUpRule& rule)
        : m_paint(std::move(paint)), m_layout(layout), m_neighbours(layout), m_rule(rule)
    {
    }

    Paint despeckled() const
    {
        const TexelsByMaterial winners = texelsByWinner(m_paint, m_layout);
        const TexelSet specks = findSpecks(winners, m_layout, m_rule.texels * m_rule.texels);
        TexelsByMaterial rest;
        for (const auto& entry : winners) {
            rest.emplace(entry.first,
                         where([&](int tile) { return entry.second[tile] & ~specks[tile]; }));
        }
        return covered(spread(rest, specks, anyDistance));
    }

    Paint grown() const
    {
        const TexelSet own = won();
        const TexelSet open = where([&](int tile) {
            return own.within(tile, m_rule.texels) & ~own[tile] & m_layout.islandTexels(tile);
        });
        TexelsByMaterial taken = spread({{m_rule.material, own}}, open, longestPath());
        // The old edge's anti-aliasing would stay behind as a faint line.
        const TexelSet& gained = taken.at(m_rule.material);
        const TexelSet seam =
            where([&](int tile) { return gained[tile] | (own[tile] & gained.within(tile, 2)); });
        return covered({{m_rule.material, seam}});
    }

    Paint shrunk() const
    {
        const TexelSet own = won();
        const TexelSet others =
            where([&](int tile) { return m_layout.islandTexels(tile) & ~own[tile]; });
        const TexelSet open =
            where([&](int tile) { return others.within(tile, m_rule.texels) & own[tile]; });
        const TexelsByMaterial winners =
            without(texelsByWinner(m_paint, m_layout), m_rule.material);
        TexelsByMaterial taken = spread(winners, open, longestPath());
        for (auto& entry : taken) {
            entry.second = where([&](int tile) {
                return entry.second[tile] |
                       (winners.at(entry.first)[tile] & entry.second.within(tile, 2));
            });
        }
        return covered(taken);
    }

    Paint smoothed() const
    {
        const Paint soft = blurred(m_paint, m_layout, m_rule.texels);
        TexelsByMaterial changed = texelsByWinner(soft, m_layout);
        for (auto& entry : changed) {
            entry.second = where([&](int tile) {
                return entry.second.hasAnyOn(tile)
                           ? entry.second[tile] & ~texelsWonBy(m_paint.at(tile), entry.first)
                           : TexelBits{};
            });
        }
        return covered(changed);
    }

    Paint filledFrom(const Paint& composite) const
    {
        const TexelsByMaterial winners = texelsByWinner(composite, m_layout);
        return covered(spread(without(winners, {}), winners.at({}), anyDistance));
    }

    /// Where the rule's material wins.
    TexelSet won() const
    {
        return where([&](int tile) {
            return texelsWonBy(m_paint.at(tile), m_rule.material) & m_layout.islandTexels(tile);
        });
    }

private:
    TexelSet where(const std::function<TexelBits(int)>& bitsOf) const
    {
        return {m_neighbours, bitsOf};
    }

    /// Steps along rows and columns that reach any texel within the rule's distance.
    int longestPath() const { return m_rule.texels * 3 / 2 + 1; }

    Paint covered(const TexelsByMaterial& taken) const
    {
        Paint result = m_paint;
        remake(result, allTiles(m_paint.tiling()), [&](int index) {
            TilePointer tile = m_paint.share(index);
            for (const auto& [material, texels] : taken) {
                if (texels.hasAnyOn(index)) {
                    tile = painted(tile, material, planeOf(texels[index]));
                }
            }
            return tile;
        });
        return result;
    }

    Paint m_paint;
    const UvLayout& m_layout;
    TileNeighbours m_neighbours;
    CleanUpRule m_rule;
};

/// Where the material's weight differs between two tiles.
PlanePointer whereChanged(const Tile* a, const Tile* b, const MaterialId& material)
{
    const auto weights = [&](const Tile* tile) {
        const Plane* plane = tile ? tile->weightsOf(material) : nullptr;
        return plane ? PlanePointer(PlanePointer(), plane) : flatPlane(0);
    };
    const PlanePointer change =
        sum(difference(weights(a), weights(b)), difference(weights(b), weights(a)));
    return planeOf(~texelsEqualTo(*change, 0));
}

} // namespace

QStringList cleanUpNames()
{
    return {"despeckle", "grow", "shrink", "smooth", "feather", "fill_unassigned"};
}

void cleanUp(Snapshot& snapshot, int set, const CleanUpRule& rule)
{
    const bool movesOne = rule.kind == CleanUp::Grow || rule.kind == CleanUp::Shrink;
    if (movesOne && rule.material.isNull()) {
        throw Error({}, Text::tr("Growing and shrinking need a material."),
                    Text::tr("Choose one."));
    }
    const Snapshot start = snapshot;
    const TextureSet& source = start.character.sets[size_t(set)];
    const LayerPainter painter(start, set, {});
    Paint& target = painter.target(snapshot);
    Paint before = target;
    remake(before, before.occupied(),
           [&](int tile) { return renamed(before.share(tile), start.library->aliases); });

    const int texels = std::clamp(rule.texels, 1, tileSide);
    const Cleaner cleaner(before, *source.layout, {rule.kind, texels, rule.material});
    const auto clean = [&] {
        switch (rule.kind) {
        case CleanUp::Despeckle:
            return cleaner.despeckled();
        case CleanUp::Grow:
            return cleaner.grown();
        case CleanUp::Shrink:
            return cleaner.shrunk();
        case CleanUp::Smooth:
            return cleaner.smoothed();
        case CleanUp::Feather:
            return blurred(before, *source.layout, texels);
        case CleanUp::FillUnassigned:
            break;
        }
        return cleaner.filledFrom(compositeOf(source, *start.library));
    };
    const Paint after = clean();
    remake(target, after.differences(before), [&](int tile) {
        PlanePointer share = painter.allowed(tile);
        if (!movesOne && !rule.material.isNull()) {
            share = product(share, whereChanged(before.at(tile), after.at(tile), rule.material));
        }
        return mixed(before.share(tile), after.share(tile), share);
    });

    // Islands with no paint at all take it from across their seams.
    if (rule.kind == CleanUp::FillUnassigned && !materialRegion(snapshot, {}, set)[set].empty()) {
        for (const auto& [material, triangles] : nearestMaterials(snapshot, set)) {
            if (rule.material.isNull() || rule.material == material) {
                paintRegion(snapshot, triangleRegion(snapshot.character, triangles),
                            {.material = material, .onlyOver = MaterialId()});
            }
        }
    }
}

} // namespace mw
