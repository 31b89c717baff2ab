#include "core/document/BakedMask.h"
#include "core/document/LayerEdits.h"
#include "core/export/Export.h"
#include "core/paint/Stroke.h"
#include "core/review/Cast.h"
#include "core/review/ReviewFile.h"
#include "tests/core/review/Scene.h"

#include <QTest>

#include <numbers>

using namespace mw;
using namespace mw::test;

namespace {

constexpr float turn = 2 * std::numbers::pi_v<float>;

/// The normals of the height field sin(u) sin(v), green up.
glm::vec3 bumps(float u, float v)
{
    const glm::vec2 slope(std::cos(2 * turn * u) * std::sin(2 * turn * v),
                          std::sin(2 * turn * u) * std::cos(2 * turn * v));
    return glm::normalize(glm::vec3(-slope * 0.6f, 1)) / 2.0f + 0.5f;
}

glm::vec3 weave(float u, float)
{
    return glm::vec3(0.5f + 0.2f * std::sin(4 * turn * u));
}

void giveMap(Scene& scene, QString Material::* map,
             const std::function<glm::vec3(float, float)>& color)
{
    scene.changeMaterial("denim",
                         [&](Material& denim) { denim.*map = scene.writeMap("map.png", color); });
}

void stroke(Scene& scene, float hardness)
{
    Stroke stroke =
        Stroke::inUv(scene.snapshot, 0, {.ink = {scene.id("felt")}, .hardness = hardness});
    for (const glm::vec2 at : {glm::vec2(0.2, 0.2), {0.8, 0.35}, {0.3, 0.8}}) {
        stroke.add({at, 0.08f});
    }
    stroke.applyTo(scene.snapshot);
}

void paintStripes(Scene& scene, const QStringList& materials)
{
    for (int index = 0; index < materials.size(); ++index) {
        scene.paint(materials[index], {index * 32, 0, 32, Scene::size});
    }
}

void giveMeshFile(Scene& scene)
{
    scene.snapshot.character.meshPath = scene.scratch.write("hero.obj", "first");
    scene.snapshot.character.meshHash = contentHash("first");
}

void exportIt(Scene& scene)
{
    scene.save();
    exportCharacters({{scene.path, scene.snapshot}}, {.folder = scene.scratch.path("out")});
}

struct Case {
    const char* check;
    Step fault;
    Step nearMiss; ///< As like the fault as can be, and still right.
    bool fixable = false;
};

const Quad leftHalf{{-1, 0, -0.1, 1}, {0.05, 0.05, 0.45, 0.95}};

const std::vector<Case> cases{
    {"missing-material",
     [](Scene& scene) {
         scene.paint("felt", {0, 0, 99, 99});
         scene.snapshot.character.materialNames[scene.id("felt")] = "felt";
         scene.changeLibrary([&](Library& library) {
             removeMaterial(library, scene.id("felt"));
             addMaterial(library, {.name = "Felt"});
         });
     },
     [](Scene& scene) {
         scene.paint("felt", {0, 0, 99, 99});
         scene.changeLibrary(
             [&](Library& library) { mergeMaterial(library, scene.id("felt"), scene.id("wool")); });
     },
     true},
    {"missing-map",
     [](Scene& scene) {
         scene.changeMaterial("silk", [&](Material& silk) {
             silk.colorMap = scene.scratch.write("silk.png", "not a picture");
         });
     },
     [](Scene& scene) { giveMap(scene, &Material::colorMap, weave); }},
    {"missing-base-map",
     [](Scene& scene) {
         scene.snapshot.character.baseMaps[0].colorMap = scene.scratch.path("gone.png");
     },
     [](Scene& scene) {
         scene.snapshot.character.baseMaps[0].colorMap = scene.writeMap("base.png", weave);
     }},
    {"too-many-materials",
     [](Scene& scene) {
         paintStripes(scene, {"felt", "leather", "linen", "silk"});
         scene.set().options.mask = MaskType::Splat4;
     },
     [](Scene& scene) {
         paintStripes(scene, {"felt", "leather", "linen", "silk"});
         scene.set().options.mask = MaskType::Splat5;
     },
     true},
    {"soft-paint", [](Scene& scene) { stroke(scene, 0.2f); },
     [](Scene& scene) { stroke(scene, 1); }, true},
    {"soft-paint", [](Scene& scene) { scene.paint("felt", {0, 0, 128, 128}, 160); },
     [](Scene& scene) {
         stroke(scene, 0.2f);
         scene.set().options.mask = MaskType::Blend;
     },
     true},
    {"unassigned", [](Scene& scene) { scene.paint({}, {60, 60, 9, 9}); },
     [](Scene& scene) {
         scene.build({leftHalf});
         scene.paint({}, {128, 0, 128, 256});
     },
     true},
    {"unassigned", [](Scene& scene) { scene.paint({}, {0, 0, 256, 100}); },
     [](Scene& scene) {
         scene.paint({}, {0, 0, 256, 100});
         scene.set().ignored = true;
     },
     true},
    {"specks", [](Scene& scene) { scene.paint("felt", {63, 63, 2, 2}); },
     [](Scene& scene) { scene.paint("felt", {62, 62, 4, 4}); }, true},
    {"slivers", [](Scene& scene) { scene.paint("felt", {20, 63, 150, 1}); },
     [](Scene& scene) { scene.paint("felt", {20, 63, 150, 2}); }, true},
    {"small-islands",
     [](Scene& scene) { scene.build({leftHalf, {{1, 0, 1.1, 0.1}, {0.7, 0.7, 0.705, 0.705}}}); },
     [](Scene& scene) { scene.build({leftHalf, {{1, 0, 1.1, 0.1}, {0.7, 0.7, 0.71, 0.71}}}); },
     true},
    {"close-islands",
     [](Scene& scene) { scene.build({leftHalf, {{1, 0, 2, 1}, {0.452, 0.05, 0.9, 0.95}}}); },
     [](Scene& scene) { scene.build({leftHalf, {{1, 0, 2, 1}, {0.46, 0.05, 0.9, 0.95}}}); }},
    {"overlapping-uvs",
     [](Scene& scene) { scene.build({leftHalf, {{0.1, 0, 1, 1}, leftHalf.uv}}); },
     [](Scene& scene) { scene.build({leftHalf, {{0.1, 0, 1, 1}, {0.45, 0.05, 0.05, 0.95}}}); }},
    {"overlapping-uvs",
     [](Scene& scene) { scene.build({leftHalf, {{1, 0, 2, 1}, {1.3, 0.5, 1.7, 0.9}}}); },
     [](Scene& scene) { scene.build({leftHalf, {{1, 0, 2, 1}, {1.5, 0.5, 1.9, 0.9}}}); }},
    {"degenerate-uvs",
     [](Scene& scene) { scene.build({leftHalf, {{1, 0, 1.3, 0.3}, {0.7, 0.7, 0.7, 0.7}}}); },
     [](Scene& scene) { scene.build({leftHalf, {{1, 0, 1, 0.3}, {0.7, 0.7, 0.7, 0.7}}}); }},
    {"map-seam",
     [](Scene& scene) {
         giveMap(scene, &Material::heightMap, [](float u, float) { return glm::vec3(u); });
     },
     [](Scene& scene) { giveMap(scene, &Material::heightMap, weave); }},
    {"not-a-normal-map", [](Scene& scene) { giveMap(scene, &Material::normalMap, weave); },
     [](Scene& scene) { giveMap(scene, &Material::normalMap, bumps); }},
    {"wrong-green",
     [](Scene& scene) {
         giveMap(scene, &Material::normalMap, bumps);
         scene.changeMaterial("denim", [](Material& denim) { denim.green = Green::Down; });
     },
     [](Scene& scene) {
         giveMap(scene, &Material::normalMap, [](float u, float v) {
             return glm::vec3(0, 1, 0) + bumps(u, v) * glm::vec3(1, -1, 1);
         });
         scene.changeMaterial("denim", [](Material& denim) { denim.green = Green::Down; });
     },
     true},
    {"overlay-off-grey",
     [](Scene& scene) {
         giveMap(scene, &Material::colorMap, [](float u, float v) { return weave(u, v) - 0.25f; });
         scene.changeMaterial("denim", [](Material& denim) { denim.options.center = false; });
     },
     [](Scene& scene) {
         giveMap(scene, &Material::colorMap, weave);
         scene.changeMaterial("denim", [](Material& denim) { denim.options.center = false; });
     },
     true},
    {"mesh-newer",
     [](Scene& scene) {
         giveMeshFile(scene);
         scene.scratch.write("hero.obj", "second");
     },
     [](Scene& scene) {
         giveMeshFile(scene);
         scene.scratch.write("hero.obj", "first");
     }},
    {"export-incomplete",
     [](Scene& scene) {
         exportIt(scene);
         // As a kill leaves it: a journal, and a file that it lists still waiting.
         const QString staging = "out/.maskwright-staging/";
         scene.scratch.write(staging + contentHash("maskwright.json"), "new");
         scene.scratch.write(staging + "journal.json",
                             R"({"format": "maskwright-export-journal", "version": 1,
                                 "replace": ["maskwright.json"], "remove": []})");
     },
     exportIt},
    {"export-out-of-date",
     [](Scene& scene) {
         exportIt(scene);
         scene.paint("felt", {0, 0, 99, 99});
     },
     exportIt},
};

