#include "tests/benchmarks/Results.h"
#include "tests/benchmarks/StallWatch.h"

#include <QCommandLineParser>

int main(int argc, char** argv)
{
    using namespace mw::bench;
    std::optional<QCoreApplication> application(std::in_place, argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOption({"json", "Print only a JSON list."});
    parser.addPositionalArgument("PREFIX", "Run only the workloads whose names start so.",
                                 "[PREFIX...]");
    parser.process(*application);

    Results results(parser.positionalArguments(), parser.isSet("json"));
    strokeWorkloads(results); // First, while the process's peak memory is theirs alone.
    frameWorkloads(results);
    growthWorkloads(results);
    waitWorkloads(results);
    programWorkloads(results);
    if (results.wants("window-")) { // Only these need a display.
        application.reset();
        QApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
        StallWatch watch(argc, argv);
        windowWorkloads(results, watch);
    }
    results.finish();
}
