#include "core/base/Error.h"
#include "core/mask/UvLayout.h"
#include "core/paint/CleanUp.h"
#include "core/paint/Fill.h"
#include "core/paint/HiddenParts.h"
#include "core/paint/Sight.h"
#include "core/paint/Stroke.h"
#include "core/script/Step.h"

namespace mw {
namespace {

constexpr double farthest = 1e4; ///< UV units or metres.

const QStringList inkKeys{"material", "opacity", "only_over"};
const QStringList reachKeys{"set",        "view", "uv",      "points", "occlusion",
                            "back_faces", "hide", "isolate", "mirror"};
const QStringList regionKeys = reachKeys + QStringList{"by", "point", "angle", "tolerance", "of"};

glm::vec2 readPosition(const JsonReader& json)
{
    for (const JsonReader& coordinate : json.items()) {
        coordinate.number(-farthest, farthest);
    }
    return json.vec2();
}

std::vector<glm::vec2> readPositions(const JsonReader& json, size_t least)
{
    std::vector<glm::vec2> positions;
    std::ranges::transform(json.items(), std::back_inserter(positions), readPosition);
    if (positions.size() < least) {
        json.fail(Text::tr("has too few points."), Text::tr("Give at least %1.").arg(least));
    }
    return positions;
}

Ink readInk(const Step& step)
{
    Ink ink{step.materialOrNull(step.json["material"]), step.number("opacity", 1, 0, 1)};
    if (step.json.has("only_over")) {
        ink.onlyOver = step.materialOrNull(step.json["only_over"]);
    }
    return ink;
}

Mirror readMirror(const Step& step)
{
    Mirror mirror;
    if (step.json.has("mirror")) {
        const QStringList choices{"none", "x", "y", "xy", "z", "xz", "yz", "xyz"};
        const int bits = step.json["mirror"].choice(choices);
        mirror.axes = glm::bvec3(bits & 1, bits & 2, bits & 4);
    }
    return mirror;
}

TriangleFlags readHidden(const Step& step)
{
    const Mesh& mesh = step.character().mesh();
    const QStringList names(mesh.partNames.begin(), mesh.partNames.end());
    TriangleFlags hidden;
    for (const QString key : {"hide", "isolate"}) {
        if (!step.json.has(key)) {
            continue;
        }
        std::set<QString> listed;
        for (const JsonReader& name : step.json[key].items()) {
            listed.insert(names[name.choice(names)]);
        }
        hidden.resize(mesh.triangles.size());
        for (size_t triangle = 0; triangle < hidden.size(); ++triangle) {
            if (listed.contains(mesh.partNames[mesh.partOf[triangle]]) == (key == "hide")) {
                hidden[triangle] = true;
            }
        }
    }
    return hidden;
}

Reach readReach(const Step& step)
{
    return {step.flag("occlusion", true), step.flag("back_faces", false), readHidden(step),
            step.namedSet()};
}

/// Unset for a step that works in UV.
std::optional<Projector> readView(const Step& step)
{
    const bool hasPoints = step.json.has("points") || step.json.has("point");
    if (step.json.has("uv") == (hasPoints || step.json.has("view"))) {
        step.json.fail(Text::tr("must say where it works, in one way."),
                       Text::tr("Give either \"uv\", or \"view\" with its points."));
    }
    return step.json.has("uv") ? std::nullopt
                               : std::optional(Projector::along(
                                     AxisView(step.json["view"].choice(axisViewNames()))));
}

Region readOutline(const Step& step)
{
    const Character& character = step.snapshot.character;
    const Mirror mirror = readMirror(step);
    const auto view = readView(step);
    if (!view) {
        if (glm::any(mirror.axes)) {
            step.json["mirror"].fail(Text::tr("cannot mirror an outline that is given in UV."),
                                     Text::tr("Give it in a \"view\", or leave \"mirror\" out."));
        }
        return withoutHidden(
            outlineRegion(character, step.uvSet(), readPositions(step.json["uv"], 3)), character,
            readHidden(step));
    }
    Region region;
    for (const glm::vec3 sign : mirror.signs()) {
        region = united(std::move(region),
                        outlineRegion(character, view->reflected(sign),
                                      readPositions(step.json["points"], 3), readReach(step)));
    }
    return region;
}

SurfacePoint readClick(const Step& step)
{
    const Character& character = step.character();
    if (const auto view = readView(step)) {
        const Ray ray =
            view->rayThrough(readPosition(step.json["point"]), character.surface->bounds());
        const Reach reach = readReach(step);
        if (const auto hit = Sight(character, reach.hidden, reach.backFaces).fromEye(ray)) {
            return *hit;
        }
        step.json["point"].fail(Text::tr("misses the mesh."),
                                Text::tr("Choose a point within the bounds that `info` gives."));
    }
    const TextureSet& set = character.sets[size_t(step.uvSet())];
    const std::vector<SurfacePoint> points = set.layout->pointsAt(readPosition(step.json["uv"]));
    if (points.empty()) {
        step.json["uv"].fail(Text::tr("is on no island of \"%1\".").arg(set.name),
                             Text::tr("Choose a point on an island, or name another set."));
    }
    return points.front();
}

Region readRegion(const Step& step)
{
    const Character& character = step.character();
    if (!step.json.has("by")) {
        if (step.json.has("uv") || step.json.has("view") || step.json.has("point") ||
            step.json.has("points") || step.json.has("of")) {
            step.json.fail(Text::tr("says where, but has no \"by\"."),
                           Text::tr("Add \"by\", or leave the place out to take everything."));
        }
        const TriangleFlags hidden = readHidden(step);
        std::vector<std::uint32_t> shown;
        for (const int set : hidden.empty() ? std::vector<int>() : step.sets()) {
            std::ranges::copy_if(character.sets[size_t(set)].layout->triangles(),
                                 std::back_inserter(shown),
                                 [&](std::uint32_t triangle) { return !hidden[triangle]; });
        }
        return hidden.empty() ? wholeRegion(character, step.namedSet())
                              : triangleRegion(character, shown);
    }
    const QStringList names = fillByNames() << "outline" << "material";
    const int by = step.json["by"].choice(names);
    if (names[by] == "material") {
        return materialRegion(step.snapshot, step.materialOrNull(step.json["of"]), step.namedSet());
    }
    if (names[by] == "outline") {
        return readOutline(step);
    }
    FillRule rule{.by = FillBy(by), .mirror = readMirror(step), .hidden = readHidden(step)};
    rule.angle = step.number("angle", rule.angle, 0, 180);
    rule.tolerance = step.number("tolerance", rule.tolerance, 0, 1);
    return fillRegion(step.snapshot, readClick(step), rule);
}

/// A factor for each of `count` points; all 1 if the key is left out.
std::vector<float> readFactors(const Step& step, const QString& key, size_t count)
{
    if (!step.json.has(key)) {
        return std::vector<float>(count, 1);
    }
    std::vector<float> factors;
    for (const JsonReader& item : step.json[key].items()) {
        factors.push_back(float(item.number(0, 1)));
    }
    if (factors.size() != count) {
        step.json[key].fail(Text::tr("does not match the points."),
                            Text::tr("Give %1 numbers, one for each.").arg(count));
    }
    return factors;
}

void refuseIgnoredSet(const Step& step)
{
    if (!step.character().sets[size_t(step.uvSet())].isActive()) {
        step.json["set"].fail(Text::tr("names a set that is not in use."),
                              Text::tr("Configure it with \"ignored\": false first."));
    }
}

} // namespace

void runFill(const Step& step)
{
    step.takes(inkKeys + regionKeys);
    refuseIgnoredSet(step);
    const Ink ink = readInk(step);
    paintRegion(step.snapshot, readRegion(step), ink);
}

void runStroke(const Step& step)
{
    step.takes(inkKeys + reachKeys +
               QStringList{"radius", "hardness", "pencil", "stay_in_island", "sizes", "strengths"});
    refuseIgnoredSet(step);
    const Brush brush{readInk(step), step.number("hardness", 1, 0, 1), step.flag("pencil", false),
                      step.flag("stay_in_island", false), readMirror(step)};
    const auto view = readView(step);
    const std::vector<glm::vec2> positions = readPositions(step.json[view ? "points" : "uv"], 1);
    const auto radius = float(step.json["radius"].number(1e-6, farthest));
    const std::vector<float> sizes = readFactors(step, "sizes", positions.size());
    const std::vector<float> strengths = readFactors(step, "strengths", positions.size());

    Stroke stroke = view ? Stroke::onSurface(step.snapshot, *view, readReach(step), brush)
                         : Stroke::inUv(withHiddenDeselected(step.snapshot, readHidden(step)),
                                        step.uvSet(), brush);
    for (size_t index = 0; index < positions.size(); ++index) {
        stroke.add({positions[index], radius * sizes[index], strengths[index]});
        if (index % 256 == 255 || index + 1 == positions.size()) {
            stroke.applyTo(step.snapshot);
        }
    }
}

void runSelect(const Step& step)
{
    step.takes(regionKeys + QStringList{"mode"});
    const QStringList modes{"replace", "add", "subtract", "intersect", "invert", "none"};
    const int mode = step.json.has("mode") ? step.json["mode"].choice(modes) : 0;
    if (modes[mode] == "invert" || modes[mode] == "none") {
        step.takes({"mode"});
        (modes[mode] == "invert" ? invertSelection : clearSelection)(step.character());
    } else {
        select(step.character(), readRegion(step), SelectionMode(mode));
        if (!step.character().sets.front().selection) {
            step.json.fail(
                Text::tr("leaves nothing selected, so later steps would paint anywhere."),
                Text::tr("Correct it, or use \"mode\": \"none\"."));
        }
    }
}

void runReplace(const Step& step)
{
    step.takes({"set", "from", "to"});
    // Paint whose material has left the library goes by the name that the character remembers.
    const QString name = step.json["from"].text();
    const auto& remembered = step.character().materialNames;
    const auto lost = std::ranges::find_if(remembered, [&](const auto& entry) {
        return entry.second.compare(name, Qt::CaseInsensitive) == 0 &&
               !step.snapshot.library->find(entry.first);
    });
    replaceMaterial(step.snapshot,
                    lost == remembered.end() ? step.material(step.json["from"]) : lost->first,
                    step.materialOrNull(step.json["to"]), step.namedSet());
}

void runLock(const Step& step)
{
    step.takes({"material", "locked"});
    const MaterialId material = step.material(step.json["material"]);
    if (step.flag("locked", true)) {
        step.character().lockedMaterials.insert(material);
    } else {
        step.character().lockedMaterials.erase(material);
    }
}

void runCleanUp(const Step& step)
{
    step.takes({"set", "kind", "texels", "material"});
    CleanUpRule rule{CleanUp(step.json["kind"].choice(cleanUpNames()))};
    rule.texels = step.json.has("texels") ? step.json["texels"].integer(1, tileSide) : rule.texels;
    if (step.json.has("material")) {
        rule.material = step.material(step.json["material"]);
    }
    for (const int set : step.sets()) {
        cleanUp(step.snapshot, set, rule);
    }
}

} // namespace mw
