#include "core/document/TextureSet.h"

#include "core/base/Options.h"

namespace mw {

MaterialOptions TextureSet::optionsFor(const Material& material) const
{
    MaterialOptions result = material.options;
    if (const auto found = overrides.find(material.id); found != overrides.end()) {
        materialOptionTable().apply(result, JsonReader(found->second));
    }
    return result;
}

} // namespace mw
