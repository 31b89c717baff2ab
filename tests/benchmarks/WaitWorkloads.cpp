#include "core/document/CharacterFile.h"
#include "core/document/Document.h"
#include "core/export/Export.h"
#include "core/image/ImageFile.h"
#include "core/import/MaskImage.h"
#include "core/library/LibraryEdits.h"
#include "core/library/LibraryFile.h"
#include "core/mask/SurfaceShares.h"
#include "core/mask/UvLayout.h"
#include "core/mesh/Primitives.h"
#include "core/paint/Fill.h"
#include "core/paint/WarmUp.h"
#include "core/review/Checks.h"
#include "core/review/Diff.h"
#include "core/transfer/Transfer.h"
#include "tests/benchmarks/Results.h"
#include "tests/benchmarks/Specimens.h"
#include "tests/support/Scratch.h"
#include "tests/support/core/Subjects.h"
#include "ui/review/CastPictures.h"
#include "ui/review/Photographs.h"

#include <QUndoStack>

// What else a user waits for, on inputs that are hard in different ways. No peer does these.

namespace mw::bench {
namespace {

/// PLACE stands for a point in UV that is on the specimen.
constexpr std::pair<const char*, const char*> edits[] = {
    {"first-stroke", "'op': 'stroke', 'material': 'm3', 'view': 'front', 'points': [[0.1, 0.1], "
                     "[0.4, 0.4], [0, 1.2]], 'radius': 0.03"},
    {"fill-polygon", "'op': 'fill', 'material': 'm3', 'by': 'polygon', 'uv': PLACE"},
    {"fill-island", "'op': 'fill', 'material': 'm3', 'by': 'island', 'uv': PLACE"},
    {"fill-angle", "'op': 'fill', 'material': 'm3', 'by': 'angle', 'uv': PLACE"},
    {"fill-part", "'op': 'fill', 'material': 'm3', 'by': 'part', 'uv': PLACE"},
    {"fill-region", "'op': 'fill', 'material': 'm3', 'by': 'region', 'uv': PLACE"},
    {"select-lasso", "'op': 'select', 'by': 'outline', 'view': 'front', 'points': [[0, 0], [0.6, "
                     "0.1], [0.3, 0.6], [0, 1.2]]"},
    {"select-material", "'op': 'select', 'by': 'material', 'of': 'm1'"},
    {"despeckle", "'op': 'clean_up', 'kind': 'despeckle'"},
    {"grow", "'op': 'clean_up', 'kind': 'grow', 'material': 'm1', 'texels': 8"},
    {"smooth", "'op': 'clean_up', 'kind': 'smooth', 'texels': 4"},
    {"layer-opacity", "'op': 'layer', 'opacity': 0.7"},
    {"to-blend", "'op': 'configure', 'mask': 'blend'"},
    {"resize-2K", "'op': 'configure', 'size': 2048"}};

/// The surface with its UVs mirrored, so that no island keeps its texels.
std::shared_ptr<const Surface> unwrappedAgain(const Character& character)
{
    Mesh mesh = character.mesh();
    for (glm::vec2& uv : mesh.uvSets.front()) {
        uv.x = 1 - uv.x;
    }
    return std::make_shared<const Surface>(std::make_shared<const Mesh>(std::move(mesh)));
}

class Waits {
public:
    Waits(Results& results, QString prefix, Snapshot specimen)
        : m_results(results), m_prefix(std::move(prefix))
    {
        specimen.character.libraryPath = m_scratch.path("cast.mwlib");
        saveLibrary(*specimen.library, specimen.character.libraryPath);
        timeAlways("save", [&] { saveCharacter(specimen, m_path); });
        timeAlways("open", [&] {
            m_document.emplace(Snapshot{loadCharacter(m_path), specimen.library});
            m_document->masks();
        });
        timeAlways("prepare", [&] { warmUp(snapshot().character); });
    }

    void timeEdits()
    {
        const Surface& surface = *snapshot().character.surface;
        const auto& triangles = snapshot().character.sets[0].layout->triangles();
        const SurfacePoint point{triangles[triangles.size() / 2], glm::vec3(1.0f / 3)};
        const glm::vec2 uv = glm::fract(surface.uvAt(point));
        const QByteArray place = QString("[%1, %2]").arg(uv.x).arg(uv.y).toUtf8();
        time("hover", [&] { fillTriangles(surface, point, {.by = FillBy::Angle}); });
        for (const auto& [name, step] : edits) {
            const QByteArray script = "[{" + QByteArray(step).replace("PLACE", place) + "}]";
            timeEdit(name, [&](Snapshot& edited) { edited = test::edited(edited, script); });
        }
        timeEdit("transfer", [](Snapshot& edited) {
            edited.character = moveToSurface(edited, unwrappedAgain(edited.character)).character;
        });
        timeLibraryEdit("add-material",
                        [](Library& library) { addMaterial(library, {.name = "m4"}); });
        timeLibraryEdit("move-material",
                        [](Library& library) { std::ranges::reverse(library.materials); });
        m_document->history().redo();
        m_document->masks();
        time("undo", [&] { rewind(); });
        rewind();
    }

