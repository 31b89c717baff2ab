#include "core/document/BakedMask.h"
#include "core/document/LayerEdits.h"
#include "core/document/MaterialUse.h"
#include "core/export/Export.h"
#include "core/review/Approval.h"
#include "core/review/CastAudit.h"
#include "core/review/Diff.h"
#include "core/review/LibraryImpact.h"
#include "core/review/Notes.h"
#include "core/review/ReviewFile.h"
#include "tests/core/review/Scene.h"
#include "tests/support/core/Subjects.h"

#include <QTest>

#include <thread>

using namespace mw;
using namespace mw::test;

namespace {

/// 1 and 3 square metres; the smaller has 8 times the texels of the larger.
const std::vector<Quad> unevenQuads{{{0, 0, 1, 1}, {0, 0.5, 0.5, 1}},
                                    {{2, 0, 5, 1}, {0.75, 0.875, 1, 1}}};

void addNote(const QString& path, const QString& text)
{
    updateReview(path, [&](Review& review) { review.notes.push_back({signedNow("ada", text)}); });
}

QString auditOf(const std::vector<CastMember>& members, const QString& title)
{
    QStringList lines;
    for (const AuditSection& section : auditCast(members)) {
        for (const AuditLine& line :
             section.title == title ? section.lines : std::vector<AuditLine>()) {
            lines.push_back(line.text);
        }
    }
    return lines.join('\n');
}

struct Change {
    const char* name;
    const char* stales; ///< The reason given, or empty.
    Step step;
};

const std::vector<Change> changes{
    {"paint", "The paint changed.", [](Scene& scene) { scene.paint("felt", {100, 9, 1, 1}); }},
    {"mesh", "The mesh changed.",
     [](Scene& scene) {
         scene.snapshot.character.surface =
             surfaceOf({unevenQuads[0], {{2, 0, 5, 1.1}, unevenQuads[1].uv}});
     }},
    {"mesh file", "The mesh's file changed.",
     [](Scene& scene) { scene.scratch.write("hero.obj", "second"); }},
    {"option", "The material felt changed.",
     [](Scene& scene) {
         scene.changeMaterial("felt", [](Material& felt) { felt.options.scaleX = 3; });
     }},
    {"map", "The material felt changed.",
     [](Scene& scene) { scene.scratch.write("felt.png", "another"); }},
    {"override", "The material felt changed.",
     [](Scene& scene) { scene.set().overrides[scene.id("felt")] = {{"rotation", 45}}; }},
    {"merge", "The paint changed.",
     [](Scene& scene) {
         scene.changeLibrary(
             [&](Library& library) { mergeMaterial(library, scene.id("felt"), scene.id("wool")); });
     }},
    {"detail scale", "The look settings changed.",
     [](Scene& scene) { scene.set().options.detailScale *= 2; }},
    {"base map's content", "The base maps changed.",
     [](Scene& scene) { scene.scratch.write("base.png", "repainted"); }},
    {"base map's setting", "The base maps changed.",
     [](Scene& scene) { scene.snapshot.character.baseMaps[0].roughness = 0.1f; }},
    {"effect's materials", "The effect is on other materials.",
     [](Scene& scene) { scene.snapshot.character.effectMaterials = {scene.id("felt")}; }},
    {"slice size", "The library's slice size changed.",
     [](Scene& scene) { scene.changeLibrary([](Library& library) { library.sliceSize = 32; }); }},
    {"base map moved", "",
     [](Scene& scene) {
         scene.snapshot.character.baseMaps[0].colorMap = scene.scratch.write("new/b.png", "base");
     }},
    {"reopening", "", [](Scene& scene) { scene.snapshot = loadSnapshot(scene.path); }},
    {"new material", "",
     [](Scene& scene) {
         scene.changeLibrary([](Library& library) { addMaterial(library, {.name = "tweed"}); });
     }},
    {"unused material", "",
     [](Scene& scene) {
         scene.changeMaterial("silk", [](Material& silk) { silk.options.scaleX = 3; });
     }},
    {"reordering", "",
     [](Scene& scene) {
         scene.changeLibrary([&](Library& library) { moveMaterial(library, scene.id("felt"), 4); });
     }},
    {"renaming", "",
     [](Scene& scene) {
         scene.changeMaterial("felt", [](Material& felt) { felt.name = "baize"; });
     }},
    {"empty layer", "", [](Scene& scene) { addLayer(scene.set()); }},
    {"paint off the islands", "", [](Scene& scene) { scene.paint("silk", {140, 40, 100, 100}); }},
    {"mesh file not synced", "",
     [](Scene& scene) { QFile::remove(scene.scratch.path("hero.obj")); }},
};

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    void aReviewSurvivesItsFile()
    {
        Scene scene;
        Note note{signedNow("Åsa <b>", "Two\n\"lines\""),
                  {1, 2, 3},
                  {{4, 5, 6}, {7, 8, 0.1f}},
                  scene.id("felt"),
                  "felt"};
        note.replies = {{signedNow("bo", "Done"), true}, {signedNow("bo", "Well?"), std::nullopt}};
        Review review =
            setStatus(scene.snapshot, scene.path, ReviewStatus::Approved, signedNow("lead"));
        note.edited = note.time.addSecs(5);
        review.notes = {note};
        review.owners = {signedNow("lead", "bo")};
        review.accepted = {{signedNow("lead", "Rivets"), "specks", "Body", 12}};
        QVERIFY(decodeReview(encodeReview(review), "x") == review);
        QVERIFY(note.isResolved());
    }

