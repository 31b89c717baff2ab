#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Zip.h"
#include "core/document/BakedMask.h"
#include "core/document/CharacterFile.h"
#include "core/library/LibraryFile.h"
#include "core/mask/SurfaceShares.h"
#include "core/mesh/Primitives.h"
#include "core/recovery/Journal.h"
#include "core/review/ReviewFile.h"
#include "core/script/EditScript.h"
#include "tests/support/Scratch.h"
#include "tests/support/core/Subjects.h"

#include <QtEndian>

// A reader may throw Error and do nothing else wrong. MASKWRIGHT_READER names the one to fuzz; its
// valid samples are first written to the folder MASKWRIGHT_CORPUS.

using namespace mw;

namespace {

struct Target {
    QByteArrayList samples;
    std::function<void(const QByteArray&)> read;
};

const QByteArray script = R"([{"op": "fill", "material": "m0"},
{"op": "layer", "action": "add", "name": "A", "opacity": 0.5},
{"op": "stroke", "material": "m1", "uv": [[0.1, 0.1], [0.9, 0.5]], "radius": 0.1, "mirror": "x"},
{"op": "stroke", "material": null, "view": "top", "points": [[0, 0]], "radius": 0.2, "sizes": [1]},
{"op": "select", "by": "outline", "view": "front", "points": [[0, 0], [1, 0], [0, 1]]},
{"op": "fill", "material": "m2", "by": "region", "view": "front", "point": [0.1, 0.1]},
{"op": "clean_up", "kind": "grow", "material": "m2", "texels": 2}, {"op": "undo"},
{"op": "override", "material": "m1", "rotation": 9}, {"op": "replace", "from": "m0", "to": "m3"},
{"op": "configure", "mask": "splat5", "channels": ["m1", null], "size": 64}])";

const test::Scratch& scratch()
{
    static const test::Scratch folder;
    return folder;
}

Snapshot sample()
{
    return test::edited(test::subjectOf(makeCube(), 64), script);
}

/// What is read must also be safe to use.
void use(const Snapshot& snapshot)
{
    for (const TextureSet& set : snapshot.character.sets) {
        if (set.size() <= 512) { // Larger ones are only slower.
            areaByMaterial(BakedMask(set, snapshot.library).composite(), *set.layout);
        }
    }
}

/// Checksums would stop nearly every mutation at the door. So the first byte chooses whether the
/// rest is the whole file, or one part to be wrapped up validly.
Target characterTarget()
{
    const Snapshot snapshot = sample();
    const QString path = scratch().path("a.mwchar");
    const QByteArray whole = encodeCharacter(snapshot, path);
    const auto entries = unzip(whole);
    const auto read = [=](const QByteArray& input) {
        const int part = input.isEmpty() ? 0 : input[0] & 3;
        const QByteArray bytes = input.mid(1);
        auto changed = entries;
        if (part == 1) {
            changed["manifest.json"] = bytes;
        } else if (part == 2) {
            changed["mesh.zst"] = compressed(bytes);
        } else if (part == 3) {
            QByteArray& tiles = changed["sets/0/1.tiles"] = "size" + compressed(bytes);
            qToLittleEndian(quint32(tiles.size() - 4), tiles.data());
        }
        std::vector<ZipEntry> list;
        for (const auto& [name, content] : changed) {
            list.push_back({name, content});
        }
        use({decodeCharacter(part == 0 ? bytes : zip(list), path), snapshot.library});
    };
    return {{"0" + whole, "1" + entries.at("manifest.json"),
             "2" + *decompressed(entries.at("mesh.zst")),
             "3" + *decompressed(entries.at("sets/0/1.tiles").mid(4))},
            read};
}

Target libraryTarget()
{
    Library library = test::plainLibrary(3);
    library.aliases[test::materialId(3)] = test::materialId(0);
    const QString path = scratch().path("a.mwlib");
    return {{encodeLibrary(library, path)},
            [path, character = sample().character](const QByteArray& input) {
                use({character, std::make_shared<const Library>(decodeLibrary(input, path))});
            }};
}

Target reviewTarget()
{
    const Remark remark = signedNow("Lead", "Text");
    const Review review{{{remark, ReviewStatus::Approved, Approval{}}},
                        {{remark, {}, {}, test::materialId(1), "m1", {{remark, true}}}},
                        {{remark, "specks", "Body", 3}}};
    return {{encodeReview(review)}, [review](const QByteArray& input) {
                Review read = decodeReview(input, "a.review.json");
                read.merge(review);
                encodeReview(read);
            }};
}

Target journalTarget()
{
    const QString written = scratch().path("written");
    const QString folder = scratch().path("journal");
    Journal journal(written);
    journal.record({.snapshot = sample(), .name = "Sample"});
    journal.flush();
    for (const QFileInfo& file : QDir(written).entryInfoList(QDir::Files)) {
        scratch().write("journal/" + file.fileName(), readFile(file.filePath()));
    }
    return {{readFile(folder + "/journal.json")}, [folder](const QByteArray& input) {
                QFile index(folder + "/journal.json");
                if (index.open(QIODevice::WriteOnly)) {
                    index.write(input);
                    index.close();
                    readJournal(folder);
                }
            }};
}

Target scriptTarget()
{
    return {{script}, [start = test::subjectOf(makeCube(), 64)](const QByteArray& input) {
                use(runScript(start, JsonReader::fromBytes(input, scratch().path("a.json"))));
            }};
}

Target chosenTarget()
{
    const std::map<QString, Target (*)()> targets{{"character", characterTarget},
                                                  {"library", libraryTarget},
                                                  {"review", reviewTarget},
                                                  {"journal", journalTarget},
                                                  {"script", scriptTarget}};
    return targets.at(qEnvironmentVariable("MASKWRIGHT_READER"))();
}

Target target;

} // namespace

extern "C" int LLVMFuzzerInitialize(int*, char***)
{
    target = chosenTarget();
    for (const QByteArray& valid : std::as_const(target.samples)) {
        target.read(valid);
        writeFile(qEnvironmentVariable("MASKWRIGHT_CORPUS") + '/' + contentHash(valid), valid);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, size_t size)
{
    test::errorFrom([&] { target.read(QByteArray(bytes, qsizetype(size))); });
    return 0;
}
