#include "core/review/Report.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/review/ReportSection.h"
#include "core/review/Wording.h"

#include <QTemporaryFile>

namespace mw {
namespace {

QString anchorOf(size_t member)
{
    return QString("character-%1").arg(member + 1);
}

Html rowHeader(const std::vector<CastMember>& members, size_t member)
{
    return Html::element(
        "th", Html::element("a", members[member].name, {{"href", '#' + anchorOf(member)}}));
}

Html table(const QString& id, const Html& header, const Html& rows)
{
    const Html body =
        Html::element("thead", Html::element("tr", header)) + Html::element("tbody", rows);
    return Html::element("div", Html::element("table", body, {{"id", id}}), {{"class", "wide"}});
}

Html contactCard(const CastMember& member, const QString& anchor, const Html& portrait)
{
    const FindingCount count = countFindings(member.findings);
    const char* tone = count.errors > 0 ? "error" : count.warnings > 0 ? "warning" : "dim";
    Html card = Html::element("a",
                              Html::element("span", portrait, {{"class", "portrait"}}) +
                                  Html::element("b", member.name),
                              {{"href", '#' + anchor}}) +
                standingHtml(member) + Html::element("p", count.text(), {{"class", tone}});
    if (const int notes = member.review.openNotes(); notes > 0) {
        card +=
            Html::element("p", counted(notes, Text::tr("1 open note"), Text::tr("%1 open notes")));
    }
    if (const QString owner = member.review.owner(); !owner.isEmpty()) {
        card += Html::element("p", Text::tr("Owner: %1").arg(owner), {{"class", "dim"}});
    }
    return Html::element("li", card);
}

Html matrix(const std::vector<CastMember>& members)
{
    const std::vector<CastMaterial> columns = wornMaterials(members);
    // In several tables, so that a large library still fits the width of a printed page.
    constexpr size_t columnsPerTable = 10;
    Html tables;
    for (size_t first = 0; first < columns.size(); first += columnsPerTable) {
        const auto part =
            std::span(columns).subspan(first, std::min(columnsPerTable, columns.size() - first));
        Html header = Html::element("th", {});
        for (const CastMaterial& column : part) {
            header += Html::element("th", swatchHtml(column) + column.name);
        }
        Html rows;
        for (size_t index = 0; index < members.size(); ++index) {
            Html cells = rowHeader(members, index);
            for (const CastMaterial& column : part) {
                const double share = members[index].shareOf(column.id);
                cells += Html::element(
                    "td", share > 0 ? percentText(share) : QString(),
                    {{"style", "--share:" + QString::number(std::sqrt(share), 'f', 2)}});
            }
            rows += Html::element("tr", cells);
        }
        tables += table(QString("matrix-%1").arg(first / columnsPerTable + 1), header, rows);
    }
    return Html::element("section",
                         Html::element("h2", Text::tr("Materials by surface area")) + tables,
                         {{"class", "matrix"}});
}

Html audit(const std::vector<CastMember>& members)
{
    Html html = Html::element("h2", Text::tr("Audit"));
    for (const AuditSection& section : auditCast(members)) {
        Html items;
        for (const AuditLine& line : section.lines) {
            items += Html::element("li", line.text);
        }
        if (!items.isEmpty()) {
            html += Html::element("h3", section.title) +
                    Html::element("ul", items, {{"class", section.isNames ? "names" : ""}});
        }
    }
    return Html::element("section", html, {{"id", "audit"}});
}

Html summary(const QString& title, const std::vector<CastMember>& members, const Html& cards)
{
    const auto approved = std::ranges::count_if(members, [](const CastMember& member) {
        return member.review.status() == ReviewStatus::Approved && member.staleReasons.isEmpty();
    });
    const QString line = Text::tr("%1 of %2 approved. Made by Maskwright on %3.")
                             .arg(approved)
                             .arg(members.size())
                             .arg(QDate::currentDate().toString(Qt::ISODate));
    return Html::element("h1", title) + Html::element("p", line, {{"class", "byline"}}) +
           Html::element("ul", cards, {{"id", "contact-sheet"}}) + matrix(members) + audit(members);
}

/// The characters' sections, which are made before the summary that they follow. They wait on disk,
/// so that a cast of any size fits in memory.
class Spool {
public:
    Spool() { check(m_file.open()); }

    void add(const QByteArray& bytes) { check(m_file.write(bytes) == bytes.size()); }

    void copyTo(QIODevice& target)
    {
        check(m_file.flush() && m_file.seek(0));
        while (!m_file.atEnd()) {
            const QByteArray block = m_file.read(1 << 20);
            check(!block.isEmpty());
            target.write(block);
        }
    }

private:
    void check(bool succeeded) const
    {
        if (!succeeded) {
            throw Error(QDir::tempPath(), Text::tr("The report cannot be put together here."),
                        Text::tr("Check the folder's permissions and the disk's free space."));
        }
    }

    QTemporaryFile m_file;
};

} // namespace

ReportResult writeReport(const QString& folder, const QString& path, const QString& csvPath,
                         const Photographer& photographer, const Progress& progress)
{
    if (!path.endsWith(".html", Qt::CaseInsensitive) &&
        !path.endsWith(".htm", Qt::CaseInsensitive)) {
        throw Error(path, Text::tr("A report is an HTML page."),
                    Text::tr("End its name with .html."));
    }
    if (!csvPath.isEmpty() && !csvPath.endsWith(".csv", Qt::CaseInsensitive)) {
        throw Error(csvPath, Text::tr("The matrix is a CSV file."),
                    Text::tr("End its name with .csv."));
    }
    ReportResult result;
    writeFile(path, [&](QIODevice& file) {
        const QStringList paths = findCharacters(folder);
        if (paths.isEmpty()) {
            throw Error(folder, Text::tr("The folder holds no characters."),
                        Text::tr("Name a folder with .mwchar files in or below it."));
        }
        CastReader reader(folder);
        std::vector<CastMember> members;
        Html cards;
        Spool sections;
        for (const QString& character : paths) {
            progress.report(double(members.size()) / double(paths.size()));
            const QString anchor = anchorOf(members.size());
            CharacterSection section;
            members.push_back(
                reader.survey(character, [&](const CastMember& member, const Snapshot& snapshot) {
                    section =
                        characterSection(member, &snapshot, anchor, photographer, result.problems);
                }));
            const CastMember& member = members.back();
            if (!member.problem.isEmpty()) {
                section = characterSection(member, nullptr, anchor, photographer, result.problems);
                result.problems.push_back(QDir::toNativeSeparators(character) + ": " +
                                          member.problem);
            }
            sections.add('\n' + section.body.toUtf8());
            cards += contactCard(member, anchor, section.portrait);
        }
        const QString title =
            Text::tr("%1: material review").arg(QDir(absolutePath(folder)).dirName());
        file.write(readFile(":/report/head.html") + Html::element("title", title).toUtf8() +
                   "\n</head>\n<body>\n" + summary(title, members, cards).toUtf8());
        sections.copyTo(file);
        file.write("\n</body>\n</html>\n");
        if (!csvPath.isEmpty()) {
            writeFile(csvPath, matrixCsv(members));
        }
        result.characters = int(members.size());
    });
    result.problems.removeDuplicates();
    return result;
}

} // namespace mw