    void aDamagedOrNewerReviewIsNeverOverwritten()
    {
        Scene scene;
        for (const QByteArray bytes :
             {"{\"notes\": [", R"({"format": "maskwright-review", "version": 2})"}) {
            const QString file = scene.scratch.write("hero.review.json", bytes);
            QVERIFY(errorFrom([&] { addNote(scene.path, "new"); }).contains("hero.review.json"));
            QCOMPARE(readFile(file), bytes);
        }
    }

    void writersAtOnceLoseNothing()
    {
        Scene scene;
        {
            std::vector<std::jthread> writers;
            for (int writer = 0; writer < 3; ++writer) {
                writers.emplace_back([&] {
                    for (int note = 0; note < 8; ++note) {
                        addNote(scene.path, "note");
                    }
                });
            }
        }
        QCOMPARE(loadReview(scene.path).notes.size(), 24u);
    }

    void mergingKeepsBothSidesOfAThread()
    {
        Review ours{.notes = {{signedNow("ada", "shared")}}};
        Review theirs = ours;
        ours.reply(ours.notes[0].id, {signedNow("ada", "ours")});
        theirs.reply(ours.notes[0].id, {signedNow("bo", "theirs"), true});
        theirs.notes.push_back({signedNow("bo", "new")});
        ours.merge(theirs);
        ours.merge(theirs);
        QCOMPARE(ours.notes.size(), 2u);
        QCOMPARE(ours.notes[0].replies.size(), 2u);
        QCOMPARE(ours.openNotes(), 1);
    }

    void theLaterEditOfANoteWinsAMerge()
    {
        const Review original{.notes = {{signedNow("ada", "teh strap")}}};
        Review first = original;
        first.edit({{.id = original.notes[0].id, .text = "the strap"}});
        QCOMPARE(first.notes[0].author, "ada");
        Review second = first;
        second.notes[0].text = "the belt";
        second.notes[0].edited = first.notes[0].edited.addSecs(1);
        const auto merged = [](Review ours, const Review& theirs) {
            ours.merge(theirs);
            return ours.notes.at(0).text;
        };
        QCOMPARE(merged(original, first), "the strap");
        QCOMPARE(merged(first, original), "the strap");
        QCOMPARE(merged(first, second), "the belt");
        QCOMPARE(merged(second, first), "the belt");
    }

    void aNoteWithRepliesCannotBeDeleted()
    {
        Review review{.notes = {{signedNow("ada", "one")}, {signedNow("ada", "two")}}};
        review.reply(review.notes[1].id, {signedNow("bo", "Why?")});
        review.remove(review.notes[0].id);
        QVERIFY(errorFrom([&] { review.remove(review.notes[0].id); }).contains("replied"));
        QCOMPARE(review.notes.at(0).text, "two");
    }