std::vector<Finding> findingsIn(const Scene& scene)
{
    std::vector<Finding> findings = Checker().checkCharacter(scene.snapshot, scene.path);
    std::ranges::copy(checkLibrary(scene.snapshot.library, scene.snapshot.character.libraryPath),
                      std::back_inserter(findings));
    return findings;
}

QString checksOf(const std::vector<Finding>& findings)
{
    QStringList names;
    std::ranges::transform(findings, std::back_inserter(names), &Finding::check);
    return names.join(' ');
}

} // namespace

class ChecksTest : public QObject {
    Q_OBJECT

private slots:
    void findsAPlantedFaultAndSparesItsNearMiss_data()
    {
        QTest::addColumn<size_t>("index");
        for (size_t index = 0; index < cases.size(); ++index) {
            QTest::addRow("%zu %s", index, cases[index].check) << index;
        }
    }

    void findsAPlantedFaultAndSparesItsNearMiss()
    {
        QFETCH(size_t, index);
        const Case& test = cases[index];
        Scene clean;
        test.nearMiss(clean);
        QCOMPARE(checksOf(findingsIn(clean)), "");

        Scene faulty;
        test.fault(faulty);
        const std::vector<Finding> findings = findingsIn(faulty);
        QCOMPARE(checksOf(findings), test.check);
        QCOMPARE(findings[0].fix.has_value(), test.fixable);
        QCOMPARE(findings[0].sites.empty(), findings[0].region.empty());
        if (test.fixable) {
            fixFinding(faulty.snapshot, findings[0]);
            QVERIFY(!checksOf(findingsIn(faulty)).contains(test.check));
        }
    }

