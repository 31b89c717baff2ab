#pragma once

#include <QJsonArray>
#include <QStringList>

#include <functional>
#include <optional>

namespace mw::bench {

class StallWatch;

struct Row {
    QString workload;
    double value = 0; ///< In `unit`.
    std::optional<double> peer;
    /// The least that peer / value should be; with `isGrowth`, the most that value / peer may be.
    std::optional<double> target;
    bool isGrowth = false;
    QString unit = "ms";
    QString note;
};

/// Collects rows, and prints each as it comes unless JSON is wanted.
class Results {
public:
    Results(QStringList prefixes, bool json);

    /// Whether the user asked for a workload whose name starts so.
    bool wants(const QString& prefix) const;
    void add(const Row& row);
    void finish() const;

private:
    QStringList m_prefixes;
    bool m_json;
    QJsonArray m_rows;
};

double millisecondsOf(const std::function<void()>& work);
/// Of five calls.
double median(const std::function<double()>& measure);
/// The same for two things, called in turn so that a drift of the machine falls on both.
std::pair<double, double> mediansInTurn(const std::function<double()>& first,
                                        const std::function<double()>& second);

// The groups of workloads, a file each.
void strokeWorkloads(Results& results);
void growthWorkloads(Results& results);
void frameWorkloads(Results& results);
void waitWorkloads(Results& results);
void programWorkloads(Results& results);
void windowWorkloads(Results& results, StallWatch& watch);

} // namespace mw::bench
