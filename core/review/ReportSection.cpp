#include "core/review/ReportSection.h"

#include "core/base/Error.h"
#include "core/library/Swatches.h"
#include "core/review/Approval.h"
#include "core/review/Diff.h"
#include "core/review/Notes.h"
#include "core/review/Wording.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>

namespace mw {
namespace {

constexpr glm::ivec2 viewSize(400, 520);
constexpr glm::ivec2 closeUpSize(320, 240);
constexpr int portraitWidth = 200;
constexpr size_t mostCloseUps = 4;
constexpr QColor backdrop(0xd9, 0xdc, 0xe1);

Html tagged(const char* tag, const char* styleClass, const Html& content)
{
    return Html::element(tag, content, {{"class", styleClass}});
}

Html headed(const QString& heading, const Html& content)
{
    return content.isEmpty() ? Html() : Html::element("h3", heading) + content;
}

/// Text beside a picture, whose centre the style sheet rings.
Html item(const Html& text, const Html& image)
{
    return tagged("div", "item",
                  Html::element("div", text) +
                      (image.isEmpty() ? image : tagged("span", "pinned", image)));
}

QImage onBackdrop(const Rgba8Image& picture)
{
    QImage opaque(picture.width, picture.height, QImage::Format_RGB32);
    opaque.fill(backdrop);
    QPainter(&opaque).drawImage(0, 0, toImage(picture));
    return opaque;
}

/// Empty for a null picture.
Html imageHtml(const QImage& picture, const QString& description)
{
    if (picture.isNull()) {
        return {};
    }
    QBuffer buffer;
    picture.save(&buffer, "JPEG", 85);
    return Html::empty("img", {{"alt", description},
                               {"src", "data:image/jpeg;base64," + buffer.data().toBase64()}});
}

Html figureHtml(const QImage& picture, const QString& caption)
{
    return picture.isNull() ? Html()
                            : Html::element("figure", imageHtml(picture, caption) +
                                                          Html::element("figcaption", caption));
}

Html remarkHtml(const Remark& remark, const QString& action = {})
{
    const QString byline =
        QStringList{remark.author, remark.time.toLocalTime().date().toString(Qt::ISODate)}.join(
            ", ");
    return tagged("p", "byline", action.isEmpty() ? byline : action + ": " + byline) +
           (remark.text.isEmpty() ? Html() : tagged("p", "said", remark.text));
}

class SectionWriter {
public:
    SectionWriter(const CastMember& member, const Snapshot& snapshot,
                  const Photographer& photographer, QStringList& problems)
        : m_member(member),
          m_snapshot(snapshot),
          m_masks(bakeMasks(snapshot)),
          m_photographer(photographer),
          m_problems(problems)
    {
    }

    CharacterSection write()
    {
        const QImage front = take({viewSize, AxisView::Front});
        return {status() + views(front) + headed(Text::tr("Materials"), legend() + closeUps()) +
                    headed(Text::tr("Findings"), findings()) + headed(Text::tr("Notes"), notes()) +
                    headed(Text::tr("Changes since approval"), changes()),
                front.isNull()
                    ? Html()
                    : imageHtml(front.scaledToWidth(portraitWidth, Qt::SmoothTransformation), {})};
    }

private:
    /// Null if it cannot be taken.
    QImage take(const Shot& shot, const Snapshot* other = nullptr)
    {
        try {
            return onBackdrop(other ? m_photographer(*other, bakeMasks(*other), shot)
                                    : m_photographer(m_snapshot, m_masks, shot));
        } catch (const Error& error) {
            m_problems.push_back(Text::tr("Pictures were left out. %1").arg(error.message()));
            return {};
        }
    }

    Html picture(const Shot& shot, const QString& description)
    {
        return imageHtml(take(shot), description);
    }

    Html figure(const Shot& shot, const QString& caption, const Snapshot* other = nullptr)
    {
        return figureHtml(take(shot, other), caption);
    }

    Shot closeUp(const std::vector<Site>& sites, const Region& highlight = {}) const
    {
        return {.size = closeUpSize,
                .viewpoint = viewpointFor(*m_snapshot.character.surface, sites),
                .highlight = highlight};
    }

    Html status() const
    {
        QStringList facts{Text::tr("%L1 triangles").arg(m_member.triangles)};
        for (const SetSummary& set : m_member.sets) {
            facts.push_back(
                QString("%1 (%2, %3)")
                    .arg(set.name, QString::number(set.size), maskTypeNames()[int(set.mask)]));
        }
        Html html = tagged("p", "byline", facts.join(" · "));
        if (!m_member.review.history.empty()) {
            const StatusChange& last = m_member.review.history.back();
            html += remarkHtml(last, statusLabel(last.status));
        }
        if (!m_member.staleReasons.isEmpty()) {
            html += tagged("p", "warning", m_member.staleReasons.join(' '));
        }
        return html;
    }

    Html views(const QImage& front)
    {
        return tagged(
            "div", "pictures",
            figureHtml(front, Text::tr("Front")) +
                figure({viewSize, AxisView::Back}, Text::tr("Back")) +
                figure({viewSize, AxisView::Front, {}, true}, Text::tr("Materials, front")) +
                figure({viewSize, AxisView::Back, {}, true}, Text::tr("Materials, back")));
    }