    void overlapsAreTheSameOnAMaskOfOneTile()
    {
        // 1600 squares on their own UVs, and a second layer stacked on a quarter as many.
        std::vector<Quad> quads;
        for (int index = 0; index < 2000; ++index) {
            const glm::vec2 cell(index % 40, index / 40);
            const glm::vec2 uv = glm::mod(cell, 40.0f) / 40.0f;
            quads.push_back({{cell, cell + 1.0f}, {uv, uv + 0.025f}});
        }
        Scene scene;
        scene.build(quads);
        for (const int size : {1024, 64}) {
            resizeSet(scene.snapshot.character, 0, size);
            const std::vector<Finding> findings = findingsIn(scene);
            const auto overlap =
                std::ranges::find(findings, QString("overlapping-uvs"), &Finding::check);
            QVERIFY(overlap != findings.end());
            QVERIFY(std::abs(overlap->amount - 800.0 / 2000) < 0.005);
        }
    }

    void everyCheckHasACase()
    {
        for (const Check& check : allChecks()) {
            QVERIFY2(std::ranges::any_of(
                         cases, [&](const Case& test) { return test.check == check.name; }),
                     qPrintable(check.name));
        }
    }

    void aFindingLeadsToItsPlace()
    {
        Scene scene;
        scene.paint("felt", {191, 63, 2, 2});
        const Site site = findingsIn(scene).at(0).sites.at(0);
        QVERIFY(glm::distance(site.position, {0.75f, 0.75f, 0}) < 2.0f / Scene::size);
        QCOMPARE(site.normal.z, 1.0f);
    }

