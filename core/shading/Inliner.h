#pragma once

#include <QString>

namespace mw {

/// The structs of `source`, then `statements` with each call to one of its functions replaced by
/// that function's body. `source` keeps to the rules at the top of Common.hlsl, and has no
/// directives. Comments are dropped.
QString inlineCalls(const QString& source, const QString& statements);

} // namespace mw
