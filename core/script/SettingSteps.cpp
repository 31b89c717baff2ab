#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Options.h"
#include "core/document/LayerEdits.h"
#include "core/document/SetEdits.h"
#include "core/document/SplatChannels.h"
#include "core/image/Picture.h"
#include "core/script/Step.h"

namespace mw {
namespace {

/// Sets the table's options that the step names, and reads each image among them.
template <class Owner>
void applyOptions(const Step& step, const OptionTable<Owner>& table, Owner& owner)
{
    table.apply(owner, step.json);
    for (const OptionInfo& option : table.infos()) {
        if (option.kind == OptionInfo::Kind::Path && step.json.has(option.key) &&
            namesFile(step.json[option.key].path())) {
            readPicture(step.json[option.key].path());
        }
    }
}

std::vector<MaterialId> readChannels(const Step& step, MaskType type)
{
    const JsonReader json = step.json["channels"];
    if (splatCapacity(type) == 0) {
        json.fail(Text::tr("applies only to splat masks."),
                  Text::tr("Add \"mask\": \"splat4\" or \"splat5\"."));
    }
    std::vector<MaterialId> channels;
    for (const JsonReader& name : json.items(splatCapacity(type))) {
        const MaterialId material = step.materialOrNull(name);
        if (!material.isNull() && std::ranges::count(channels, material) > 0) {
            name.fail(Text::tr("has a channel already."), Text::tr("Name each material once."));
        }
        channels.push_back(material);
    }
    return channels;
}

int readLayer(const Step& step, const TextureSet& set)
{
    if (!step.json.has("layer")) {
        return set.activeLayer;
    }
    QStringList names;
    std::ranges::transform(set.layers, std::back_inserter(names), &Layer::name);
    return step.json["layer"].choice(names);
}

} // namespace

void runConfigure(const Step& step)
{
    step.takes(setOptionTable().keys() << "set" << "size" << "channels" << "fallback" << "ignored");
    for (const int index : step.sets()) {
        TextureSet& set = step.character().sets[size_t(index)];
        applyOptions(step, setOptionTable(), set.options);
        set.ignored = step.flag("ignored", set.ignored);
        if (step.json.has("fallback")) {
            set.fallback = step.material(step.json["fallback"]);
        }
        if (step.json.has("channels")) {
            set.channels = readChannels(step, set.options.mask);
        }
        if (step.json.has("size")) {
            resizeSet(step.character(), index, step.json["size"].integer(0, 1 << 30));
        }
        pinChannels(set, *step.snapshot.library);
    }
}

void runLayer(const Step& step)
{
    step.takes({"set", "action", "layer", "to", "name", "opacity", "visible", "locked"});
    const QStringList actions{"select", "add", "duplicate", "move", "merge", "remove"};
    const QString action =
        actions[step.json.has("action") ? step.json["action"].choice(actions) : 0];
    for (const int index : step.sets()) {
        TextureSet& set = step.character().sets[size_t(index)];
        set.activeLayer = readLayer(step, set);
        if (action == "add") {
            addLayer(set);
        } else if (action == "duplicate") {
            duplicateLayer(set, set.activeLayer);
        } else if (action == "move") {
            moveLayer(set, set.activeLayer, step.json["to"].integer(0, int(set.layers.size()) - 1));
        } else if (action == "merge") {
            mergeLayerDown(set, set.activeLayer);
        } else if (action == "remove") {
            removeLayer(set, set.activeLayer);
        }
        Layer& layer = set.layers[size_t(set.activeLayer)];
        layer.name = step.json.has("name") ? step.json["name"].text() : layer.name;
        layer.opacity = step.number("opacity", layer.opacity, 0, 1);
        layer.visible = step.flag("visible", layer.visible);
        layer.locked = step.flag("locked", layer.locked);
    }
}

void runOverride(const Step& step)
{
    step.takes(materialOptionTable().keys() << "set" << "material");
    const MaterialId material = step.material(step.json["material"]);
    MaterialOptions checked;
    materialOptionTable().apply(checked, step.json);
    QJsonObject options = step.json.value().toObject();
    for (const char* key : {"op", "set", "material"}) {
        options.remove(key);
    }
    for (const int index : step.sets()) {
        auto& overrides = step.character().sets[size_t(index)].overrides;
        overrides[material] = options;
        if (options.isEmpty()) {
            overrides.erase(material);
        }
    }
}

void runEffect(const Step& step)
{
    step.takes(effectTable().keys() << "materials");
    applyOptions(step, effectTable(), step.character().effect);
    if (step.json.has("materials")) {
        step.character().effectMaterials.clear();
        for (const JsonReader& name : step.json["materials"].items()) {
            step.character().effectMaterials.insert(step.material(name));
        }
    }
}

void runBaseMaps(const Step& step)
{
    step.takes(baseMapTable().keys() << "set");
    for (const int set : step.sets()) {
        for (const int material : step.character().sets[size_t(set)].meshMaterials) {
            applyOptions(step, baseMapTable(), step.character().baseMaps[size_t(material)]);
        }
    }
}

void runMergeSets(const Step& step)
{
    step.takes({"set", "into"});
    Character& character = step.character();
    mergeSets(character, character.setNamed(step.json["into"].text(), {}),
              character.setNamed(step.json["set"].text(), {}));
}

void runSplitSet(const Step& step)
{
    step.takes({"set"});
    splitSet(step.character(), step.character().setNamed(step.json["set"].text(), {}));
}

} // namespace mw