    void theOwnerIsWhoSubmittedUntilOneIsNamed()
    {
        Review review{.history = {{signedNow("bo"), ReviewStatus::InReview},
                                  {signedNow("lead"), ReviewStatus::ChangesRequested}}};
        QCOMPARE(review.owner(), "bo");
        review.merge({.owners = {signedNow("lead", "ada")}});
        QCOMPARE(review.owner(), "ada");
    }

    void anApprovalThatNamesNoBaseMapsStillHolds()
    {
        Scene scene;
        scene.snapshot.character.baseMaps[0].colorMap = scene.scratch.write("base.png", "base");
        QByteArray file = encodeReview(
            setStatus(scene.snapshot, scene.path, ReviewStatus::Approved, signedNow("lead")));
        QVERIFY(file.contains("\"aspects\""));
        const Review earlier = decodeReview(file.replace("\"aspects\"", "\"unknown\""), "x");
        QCOMPARE(whyStale(scene.snapshot, earlier), QStringList());
        scene.paint("felt", {0, 0, 9, 9});
        QCOMPARE(whyStale(scene.snapshot, earlier), QStringList("The paint changed."));
    }

    void aDiffNamesBaseMapsAndTheEffectsMaterials()
    {
        Scene scene;
        const Snapshot before = scene.snapshot;
        scene.snapshot.character.baseMaps[0].colorMap = scene.scratch.path("skin.png");
        scene.snapshot.character.effectMaterials = {scene.id("silk"), scene.id("felt")};
        QCOMPARE(diffCharacters(before, scene.snapshot).lines(),
                 QStringList({"Base maps of Body: color_map from \"\" to \"skin.png\".",
                              "Effect: materials from all to felt, silk."}));
    }

    void detailSizeCountsTheSetsScaleAndItsOverrides()
    {
        Scene scene;
        scene.set().options.detailScale /= 2;
        scene.set().overrides[scene.id("felt")] = {{"scale_x", 2}}; // The library's is 8.
        scene.save();
        const CastMember member = CastReader(scene.scratch.path()).survey(scene.path);
        QCOMPARE(member.detailSize(), 2.0f);
        QCOMPARE(member.detailSize(scene.id("denim")), 2.0f);
        QCOMPARE(member.detailSize(scene.id("felt")), 8.0f);
    }

    void anApprovalGoesStaleOnlyWhenItShould_data()
    {
        QTest::addColumn<size_t>("index");
        for (size_t index = 0; index < changes.size(); ++index) {
            QTest::newRow(changes[index].name) << index;
        }
    }

    void anApprovalGoesStaleOnlyWhenItShould()
    {
        QFETCH(size_t, index);
        Scene scene;
        scene.build(unevenQuads);
        scene.paint("felt", {0, 0, 70, 70});
        scene.changeMaterial("felt", [&](Material& felt) {
            felt.colorMap = scene.scratch.write("felt.png", "one");
        });
        scene.snapshot.character.baseMaps[0].colorMap = scene.scratch.write("base.png", "base");
        scene.snapshot.character.effect.projection = EffectProjection::TriplanarLocal;
        scene.snapshot.character.meshPath = scene.scratch.write("hero.obj", "first");
        scene.snapshot.character.meshHash = contentHash("first");
        scene.save();
        setStatus(scene.snapshot, scene.path, ReviewStatus::Approved, signedNow("lead"));
        changes[index].step(scene);
        QCOMPARE(whyStale(scene.snapshot, loadReview(scene.path)).join(' '), changes[index].stales);
    }

    void theApprovedCopyShowsWhatChangedSince()
    {
        Scene scene;
        scene.paint("felt", {0, 0, 64, 256});
        const Review review =
            setStatus(scene.snapshot, scene.path, ReviewStatus::Approved, signedNow("lead"));
        const auto lines = [&] {
            return diffCharacters(loadApproved(scene.snapshot, scene.path, review), scene.snapshot)
                .lines();
        };
        QCOMPARE(lines(), QStringList());
        scene.changeLibrary(
            [&](Library& library) { mergeMaterial(library, scene.id("felt"), scene.id("wool")); });
        QCOMPARE(lines(), QStringList("Body: felt to wool, 25% of the surface"));
        saveCharacter(scene.snapshot, approvedPath(scene.path));
        QVERIFY(errorFrom(lines).contains("not the copy that was approved"));
    }

