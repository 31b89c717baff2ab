#include "core/mesh/Surface.h"
#include "core/mesh/MeshCodec.h"
#include "core/mesh/Primitives.h"
#include "tests/support/Scratch.h"

#include <QTest>

#include <random>

using namespace mw;

namespace {

Surface surfaceOf(Mesh mesh)
{
    return Surface(std::make_shared<Mesh>(std::move(mesh)));
}

bool isNear(glm::vec3 a, glm::vec3 b, float tolerance = 1e-5f)
{
    return glm::distance(a, b) < tolerance;
}

} // namespace

class SurfaceTest : public QObject {
    Q_OBJECT

private slots:
    void findsIslandsShellsAndSeams()
    {
        struct Case {
            Mesh mesh;
            unsigned islands;
            int seamEdges;
            int openEdges;
        };
        for (const Case& each : {Case{makePlane(3), 1, 12, 12}, Case{makeCube(3), 6, 6 * 12, 0},
                                 // Both sides of the meridian, and every edge that meets a pole.
                                 Case{makeSphere(8, 5), 1, 2 * 3 + 2 * 2 * 8, 0}}) {
            const Surface surface = surfaceOf(each.mesh);
            const Topology& topology = surface.topology();
            int seams = 0;
            int open = 0;
            for (int triangle = 0; triangle < int(topology.seams.size()); ++triangle) {
                seams += std::popcount(topology.seams[size_t(triangle)]);
                for (int edge = 0; edge < 3; ++edge) {
                    const int other = topology.neighbours[size_t(triangle)][edge];
                    open += other < 0;
                    QVERIFY(other < 0 || glm::any(glm::equal(topology.neighbours[size_t(other)],
                                                             glm::ivec3(triangle))));
                }
            }
            QCOMPARE(topology.islandCount, each.islands);
            QCOMPARE(topology.shellCount, 1U);
            QCOMPARE(seams, each.seamEdges);
            QCOMPARE(open, each.openEdges);
        }
    }

    void queriesPassThroughHiddenTriangles()
    {
        const Surface cube = surfaceOf(makeCube());
        TriangleFlags front(12);
        front[0] = front[1] = true;
        const Ray ray{{0.1f, 0.2f, 2}, {0, 0, -1}, 2};

        QVERIFY(isNear(cube.intersect(ray)->position, {0.1f, 0.2f, 0.5f}));
        QCOMPARE(cube.intersect(ray)->distance, 1.5f);
        QVERIFY(cube.occluded(ray));
        QVERIFY(!cube.occluded(ray, front));
        QVERIFY(!cube.intersect(ray, front));
        QVERIFY(isNear(cube.intersect({ray.origin, ray.direction}, front)->position,
                       {0.1f, 0.2f, -0.5f}));
        QVERIFY(isNear(cube.nearest(ray.origin)->position, {0.1f, 0.2f, 0.5f}));
        QVERIFY(isNear(cube.nearest(ray.origin, front)->position, {0.1f, 0.5f, 0.5f}));
        QVERIFY(!cube.nearest(ray.origin, TriangleFlags(12, true)));
    }

    void nearestPointOnACubeIsTheClampedPoint()
    {
        const Surface cube = surfaceOf(makeCube(4));
        std::mt19937 random(1);
        std::uniform_real_distribution<float> anywhere(-2, 2);
        for (int trial = 0; trial < 500; ++trial) {
            const glm::vec3 point{anywhere(random), anywhere(random), anywhere(random)};
            if (const glm::vec3 clamped = glm::clamp(point, -0.5f, 0.5f); clamped != point) {
                QVERIFY(isNear(cube.nearest(point)->position, clamped, 2e-3f));
            }
        }
    }

    void tangentsFollowUAndFlipWithAMirror()
    {
        const Surface sphere = surfaceOf(makeSphere(32, 16));
        const size_t onEquator = 8 * 33 + 5;
        const glm::vec3 east = glm::cross(glm::vec3(0, 1, 0), sphere.mesh().positions[onEquator]);
        QVERIFY(isNear(sphere.tangents()[onEquator], east, 0.01f));
        QCOMPARE(sphere.tangents()[onEquator].w, 1.0f);

        Mesh mirrored = makePlane();
        for (glm::vec2& uv : mirrored.uvSets[0]) {
            uv.x = 1 - uv.x;
        }
        QCOMPARE(surfaceOf(mirrored).tangents()[0], glm::vec4(-1, 0, 0, -1));
    }

    void codecKeepsEverythingAndMovesWithItsFolder()
    {
        Mesh mesh = makeSphere(6, 4);
        mesh.uvSets.push_back(mesh.uvSets[0]);
        mesh.colors.assign(mesh.positions.size(), {1, 2, 3, 4});
        mesh.tangents = surfaceOf(mesh).tangents();
        mesh.embeddedImages["*0"] = "picture";
        mesh.materials[0].baseMaps = {.colorMap = "*0", .normalMap = "/old/maps/normal.png"};

        const QByteArray bytes = encodeMesh(mesh, "/old/hero.mwchar");
        const Mesh read = decodeMesh(bytes, "/new/hero.mwchar");
        QVERIFY(read.positions == mesh.positions && read.normals == mesh.normals &&
                read.tangents == mesh.tangents && read.uvSets == mesh.uvSets &&
                read.colors == mesh.colors && read.triangles == mesh.triangles &&
                read.polygonOf == mesh.polygonOf && read.embeddedImages == mesh.embeddedImages);
        QVERIFY(read.materials[0].baseMaps.normalMap.endsWith("/new/maps/normal.png"));
        QCOMPARE(encodeMesh(read, "/new/hero.mwchar"), bytes);
    }

    void codecRefusesAMeshThatBreaksAPromise()
    {
        const std::function<void(Mesh&)> faults[] = {
            [](Mesh& mesh) { mesh.triangles[0].x = 4; },
            [](Mesh& mesh) { mesh.positions[0].y = NAN; },
            [](Mesh& mesh) { mesh.uvSets[0][0].x = INFINITY; },
            [](Mesh& mesh) { mesh.materialOf[0] = 1; },
            [](Mesh& mesh) { mesh.normals.pop_back(); },
            [](Mesh& mesh) { mesh.materials.push_back({"PLANE", {}}); }};
        for (const auto& fault : faults) {
            Mesh mesh = makePlane();
            fault(mesh);
            QVERIFY(test::errorFrom([&] {
                        decodeMesh(encodeMesh(mesh, "a"), "a");
                    }).contains("damaged"));
        }
        const QByteArray whole = encodeMesh(makePlane(), "a");
        for (qsizetype size = 0; size < whole.size(); size += 7) {
            QVERIFY(!test::errorFrom([&] { decodeMesh(whole.left(size), "a"); }).isEmpty());
        }
    }
};

QTEST_GUILESS_MAIN(SurfaceTest)
#include "SurfaceTest.moc"
