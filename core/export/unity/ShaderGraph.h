#pragma once

#include "core/export/unity/GraphFunction.h"

namespace mw {

// Each is the text of a graph with a Custom Function node for each function, all of them in the
// include that has the GUID. The same arguments give the same text.

/// An HDRP Lit graph, tessellated if the first function's shader is.
QString hdrpGraph(const std::vector<GraphFunction>& functions, const QByteArray& includeGuid);

QString subGraph(const GraphFunction& function, const QByteArray& includeGuid);

} // namespace mw
