#pragma once

#include "core/export/ExportSettings.h"
#include "core/library/Library.h"

namespace mw {

/// A character or a library that has a folder in the export.
struct Owner {
    QUuid id;
    QString source;      ///< Its file; absolute.
    QStringList files;   ///< All that it needs, shaders that others share included.
    QJsonObject content; ///< For people and importers: masks, arrays, materials.

    // Of a character.
    QString library; ///< The library's folder.
    ExportSettings settings;
    std::map<MaterialId, int> slices; ///< The slice that its masks pick for each material.

    /// Whether its masks would pick other materials from the arrays of `changed`.
    bool isShiftedBy(const Library& changed) const;
};

/// By the name of the owner's folder.
using Owners = std::map<QString, Owner>;

/// The record, kept in an export folder, of who wrote each file there and from what.
struct Manifest {
    struct File {
        QByteArray recipe;
        QByteArray hash; ///< Of the bytes as Maskwright makes them.
    };

    static constexpr const char* fileName = "maskwright.json";

    Owners libraries;
    Owners characters;
    std::map<QString, File> files;

    /// Empty if `root` has none. Characters whose files were all deleted are forgotten.
    /// Throws Error, above all for a path that leaves `root`.
    static Manifest load(const QString& root);
    QByteArray encode(const QString& root) const;

    /// Files of earlier exports that no owner lists any more.
    QStringList orphans() const;
};

/// The folder of the owner that `source` was exported as; empty if none. A file that was moved or
/// renamed is still that owner. A copy is not, though it has the same id.
QString findOwner(const Owners& owners, const QUuid& id, const QString& source);

/// As findOwner, but adds an owner if need be, under a free name that starts with `name`.
QString claimOwner(Owners& owners, const QUuid& id, const QString& source, const QString& name);

QString characterFolder(const QString& owner);
QString libraryFolder(const QString& owner);

} // namespace mw
