#include "core/library/SliceCode.h"

#include <QTest>

#include <cmath>

using namespace mw;

namespace {

bool bothDecodersRead(int grey, int slice, int count)
{
    const float value = float(grey) / 255; // In single precision, as a shader does it.
    return std::min(int(std::floor(value * float(count))), count - 1) == slice &&
           std::lround(value * float(count - 1)) == slice;
}

} // namespace

class SliceCodeTest : public QObject {
    Q_OBJECT

private slots:
    void fourSlicesHaveTheDocumentedGreys()
    {
        QCOMPARE((QList<int>{sliceGrey(0, 4), sliceGrey(1, 4), sliceGrey(2, 4), sliceGrey(3, 4)}),
                 (QList<int>{32, 96, 159, 223}));
    }

    void everyGreyIsTheNearestThatBothDecodersRead()
    {
        for (int count = 1; count <= 128; ++count) {
            for (int slice = 0; slice < count; ++slice) {
                const auto distance = [&](int grey) {
                    return std::abs(2 * count * grey - 255 * (2 * slice + 1));
                };
                int best = -1;
                for (int grey = 0; grey < 256; ++grey) {
                    if (bothDecodersRead(grey, slice, count) &&
                        (best < 0 || distance(grey) <= distance(best))) {
                        best = grey;
                    }
                }
                QCOMPARE(int(sliceGrey(slice, count)), best);
                QCOMPARE(sliceFromGrey(best, count), slice);
            }
        }
    }
};

QTEST_GUILESS_MAIN(SliceCodeTest)
#include "SliceCodeTest.moc"
