#include "core/paint/WarmUp.h"

#include "core/mask/UvLayout.h"

namespace mw {

void warmUp(const Character& character)
{
    for (const TextureSet& set : character.sets) {
        set.layout->padding();
        set.layout->bounds(0, {0, 0});
    }
    character.surface->intersect({});
    character.surface->topology();
}

} // namespace mw
