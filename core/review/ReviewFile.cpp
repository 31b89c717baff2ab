#include "core/review/ReviewFile.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Limits.h"

#include <QLockFile>

namespace mw {
namespace {

constexpr auto formatName = "maskwright-review";
constexpr int formatVersion = 1;
constexpr int lockWaitMilliseconds = 10'000;

QString timeText(const QDateTime& time)
{
    return time.toUTC().toString(Qt::ISODateWithMs);
}

QDateTime readTime(const JsonReader& json)
{
    const QDateTime time = QDateTime::fromString(json.text(), Qt::ISODateWithMs);
    if (!time.isValid()) {
        json.fail(Text::tr("is not a time."), Text::tr("Write it as 2030-01-31T09:00:00Z."));
    }
    return time;
}

QJsonObject write(const Remark& remark)
{
    return {{"id", toJson(remark.id)},
            {"author", remark.author},
            {"time", timeText(remark.time)},
            {"text", remark.text}};
}

void read(const JsonReader& json, Remark& remark)
{
    remark = {json["id"].id(), json["author"].text(), readTime(json["time"]), json["text"].text()};
}

QJsonObject write(const Reply& reply)
{
    QJsonObject json = write(static_cast<const Remark&>(reply));
    if (reply.resolves) {
        json["resolves"] = *reply.resolves;
    }
    return json;
}

void read(const JsonReader& json, Reply& reply)
{
    read(json, static_cast<Remark&>(reply));
    if (json.has("resolves")) {
        reply.resolves = json["resolves"].flag();
    }
}

QJsonObject write(const Approval& approval)
{
    const Fingerprint& print = approval.fingerprint;
    QJsonObject materials;
    for (const auto& [material, hash] : print.materials) {
        materials[toJson(material).toString()] = hash;
    }
    QJsonObject aspects;
    for (const auto& [name, hash] : print.aspects) {
        aspects[name] = hash;
    }
    return {{"aspects", aspects},     {"paint", print.paint},
            {"mesh", print.mesh},     {"settings", print.settings},
            {"materials", materials}, {"mesh_file", approval.meshFile},
            {"copy", approval.copy}};
}

Approval readApproval(const JsonReader& json)
{
    Fingerprint print{json["paint"].text(), json["mesh"].text(), json["settings"].text()};
    const JsonReader materials = json["materials"];
    for (const QString& key : materials.keys()) {
        print.materials[JsonReader(key, json.file(), key).id()] = materials[key].text();
    }
    for (const QString& name : json.has("aspects") ? json["aspects"].keys() : QStringList()) {
        print.aspects[name] = json["aspects"][name].text();
    }
    return {print, json["mesh_file"].text(), json["copy"].text()};
}

QJsonObject write(const StatusChange& change)
{
    QJsonObject json = write(static_cast<const Remark&>(change));
    json["status"] = statusNames()[int(change.status)];
    if (change.approval) {
        json["approval"] = write(*change.approval);
    }
    return json;
}

void read(const JsonReader& json, StatusChange& change)
{
    read(json, static_cast<Remark&>(change));
    change.status = ReviewStatus(json["status"].choice(statusNames()));
    if (change.status == ReviewStatus::Approved) {
        change.approval = readApproval(json["approval"]);
    }
}

QJsonObject write(const Acceptance& acceptance)
{
    QJsonObject json = write(static_cast<const Remark&>(acceptance));
    json["check"] = acceptance.check;
    json["subject"] = acceptance.subject;
    json["amount"] = acceptance.amount;
    return json;
}

void read(const JsonReader& json, Acceptance& acceptance)
{
    read(json, static_cast<Remark&>(acceptance));
    acceptance.check = json["check"].text();
    acceptance.subject = json["subject"].text();
    acceptance.amount = json["amount"].number(0, 1e12);
}

QJsonObject write(const Note& note);
void read(const JsonReader& json, Note& note);

template <class Item>
QJsonArray writeAll(const std::vector<Item>& items)
{
    QJsonArray json;
    for (const Item& item : items) {
        json.push_back(write(item));
    }
    return json;
}

template <class Item>
void readAll(const JsonReader& json, std::vector<Item>& items)
{
    for (const JsonReader& item : json.items()) {
        read(item, items.emplace_back());
    }
}

QJsonObject write(const Note& note)
{
    QJsonObject json = write(static_cast<const Remark&>(note));
    json["position"] = toJson(note.position);
    json["camera"] =
        QJsonObject{{"eye", toJson(note.viewpoint.eye)}, {"target", toJson(note.viewpoint.target)}};
    if (!note.material.isNull()) {
        json["material"] = QJsonObject{{"id", toJson(note.material)}, {"name", note.materialName}};
    }
    if (note.edited.isValid()) {
        json["edited"] = timeText(note.edited);
    }
    if (note.uvPlace) {
        const auto& [a, b, c] = note.uvPlace->corners;
        json["triangle"] = QJsonObject{{"a", toJson(a)},
                                       {"b", toJson(b)},
                                       {"c", toJson(c)},
                                       {"weights", toJson(note.uvPlace->barycentric)}};
    }
    json["replies"] = writeAll(note.replies);
    return json;
}

void read(const JsonReader& json, Note& note)
{
    read(json, static_cast<Remark&>(note));
    note.position = json["position"].vec3();
    note.viewpoint = {json["camera"]["eye"].vec3(), json["camera"]["target"].vec3()};
    if (json.has("material")) {
        note.material = json["material"]["id"].id();
        note.materialName = json["material"]["name"].text();
    }
    if (json.has("edited")) {
        note.edited = readTime(json["edited"]);
    }
    if (json.has("triangle")) {
        const JsonReader triangle = json["triangle"];
        note.uvPlace = UvPlace{{triangle["a"].vec2(), triangle["b"].vec2(), triangle["c"].vec2()},
                               triangle["weights"].vec3()};
    }
    readAll(json["replies"], note.replies);
}

Review decodeOneSide(const QByteArray& bytes, const QString& file)
{
    const JsonReader json = JsonReader::fromBytes(bytes, file);
    json.version(formatName, formatVersion);
    Review review;
    readAll(json["history"], review.history);
    readAll(json["notes"], review.notes);
    readAll(json["accepted"], review.accepted);
    if (json.has("owners")) {
        readAll(json["owners"], review.owners);
    }
    return review;
}

/// The file as each side of a git conflict has it. No line of JSON can start like a marker.
std::pair<QByteArray, QByteArray> conflictSides(const QByteArray& bytes)
{
    enum class Section { Shared, Ours, Base, Theirs };
    static const std::map<QByteArray, Section> markers{{"<<<<<<<", Section::Ours},
                                                       {"|||||||", Section::Base},
                                                       {"=======", Section::Theirs},
                                                       {">>>>>>>", Section::Shared}};
    std::pair<QByteArray, QByteArray> sides;
    Section section = Section::Shared;
    for (const QByteArray& line : bytes.split('\n')) {
        if (const auto marker = markers.find(line.left(7)); marker != markers.end()) {
            section = marker->second;
            continue;
        }
        if (section == Section::Shared || section == Section::Ours) {
            sides.first += line + '\n';
        }
        if (section == Section::Shared || section == Section::Theirs) {
            sides.second += line + '\n';
        }
    }
    return sides;
}

} // namespace

QString reviewPath(const QString& subject)
{
    const QLatin1String suffix(".mwchar");
    const bool isCharacter = subject.endsWith(suffix, Qt::CaseInsensitive);
    return (isCharacter ? subject.chopped(suffix.size()) : subject) + ".review.json";
}

Review loadReview(const QString& subject)
{
    const QString path = reviewPath(subject);
    return QFileInfo::exists(path) ? decodeReview(readFile(path, limits::jsonBytes), path)
                                   : Review();
}

Review updateReview(const QString& subject, const std::function<void(Review&)>& change)
{
    const QString path = reviewPath(subject);
    QLockFile lock(path + ".lock");
    if (!lock.tryLock(lockWaitMilliseconds)) {
        throw lock.error() == QLockFile::LockFailedError
            ? Error(path, Text::tr("Someone else is writing the review."),
                    Text::tr("Try again in a moment."))
            : Error(path, Text::tr("The folder cannot be written to."),
                    Text::tr("Check its permissions and the disk's free space."));
    }
    Review review = loadReview(subject);
    change(review);
    writeFile(path, encodeReview(review));
    return review;
}

Review decodeReview(const QByteArray& bytes, const QString& file)
{
    if (!bytes.contains("\n<<<<<<<")) {
        return decodeOneSide(bytes, file);
    }
    const auto [ours, theirs] = conflictSides(bytes);
    Review review = decodeOneSide(ours, file);
    review.merge(decodeOneSide(theirs, file));
    return review;
}

QByteArray encodeReview(const Review& review)
{
    return jsonBytes(QJsonObject{{"format", formatName},
                                 {"version", formatVersion},
                                 {"history", writeAll(review.history)},
                                 {"notes", writeAll(review.notes)},
                                 {"accepted", writeAll(review.accepted)},
                                 {"owners", writeAll(review.owners)}});
}

} // namespace mw
