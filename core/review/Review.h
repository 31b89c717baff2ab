#pragma once

#include "core/library/MaterialId.h"

#include <QDateTime>
#include <QStringList>

#include <glm/glm.hpp>

#include <array>
#include <map>
#include <optional>
#include <vector>

namespace mw {

/// Something that somebody said. Its id lets two copies of a review be merged.
struct Remark {
    QUuid id;
    QString author;
    QDateTime time;
    QString text;

    bool operator==(const Remark&) const = default;
};

Remark signedNow(const QString& author, const QString& text = {});

/// Where someone looked from, in the mesh's metres.
struct Viewpoint {
    glm::vec3 eye{0, 0, 1};
    glm::vec3 target{0};

    bool operator==(const Viewpoint&) const = default;
};

struct Reply : Remark {
    std::optional<bool> resolves; ///< True resolves the note; false opens it again.

    bool operator==(const Reply&) const = default;
};

/// "Resolved" or "Reopened"; empty for a reply that does neither.
QString replyAction(const Reply& reply);

/// A place on a triangle that is known by its UVs.
struct UvPlace {
    std::array<glm::vec2, 3> corners{};
    glm::vec3 barycentric{0};

    bool operator==(const UvPlace&) const = default;
};

struct Note : Remark {
    glm::vec3 position{0}; ///< In space, so that it outlives new UVs and new triangles.
    Viewpoint viewpoint;
    MaterialId material;            ///< What the surface there should be; null for no suggestion.
    QString materialName;           ///< As it was called then.
    std::vector<Reply> replies;     ///< Oldest first.
    QDateTime edited;               ///< When its text or material last changed; null if never.
    std::optional<UvPlace> uvPlace; ///< So that it follows a surface that moves and keeps its UVs.

    bool isResolved() const;
    bool operator==(const Note&) const = default;
};

enum class ReviewStatus { Draft, InReview, ChangesRequested, Approved };

/// As files and JSON spell them, in order.
QStringList statusNames();
QString statusLabel(ReviewStatus status);

/// Hashes of all that an approval vouches for.
struct Fingerprint {
    QString paint;
    QString mesh;
    QString settings;
    std::map<MaterialId, QString> materials; ///< Those in use.
    /// By name. An approval says nothing of those that it lacks, so a version that vouches for
    /// more keeps earlier approvals.
    std::map<QString, QString> aspects;

    bool operator==(const Fingerprint&) const = default;
};

struct Approval {
    Fingerprint fingerprint;
    QString meshFile; ///< contentHash of the source mesh; empty if it was not there.
    QString copy;     ///< contentHash of the flattened copy.

    bool operator==(const Approval&) const = default;
};

struct StatusChange : Remark {
    ReviewStatus status = ReviewStatus::Draft;
    std::optional<Approval> approval; ///< Set if, and only if, the status is Approved.

    bool operator==(const StatusChange&) const = default;
};

/// A finding that may stay. The text is the reason.
struct Acceptance : Remark {
    QString check;
    QString subject;
    double amount = 0;

    bool operator==(const Acceptance&) const = default;
};

/// What people have said of a character, or of a library. Each list is oldest first.
struct Review {
    std::vector<StatusChange> history;
    std::vector<Note> notes;
    std::vector<Acceptance> accepted;
    std::vector<Remark> owners; ///< Each hands the character to the person that its text names.

    /// As last set. Whether an approval still holds is for whyStale to say.
    ReviewStatus status() const
    {
        return history.empty() ? ReviewStatus::Draft : history.back().status;
    }
    /// Even if the status has moved on since; null if there never was one.
    const StatusChange* lastApproval() const;
    int openNotes() const;
    /// Who it was last handed to; until then, who last submitted it. Empty for nobody.
    QString owner() const;

    // These throw Error if there is no such note.
    void reply(const QUuid& note, const Reply& reply);
    /// Takes the text and the material of `changed` into the note of the same id.
    void edit(const Note& changed);
    /// Also throws if the note has replies, which may be other people's.
    void remove(const QUuid& note);

    /// Adds all that `other` has and this lacks.
    void merge(const Review& other);

    bool operator==(const Review&) const = default;
};

} // namespace mw