    void timeReview()
    {
        const Snapshot stroked = test::edited(
            snapshot(), "[{'op': 'stroke', 'material': 'm3', 'uv': [[0.3, 0.3], [0.6, 0.5]], "
                        "'radius': 0.02}]");
        time("coverage", [&] {
            areaByMaterial(m_document->masks()[0].composite(),
                           *snapshot().character.sets[0].layout);
        });
        if (m_results.wants(m_prefix + "check")) {
            Checker checker;
            timeAlways("check", [&] { checker.checkCharacter(snapshot(), m_path); });
            timeAlways("check-again", [&] { checker.checkCharacter(stroked, m_path); });
        }
        time("diff", [&] { diffCharacters(snapshot(), stroked); });
        if (m_results.wants(m_prefix + "thumbnail")) {
            // A cast's renderer starts once, so another character goes first.
            const Photographer take = makePhotographer();
            const Snapshot first = test::subjectOf(makeCube(), 64);
            take(first, bakeMasks(first), {thumbnailSize});
            timeAlways("thumbnail",
                       [&] { take(snapshot(), bakeMasks(snapshot()), {thumbnailSize}); });
        }
    }

    void timeExchange()
    {
        for (const QString target : {"files", "unity-urp", "unity-hdrp", "unreal"}) {
            time("export-" + target, [&] {
                exportCharacters({{m_path, snapshot(), m_document->masks()}},
                                 {m_scratch.path(target), target});
            });
        }
        if (m_results.wants(m_prefix + "import-mask")) {
            const EncodedMask& mask = m_document->masks()[0].encoded();
            GreyImage image(mask.tiling().size, mask.tiling().size);
            for (int y = 0; y < mask.tiling().size; ++y) {
                mask.copyRow(y, &image.at(0, y));
            }
            const QString file = m_scratch.write("old.png", encodePng(image));
            timeEdit("import-mask", [&, count = mask.sliceCount](Snapshot& edited) {
                const ImportSource source = MaskImage(file, edited.character, 0).asIndex(count);
                ImportMapping mapping;
                for (int slice = 0; slice < std::ssize(source.values); ++slice) {
                    mapping.push_back(test::materialId(slice));
                }
                applyImport(edited.character, source, mapping, "Old");
            });
        }
    }

private:
    const Snapshot& snapshot() const { return m_document->snapshot(); }

    void timeAlways(const QString& name, const std::function<void()>& work)
    {
        const double milliseconds = millisecondsOf(work);
        if (m_results.wants(m_prefix + name)) {
            m_results.add({m_prefix + name, milliseconds});
        }
    }

    void time(const QString& name, const std::function<void()>& work)
    {
        if (m_results.wants(m_prefix + name)) {
            timeAlways(name, work);
        }
    }

    /// Until the masks are up to date; then it is undone.
    void timeEdit(const QString& name, const Document::Edit& edit)
    {
        time(name, [&] {
            m_document->edit({}, edit);
            m_document->masks();
        });
        rewind();
    }

    void timeLibraryEdit(const QString& name, const std::function<void(Library&)>& edit)
    {
        timeEdit(name, [&](Snapshot& edited) {
            Library library = *edited.library;
            edit(library);
            edited.library = std::make_shared<const Library>(std::move(library));
        });
    }

    void rewind()
    {
        m_document->history().setIndex(0);
        m_document->masks();
    }

    Results& m_results;
    QString m_prefix;
    test::Scratch m_scratch;
    QString m_path = m_scratch.path("specimen.mwchar");
    std::optional<Document> m_document;
};

} // namespace

void waitWorkloads(Results& results)
{
    for (const Specimen& specimen : specimens()) {
        if (const QString prefix = "wait-" + specimen.name + "-"; results.wants(prefix)) {
            Waits waits(results, prefix, specimen.make());
            waits.timeEdits();
            waits.timeReview();
            waits.timeExchange();
        }
    }
}

} // namespace mw::bench
