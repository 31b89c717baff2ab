#include "core/image/ImageFile.h"
#include "core/mesh/Placement.h"
#include "core/mesh/Surface.h"
#include "tests/support/Scratch.h"

#include <QStringEncoder>
#include <QTest>
#include <QtEndian>

using namespace mw;
using namespace mw::test;

namespace {

const QByteArray corners =
    "v 0 0 0\nv 1.5 0 0\nv 1.5 2 0\nv 0 2 0\nvt 0 0\nvt 0.5 0\nvt 0.5 1\nvt 0 1\n";
const QByteArray quad = corners + "f 1/1 2/2 3/3 4/4\n";

/// One triangle, with its UV equal to its (x, y), under the given nodes.
QByteArray gltf(const QByteArray& nodes, const QByteArray& count = "3")
{
    const float data[] = {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 1, 1, 0, 0};
    return R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "scene": 0, "nodes": [)" +
           nodes +
           R"(], "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}}]}],
           "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": )" +
           count +
           R"(}, {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "type": "VEC2", "count": 3}],
           "bufferViews": [{"buffer": 0, "byteLength": 60}],
           "buffers": [{"byteLength": 60, "uri": "data:application/octet-stream;base64,)" +
           QByteArray(reinterpret_cast<const char*>(data), sizeof data).toBase64() + "\"}]}";
}

glm::vec3 sizeOf(const Mesh& mesh)
{
    return boundsOf(mesh.positions).max - boundsOf(mesh.positions).min;
}

} // namespace

class MeshImportTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    ImportedMesh read(const QString& name, const QByteArray& bytes,
                      const MeshPlacement& placement = {})
    {
        return importMesh(m_scratch.write(name, bytes), placement);
    }

