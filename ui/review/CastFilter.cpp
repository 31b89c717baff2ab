#include "ui/review/CastFilter.h"

#include "ui/review/ReviewWidgets.h"

namespace mw {
namespace {

struct Rule {
    QString name;
    /// For a filter, other than 0 to pass; for an order, the greatest first.
    std::function<double(const CastMember&)> score;
};

bool isStale(const CastMember& member)
{
    return !member.staleReasons.isEmpty();
}

bool awaitsReview(const CastMember& member)
{
    return member.review.status() == ReviewStatus::InReview || isStale(member);
}

double gravity(const CastMember& member)
{
    const FindingCount count = countFindings(member.findings);
    return count.errors * 1000 + count.warnings;
}

double openNotes(const CastMember& member)
{
    return member.review.openNotes();
}

bool isMine(const CastMember& member)
{
    return member.review.owner().compare(reviewerName(), Qt::CaseInsensitive) == 0;
}

const std::vector<Rule>& filters()
{
    static const std::vector<Rule> rules = [] {
        std::vector<Rule> all{{Text::tr("Everyone"), [](const CastMember&) { return 1; }},
                              {Text::tr("Waiting for review"), awaitsReview},
                              {Text::tr("Mine"), isMine},
                              {Text::tr("With findings"), gravity},
                              {Text::tr("With open notes"), openNotes},
                              {Text::tr("Approval stale"), isStale}};
        for (int index = 0; index < statusNames().size(); ++index) {
            const auto status = ReviewStatus(index);
            all.push_back({statusLabel(status), [status](const CastMember& member) {
                               return member.review.status() == status && !isStale(member);
                           }});
        }
        return all;
    }();
    return rules;
}

const std::vector<Rule>& orders()
{
    static const std::vector<Rule> rules{
        {Text::tr("By name"), [](const CastMember&) { return 0; }},
        {Text::tr("By status"),
         [](const CastMember& member) {
             return awaitsReview(member) ? 1 : -int(member.review.status());
         }},
        {Text::tr("By findings"), gravity},
        {Text::tr("By open notes"), openNotes},
        {Text::tr("By triangles"), [](const CastMember& member) { return member.triangles; }}};
    return rules;
}

QStringList namesOf(const std::vector<Rule>& rules)
{
    QStringList names;
    std::ranges::transform(rules, std::back_inserter(names), &Rule::name);
    return names;
}

} // namespace

CastFilter::CastFilter(CastModel& model) : QSortFilterProxyModel(&model), m_model(model)
{
    m_collator.setLocale(QLocale::English); // The C locale cannot put 2 before 10.
    m_collator.setNumericMode(true);
    setSourceModel(&model);
    sort(0);
}

QStringList CastFilter::filterNames()
{
    return namesOf(filters());
}

QStringList CastFilter::orderNames()
{
    return namesOf(orders());
}

void CastFilter::setSearch(const QString& text)
{
    m_words = text.split(' ', Qt::SkipEmptyParts);
    invalidateRowsFilter();
}

void CastFilter::setFilter(int index)
{
    m_filter = size_t(index);
    invalidateRowsFilter();
}

void CastFilter::setOrder(int index)
{
    m_order = size_t(index);
    invalidate();
    sort(0);
}

bool CastFilter::filterAcceptsRow(int row, const QModelIndex&) const
{
    const CastMember& member = m_model.members()[size_t(row)];
    QString text = member.name + ' ' + member.review.owner();
    for (const auto& [material, name] : member.materialNames) {
        text += ' ' + name;
    }
    return filters()[m_filter].score(member) != 0 &&
           std::ranges::all_of(m_words, [&](const QString& word) {
               return text.contains(word, Qt::CaseInsensitive);
           });
}

bool CastFilter::lessThan(const QModelIndex& left, const QModelIndex& right) const
{
    const auto rank = [&](const QModelIndex& index) {
        const CastMember& member = m_model.members()[size_t(index.row())];
        return index.column() == 0
                   ? orders()[m_order].score(member)
                   : member.shareOf(m_model.materials()[size_t(index.column() - 1)].id);
    };
    const auto name = [&](const QModelIndex& index) {
        return m_model.members()[size_t(index.row())].name;
    };
    return rank(left) == rank(right) ? m_collator(name(left), name(right))
                                     : rank(left) > rank(right);
}

} // namespace mw
