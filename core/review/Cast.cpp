#include "core/review/Cast.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/document/CharacterFile.h"
#include "core/document/MaterialUse.h"
#include "core/document/SetEdits.h"
#include "core/library/LibraryFile.h"
#include "core/mesh/MeshHash.h"
#include "core/review/Approval.h"
#include "core/review/ReviewFile.h"
#include "core/review/Wording.h"
#include "core/transfer/SourceFiles.h"

#include <QDirIterator>

namespace mw {
namespace {

QStringList findFiles(const QString& folder, const QString& pattern)
{
    if (!QFileInfo(folder).isDir()) {
        throw Error(folder, Text::tr("There is no such folder."),
                    Text::tr("Name the folder that holds the characters."));
    }
    QStringList paths;
    QDirIterator files(absolutePath(folder), {pattern}, QDir::Files, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        paths.push_back(files.next());
    }
    paths.sort(Qt::CaseInsensitive);
    return paths;
}

void describe(CastMember& member, const Snapshot& snapshot, const CheckAids& aids)
{
    const Character& character = snapshot.character;
    member.libraryPath = character.libraryPath;
    member.library = snapshot.library;
    member.sources =
        QStringList(character.libraryPath) + meshFiles(character.meshPath) + textureFiles(snapshot);
    for (const ExportRecord* record : aids.exports->around(character, member.path)) {
        member.sources += record->manifestFiles();
    }
    member.bounds = character.surface->bounds();
    member.triangles = int(character.mesh().triangles.size());
    for (const TextureSet& set : character.sets) {
        if (set.isActive()) {
            member.sets.push_back({set.name, set.size(), set.options.mask, set.options.detailScale,
                                   measureDetailScale(*set.layout), set.overrides});
        }
    }
    member.shares = surfaceShares(snapshot);
    for (const auto& [material, share] : member.shares) {
        if (!material.isNull()) {
            member.materialNames[material] = snapshot.materialName(material);
        }
    }
    member.findings = Checker().checkCharacter(snapshot, member.path, aids);
    member.review = applyReview(member.findings, member.path);
    member.staleReasons = whyStale(snapshot, member.review);
}

} // namespace

QStringList findCharacters(const QString& folder)
{
    QStringList paths = findFiles(folder, "*.mwchar");
    paths.removeIf(isApprovedCopy);
    return paths;
}

QStringList findLibraries(const QString& folder)
{
    return findFiles(folder, "*.mwlib");
}

double CastMember::shareOf(const MaterialId& material) const
{
    const auto found = shares.find(material);
    return found == shares.end() ? 0 : found->second;
}

QString CastMember::standing() const
{
    return problem.isEmpty() ? standingLabel(review.status(), !staleReasons.isEmpty())
                             : Text::tr("Unreadable");
}

float CastMember::detailSize(const MaterialId& material) const
{
    const Material* worn = library ? library->find(material) : nullptr;
    float furthest = 1;
    for (const SetSummary& set : sets) {
        float size = set.measuredScale / set.detailScale;
        if (worn) {
            const MaterialOptions options =
                TextureSet{.overrides = set.overrides}.optionsFor(*worn);
            size = options.projection == Projection::Triplanar ? 1 : size;
            size *= options.scaleX == 0 ? 1 : std::abs(worn->options.scaleX / options.scaleX);
        }
        if (std::abs(std::log(size)) > std::abs(std::log(furthest))) {
            furthest = size;
        }
    }
    return furthest;
}

bool isOddDetailSize(float size)
{
    constexpr float ratio = 1.25f;
    return size > ratio || size < 1 / ratio;
}

Snapshot CastReader::load(const QString& path)
{
    Character character = loadCharacter(path);
    std::shared_ptr<const Library>& library = m_libraries[character.libraryPath];
    if (!library) {
        library = std::make_shared<const Library>(loadLibrary(character.libraryPath));
    }
    return {std::move(character), library};
}

CastMember CastReader::blank(const QString& path) const
{
    const QString relative = QDir(absolutePath(m_folder)).relativeFilePath(path);
    return {path, relative.left(relative.lastIndexOf('.'))};
}

CastMember CastReader::survey(const QString& path, const Visitor& visit)
{
    CastMember member = blank(path);
    try {
        const Snapshot snapshot = load(path);
        describe(member, snapshot, m_aids);
        if (visit) {
            visit(member, snapshot);
        }
        for (Finding& finding : member.findings) {
            finding = withoutPaint(std::move(finding));
        }
    } catch (const Error& error) {
        member = blank(path);
        member.problem = problemText(error, path);
        member.findings = {unreadableFile(path, member.problem)};
    }
    return member;
}

std::vector<CastMember> CastReader::surveyAll(const Progress& progress)
{
    const QStringList paths = findCharacters(m_folder);
    std::vector<CastMember> members;
    for (const QString& path : paths) {
        progress.report(double(members.size()) / double(paths.size()));
        members.push_back(survey(path));
    }
    return members;
}

Review applyReview(std::vector<Finding>& findings, const QString& subject)
{
    try {
        Review review = loadReview(subject);
        markAccepted(findings, review);
        return review;
    } catch (const Error& error) {
        findings.insert(findings.begin(), unreadableFile(subject, problemText(error, subject)));
        return {};
    }
}

} // namespace mw
