#include "core/review/CastAudit.h"

#include "core/base/Error.h"
#include "core/library/LibraryInfo.h"
#include "core/review/Wording.h"

#include <QLocale>

namespace mw {
namespace {

std::map<QString, std::shared_ptr<const Library>>
librariesOf(const std::vector<CastMember>& members)
{
    std::map<QString, std::shared_ptr<const Library>> libraries;
    for (const CastMember& member : members) {
        if (member.library) {
            libraries[member.libraryPath] = member.library;
        }
    }
    return libraries;
}

QString csvText(QString text)
{
    const QString trimmed = text.trimmed();
    if (!trimmed.isEmpty() && QStringView(u"=+-@").contains(trimmed.front())) {
        text.prepend('\''); // Or a spreadsheet would run it as a formula.
    }
    return '"' + text.replace('"', "\"\"") + '"';
}

AuditSection libraryFindings(const std::vector<CastMember>& members)
{
    AuditSection section{Text::tr("Library findings")};
    for (const auto& [path, library] : librariesOf(members)) {
        std::vector<Finding> findings = checkLibrary(library, path);
        applyReview(findings, path);
        for (const Finding& finding : findings) {
            if (!finding.accepted) {
                section.lines.push_back({finding.message});
            }
        }
    }
    return section;
}

AuditSection staleExports(const std::vector<CastMember>& members)
{
    AuditSection section{Text::tr("Exports out of date")};
    for (const CastMember& member : members) {
        for (const Finding& finding : member.findings) {
            if (finding.check == staleExportCheck && !finding.accepted) {
                section.lines.push_back({Text::tr("%1, in %2").arg(member.name, finding.subject),
                                         int(&member - members.data())});
            }
        }
    }
    return section;
}

QString placeOf(const CastMember& member, const SetSummary& set)
{
    return member.name == set.name ? member.name : member.name + ", " + set.name;
}

AuditSection overrides(const std::vector<CastMember>& members)
{
    AuditSection section{Text::tr("Overrides")};
    for (const CastMember& member : members) {
        for (const SetSummary& set : member.sets) {
            for (const auto& [id, options] : set.overrides) {
                QStringList values;
                for (const QString& key : options.keys()) {
                    values.push_back(key + " = " + options[key].toVariant().toString());
                }
                const Material* material = member.library->find(id);
                // A merged material finds the one that it became, which its override does not
                // reach.
                if (material && material->id == id && !values.isEmpty()) {
                    section.lines.push_back(
                        {Text::tr("%1: %2 has %3")
                             .arg(placeOf(member, set), material->name, values.join(", ")),
                         int(&member - members.data()), material->id});
                }
            }
        }
    }
    return section;
}

AuditSection oddScales(const std::vector<CastMember>& members)
{
    AuditSection section{Text::tr("Odd detail scales")};
    for (const CastMember& member : members) {
        for (const SetSummary& set : member.sets) {
            const float size = set.measuredScale / set.detailScale;
            if (isOddDetailSize(size)) {
                section.lines.push_back(
                    {Text::tr("%1: detail is %2 times its true size (scale %3, measured %4)")
                         .arg(placeOf(member, set), QString::number(size, 'g', 2),
                              QString::number(set.detailScale, 'g', 3),
                              QString::number(set.measuredScale, 'g', 3)),
                     int(&member - members.data())});
            }
        }
    }
    return section;
}

AuditSection textureMemory(const std::vector<CastMember>& members)
{
    qint64 masks = 0;
    for (const CastMember& member : members) {
        for (const SetSummary& set : member.sets) {
            // Graphics cards have no three-byte texel.
            masks += qint64(set.size) * set.size * (set.mask == MaskType::Index ? 1 : 4);
        }
    }
    qint64 arrays = 0;
    for (const auto& [path, library] : librariesOf(members)) {
        arrays += uncompressedArrayBytes(*library);
    }
    const auto size = [](qint64 bytes) { return QLocale().formattedDataSize(bytes, 1); };
    return {Text::tr("Texture memory"),
            {{Text::tr("%1 in all, before compression: masks %2, detail arrays %3")
                  .arg(size(masks + arrays), size(masks), size(arrays))}}};
}

} // namespace

std::vector<CastMaterial> castMaterials(const std::vector<CastMember>& members)
{
    std::vector<CastMaterial> columns;
    const auto add = [&](const CastMaterial& column) {
        if (std::ranges::count(columns, column.id, &CastMaterial::id) == 0) {
            columns.push_back(column);
        }
    };
    for (const auto& [path, library] : librariesOf(members)) {
        for (const Material& material : library->materials) {
            add({material.id, material.name, material.swatch});
        }
    }
    for (const CastMember& member : members) {
        for (const auto& [id, name] : member.materialNames) {
            add({.id = id, .name = Text::tr("%1 (missing)").arg(name), .missing = true});
        }
    }
    if (std::ranges::any_of(members, [](const CastMember& one) { return one.shareOf({}) > 0; })) {
        add({.name = Text::tr("Unassigned")});
    }
    for (CastMaterial& column : columns) {
        for (size_t member = 0; member < members.size(); ++member) {
            if (members[member].shareOf(column.id) > 0) {
                column.wearers.push_back(int(member));
            }
        }
    }
    return columns;
}

std::vector<CastMaterial> wornMaterials(const std::vector<CastMember>& members)
{
    std::vector<CastMaterial> materials = castMaterials(members);
    std::erase_if(materials, [](const CastMaterial& one) { return one.wearers.empty(); });
    return materials;
}

QByteArray matrixCsv(const std::vector<CastMember>& members)
{
    const std::vector<CastMaterial> columns = castMaterials(members);
    QString csv = QChar(QChar::ByteOrderMark) + csvText(Text::tr("Character")) + ',' +
                  csvText(Text::tr("Status"));
    for (const CastMaterial& column : columns) {
        csv += ',' + csvText(column.name);
    }
    for (const CastMember& member : members) {
        csv += "\r\n" + csvText(member.name) + ',' + csvText(member.standing());
        for (const CastMaterial& column : columns) {
            csv += ',';
            if (member.problem.isEmpty()) {
                csv += QString::number(member.shareOf(column.id) * 100, 'f', 2);
            }
        }
    }
    return (csv + "\r\n").toUtf8();
}

std::vector<AuditSection> auditCast(const std::vector<CastMember>& members)
{
    AuditSection unused{.title = Text::tr("Unused materials"), .isNames = true};
    AuditSection oneOff{Text::tr("One-off materials")};
    for (const CastMaterial& column : castMaterials(members)) {
        if (column.wearers.empty()) {
            unused.lines.push_back({column.name, -1, column.id});
        } else if (column.wearers.size() == 1 && members.size() > 1 && !column.id.isNull()) {
            const CastMember& wearer = members[size_t(column.wearers.front())];
            oneOff.lines.push_back(
                {Text::tr("%1: only on %2 (%3)")
                     .arg(column.name, wearer.name, percentText(wearer.shareOf(column.id))),
                 column.wearers.front(), column.id});
        }
    }
    return {libraryFindings(members),
            staleExports(members),
            textureMemory(members),
            overrides(members),
            oddScales(members),
            oneOff,
            unused};
}

} // namespace mw
