#include "core/demo/Demo.h"
#include "core/document/CharacterFile.h"
#include "core/document/SetEdits.h"
#include "core/library/LibraryFile.h"
#include "core/mask/UvLayout.h"
#include "tests/support/core/Square.h"
#include "tests/support/ui/Hand.h"
#include "ui/tools/ToolSettings.h"
#include "ui/views/Viewport.h"
#include "ui/widgets/PathField.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDirIterator>
#include <QTest>
#include <QToolButton>

#include <set>

using namespace mw;
using namespace mw::test;
using Side = PaintViews::Side;
using glm::vec2;

namespace {

constexpr std::array greys{32, 96, 159, 223}; ///< Of denim, felt, leather and linen.

SurfacePoint middleOf(const Surface& surface, std::uint32_t triangle)
{
    const auto [a, b, c] = surface.corners(triangle);
    return {triangle, glm::vec3(1.0f / 3), (a + b + c) / 3.0f};
}

float distanceToSegment(vec2 point, vec2 from, vec2 to)
{
    const float along = glm::dot(point - from, to - from) / glm::dot(to - from, to - from);
    return glm::distance(point, glm::mix(from, to, glm::clamp(along, 0.0f, 1.0f)));
}

} // namespace

/// Real meshes, worked in the real window.
class WholeJobTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Editor> m_editor;

    const Character& character() { return m_editor->document().character(); }
    const Surface& surface() { return *character().surface; }
    Viewport& viewport() { return Toolbox::of(m_editor->workbench()).views().viewport(); }
    ToolSettings& settings() { return Toolbox::of(m_editor->workbench()).settings(); }

    /// Starts a character of a mesh's file, or of the demo's mesh if that is empty, with a library
    /// of four materials.
    void openNew(const QString& mesh, const QString& name)
    {
        Snapshot snapshot = squareSnapshot();
        const QString library = m_editor->scratch().path(name + ".mwlib");
        saveLibrary(*snapshot.library, library);
        m_editor->state().setModified(false);
        if (mesh.isEmpty()) {
            const QString demo = m_editor->scratch().path("demo");
            writeDemo(demo);
            snapshot.character = makeCharacter(loadCharacter(demoCharacters(demo).front()).surface,
                                               *snapshot.library);
            snapshot.character.libraryPath = library;
            m_editor->adopt(snapshot);
        } else {
            m_editor->answerFile(mesh);
            m_editor->answerDialog([&](QDialog& dialog) {
                m_editor->waitForJobs();
                dialog.findChild<PathField*>("existingLibrary")->setPath(library);
                auto* choice = dialog.findChild<QComboBox*>("libraryChoice");
                choice->setCurrentIndex(0);
                emit choice->activated(0);
                emit dialog.findChild<QDialogButtonBox*>()->accepted();
                m_editor->waitForJobs();
            });
            m_editor->trigger("mesh.new");
        }
        QCOMPARE(m_editor->document().library().id, snapshot.library->id);
        m_editor->trigger("paint.resetOptions");
        m_editor->trigger("tool.brush");
        for (const QWidget* notice : m_editor->window().findChildren<QWidget*>("notice")) {
            notice->findChild<QToolButton*>()->click();
        }
    }

    /// What the 3D view shows, in the mode where each pixel is the mask's byte.
    QImage maskInView()
    {
        m_editor->state().changeViewSettings(
            [](ViewSettings& settings) { settings.mode = ViewMode::Mask; });
        Toolbox::of(m_editor->workbench()).views().setMarks({});
        return viewport().picture();
    }

    /// The surface seen nearest a place given as shares of the mesh's width and height.
    SurfacePoint seenAt(vec2 share, float depthShare = 0.5f)
    {
        const Box& box = surface().bounds();
        const glm::vec3 place = glm::mix(box.min, box.max, glm::vec3(share, depthShare));
        const glm::vec3 onSurface = surface().nearest(place)->position;
        return viewport().pick(glm::round(viewport().camera().project(onSurface).value())).value();
    }

    int sliceAt(const SurfacePoint& point)
    {
        const Hit hit = hitOf(character(), point);
        const Paint& paint = m_editor->document().masks()[size_t(hit.set)].composite();
        return m_editor->document().library().sliceOf(
            materialAt(paint, paint.tiling().texelAt(hit.uv)));
    }

    bool isShared(const SurfacePoint& point)
    {
        return !stackedTwins(character(), hitOf(character(), point)).empty();
    }

    /// Strokes felt across the seam nearest the chest, seen from the front and close up.
    void checkSeam(Hand& hand)
    {
        const SurfacePoint chest = seenAt({0.5f, 0.72f});
        const Topology& topology = surface().topology();
        std::optional<SurfacePoint> seam;
        for (std::uint32_t triangle = 0; triangle < topology.seams.size(); ++triangle) {
            const SurfacePoint middle = middleOf(surface(), triangle);
            for (int edge = 0; edge < 3; ++edge) {
                const int other = topology.neighbours[triangle][edge];
                if (other >= 0 && topology.islandOf[size_t(other)] != topology.islandOf[triangle] &&
                    surface().faceNormal(triangle).z > 0.5f &&
                    surface().faceNormal(std::uint32_t(other)).z > 0.5f &&
                    viewport().pick(hand.pixelOf(middle)).value_or(chest).triangle == triangle &&
                    (!seam || glm::distance(middle.position, chest.position) <
                                  glm::distance(seam->position, chest.position))) {
                    seam = middle;
                }
            }
        }
        QVERIFY(seam);
        const float reach = surface().bounds().radius() / 10;
        viewport().frame({seam->position - reach, seam->position + reach});
        const vec2 from = hand.pixelOf(*seam) - vec2(60, 45);
        const vec2 to = hand.pixelOf(*seam) + vec2(60, 45);
        settings().set(&ToolOptions::size, 100);
        hand.key(Qt::Key_2);
        hand.drag({from, to});

        const QImage picture = maskInView();
        std::set<std::uint32_t> islands;
        int gaps = 0;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                const vec2 pixel = vec2(x, y) + 0.5f;
                // Short of the outline by more than a texel, however coarse the unwrap.
                const auto point =
                    distanceToSegment(pixel, from, to) < 38 ? viewport().pick(pixel) : std::nullopt;
                if (point && glm::dot(surface().faceNormal(point->triangle),
                                      viewport().camera().eye() - point->position) > 0) {
                    islands.insert(topology.islandOf[point->triangle]);
                    const auto isOtherIsland = [&](vec2 shift) {
                        return topology.islandOf
                                   [viewport().pick(pixel + shift).value_or(*point).triangle] !=
                               topology.islandOf[point->triangle];
                    };
                    // The manual allows a miss in a slit far narrower than a texel.
                    const bool isSlit = isOtherIsland({0, 0.1f}) && isOtherIsland({0, -0.1f});
                    // A ray can graze a silhouette where the bluish backdrop is drawn.
                    const QRgb shown = picture.pixel(x, y);
                    gaps += !isSlit && qIsGray(shown) && qRed(shown) != greys[1];
                }
            }
        }
        QVERIFY(islands.size() > 1);
        QCOMPARE(gaps, 0);
    }

