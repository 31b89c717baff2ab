#pragma once

#include <QStringList>

namespace mw {

enum class MaskType { Index, Blend, Splat4, Splat5 };

inline QStringList maskTypeNames()
{
    return {"index", "blend", "splat4", "splat5"};
}

/// Bytes a texel.
constexpr int channelCount(MaskType type)
{
    return type == MaskType::Index ? 1 : type == MaskType::Blend ? 3 : 4;
}

/// How many materials a splat type holds; 0 for the types that hold the whole library.
constexpr int splatCapacity(MaskType type)
{
    return type == MaskType::Splat4 ? 4 : type == MaskType::Splat5 ? 5 : 0;
}

} // namespace mw