    /// The largest first.
    std::vector<CastMaterial> worn() const
    {
        std::vector<CastMaterial> materials = wornMaterials({m_member});
        std::ranges::sort(materials, std::greater(),
                          [&](const CastMaterial& one) { return m_member.shareOf(one.id); });
        return materials;
    }

    Html legend() const
    {
        Html items;
        for (const CastMaterial& material : worn()) {
            items += Html::element(
                "li", swatchHtml(material) + material.name +
                          Html::element("b", percentText(m_member.shareOf(material.id))));
        }
        return tagged("ul", "legend", items);
    }

    Html closeUps()
    {
        std::vector<CastMaterial> materials = worn();
        std::erase_if(materials, [&](const CastMaterial& one) {
            const Material* material = m_snapshot.library->find(one.id);
            return !material || material->isPlain();
        });
        materials.resize(std::min(materials.size(), mostCloseUps));
        Html figures;
        for (const CastMaterial& material : materials) {
            const float radius = closestRadius(*m_snapshot.character.surface);
            if (const auto viewpoint = closeUpOf(m_snapshot, material.id, radius)) {
                figures += figure({.size = closeUpSize, .viewpoint = viewpoint}, material.name);
            }
        }
        return tagged("div", "pictures", figures);
    }

    Html findings()
    {
        Html items;
        for (const Finding& finding : m_member.findings) {
            const bool isError = finding.severity == Severity::Error;
            const QString title = checkTitle(finding.check);
            Html text =
                tagged("h4",
                       finding.accepted ? "dim"
                       : isError        ? "error"
                                        : "warning",
                       (isError ? Text::tr("Error: %1") : Text::tr("Warning: %1")).arg(title)) +
                Html::element("p", finding.message);
            if (finding.accepted) {
                text += remarkHtml(*finding.accepted, Text::tr("Accepted"));
            }
            const bool shown = !finding.accepted && !finding.sites.empty();
            items +=
                item(text, shown ? picture(closeUp(finding.sites, finding.region), title) : Html());
        }
        return items;
    }

    Html notes()
    {
        Html items;
        int number = 0;
        for (const Note& note : m_member.review.notes) {
            const bool resolved = note.isResolved();
            const QString title =
                (resolved ? Text::tr("Note %1, resolved") : Text::tr("Note %1")).arg(++number);
            Html text = tagged("h4", resolved ? "dim" : "open", title) + remarkHtml(note);
            if (!note.material.isNull()) {
                text += Html::element("p", Text::tr("Should be %1.").arg(note.materialName));
            }
            for (const Reply& reply : note.replies) {
                text += Html::element("blockquote", remarkHtml(reply, replyAction(reply)));
            }
            const Note now = carriedAlong(m_snapshot.character, note);
            const Shot shot{.size = closeUpSize, .viewpoint = {{now.viewpoint.eye, now.position}}};
            items += item(text, resolved ? Html() : picture(shot, title));
        }
        return items;
    }

    Html changes()
    {
        if (!m_member.review.lastApproval()) {
            return {};
        }
        try {
            const Snapshot approved = loadApproved(m_snapshot, m_member.path, m_member.review);
            const Diff diff = diffCharacters(approved, m_snapshot);
            Html items;
            for (const QString& line : diff.lines()) {
                items += Html::element("li", line);
            }
            Html html = diff.empty() ? Html::element("p", Text::tr("The paint is as approved."))
                                     : Html::element("ul", items);
            if (const auto sites = sitesIn(m_snapshot.character, diff.changed); !sites.empty()) {
                const Shot shot = closeUp(sites);
                Shot flat = shot;
                flat.swatches = true;
                html += tagged("div", "pictures",
                               figure(flat, Text::tr("Approved"), &approved) +
                                   figure(flat, Text::tr("Now")) +
                                   figure(closeUp(sites, diff.changed), Text::tr("What changed")));
            }
            return html;
        } catch (const Error& error) {
            return tagged("p", "error", problemText(error, m_member.path));
        }
    }

    const CastMember& m_member;
    const Snapshot& m_snapshot;
    std::vector<BakedMask> m_masks;
    const Photographer& m_photographer;
    QStringList& m_problems;
};

} // namespace

CharacterSection characterSection(const CastMember& member, const Snapshot* snapshot,
                                  const QString& anchor, const Photographer& photographer,
                                  QStringList& problems)
{
    CharacterSection section =
        snapshot ? SectionWriter(member, *snapshot, photographer, problems).write()
                 : CharacterSection{tagged("p", "error", member.problem)};
    section.body = Html::element(
        "section", Html::element("h2", member.name + standingHtml(member)) + section.body,
        {{"id", anchor}, {"class", "character"}});
    return section;
}

Html swatchHtml(const CastMaterial& material)
{
    return Html::element(
        "i", {}, {{"class", "swatch"}, {"style", "background:" + swatchName(material.swatch)}});
}

Html standingHtml(const CastMember& member)
{
    const QString kind = !member.problem.isEmpty() ? "unreadable"
                         : !member.staleReasons.isEmpty()
                             ? "stale"
                             : statusNames()[int(member.review.status())];
    return Html::element("span", member.standing(), {{"class", "standing " + kind}});
}

} // namespace mw
