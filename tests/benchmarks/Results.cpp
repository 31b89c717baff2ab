#include "tests/benchmarks/Results.h"

#include "core/base/Json.h"

#include <QElapsedTimer>
#include <QTextStream>

namespace mw::bench {

Results::Results(QStringList prefixes, bool json) : m_prefixes(std::move(prefixes)), m_json(json)
{
    if (!m_json) {
        QTextStream(stdout) << QString::asprintf("%-38s %13s %10s %8s %8s\n", "workload",
                                                 "Maskwright", "against", "ratio", "target");
    }
}

bool Results::wants(const QString& prefix) const
{
    return m_prefixes.isEmpty() || std::ranges::any_of(m_prefixes, [&](const QString& wanted) {
               return prefix.startsWith(wanted) || wanted.startsWith(prefix);
           });
}

void Results::add(const Row& row)
{
    std::optional<double> ratio;
    if (row.peer) {
        ratio = row.isGrowth ? row.value / *row.peer : *row.peer / row.value;
    }
    const auto json = [](std::optional<double> value) {
        return value ? QJsonValue(*value) : QJsonValue();
    };
    m_rows.append(QJsonObject{{"workload", row.workload},
                              {"ms", row.value},
                              {"peer_ms", json(row.peer)},
                              {"ratio", json(ratio)},
                              {"target", json(row.target)},
                              {"target_is", row.isGrowth ? "most" : "least"},
                              {"unit", row.unit},
                              {"note", row.note}});
    if (m_json) {
        return;
    }
    const auto text = [](std::optional<double> value, const QString& form) {
        return value ? form.arg(*value, 0, 'f', *value < 100 ? 2 : 0) : QString("-");
    };
    const bool isMissed =
        ratio && row.target && (row.isGrowth ? *ratio > *row.target : *ratio < *row.target);
    QTextStream(stdout) << QString("%1 %2 %3 %4 %5  %6%7\n")
                               .arg(row.workload, -38)
                               .arg(text(row.value, "%1 " + row.unit), 13)
                               .arg(text(row.peer, "%1"), 10)
                               .arg(text(ratio, "%1x"), 8)
                               .arg(text(row.target, row.isGrowth ? "<%1x" : "%1x"), 8)
                               .arg(isMissed ? "MISSED " : "", row.note);
}

void Results::finish() const
{
    if (m_json) {
        QTextStream(stdout) << jsonBytes(m_rows);
    }
}

double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

double median(const std::function<double()>& measure)
{
    return mediansInTurn(measure, [] { return 0; }).first;
}

std::pair<double, double> mediansInTurn(const std::function<double()>& first,
                                        const std::function<double()>& second)
{
    constexpr size_t runs = 5;
    std::array<double, runs> firsts{};
    std::array<double, runs> seconds{};
    for (size_t run = 0; run < runs; ++run) {
        firsts[run] = first();
        seconds[run] = second();
    }
    std::ranges::sort(firsts);
    std::ranges::sort(seconds);
    return {firsts[runs / 2], seconds[runs / 2]};
}

} // namespace mw::bench