    void aFixKeepsLayersInTheirRoles()
    {
        Scene scene;
        addLayer(scene.set());
        scene.paint("felt", {10, 10, 40, 40}, 200);
        scene.paint("silk", {100, 100, 1, 1});
        scene.set().activeLayer = 0;
        scene.set().selection = Coverage(scene.set().tiling());
        QCOMPARE(fixCharacter(scene.snapshot, scene.path, {}).size(), 2);
        QCOMPARE(checksOf(findingsIn(scene)), "");
        QCOMPARE(materialsIn(scene.set().layers[0].paint), std::vector{scene.id("denim")});
        QCOMPARE(materialsIn(scene.set().layers[1].paint), std::vector{scene.id("felt")});
        QCOMPARE(scene.set().activeLayer, 0);
        QVERIFY(scene.set().selection);
    }

    void automaticFixesSpareWhatMayBeMeant()
    {
        Scene scene;
        scene.paint("felt", {20, 63, 150, 1});
        scene.paint("silk", {200, 200, 1, 1});
        scene.snapshot.character.lockedMaterials = {scene.id("silk")};
        const Snapshot before = scene.snapshot;
        QCOMPARE(fixCharacter(scene.snapshot, scene.path, {}), QStringList());
        QVERIFY(scene.snapshot == before);

        scene.set().layers[0].locked = true;
        QVERIFY(std::ranges::none_of(findingsIn(scene),
                                     [](const Finding& one) { return one.fix.has_value(); }));
    }

    void anAcceptanceHoldsUntilTheFindingGrows()
    {
        Scene scene;
        scene.paint("felt", {9, 9, 1, 1});
        const auto open = [&] {
            std::vector<Finding> findings = findingsIn(scene);
            applyReview(findings, scene.path);
            return countFindings(findings).total();
        };
        const Finding speck = findingsIn(scene).at(0);
        QVERIFY(errorFrom([&] { acceptFinding(speck, " ", "ada"); }).contains("reason"));
        acceptFinding(speck, "A rivet.", "ada");
        QCOMPARE(open(), 0);
        QCOMPARE(fixCharacter(scene.snapshot, scene.path, loadReview(scene.path)), QStringList());
        scene.paint("felt", {99, 9, 1, 1});
        QCOMPARE(open(), 1);
        scene.paint("denim", {99, 9, 1, 1});
        QCOMPARE(open(), 0);
        withdrawAcceptance(speck);
        QCOMPARE(open(), 1);
    }

    void aCheckerThatRemembersAgreesWithAFreshOne()
    {
        Scene scene;
        Checker live;
        for (const Case& test : cases) {
            const QString name = test.check;
            if (name.contains("uvs") || name.contains("islands") || name == "specks" ||
                name == "unassigned") {
                for (const Step& step : {test.fault, test.nearMiss}) {
                    step(scene);
                    QCOMPARE(checksOf(live.checkCharacter(scene.snapshot, scene.path)),
                             checksOf(findingsIn(scene)));
                }
            }
        }
    }
};

QTEST_GUILESS_MAIN(ChecksTest)
#include "ChecksTest.moc"