private slots:
    void initTestCase() { m_editor = std::make_unique<Editor>(); }
    void cleanupTestCase() { m_editor.reset(); }

    void fillPaintUndoRedoSaveReopenExport()
    {
        openNew(assetPath("meshes/casual_suit/male_casualsuit05.obj"), "Jacket");
        Hand inSpace(*m_editor, Side::Surface);
        Hand flat(*m_editor, Side::Uv);
        const SurfacePoint chest = seenAt({0.61f, 0.88f});
        // From the front, since the middle of the box is nearest a leg's very outline.
        const SurfacePoint leg = seenAt({0.6f, 0.3f}, 0.9f);
        const SurfacePoint otherLeg = seenAt({0.4f, 0.3f}, 0.9f);
        const std::vector<std::uint32_t> islandOf = surface().topology().islandOf;
        QVERIFY(islandOf[chest.triangle] != islandOf[leg.triangle]);
        const auto showSetOf = [&](const SurfacePoint& point) {
            m_editor->state().setActiveSet(character().setOfTriangle(point.triangle));
        };

        inSpace.key(Qt::Key_1);
        m_editor->trigger("paint.fillSelection");
        inSpace.key(Qt::Key_2);
        inSpace.key(Qt::Key_G);
        inSpace.click(inSpace.pixelOf(chest));
        inSpace.key(Qt::Key_3);
        inSpace.key(Qt::Key_B);
        settings().set(&ToolOptions::size, 14);
        inSpace.drag({inSpace.pixelOf(leg) - vec2(0, 10), inSpace.pixelOf(leg) + vec2(0, 10)});
        flat.key(Qt::Key_4);
        showSetOf(otherLeg);
        flat.drag({flat.pixelOf(otherLeg) - vec2(0, 4), flat.pixelOf(otherLeg) + vec2(0, 4)});
        const auto slices = [&] { return QList{sliceAt(chest), sliceAt(leg), sliceAt(otherLeg)}; };
        QCOMPARE(slices(), QList({1, 2, 3}));

        flat.key(Qt::Key_Z, Qt::ControlModifier);
        flat.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(slices(), QList({1, 0, 0}));
        flat.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        flat.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(slices(), QList({1, 2, 3}));

        m_editor->answerFile(m_editor->scratch().path("Jacket.mwchar"));
        m_editor->trigger("file.save");
        m_editor->trigger("file.close");
        QVERIFY(!m_editor->state().document());
        m_editor->open(m_editor->scratch().path("Jacket.mwchar"));
        const QString folder = m_editor->scratch().path("exported");
        QVERIFY(QDir().mkpath(folder));
        m_editor->answerDialog([&](QDialog& dialog) {
            dialog.findChild<PathField*>()->setPath(folder);
            dialog.accept();
        });
        m_editor->trigger("export.repeat");

        // Qt reads the files, not our own reader.
        std::vector<QImage> masks(character().sets.size());
        std::set<int> found;
        for (QDirIterator file(folder, {"*mask*.png"}, QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();) {
            const QImage mask(file.next());
            QCOMPARE(mask.format(), QImage::Format_Grayscale8);
            QCOMPARE(mask.size(), QSize(2048, 2048));
            found.insert(mask.constBits(), mask.constBits() + mask.sizeInBytes());
            for (size_t set = 0; set < masks.size(); ++set) {
                if (masks.size() == 1 || file.fileName().contains(character().sets[set].name)) {
                    masks[set] = mask;
                }
            }
        }
        QCOMPARE(found, std::set(greys.begin(), greys.end()));
        const auto exportedAt = [&](const SurfacePoint& point) {
            const Hit hit = hitOf(character(), point);
            return qGray(
                masks[size_t(hit.set)].pixel(int(hit.uv.x * 2048), int((1 - hit.uv.y) * 2048)));
        };
        const QImage picture = maskInView();
        const auto shownAt = [&](const SurfacePoint& point) {
            return qRed(picture.pixel(toPoint(inSpace.pixelOf(point)).toPoint()));
        };
        for (const auto& [point, slice] :
             {std::pair(seenAt({0.6f, 0.42f}), 0), {chest, 1}, {leg, 2}, {otherLeg, 3}}) {
            QCOMPARE(exportedAt(point), greys[size_t(slice)]);
            QCOMPARE(shownAt(point), greys[size_t(slice)]);
        }
        for (std::uint32_t triangle = 0; triangle < islandOf.size(); ++triangle) {
            const SurfacePoint middle = middleOf(surface(), triangle);
            if (glm::distance(inSpace.pixelOf(middle), inSpace.pixelOf(leg)) > 30 &&
                glm::distance(middle.position, otherLeg.position) > 0.15f) {
                QCOMPARE(exportedAt(middle),
                         greys[islandOf[triangle] == islandOf[chest.triangle] ? 1 : 0]);
            }
        }
    }

    void strokesOnRealMeshes_data()
    {
        QTest::addColumn<QString>("mesh");
        QTest::newRow("jacket") << "casual_suit/male_casualsuit05.obj";
        QTest::newRow("knight") << "knight/armor.gltf";
        QTest::newRow("ranger") << "ranger_male/Male_Ranger.fbx";
        QTest::newRow("peasant") << "peasant_male/Male_Peasant.fbx";
        QTest::newRow("helmet") << "flight_helmet/FlightHelmet.gltf";
        QTest::newRow("pigman") << "pigman/scene.gltf";
    }

    void strokesOnRealMeshes()
    {
        QFETCH(QString, mesh);
        if (assetPath("meshes/" + mesh).isEmpty()) {
            QSKIP("The sample meshes are not here.");
        }
        openNew(assetPath("meshes/" + mesh), QTest::currentDataTag());
        Hand hand(*m_editor, Side::Surface);
        const float size = surface().bounds().radius();

        // A stroke on the chest leaves the back alone.
        const SurfacePoint chest = seenAt({0.5f, 0.72f});
        hand.key(Qt::Key_3);
        hand.drag({hand.pixelOf(chest) - vec2(15, 0), hand.pixelOf(chest) + vec2(15, 0)});
        QCOMPARE(sliceAt(chest), 2);
        const Camera behind = Camera::along(AxisView::Back, surface().bounds(), {512, 512});
        int checked = 0;
        for (int sample = 0; sample < 41 * 41; ++sample) {
            const vec2 pixel =
                behind.project(chest.position).value() + vec2(sample % 41 - 20, sample / 41 - 20);
            const auto back = surface().intersect(behind.rayThrough(pixel, surface().bounds()));
            if (back && !isShared(*back) &&
                viewport().pick(hand.pixelOf(*back)).value_or(*back).position.z >
                    back->position.z + size / 20) {
                QCOMPARE(sliceAt(*back), -1);
                ++checked;
            }
        }
        QVERIFY(checked > 100);
        hand.key(Qt::Key_Z, Qt::ControlModifier);

        // A mirrored stroke matches its twin, wherever the mesh has one.
        hand.key(Qt::Key_M);
        const auto height = float(hand.view().height());
        const vec2 from = hand.pixelOf(chest) + vec2(0.045f * height, 0);
        const vec2 to = from + vec2(0, 0.3f * height);
        hand.drag({from, to});
        checked = 0;
        for (int step = 0; step <= 200; ++step) {
            const auto point = viewport().pick(glm::mix(from, to, float(step) / 200));
            const auto twin =
                point ? surface().nearest(point->position * glm::vec3(-1, 1, 1)) : std::nullopt;
            if (twin && twin->distance < size * 1e-4f && sliceAt(*point) == 2) {
                const Ray toEye{twin->position + glm::vec3(0, 0, size * 1e-3f),
                                glm::normalize(viewport().camera().eye() * glm::vec3(-1, 1, 1) -
                                               twin->position)};
                if (!surface().occluded(toEye)) {
                    QCOMPARE(sliceAt(*twin), 2);
                    ++checked;
                }
            }
        }
        QVERIFY(checked > 20 || mesh.startsWith("pigman")); // Whose armour is lopsided.
        hand.key(Qt::Key_M);
        hand.key(Qt::Key_Z, Qt::ControlModifier);

        checkSeam(hand);
    }
};

QTEST_MAIN(WholeJobTest)
#include "WholeJobTest.moc"
