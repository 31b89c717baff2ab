#include "core/export/Target.h"

#include "core/export/plain/PlainTarget.h"
#include "core/export/unity/UnityTarget.h"
#include "core/export/unreal/UnrealTarget.h"

namespace mw {

const std::vector<ExportTarget>& exportTargets()
{
    static const std::vector<ExportTarget> targets{
        plainTarget(),
        unityTarget(UnityPipeline::Urp),
        unityTarget(UnityPipeline::Builtin),
        unityTarget(UnityPipeline::Hdrp),
        unrealTarget(),
    };
    return targets;
}

const ExportTarget& exportTarget(const QString& name)
{
    QStringList names;
    for (const ExportTarget& target : exportTargets()) {
        names.push_back(target.name);
    }
    return exportTargets()[size_t(JsonReader(name, {}, "target").choice(names))];
}

const ExportTarget* detectTarget(const QString& folder)
{
    const auto found = std::ranges::find_if(
        exportTargets(), [&](const ExportTarget& target) { return target.matches(folder); });
    return found == exportTargets().end() ? nullptr : &*found;
}

QString enclosingProject(const QString& folder, const std::function<bool(const QDir&)>& isProject)
{
    if (folder.isEmpty() || isProject(folder)) {
        return folder;
    }
    const QString parent = QFileInfo(folder).path();
    return parent == folder ? QString() : enclosingProject(parent, isProject);
}

} // namespace mw
