#pragma once

#include "core/base/Json.h"
#include "core/document/Character.h"

namespace mw {

/// One step of a script, and the snapshot that it edits. Every accessor throws Error.
struct Step {
    const JsonReader& json;
    Snapshot& snapshot;

    Character& character() const { return snapshot.character; }

    /// Refuses any key but "op" and these.
    void takes(QStringList keys) const;
    float number(const QString& key, float otherwise, double min, double max) const;
    bool flag(const QString& key, bool otherwise) const;

    /// By name; null for JSON's null.
    MaterialId materialOrNull(const JsonReader& name) const;
    MaterialId material(const JsonReader& name) const;

    /// The set that "set" names, or -1.
    int namedSet() const;
    /// The named set, else the first that is in use.
    int uvSet() const;
    /// The named set, else all that are in use.
    std::vector<int> sets() const;
};

// Painting.
void runFill(const Step& step);
void runStroke(const Step& step);
void runSelect(const Step& step);
void runReplace(const Step& step);
void runLock(const Step& step);
void runCleanUp(const Step& step);

// Settings.
void runConfigure(const Step& step);
void runLayer(const Step& step);
void runOverride(const Step& step);
void runEffect(const Step& step);
void runBaseMaps(const Step& step);
void runMergeSets(const Step& step);
void runSplitSet(const Step& step);

} // namespace mw
