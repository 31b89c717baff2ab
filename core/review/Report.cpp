#include "core/review/Report.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/review/ReportSection.h"
#include "core/review/Wording.h"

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

Html overview(const std::vector<CastMember>& members)
{
    Html header;
    for (const QString& title : {Text::tr("Character"), Text::tr("Status"), Text::tr("Findings"),
                                 Text::tr("Open notes")}) {
        header += Html::element("th", title);
    }
    Html rows;
    for (size_t index = 0; index < members.size(); ++index) {
        const CastMember& member = members[index];
        const FindingCount count = countFindings(member.findings);
        const char* tone = count.errors > 0 ? "error" : count.warnings > 0 ? "warning" : "dim";
        rows += Html::element(
            "tr", rowHeader(members, index) + Html::element("td", standingHtml(member)) +
                      Html::element("td", count.text(), {{"class", tone}}) +
                      Html::element("td", QString::number(member.review.openNotes())));
    }
    return table("overview", header, rows);
}

Html matrix(const std::vector<CastMember>& members)
{
    const std::vector<CastMaterial> columns = castMaterials(members);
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
            html += Html::element("h3", section.title) + Html::element("ul", items);
        }
    }
    return Html::element("section", html, {{"id", "audit"}});
}

Html summary(const QString& title, const std::vector<CastMember>& members)
{
    const auto approved = std::ranges::count_if(members, [](const CastMember& member) {
        return member.review.status() == ReviewStatus::Approved && member.staleReasons.isEmpty();
    });
    const QString line = Text::tr("%1 of %2 approved. Made by Maskwright on %3.")
                             .arg(approved)
                             .arg(members.size())
                             .arg(QDate::currentDate().toString(Qt::ISODate));
    return Html::element("h1", title) + Html::element("p", line, {{"class", "byline"}}) +
           overview(members) + matrix(members) + audit(members);
}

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
        CastReader reader(folder);
        const std::vector<CastMember> members = reader.surveyAll(progress.stage(0, 0.2));
        if (members.empty()) {
            throw Error(folder, Text::tr("The folder holds no characters."),
                        Text::tr("Name a folder with .mwchar files in or below it."));
        }
        const QString title =
            Text::tr("%1: material review").arg(QDir(absolutePath(folder)).dirName());
        file.write(readFile(":/report/head.html") + Html::element("title", title).toUtf8() +
                   "\n</head>\n<body>\n" + summary(title, members).toUtf8());
        for (size_t index = 0; index < members.size(); ++index) {
            progress.stage(0.2, 1).report(double(index) / double(members.size()));
            CastMember member = members[index];
            std::optional<Snapshot> snapshot;
            try {
                snapshot = reader.load(member.path);
            } catch (const Error& error) {
                member.problem = problemText(error, member.path);
                result.problems.push_back(error.message());
            }
            const Html section = characterSection(member, snapshot ? &*snapshot : nullptr,
                                                  anchorOf(index), photographer, result.problems);
            file.write('\n' + section.toUtf8());
        }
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
