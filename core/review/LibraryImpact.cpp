#include "core/review/LibraryImpact.h"

#include "core/base/Files.h"
#include "core/document/CharacterFile.h"
#include "core/document/MaterialUse.h"
#include "core/review/Approval.h"
#include "core/review/Cast.h"
#include "core/review/ExportFolders.h"
#include "core/review/ReviewFile.h"
#include "core/review/Texels.h"
#include "core/review/Wording.h"

namespace mw {
namespace {

bool sameFile(const QString& a, const QString& b)
{
    return absolutePath(a) == absolutePath(b) ||
           (QFileInfo::exists(a) &&
            QFileInfo(a).canonicalFilePath() == QFileInfo(b).canonicalFilePath());
}

LibraryImpact::Touched touch(const Snapshot& snapshot, const QString& path, const Library& after,
                             ExportFolders& exports)
{
    LibraryImpact::Touched touched{path};
    const auto changes = [&](const MaterialId& id) {
        return snapshot.library->find(id) &&
               (!after.find(id) || after.resolve(id) != snapshot.library->resolve(id));
    };
    for (const auto& [material, share] : surfaceShares(snapshot)) {
        touched.repainted += changes(material) ? share : 0;
    }
    for (const TextureSet& set : snapshot.character.sets) {
        for (const Layer& layer : set.layers) {
            for (const MaterialId& material : materialsOnSurface(layer.paint, *set.layout)) {
                touched.losesMaterial |= changes(material) && !after.find(material);
            }
        }
    }
    if (touched.repainted > 0) {
        const Review review = loadReview(path);
        touched.losesApproval =
            review.status() == ReviewStatus::Approved && whyStale(snapshot, review).isEmpty();
    }
    for (const ExportRecord* record : exports.around(snapshot.character, path)) {
        const QString& folder = record->folder();
        if (std::ranges::any_of(exportsShiftedBy(after, folder), [&](const ExportedCharacter& one) {
                // A copy of a character's file has its id, but not its exports.
                return one.id == snapshot.character.id &&
                       (sameFile(one.path, path) || !QFileInfo::exists(one.path));
            })) {
            touched.staleExports.push_back(folder);
        }
    }
    return touched;
}

} // namespace

QStringList LibraryImpact::lines() const
{
    QStringList lines;
    for (const Touched& one : touched) {
        QStringList effects;
        if (one.losesMaterial) {
            effects.push_back(
                Text::tr("%1 of its surface loses its material").arg(percentText(one.repainted)));
        } else if (one.repainted > 0) {
            effects.push_back(
                Text::tr("%1 of its surface changes material").arg(percentText(one.repainted)));
        }
        if (one.losesApproval) {
            effects.push_back(Text::tr("its approval goes stale"));
        }
        for (const QString& folder : one.staleExports) {
            effects.push_back(
                Text::tr("its export in %1 must be made again").arg(storedPath(folder, one.path)));
        }
        lines.push_back(QFileInfo(one.path).fileName() + ": " + effects.join("; "));
    }
    for (const Error& error : unreadable) {
        lines.push_back(Text::tr("Not known: %1").arg(error.message()));
    }
    return lines;
}

LibraryImpact libraryImpact(const QString& libraryPath, const Library& before, const Library& after,
                            const QStringList& otherFolders, const Progress& progress)
{
    QStringList paths;
    for (const QString& folder :
         QStringList(QFileInfo(libraryPath).absolutePath()) + otherFolders) {
        if (QFileInfo(folder).isDir()) {
            paths += findCharacters(folder);
        }
    }
    paths.removeDuplicates();

    LibraryImpact impact;
    ExportFolders exports;
    const auto library = std::make_shared<const Library>(before);
    for (qsizetype index = 0; index < paths.size(); ++index) {
        progress.report(double(index) / double(paths.size()));
        try {
            const Snapshot snapshot{loadCharacter(paths[index]), library};
            if (!sameFile(snapshot.character.libraryPath, libraryPath)) {
                continue;
            }
            LibraryImpact::Touched one = touch(snapshot, paths[index], after, exports);
            if (one.repainted > 0 || one.losesMaterial || !one.staleExports.isEmpty()) {
                impact.touched.push_back(std::move(one));
            }
        } catch (const Error& error) {
            impact.unreadable.push_back(error);
        }
    }
    return impact;
}

} // namespace mw
