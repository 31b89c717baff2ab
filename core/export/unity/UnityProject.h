#pragma once

#include <QString>

namespace mw {

enum class UnityPipeline { Urp, Builtin, Hdrp };

/// The root of the Unity project that `folder` is, or is in; empty if there is none.
QString unityProjectOf(const QString& folder);

/// The render pipeline that the project's settings and packages select.
UnityPipeline unityPipelineOf(const QString& project);

} // namespace mw
