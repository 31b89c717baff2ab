#include "core/document/Document.h"
#include "core/base/Files.h"
#include "core/base/Zip.h"
#include "core/document/CharacterFile.h"
#include "core/document/SetEdits.h"
#include "core/mask/UvLayout.h"
#include "core/mesh/Primitives.h"
#include "tests/support/Scratch.h"
#include "tests/support/core/Subjects.h"

#include <QTest>
#include <QUndoStack>

#include <random>

using namespace mw;
using namespace mw::test;

namespace {

/// A step in which each # is a material, each ? a number from 0 to 1, and each ~ a small one.
QByteArray randomStep(std::mt19937& random)
{
    const QByteArrayList steps{
        "'op': 'stroke', 'material': #, 'uv': [[?, ?], [?, ?]], 'radius': ~, 'hardness': ?",
        "'op': 'stroke', 'material': #, 'uv': [[?, ?], [?, ?]], 'radius': ~, 'opacity': ?",
        "'op': 'stroke', 'material': null, 'uv': [[?, ?], [?, ?]], 'radius': ~, 'sizes': [?, ?]",
        "'op': 'stroke', 'material': #, 'view': 'top', 'points': [[?, ~], [-?, ~]], 'radius': ~",
        "'op': 'fill', 'material': #, 'by': 'island', 'view': 'top', 'point': [~, ~], 'opacity': ?",
        "'op': 'fill', 'material': #, 'by': 'region', 'view': 'front', 'point': [~, ~]",
        "'op': 'select', 'by': 'outline', 'uv': [[0, 0], [1, ?], [?, 1]]",
        "'op': 'select', 'mode': 'none'",
        "'op': 'replace', 'from': #, 'to': #",
        "'op': 'layer', 'action': 'add', 'opacity': ?",
        "'op': 'layer', 'action': 'duplicate'",
        "'op': 'layer', 'action': 'merge'",
        "'op': 'layer', 'action': 'move', 'to': 0",
        "'op': 'clean_up', 'kind': 'feather', 'texels': 3",
        "'op': 'clean_up', 'kind': 'shrink', 'material': #",
        "'op': 'clean_up', 'kind': 'despeckle'",
        "'op': 'configure', 'mask': 'splat5', 'fallback': #",
        "'op': 'configure', 'mask': 'blend', 'size': 128",
        "'op': 'configure', 'mask': 'index', 'size': 256"};
    QByteArray step;
    for (const char letter : steps[qsizetype(random() % size_t(steps.size()))]) {
        step += letter == '#'   ? "'m" + QByteArray::number(int(random() % 6)) + "'"
                : letter == '?' ? QByteArray::number(double(random() % 1000) / 1000)
                : letter == '~' ? QByteArray::number(double(1 + random() % 200) / 1000)
                                : QByteArray(1, letter);
    }
    return "[{" + step + "}]";
}

int greatestSum(const Paint& paint)
{
    int greatest = 0;
    for (const int tile : paint.occupied()) {
        std::array<int, tileArea> sums{};
        for (const MaterialWeights& plane : paint.at(tile)->planes) {
            std::ranges::transform(sums, plane.weights->values, sums.begin(), std::plus());
        }
        greatest = std::max(greatest, std::ranges::max(sums));
    }
    return greatest;
}

QByteArray bytesOf(const EncodedMask& mask)
{
    const qsizetype row = qsizetype(mask.tiling().size) * channelCount(mask.type);
    QByteArray bytes(row * mask.tiling().size, 0);
    for (int y = 0; y < mask.tiling().size; ++y) {
        mask.copyRow(y, reinterpret_cast<std::uint8_t*>(bytes.data() + y * row));
    }
    return bytes;
}

QByteArray withManifest(const QByteArray& file, const QByteArray& from, const QByteArray& to)
{
    std::vector<ZipEntry> entries;
    for (auto [name, bytes] : unzip(file)) {
        entries.push_back({name, name == "manifest.json" ? bytes.replace(from, to) : bytes});
    }
    return zip(entries);
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    const QString m_path = m_scratch.path("a.mwchar");
    const Snapshot m_painted = edited(
        subjectOf(makePlane(), 128),
        "[{'op': 'fill', 'material': 'm0'}, {'op': 'layer', 'action': 'add', 'name': 'Top'},"
        " {'op': 'stroke', 'material': 'm2', 'uv': [[0.5, 0.5]], 'radius': 0.3, 'hardness': 0}]");

private slots:
    void anyEditsUndoneRestoreTheStart_data()
    {
        QTest::addColumn<unsigned>("seed");
        for (unsigned seed = 0; seed < 6; ++seed) {
            QTest::addRow("%u", seed) << seed;
        }
    }

    void anyEditsUndoneRestoreTheStart()
    {
        QFETCH(unsigned, seed);
        std::mt19937 random(seed);
        Document document(subjectOf(makeCube(2), 256, 6));
        const QByteArray start = encodeCharacter(document.snapshot(), m_path);
        const QByteArray startMask = bytesOf(document.masks()[0].encoded());
        for (int count = 0; count < 50; ++count) {
            const QByteArray step = randomStep(random);
            errorFrom([&] { document.edit({}, [&](Snapshot& now) { now = edited(now, step); }); });
            const BakedMask& mask = document.masks()[0];
            QVERIFY2(greatestSum(mask.composite()) <= 255, step);
            for (const Layer& layer : document.character().sets[0].layers) {
                QVERIFY2(greatestSum(layer.paint) <= 255, step);
            }
            // Updating tile by tile, baking afresh and reopening must all agree.
            const QByteArray file = encodeCharacter(document.snapshot(), m_path);
            const Snapshot reopened{decodeCharacter(file, m_path), document.snapshot().library};
            QVERIFY2(bytesOf(mask.encoded()) == bytesOf(bakeMasks(reopened)[0].encoded()), step);
            QVERIFY2(encodeCharacter(reopened, m_path) == file, step);
        }
        QVERIFY(document.history().count() > 25);
        document.history().setIndex(0);
        QCOMPARE(encodeCharacter(document.snapshot(), m_path), start);
        QCOMPARE(bytesOf(document.masks()[0].encoded()), startMask);
    }

    void layersLieOverEachOtherAndMergeUnchanged()
    {
        const Snapshot faded = edited(
            m_painted, "[{'op': 'fill', 'material': 'm1'}, {'op': 'layer', 'opacity': 0.4}]");
        for (const QByteArray script : {"[]", "[{'op': 'layer', 'action': 'merge'}]"}) {
            const Paint paint = compositeOf(edited(faded, script));
            QCOMPARE(weightAt(paint, 1, {5, 5}), 102);
            QCOMPARE(weightAt(paint, 0, {5, 5}), 153);
        }
        QCOMPARE(
            texelsWon(compositeOf(edited(m_painted, "[{'op': 'layer', 'visible': false}]")), 0),
            128 * 128);
    }

    void setsMergeUnlessTheirUvsCollide()
    {
        const auto twoSets = [](float secondStart) {
            Mesh mesh = makeQuads({{0, 0, 0.4f, 1}, {secondStart, 0, 1, 1}});
            mesh.materials.push_back({"Other", {}});
            mesh.materialOf = {0, 0, 1, 1};
            return edited(subjectOf(mesh, 64),
                          "[{'op': 'fill', 'material': 'm1'}, {'op': 'fill', 'material': 'm2', "
                          "'set': 'other'},"
                          " {'op': 'merge_sets', 'set': 'other', 'into': 'quads'}]");
        };
        const Snapshot merged = twoSets(0.6f);
        QCOMPARE(merged.character.sets.size(), 1);
        QCOMPARE(materialAt(compositeOf(merged), {5, 5}), materialId(1));
        QCOMPARE(materialAt(compositeOf(merged), {60, 5}), materialId(2));
        QCOMPARE(edited(merged, "[{'op': 'split_set', 'set': 'quads'}]").character.sets[1].name,
                 "Other");
        QVERIFY(errorFrom([&] { twoSets(0.3f); }).contains("overlap"));
    }

    void aDamagedFileNeverOpensAsWrongPaint()
    {
        const QByteArray whole = encodeCharacter(m_painted, m_path);
        int refusals = 0;
        for (qsizetype at = 0; at < whole.size(); at += 7) {
            for (QByteArray damaged : {whole.left(at), whole}) {
                if (damaged.size() > at) {
                    damaged[at] = char(damaged[at] ^ 1);
                }
                QByteArray reopened = whole;
                refusals += !errorFrom([&] {
                                 reopened = encodeCharacter(
                                     {decodeCharacter(damaged, m_path), m_painted.library}, m_path);
                             }).isEmpty();
                QVERIFY2(reopened == whole, qPrintable(QString::number(at)));
            }
        }
        QVERIFY(refusals > whole.size() / 7);
    }

    void salvageKeepsTheWholeLayers()
    {
        QByteArray bytes = encodeCharacter(m_painted, m_path);
        bytes[bytes.indexOf("sets/0/1.tiles") + 200] ^= 1;
        writeFile(m_path, bytes);
        QVERIFY(errorFrom([&] { loadCharacter(m_path); }).contains("layer \"Top\""));
        QStringList losses;
        const Snapshot salvaged{salvageCharacter(m_path, losses), m_painted.library};
        QCOMPARE(losses.size(), 1);
        QCOMPARE(texelsWon(compositeOf(salvaged), 0), 128 * 128);
    }

    void aNewerOrOversizedFileIsRefusedByName()
    {
        const QByteArray whole = encodeCharacter(m_painted, m_path);
        const auto refusal = [&](const QByteArray& from, const QByteArray& to) {
            return errorFrom([&] { decodeCharacter(withManifest(whole, from, to), m_path); });
        };
        QVERIFY(refusal("\"version\": 1", "\"version\": 99").contains("newer Maskwright"));
        QVERIFY(refusal("\"size\": 128", "\"size\": 65536").contains("16384"));
    }

    void paintOutlivesItsMaterialsLeavingTheLibrary()
    {
        const auto smaller = std::make_shared<const Library>(plainLibrary(2));
        Snapshot snapshot{decodeCharacter(encodeCharacter(m_painted, m_path), m_path), smaller};
        snapshot.character = decodeCharacter(encodeCharacter(snapshot, m_path), m_path);
        QCOMPARE(snapshot.materialName(materialAt(compositeOf(snapshot), {64, 64})), "m2");
        QCOMPARE(
            weightAt(compositeOf(edited(snapshot, "[{'op': 'replace', 'from': 'm2', 'to': 'm1'}]")),
                     1, {64, 64}),
            255);
    }
};

QTEST_GUILESS_MAIN(DocumentTest)
#include "DocumentTest.moc"
