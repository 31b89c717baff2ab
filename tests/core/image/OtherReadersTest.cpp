#include "core/base/Files.h"
#include "core/image/ImageFile.h"
#include "core/image/Picture.h"
#include "tests/support/Scratch.h"
#include "tests/support/core/FloatTexels.h"

#include <QCryptographicHash>
#include <QTest>

#include <stb/stb_image.h>

#include <span>

using namespace mw;
using namespace mw::test;

namespace {

/// The greatest difference of any sample, in 16-bit levels, from what stb_image reads.
int distanceFromStb(const QString& path, const QByteArray& bytesForStb)
{
    glm::ivec2 size(0);
    const std::unique_ptr<stbi_us, void (*)(void*)> samples(
        stbi_load_16_from_memory(reinterpret_cast<const stbi_uc*>(bytesForStb.data()),
                                 int(bytesForStb.size()), &size.x, &size.y, nullptr, 4),
        stbi_image_free);
    const FloatImage ours = test::floatTexels(readPicture(path));
    if (!samples || size != glm::ivec2(ours.width, ours.height)) {
        return 65535;
    }
    int worst = 0;
    for (size_t sample = 0; sample < 4 * ours.texels.size(); ++sample) {
        const auto own = int(std::lround(ours.texels[sample / 4][int(sample % 4)] * 65535));
        worst = std::max(worst, std::abs(own - samples.get()[sample]));
    }
    return worst;
}

} // namespace

/// Files that other programs wrote, against what other code reads from them.
class OtherReadersTest : public QObject {
    Q_OBJECT

private slots:
    void everyValidPngIsExactToSixteenBits()
    {
        if (assetPath("formats").isEmpty()) {
            QSKIP("No sample images.");
        }
        const QFileInfoList files =
            QDir(assetPath("formats/pngsuite")).entryInfoList({"[!x]*.png"});
        QCOMPARE(files.size(), 161);
        for (const QFileInfo& file : files) {
            QVERIFY2(distanceFromStb(file.filePath(), readFile(file.filePath())) == 0,
                     qPrintable(file.fileName()));
        }
    }

    void tgasAgree()
    {
        if (assetPath("formats").isEmpty()) {
            QSKIP("No sample images.");
        }
        // stb_image mirrors nothing left to right, and truncates when it widens five bits.
        for (const QString name :
             {"b5-attrib", "b5-cmap", "b5-noattrib", "black_white", "bottom_left", "top_left"}) {
            const QString path = assetPath("formats/tga/" + name + ".tga");
            QVERIFY2(distanceFromStb(path, readFile(path)) <= (name.startsWith("b5") ? 257 : 0),
                     qPrintable(name));
        }
        // Nor does it heed the first index of a palette, so it gets one that starts at zero.
        const QString path = assetPath("formats/tga/cmap_offset.tga");
        QByteArray rebased = readFile(path);
        const char first = std::exchange(rebased[3], 0);
        for (char& index : std::span(rebased.data() + 18 + 20 + 72 * 3, 12 * 6)) {
            index = char(index - first);
        }
        QCOMPARE(distanceFromStb(path, rebased), 0);
    }

    /// The MD5 of the RGBA floats as TinyEXR reads them or, for the four in PXR24, which it lacks,
    /// a decoder that shares no code with OpenEXR.
    void exrsAreExact_data()
    {
        QTest::addColumn<QString>("digest");
        QTest::newRow("ColorCodedLevels.exr") << "11d7ef02ece82bfdd22c3c7ac3db2ae1";
        QTest::newRow("GammaChart.exr") << "725a1a2e3133e2475ff318101885d37f";
        QTest::newRow("Garden.exr") << "9a634a6be4df89992722e7ac025531f6";
        QTest::newRow("GrayRampsHorizontal.exr") << "1dc73a6c2a69a4497912ddf1c23bf556";
        QTest::newRow("WideFloatRange.exr") << "bd25c3d7cc7be5db1a1b15ae1f2fac83";
        QTest::newRow("stripes.exr") << "1e9fda813b24dcefab56ea628dc312f1";
        QTest::newRow("t01.exr") << "1bb288dc61d7a18ddb65280c6f7b06d4";
        QTest::newRow("t05.exr") << "1bb288dc61d7a18ddb65280c6f7b06d4";
        QTest::newRow("t07.exr") << "1bb288dc61d7a18ddb65280c6f7b06d4";
        QTest::newRow("t08.exr") << "1bb288dc61d7a18ddb65280c6f7b06d4";
    }

    void exrsAreExact()
    {
        const QString path = assetPath(QString("formats/exr/") + QTest::currentDataTag());
        if (path.isEmpty()) {
            QSKIP("No sample images.");
        }
        const FloatImage image = test::floatTexels(readPicture(path));
        const QByteArrayView bytes(std::as_bytes(std::span(image.texels)));
        QTEST(QString(QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex()), "digest");
    }

    /// ImageMagick wrote the Photoshop files, Pillow the WebPs and OpenEXR the EXR, all from one
    /// formula.
    void rarerFormatsHoldWhatWasSaved_data()
    {
        QTest::addColumn<bool>("hasAlpha");
        QTest::addColumn<int>("tolerance");
        QTest::newRow("lossless-alpha.webp") << true << 0;
        QTest::newRow("lossy.webp") << false << 8;
        QTest::newRow("large-document.psb") << false << 0;
        QTest::newRow("deep-alpha.psb") << true << 0;
        QTest::newRow("layer-alpha.psd") << true << 0;
        QTest::newRow("luminance-chroma.exr") << false << 6; // Chroma is at half size.
    }

    void rarerFormatsHoldWhatWasSaved()
    {
        QFETCH(bool, hasAlpha);
        QFETCH(int, tolerance);
        const QByteArray bytes =
            readFile(sourcePath(QString("tests/samples/images/") + QTest::currentDataTag()));
        const Rgba8Image image = decodeRgba8(bytes, {});
        QCOMPARE(image.texels.size(), 32U * 32);
        int worst = 0;
        for (int y = 0; y < 32; ++y) {
            for (int x = 0; x < 32; ++x) {
                const glm::ivec4 saved(64 + 4 * x, 192 - 3 * y, 100, hasAlpha ? 255 - 6 * x : 255);
                const glm::ivec4 off = glm::abs(glm::ivec4(image.at(x, y)) - saved);
                worst = std::max({worst, off.r, off.g, off.b, off.a});
            }
        }
        QVERIFY2(worst <= tolerance, QByteArray::number(worst));
        QVERIFY(errorFrom([&] {
                    decodePicture(bytes.left(bytes.size() * 3 / 4), "cut");
                }).contains("damaged"));
    }

    void photoshopsWhiteMatteIsTakenOff()
    {
        // Grey with transparency: a layer count of -1, then 100 at a fifth opacity, over white.
        const QByteArray psd =
            "8BPS" + QByteArray::fromHex("0001 000000000000 0002 00000001 00000002 0008 0001"
                                         "00000000 00000000 0000000c 00000004 ffff0000 00000000"
                                         "0000 e064 33ff");
        const Rgba8Image image = decodeRgba8(psd, {});
        QVERIFY(image.texels == (std::vector<Rgba8>{{100, 100, 100, 51}, {100, 100, 100, 255}}));
    }
};

QTEST_GUILESS_MAIN(OtherReadersTest)
#include "OtherReadersTest.moc"
