#include "core/image/ImageFile.h"
#include "core/base/Files.h"
#include "core/image/Picture.h"
#include "core/image/RowWriters.h"
#include "tests/support/Scratch.h"
#include "tests/support/core/FloatTexels.h"

#include <QBuffer>
#include <QColorSpace>
#include <QImage>
#include <QTest>
#include <QtEndian>

#include <random>
#include <ranges>

using namespace mw;
using namespace mw::test;

namespace {

/// Runs of every length from 1 up, as masks and photographs have between them.
template <class Sample>
std::vector<Sample> runsAndNoise(int width, int height, int channels)
{
    std::mt19937 random(7);
    std::vector<Sample> samples;
    while (std::ssize(samples) < width * height * channels) {
        const std::array<Sample, 4> texel = {Sample(random()), Sample(random()), Sample(random()),
                                             Sample(random() % 2 * random())};
        for (auto length = random() % 8 == 0 ? random() % 700 : 1; length > 0; --length) {
            samples.insert(samples.end(), texel.begin(), texel.begin() + channels);
        }
    }
    samples.resize(size_t(width) * size_t(height * channels));
    return samples;
}

template <class Sample>
QByteArray written(void (*write)(QIODevice&, const Rows<Sample>&),
                   const std::vector<Sample>& samples, int width, int channels)
{
    const int stride = width * channels;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    write(buffer, {width, int(samples.size()) / stride, channels, [&](int y, Sample* row) {
                       std::copy_n(&samples[size_t(y) * size_t(stride)], stride, row);
                   }});
    return buffer.data();
}

template <class Sample>
std::vector<Sample> samplesOf(const Picture& picture)
{
    return {reinterpret_cast<const Sample*>(picture.row(0)),
            reinterpret_cast<const Sample*>(picture.row(picture.height()))};
}

template <class Sample>
std::vector<Sample> samplesOf(const QImage& image, int channels)
{
    std::vector<Sample> samples;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QRgba64 texel = image.pixelColor(x, y).rgba64();
            const std::array<int, 4> wide = {texel.red(), texel.green(), texel.blue(),
                                             texel.alpha()};
            for (int channel = 0; channel < channels; ++channel) {
                samples.push_back(Sample(sizeof(Sample) == 1 ? (wide[size_t(channel)] + 128) / 257
                                                             : wide[size_t(channel)]));
            }
        }
    }
    return samples;
}

QByteArray savedByQt(const QImage& image, const char* format)
{
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

QString refusal(const QByteArray& bytes)
{
    return errorFrom([&] { decodePicture(bytes, "map"); });
}

QStringList formatSamples(const QString& folder)
{
    QStringList paths;
    for (const QFileInfo& file :
         QDir(assetPath("formats/" + folder)).entryInfoList({"*.*"}, QDir::Files)) {
        paths.push_back(file.filePath());
    }
    return paths;
}

/// Two texels wide and one high, up to its compression field.
QByteArray psdHeader(const char* channels, const char* bits, const char* mode)
{
    return "8BPS" +
           QByteArray::fromHex(QByteArray("0001 000000000000") + channels + "00000001 00000002" +
                               bits + mode + "00000000 00000000 00000000");
}

} // namespace

class ImageFileTest : public QObject {
    Q_OBJECT

private slots:
    void writersAreLossless_data()
    {
        QTest::addColumn<int>("width");
        QTest::addColumn<int>("height");
        QTest::addColumn<int>("channels");
        QTest::newRow("one texel") << 1 << 1 << 1;
        QTest::newRow("grey") << 301 << 97 << 1;
        QTest::newRow("rgb") << 67 << 130 << 3;
        QTest::newRow("rgba in several bands") << 4099 << 70 << 4;
    }