private slots:
    void readsAnObjHoweverItWasSaved_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("clean") << quad;
        QTest::newRow("BOM, CRLF") << "\xef\xbb\xbf" + QByteArray(quad).replace("\n", "\r\n");
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(quad)));
        QTest::newRow("decimal commas") << QByteArray(quad).replace('.', ',');
        QTest::newRow("bare points")
            << QByteArray(quad).replace("0.5", ".5").replace("1.5", ".15e1");
        QTest::newRow("comments") << QByteArray(corners).replace("\n", " # note\n") +
                                         "f 1/1 2/2 3/3 4/4\n";
        QTest::newRow("tabs") << QByteArray(quad).replace(' ', '\t');
        QTest::newRow("indented") << ' ' + QByteArray(quad).replace("\n", "\n  ");
        QTest::newRow("no last newline") << quad.trimmed();
        QTest::newRow("relative indices") << corners + "f -4/-4 -3/-3 -2/-2 -1/-1\n";
    }
    void readsAnObjHoweverItWasSaved()
    {
        QFETCH(QByteArray, bytes);
        const Mesh mesh = read("плащ 外套/My Coat.OBJ", bytes).mesh;
        QCOMPARE(mesh.positions,
                 (std::vector<glm::vec3>{{0, 0, 0}, {1.5f, 0, 0}, {1.5f, 2, 0}, {0, 2, 0}}));
        QCOMPARE(mesh.uvSets[0][2], glm::vec2(0.5f, 1));
        QCOMPARE(mesh.normals[0], glm::vec3(0, 0, 1));
        QCOMPARE(mesh.polygonOf, (std::vector<std::uint32_t>{0, 0}));
        QCOMPARE(mesh.partNames[0], "My Coat");
    }

    void guessesUnitsUnlessTold()
    {
        const QByteArray tall = QByteArray(quad).replace(" 2 0", " 170 0");
        const ImportedMesh guessed = read("tall.obj", tall);
        QCOMPARE(sizeOf(guessed.mesh).y, 1.7f);
        QVERIFY(guessed.notes.join(' ').contains("cm"));

        const Mesh told = read("tall.obj", tall, {0.001f, UpAxis::Z}).mesh;
        QCOMPARE(told.positions[3].z, -0.17f);
        QCOMPARE(told.normals[0], glm::vec3(0, 1, 0));
    }

    void cutsConcavePolygonsWithoutSpillingOut()
    {
        // An L of area 3, listed from a corner that cannot see all the others.
        const ImportedMesh imported =
            read("ell.obj", "v 2 0 0\nv 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0\n"
                            "vt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3 4/1 5/2 6/3\n");
        const Surface surface(std::make_shared<Mesh>(imported.mesh));
        float area = 0;
        for (std::uint32_t triangle = 0; triangle < 4; ++triangle) {
            area += surface.area(triangle);
        }
        QCOMPARE(area, 3.0f);
    }

    void keepsFrontsOutwardUnderANegativeScale()
    {
        const Surface surface(std::make_shared<Mesh>(
            read(
                "mirror.gltf",
                gltf(
                    R"({"children": [1], "translation": [0, 5, 0]}, {"mesh": 0, "scale": [-2, 1, 1]})"))
                .mesh));
        QCOMPARE(surface.bounds().min, glm::vec3(-2, 5, 0));
        QCOMPARE(surface.faceNormal(0), glm::vec3(0, 0, 1));
        QCOMPARE(surface.uvAt(*surface.nearest({0, 6, 0})), glm::vec2(0, 1));
    }

    void namesWhatItRepairs_data()
    {
        QTest::addColumn<QByteArray>("extra");
        QTest::addColumn<QString>("note");
        QTest::newRow("NaN UV") << QByteArray("vt nan 0\nf 1/1 2/2 3/5\n") << "invalid UVs";
        QTest::newRow("NaN position")
            << QByteArray("v nan 0 0\nf 1/1 2/2 5/3\n") << "invalid position";
        QTest::newRow("bare part")
            << QByteArray("o Badge\nf 1 2 3\n") << "cannot be painted: Badge";
        QTest::newRow("tiles") << QByteArray("vt 1 0\nvt 1.5 0\nvt 1.5 1\nf 1/5 2/6 3/7\n")
                               << "(0, 0) and (1, 0) collide";
    }
    void namesWhatItRepairs()
    {
        QFETCH(QByteArray, extra);
        QFETCH(QString, note);
        QVERIFY(read("odd.obj", quad + extra).notes.join(' ').contains(note));
        QVERIFY(!read("odd.obj", quad).notes.join(' ').contains(note));
    }

    void refusesWithTheCause_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no UVs") << "a.obj" << corners + "f 1 2 3\n" << "has no UVs";
        QTest::newRow("no faces") << "a.obj" << corners + "l 1 2\n" << "no faces";
        QTest::newRow("missing vertex") << "a.obj" << corners + "f 1/1 2/2 9/3\n" << "damaged";
        QTest::newRow("empty") << "a.fbx" << QByteArray() << "damaged";
        QTest::newRow("not a mesh") << "a.txt" << quad << "not a kind of mesh";
        QTest::newRow("half written") << "a.gltf" << gltf(R"({"mesh": 0})").left(200) << "damaged";
        QTest::newRow("claims to be huge")
            << "a.gltf" << gltf(R"({"mesh": 0})", "2000000000") << "over the limit";
        QTest::newRow("claims too many corners")
            << "a.fbx"
            << "Kaydara FBX Binary  " + QByteArray(1, 0) +
                   QByteArray("\x12PolygonVertexIndexi\xff\xff\xff\x7f")
            << "over the limit";
        QTest::newRow("claims too many faces")
            << "a.dae" << QByteArray("<polylist count=\"20000001\">") << "over the limit";

        // Ten million quads are the most that fit; a file of corners alone is then only damaged.
        for (const int quads : {10'000'000, 10'000'001}) {
            const char* cause = quads > 10'000'000 ? "over the limit" : "damaged";
            const QByteArray list =
                qCompress(
                    QByteArray("\0\0\0\0\1\0\0\0\2\0\0\0\xfc\xff\xff\xff", 16).repeated(quads), 1)
                    .mid(4);
            const std::array header{quint32_le(quads * 4), quint32_le(1),
                                    quint32_le(quint32(list.size()))};
            QTest::addRow("%d quads in a binary FBX", quads)
                << "a.fbx"
                << "Kaydara FBX Binary  " + QByteArray(1, 0) + "\x12PolygonVertexIndexi" +
                       QByteArray(reinterpret_cast<const char*>(&header), sizeof header) + list
                << cause;
        }
        QTest::newRow("a huge polygon in a text FBX")
            << "a.fbx" << QByteArray("PolygonVertexIndex: *20000003 {\n a: 0,1,-3\n}")
            << "over the limit";
        QTest::newRow("a few quads too many in COLLADA")
            << "a.dae" << QByteArray("<polylist count=\"19999999\"><vcount>4 3 4</vcount>")
            << "over the limit";
    }
    void refusesWithTheCause()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QString message = errorFrom([&] { read(name, bytes); });
        QVERIFY2(message.contains(name) && message.contains(cause), qPrintable(message));
    }

    void findsBaseMaps()
    {
        const QByteArray grey = encodePng(Rgba8Image(4, 4, {90, 90, 90, 255}));
        const QString color = m_scratch.write("maps/Textures/wool.PNG", grey);
        const QString packed = m_scratch.write("maps/T_Coat_ORM.png", grey);
        const QString normal = m_scratch.write("maps/hero_coat_NormalDX.png", grey);
        m_scratch.write("maps/Boots_BaseColor.png", grey);
        m_scratch.write("maps/bumps.png", grey);
        m_scratch.write("maps/hero.mtl",
                        "newmtl M_Coat\nKd 0 0 0\nmap_Kd C:\\Users\\Ana\\Wool.tga\nmap_bump "
                        "bumps.png\nmap_Ke gone.png\n");
        const ImportedMesh imported =
            read("maps/hero.obj", "mtllib hero.mtl\nusemtl M_Coat\n" + quad);

        const BaseMaps& maps = imported.mesh.materials.at(0).baseMaps;
        QCOMPARE(maps.colorMap, color);
        QCOMPARE(maps.color, glm::vec3(1));
        QCOMPARE(maps.normalMap, normal);
        QCOMPARE(maps.green, Green::Down);
        QCOMPARE(maps.metallicMap, packed);
        QCOMPARE(maps.metallicChannel, Channel::Blue);
        QCOMPARE(maps.emissive, glm::vec3(0));
        QVERIFY(imported.notes.join(' ').contains("gone.png"));
    }

    void realCharactersArriveUprightAndWhole_data()
    {
        QTest::addColumn<int>("triangles");
        QTest::addColumn<int>("materials");
        QTest::addColumn<float>("height");
        QTest::newRow("casual_suit/male_casualsuit05.obj") << 5996 << 1 << 1.47f;
        QTest::newRow("knight/armor.gltf") << 19217 << 1 << 5.59f;
        QTest::newRow("knight/armor.dae") << 19217 << 1 << 5.59f;
        QTest::newRow("ranger_male/Male_Ranger.fbx") << 26982 << 2 << 1.87f;
        QTest::newRow("peasant_male/Male_Peasant.fbx") << 12894 << 2 << 1.56f;
        QTest::newRow("pigman/scene.gltf") << 37136 << 5 << 2.18f;
        QTest::newRow("flight_helmet/FlightHelmet.gltf") << 94722 << 6 << 0.72f;
        QTest::newRow("cesium_man/CesiumMan.glb") << 4672 << 1 << 1.51f;
        QTest::newRow("kaykit_rogue/Rogue_Hooded.glb") << 6035 << 1 << 2.25f;
    }
    void realCharactersArriveUprightAndWhole()
    {
        const QString path = assetPath(QString("meshes/") + QTest::currentDataTag());
        if (path.isEmpty()) {
            QSKIP("The sample meshes are absent.");
        }
        QFETCH(float, height);
        const Mesh mesh = importMesh(path).mesh;
        QTEST(int(mesh.triangles.size()), "triangles");
        QTEST(int(mesh.materials.size()), "materials");
        QVERIFY2(std::abs(sizeOf(mesh).y - height) < 0.01f,
                 qPrintable(QString::number(sizeOf(mesh).y)));
    }
};

QTEST_GUILESS_MAIN(MeshImportTest)
#include "MeshImportTest.moc"
