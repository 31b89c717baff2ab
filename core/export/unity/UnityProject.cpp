#include "core/export/unity/UnityProject.h"

#include "core/export/Target.h"

#include <QRegularExpression>

namespace mw {
namespace {

/// Empty if it cannot be read: detection is only ever a suggestion.
QByteArray projectFile(const QString& project, const QString& name)
{
    QFile file(project + '/' + name);
    return file.open(QIODevice::ReadOnly) ? file.read(1 << 20) : QByteArray();
}

} // namespace

QString unityProjectOf(const QString& folder)
{
    return enclosingProject(folder, [](const QDir& dir) {
        return dir.exists("Assets") && dir.exists("ProjectSettings");
    });
}

UnityPipeline unityPipelineOf(const QString& project)
{
    // A project may have a pipeline's package and not use it. Either file can name the asset.
    static const QRegularExpression assigned(R"(ustomRenderPipeline: \{fileID: (?!0\}))");
    const QByteArray graphics = projectFile(project, "ProjectSettings/GraphicsSettings.asset");
    const QString settings =
        graphics + projectFile(project, "ProjectSettings/QualitySettings.asset");
    if (settings.contains("m_CustomRenderPipeline") && !settings.contains(assigned)) {
        return UnityPipeline::Builtin;
    }
    const QByteArray packages = projectFile(project, "Packages/manifest.json") +
                                projectFile(project, "Packages/packages-lock.json");
    const bool hasUrp = packages.contains("\"com.unity.render-pipelines.universal\"");
    const bool hasHdrp = packages.contains("\"com.unity.render-pipelines.high-definition\"");
    if (hasHdrp && (!hasUrp || graphics.contains("HDRenderPipeline"))) {
        return UnityPipeline::Hdrp;
    }
    return hasUrp ? UnityPipeline::Urp : UnityPipeline::Builtin;
}

} // namespace mw
