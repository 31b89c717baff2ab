#pragma once

#include "core/base/Options.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QToolButton;

namespace mw {

/// A row for each setting of an OptionTable, with a button that resets it. Values come and go as
/// the table's JSON. Each editor's object name is its key.
class OptionForm : public QWidget {
    Q_OBJECT

public:
    /// Shows `keys` in that order, or every setting.
    template <class Owner>
    explicit OptionForm(const OptionTable<Owner>& table, const QStringList& keys = {})
        : OptionForm(table.infos(), table.toJson(Owner()), keys)
    {
    }
    /// A number whose default is null can be switched off.
    OptionForm(const std::vector<OptionInfo>& infos, QJsonObject defaults,
               const QStringList& keys = {});

    /// Emits nothing.
    void setValues(const QJsonObject& values);
    const QJsonObject& values() const { return m_values; }
    /// What resetting goes back to. For overrides, the values that are overridden.
    void setDefaults(const QJsonObject& defaults);
    /// Marks these rows, and no others.
    void setOverridden(const QStringList& keys);
    void setRowVisible(const QString& key, bool visible);
    QString labelOf(const QString& key) const;

signals:
    /// During a drag.
    void previewed(const QString& key, const QJsonValue& value);
    /// At the end of a drag, and at any other change. A reset commits the default.
    void committed(const QString& key, const QJsonValue& value);

private:
    struct Row {
        OptionInfo info;
        QLabel* label = nullptr;
        QWidget* editor = nullptr;
        QToolButton* reset = nullptr;
        std::function<void(const QJsonValue&)> show;
        bool overridden = false;
    };

    void addRow(QGridLayout& grid, const OptionInfo& info);
    void makeNumber(Row& row);
    void makeFlag(Row& row);
    void makeChoice(Row& row);
    void makeColor(Row& row);
    void makePath(Row& row);
    void commit(const QString& key, const QJsonValue& value);
    void refresh();

    std::vector<Row> m_rows;
    QJsonObject m_values;
    QJsonObject m_defaults;
};

/// How a name in files reads in the window: "triplanar-local" as "Triplanar local".
QString choiceLabel(const QString& name);

} // namespace mw