    void sharesAreOfSurfaceAndNotOfTexels()
    {
        Scene scene;
        scene.build(unevenQuads);
        const Snapshot before = scene.snapshot;
        scene.paint("leather", {0, 0, 32, 128}); // A quarter of 1 square metre.
        scene.paint({}, {192, 0, 32, 32});       // Half of 3.
        const auto isAbout = [](double share, double squareMetres) {
            return std::abs(share / (squareMetres / 4) - 1) < 0.005;
        };

        auto shares = surfaceShares(scene.snapshot);
        QVERIFY(isAbout(shares[scene.id("leather")], 0.25));
        QVERIFY(isAbout(shares[{}], 1.5));
        QVERIFY(isAbout(shares[scene.id("denim")], 2.25));

        const Diff diff = diffCharacters(before, scene.snapshot);
        QCOMPARE(diff.changes.size(), 2u);
        QVERIFY(diff.changes[0].from == "denim" && !diff.changes[0].to &&
                isAbout(diff.changes[0].share, 1.5));
        QVERIFY(diff.changes[1].to == "leather" && isAbout(diff.changes[1].share, 0.25));
    }

    void aDiffSeesThroughOrderSizeAndUvs()
    {
        Scene scene;
        scene.paint("felt", {0, 0, 64, 256});
        const Snapshot before = scene.snapshot;
        const auto lines = [&] { return diffCharacters(before, scene.snapshot).lines(); };
        scene.changeLibrary([&](Library& library) { moveMaterial(library, scene.id("denim"), 3); });
        QCOMPARE(lines(), QStringList());
        resizeSet(scene.snapshot.character, 0, 512);
        QCOMPARE(lines(), QStringList("Body: size from 256 to 512."));

        scene.build({{{0, 0, 1, 1}, {1, 0, 0, 1}}}); // Flipped, so the felt lies at the other end.
        scene.paint("felt", {192, 0, 64, 256});
        scene.set().fallback = scene.id("denim");
        QCOMPARE(lines().join(" "), "The mesh or its UVs changed.");
    }

    void aSuggestionPaintsOnePatchOfOneIsland()
    {
        Scene scene;
        scene.build(unevenQuads);
        scene.paint("felt", {64, 0, 64, 128});
        Note note{.position = {0.1, 0.5, 0}, .material = scene.id("silk")};
        const Snapshot before = scene.snapshot;
        applySuggestion(scene.snapshot, note);
        QCOMPARE(diffCharacters(before, scene.snapshot).lines(),
                 QStringList("Body: denim to silk, 13% of the surface"));

        note.position.z = 0.3f;
        QVERIFY(anchorOf(scene.snapshot.character, note).adrift);
        QVERIFY(errorFrom([&] { applySuggestion(scene.snapshot, note); }).contains("moved"));
    }

    void aPinFollowsItsSurfaceOrKeepsItsPlace()
    {
        const Mesh mesh = makeQuads({{0, 0, 1, 1}});
        const auto changed = [&](float growth, float uvScale) {
            Mesh copy = mesh;
            for (size_t vertex = 0; vertex < copy.positions.size(); ++vertex) {
                copy.positions[vertex] =
                    copy.positions[vertex] * growth + glm::vec3(0, 0, growth - 1);
                copy.uvSets[0][vertex] *= uvScale;
            }
            return subjectOf(copy, 64).character;
        };
        const Character first = changed(1, 1);
        Note pinned = noteAt(first, *first.surface->nearest({0.5f, 0.25f, 0}));
        static_cast<Remark&>(pinned) = signedNow("lead");
        const Note note = decodeReview(encodeReview({.notes = {pinned}}), {}).notes.at(0);

        const Note grown = carriedAlong(changed(2, 1), note);
        QCOMPARE(grown.position, glm::vec3(1, 0.5f, 1));
        QCOMPARE(grown.viewpoint.eye - note.viewpoint.eye, glm::vec3(0.5f, 0.25f, 1));
        QCOMPARE(anchorOf(changed(1, 0.5f), note).point.position, glm::vec3(0.5f, 0.25f, 0));
        QVERIFY(anchorOf(changed(2, 0.5f), note).adrift);
    }