    void writersAreLossless()
    {
        QFETCH(int, width);
        QFETCH(int, height);
        QFETCH(int, channels);
        const auto bytes = runsAndNoise<quint8>(width, height, channels);
        const auto words = runsAndNoise<quint16>(width, height, channels);
        const std::vector<float> floats(words.begin(), words.end());
        QVERIFY(samplesOf<quint8>(QImage::fromData(written(writePng, bytes, width, channels)),
                                  channels) == bytes);
        QVERIFY(samplesOf<quint16>(QImage::fromData(written(writePng, words, width, channels)),
                                   channels) == words);
        QVERIFY(samplesOf<quint8>(decodePicture(written(writeTga, bytes, width, channels), {})) ==
                bytes);
        QVERIFY(samplesOf<float>(decodePicture(written(writeExr, floats, width, channels), {})) ==
                floats);
    }

    void aMaskOfManyChunksIsWholeAndSmall()
    {
        GreyImage mask(4096, 4200, 32);
        mask.at(4095, 4199) = 223;
        const QByteArray png = encodePng(mask);
        QVERIFY(png.count("IDAT") > 1 && png.size() < 40'000);
        QVERIFY(samplesOf<quint8>(decodePicture(png, {})) == mask.texels);
    }

    void thePngSuiteReadsAsQtReadsIt()
    {
        if (assetPath("formats").isEmpty()) {
            QSKIP("No sample images.");
        }
        int refused = 0;
        for (const QString& path : formatSamples("pngsuite")) {
            if (QFileInfo(path).fileName().startsWith('x')) {
                refused += errorFrom([&] { readPicture(path); }).contains("damaged") ? 1 : 0;
                continue;
            }
            const Rgba8Image image = readRgba8(path);
            // Qt does not keep the stored values of a file with a key colour. In the suite's, the
            // corner is keyed out and the middle is not.
            if (QFileInfo(path).fileName().startsWith("tb")) {
                QVERIFY2(image.at(0, 0).a == 0 && image.at(16, 16).a == 255, qPrintable(path));
                continue;
            }
            const std::vector ours(&image.texels.front().r, &image.texels.back().a + 1);
            QVERIFY2(ours == samplesOf<quint8>(QImage(path), 4), qPrintable(path));
        }
        QCOMPARE(refused, 14);
    }

    void tgaOriginsAreHonoured()
    {
        // Grey, 2 x 2, stored from the bottom right, with a run that crosses a row.
        const auto tga =
            QByteArray::fromHex("00000b 0000000000 00000000 0200 0200 08 10  8209 0001");
        QCOMPARE(samplesOf<quint8>(decodePicture(tga, {})), (std::vector<quint8>{1, 9, 9, 9}));
        if (!assetPath("formats").isEmpty()) {
            // The four hold the same bytes, but for the origin in the header.
            const auto read = [](const QString& origin) {
                return readRgba8(assetPath("formats/tga/" + origin + ".tga"));
            };
            const Rgba8Image upright = read("top_left");
            QVERIFY(std::ranges::equal(upright.texels | std::views::reverse,
                                       read("bottom_right").texels));
            QVERIFY(std::ranges::equal(read("top_right").texels | std::views::reverse,
                                       read("bottom_left").texels));
            QVERIFY(upright != read("top_right"));
        }
    }

    void exrSamplesAreFiniteAndWindowsDoNotShiftThem()
    {
        const std::vector<float> odd = {NAN, INFINITY, -INFINITY, 7.5f};
        const FloatImage image = test::floatTexels(decodePicture(written(writeExr, odd, 4, 1), {}));
        QCOMPARE((QList{image.at(0, 0).r, image.at(1, 0).g, image.at(2, 0).b, image.at(3, 0).r}),
                 (QList{0.0f, 1.0f, 0.0f, 7.5f}));
        if (!assetPath("formats").isEmpty()) {
            for (const QString& path : formatSamples("exr")) {
                const FloatImage sample = test::floatTexels(readPicture(path));
                QVERIFY2(
                    std::ranges::any_of(sample.texels, [](glm::vec4 texel) { return texel.g > 0; }),
                    qPrintable(path));
                QVERIFY(!path.contains("/t0") ||
                        sample == test::floatTexels(readPicture(assetPath("formats/exr/t01.exr"))));
            }
        }
    }

    void psdCompositesAreRead()
    {
        const auto packedRgba = psdHeader("0004", "0008", "0003") +
                                QByteArray::fromHex("0001 0002000300020002 ff0a 011415 ff1e ff00");
        QCOMPARE(samplesOf<quint8>(decodePicture(packedRgba, {})),
                 (std::vector<quint8>{10, 20, 30, 0, 10, 21, 30, 0}));
        const auto deepGrey =
            psdHeader("0001", "0010", "0001") + QByteArray::fromHex("0000 1234 fedc");
        QCOMPARE(samplesOf<quint16>(decodePicture(deepGrey, {})),
                 (std::vector<quint16>{0x1234, 0xfedc}));
        QVERIFY(refusal(psdHeader("0004", "0008", "0004")).contains("CMYK"));
    }

    void tagsAndZeroAlphaLeaveValuesAlone()
    {
        QImage image(3, 2, QImage::Format_RGBA8888);
        image.fill(QColor(96, 159, 223, 0));
        for (const auto space : {QColorSpace::SRgbLinear, QColorSpace::ProPhotoRgb}) {
            image.setColorSpace(space);
            for (const char* format : {"png", "tiff"}) {
                QVERIFY2(decodeRgba8(savedByQt(image, format), {}).at(2, 1) ==
                             Rgba8(96, 159, 223, 0),
                         format);
            }
        }
    }

    void aFileCutAnywhereIsRefused()
    {
        const auto bytes = runsAndNoise<quint8>(40, 30, 3);
        const QImage image(bytes.data(), 40, 30, QImage::Format_RGB888);
        for (const QByteArray& whole :
             {savedByQt(image, "png"), savedByQt(image, "jpg"), savedByQt(image, "bmp"),
              written(writeTga, bytes, 40, 3),
              written(writeExr, std::vector<float>(bytes.begin(), bytes.end()), 40, 3),
              psdHeader("0001", "0008", "0001") + QByteArray::fromHex("0000 0102")}) {
            QCOMPARE(refusal(whole), QString());
            for (qsizetype size = whole.size() - 1; size >= 0; size -= 13) {
                QVERIFY2(refusal(whole.left(size)).startsWith("map"),
                         whole.left(4).toHex() + " at " + QByteArray::number(size));
            }
        }
    }

    void sizesBeyondTheLimitAreRefused()
    {
        QVERIFY(refusal(encodePng(GreyImage(16385, 1))).contains("limit of 16384"));
        QCOMPARE(refusal(encodePng(GreyImage(16384, 1))), QString());
        QVERIFY(
            refusal(written(writeExr, std::vector<float>(16385), 1, 1)).contains("limit of 16384"));
        QVERIFY(refusal(savedByQt(QImage(1, 16385, QImage::Format_Grayscale8), "tiff"))
                    .contains("limit of 16384"));
        QVERIFY(refusal(QByteArray::fromHex("000002 0000000000 00000000 ffff ffff 20 08"))
                    .contains("limit of 16384"));

        QByteArray jpeg = savedByQt(QImage(8, 8, QImage::Format_Grayscale8), "jpg");
        jpeg.replace(jpeg.indexOf("\xFF\xC0") + 5, 4, QByteArray::fromHex("4000 4000"));
        QVERIFY(refusal(jpeg).contains("ends too soon"));
    }

    void otherFilesAreNamedForWhatTheyAre()
    {
        QVERIFY(refusal("version https://git-lfs.github.com/spec/v1\n").contains("git lfs pull"));
        QVERIFY(refusal("<html>404 Not Found</html>").contains("not an image"));
    }
};

QTEST_GUILESS_MAIN(ImageFileTest)
#include "ImageFileTest.moc"
