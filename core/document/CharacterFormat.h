#pragma once

#include <QString>

/// What the writer and the reader of character files agree on.
namespace mw::characterFormat {

constexpr const char* name = "maskwright-character";
constexpr int version = 1;

// The zip's entries.
constexpr const char* manifest = "manifest.json";
constexpr const char* mesh = "mesh.zst";

inline QString tiles(int set, int layer)
{
    return QStringLiteral("sets/%1/%2.tiles").arg(set).arg(layer);
}

} // namespace mw::characterFormat