    void aCastGoesOnPastADamagedFile()
    {
        Scene scene;
        scene.save();
        setStatus(scene.snapshot, scene.path, ReviewStatus::Approved, signedNow("lead"));
        scene.scratch.write("broken.mwchar", readFile(scene.path).left(200));
        scene.paint("felt", {0, 0, 64, 256});
        scene.set().overrides[scene.id("felt")] = {{"rotation", 45}};
        scene.set().options.detailScale = 0.5f;
        scene.scratch.write("extras/villain.review.json", "{");
        saveCharacter(scene.snapshot, scene.scratch.path("extras/villain.mwchar"));

        const std::vector<CastMember> cast = CastReader(scene.scratch.path()).surveyAll();
        QCOMPARE(cast.size(), 3u);
        QCOMPARE(cast[0].standing(), "Unreadable");
        QCOMPARE(cast[1].name, "extras/villain");
        QVERIFY(cast[1].findings.at(0).message.contains("villain.review.json"));
        QCOMPARE(cast[2].standing(), "Approved");
        QCOMPARE(cast[1].library, cast[2].library);

        QCOMPARE(auditOf(cast, "Unused materials"), "leather\nlinen\nsilk\nwool");
        QCOMPARE(auditOf(cast, "One-off materials"), "felt: only on extras/villain (25%)");
        QCOMPARE(auditOf(cast, "Overrides"), "extras/villain, Body: felt has rotation = 45");
        QVERIFY(auditOf(cast, "Odd detail scales")
                    .startsWith("extras/villain, Body: detail is 2 times"));
        QVERIFY(auditOf(cast, "Texture memory").startsWith("128.0 KiB"));

        scene.changeLibrary(
            [&](Library& library) { mergeMaterial(library, scene.id("felt"), scene.id("wool")); });
        scene.save();
        QCOMPARE(auditOf(CastReader(scene.scratch.path()).surveyAll(), "Overrides"), "");
    }

    void aSurveyKeepsNoMeshAndNoPaint()
    {
        Scene scene;
        scene.paint("felt", {9, 9, 1, 1});
        scene.save();
        const Finding speck = CastReader(scene.scratch.path()).survey(scene.path).findings.at(0);
        QVERIFY(speck.region.empty() && !speck.fix && !speck.sites.empty());
    }

    void aLibraryChangeNamesWhatItTouches()
    {
        Scene scene;
        scene.save();
        saveCharacter(scene.snapshot, scene.scratch.path("plain.mwchar"));
        scene.paint("felt", {0, 0, 64, 256});
        scene.save();
        exportCharacters({{scene.path}}, {.folder = scene.scratch.path("out")});
        setStatus(scene.snapshot, scene.path, ReviewStatus::Approved, signedNow("lead"));
        const auto impact = [&](const std::function<void(Library&)>& change) {
            Library after = *scene.snapshot.library;
            change(after);
            return libraryImpact(scene.snapshot.character.libraryPath, *scene.snapshot.library,
                                 after)
                .lines()
                .join('\n');
        };
        QCOMPARE(impact([](Library& library) { addMaterial(library, {.name = "tweed"}); }), "");
        QCOMPARE(impact([&](Library& library) { moveMaterial(library, scene.id("felt"), 4); }),
                 "hero.mwchar: its export in out must be made again");
        QVERIFY(impact([&](Library& library) {
                    removeMaterial(library, scene.id("felt"));
                }).startsWith("hero.mwchar: 25% of its surface loses its material"));
        QVERIFY(
            impact([&](Library& library) {
                mergeMaterial(library, scene.id("felt"), scene.id("wool"));
            })
                .startsWith(
                    "hero.mwchar: 25% of its surface changes material; its approval goes stale"));

        scene.paint("felt", {0, 0, 128, 256});
        scene.save();
        QCOMPARE(auditOf(CastReader(scene.scratch.path()).surveyAll(), "Exports out of date"),
                 "hero, in out");
    }
};

QTEST_GUILESS_MAIN(ReviewTest)
#include "ReviewTest.moc"
