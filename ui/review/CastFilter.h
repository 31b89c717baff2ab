#pragma once

#include "ui/review/CastModel.h"

#include <QCollator>
#include <QSortFilterProxyModel>

namespace mw {

/// The search, the filter and the order that every view of the cast shares.
class CastFilter : public QSortFilterProxyModel {
public:
    explicit CastFilter(CastModel& model);

    static QStringList filterNames();
    static QStringList orderNames();

    /// Every word must be in the name of the character, its owner or a material that it wears.
    void setSearch(const QString& text);
    void setFilter(int index);
    void setOrder(int index);

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;

private:
    const CastModel& m_model;
    QCollator m_collator;
    QStringList m_words;
    size_t m_filter = 0;
    size_t m_order = 0;
};

} // namespace mw
