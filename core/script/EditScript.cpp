#include "core/script/EditScript.h"

#include "core/base/Error.h"
#include "core/script/Step.h"

#include <deque>

namespace mw {
namespace {

constexpr std::pair<const char*, void (*)(const Step&)> operations[] = {
    {"fill", runFill},           {"stroke", runStroke},      {"select", runSelect},
    {"replace", runReplace},     {"lock", runLock},          {"clean_up", runCleanUp},
    {"configure", runConfigure}, {"layer", runLayer},        {"override", runOverride},
    {"effect", runEffect},       {"base_maps", runBaseMaps}, {"merge_sets", runMergeSets},
    {"split_set", runSplitSet}};

QStringList operationNames()
{
    QStringList names;
    for (const auto& operation : operations) {
        names.push_back(operation.first);
    }
    return names << "undo" << "redo";
}

} // namespace

void Step::takes(QStringList keys) const
{
    json.allowOnly(keys << "op");
}

float Step::number(const QString& key, float otherwise, double min, double max) const
{
    return json.has(key) ? float(json[key].number(min, max)) : otherwise;
}

bool Step::flag(const QString& key, bool otherwise) const
{
    return json.has(key) ? json[key].flag() : otherwise;
}

MaterialId Step::materialOrNull(const JsonReader& name) const
{
    return name.value().isNull() ? MaterialId() : material(name);
}

MaterialId Step::material(const JsonReader& name) const
{
    return snapshot.library->named(name.text(), {}).id;
}

int Step::namedSet() const
{
    return json.has("set") ? character().setNamed(json["set"].text(), {}) : -1;
}

int Step::uvSet() const
{
    return sets().front();
}

std::vector<int> Step::sets() const
{
    const int named = namedSet();
    std::vector<int> result;
    for (int set = 0; set < std::ssize(character().sets); ++set) {
        if (named < 0 ? character().sets[size_t(set)].isActive() : named == set) {
            result.push_back(set);
        }
    }
    if (result.empty()) {
        throw Error({}, Text::tr("Every texture set is ignored."),
                    Text::tr("Configure one with \"ignored\": false."));
    }
    return result;
}

Snapshot runScript(const Snapshot& start, const JsonReader& script, const Progress& progress)
{
    const QStringList names = operationNames();
    const std::vector<JsonReader> items = script.items();
    const auto isUndo = [](const JsonReader& item) {
        return item.value()["op"].toString().compare("undo", Qt::CaseInsensitive) == 0;
    };
    auto undosLeft = std::ranges::count_if(items, isUndo);
    std::deque<Snapshot> past;
    std::deque<Snapshot> future;
    Snapshot now = start;
    for (size_t index = 0; index < items.size(); ++index) {
        progress.report(double(index) / double(items.size()));
        try {
            const JsonReader json(items[index].value(), script.file(), "step");
            const Step step{json, now};
            const auto chosen = size_t(json["op"].choice(names));
            if (chosen < std::size(operations)) {
                past.push_back(now);
                future.clear();
                operations[chosen].second(step);
            } else {
                step.takes({});
                auto [from, to] = isUndo(json) ? std::tie(past, future) : std::tie(future, past);
                if (from.empty()) {
                    throw Error({}, Text::tr("There is nothing to %1.").arg(names[int(chosen)]),
                                Text::tr("A script reaches only its own steps; remove this one."));
                }
                undosLeft -= isUndo(json) ? 1 : 0;
                to.push_back(std::exchange(now, std::move(from.back())));
                from.pop_back();
            }
        } catch (const Error& error) {
            const bool isElsewhere = !error.file().isEmpty() && error.file() != script.file();
            throw Error(script.file(),
                        Text::tr("Step %1: %2")
                            .arg(index + 1)
                            .arg(isElsewhere ? error.file() + ": " + error.cause() : error.cause()),
                        error.remedy());
        }
        // States that no undo can reach would hold on to their tiles.
        while (std::ssize(past) > undosLeft) {
            past.pop_front();
        }
    }
    return now;
}

} // namespace mw
