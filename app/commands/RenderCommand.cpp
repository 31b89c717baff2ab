#include "app/Commands.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/document/CharacterFile.h"
#include "core/image/ImageFile.h"
#include "core/shading/ShadingCost.h"
#include "render/OffscreenRenderer.h"

#include <QRegularExpression>

namespace mw {
namespace {

constexpr int largestSide = 8192;

/// ViewMode's values in order, then lit with a wireframe.
const QStringList modeNames{
    "lit",     "materials", "mask",    "normals", "color", "shaded-materials",
    "density", "checker",   "factors", "wire"};

struct Arguments {
    QString character;
    QString target;
    int view = 0;
    int mode = 0;
    QString size = "1024x1024";
    double time = 0;
    int lighting = 0;
    QString environment;
    int detail = 0;
    int fault = 0;
    double zoom = 1;
    QString focus = "0.5,0.5";
    bool wireframe = false;
    bool backdrop = false;
    bool json = false;
};

glm::ivec2 parseSize(const QString& text)
{
    const auto match = QRegularExpression(R"(^(\d{1,5})[xX](\d{1,5})$)").match(text.trimmed());
    const glm::ivec2 size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size != glm::clamp(size, 1, largestSide)) {
        throw Error(
            {}, mw::Text::tr("\"%1\" is not a picture size.").arg(text),
            mw::Text::tr("Give --size as WIDTHxHEIGHT, each from 1 to %1.").arg(largestSide));
    }
    return size;
}

glm::vec2 parseFocus(const QString& text)
{
    const auto match = QRegularExpression(R"(^([01]?\.?\d+),([01]?\.?\d+)$)").match(text.trimmed());
    if (!match.hasMatch()) {
        throw Error({}, mw::Text::tr("\"%1\" is not a place in the picture.").arg(text),
                    mw::Text::tr("Give --focus as X,Y, each from 0 to 1."));
    }
    return {match.captured(1).toFloat(), match.captured(2).toFloat()};
}

void checkArguments(const Arguments& arguments)
{
    if (!arguments.target.endsWith(".png", Qt::CaseInsensitive)) {
        throw Error(arguments.target, Text::tr("The picture is always a PNG."),
                    Text::tr("Give --to a name that ends in .png."));
    }
    if (!(std::abs(arguments.time) <= 1e6 && arguments.zoom >= 0.01 && arguments.zoom <= 1000)) {
        throw Error(
            {}, Text::tr("The time or the zoom is out of range."),
            Text::tr("Keep --time within a million seconds, and --zoom from 0.01 to 1000."));
    }
}

View viewFor(const Snapshot& snapshot, const Arguments& arguments)
{
    View view = framedView(snapshot, AxisView(arguments.view), parseSize(arguments.size));
    Camera& camera = view.camera;
    camera.pan((0.5f - parseFocus(arguments.focus)) * camera.viewport);
    camera.zoom(float(arguments.zoom));

    ViewSettings& settings = view.settings;
    const bool isWire = modeNames[arguments.mode] == "wire";
    settings.mode = isWire ? ViewMode::Lit : ViewMode(arguments.mode);
    settings.wireframe = isWire || arguments.wireframe;
    settings.time = float(arguments.time);
    settings.environment = arguments.environment;
    settings.lighting =
        arguments.environment.isEmpty() ? Lighting(arguments.lighting) : Lighting::Environment;
    settings.detail = DetailView(arguments.detail);
    settings.fault = ImportFault(arguments.fault);
    settings.backdrop = arguments.backdrop;
    return view;
}

QJsonObject frameOf(const Camera& camera, AxisView axis)
{
    const glm::vec2 middle(Projector::along(axis).viewFromMesh * glm::vec4(camera.target, 1));
    const glm::vec2 half = camera.viewport * camera.planeUnitsPerPixel() / 2.0f;
    return {{"min", toJson(middle - half)}, {"max", toJson(middle + half)}};
}

ExitStatus run(const Arguments& arguments)
{
    checkArguments(arguments);
    const Snapshot snapshot = loadSnapshot(arguments.character);
    const View view = viewFor(snapshot, arguments);
    const std::vector<BakedMask> masks = bakeMasks(snapshot);
    const RenderedImage rendered = OffscreenRenderer().render(snapshot, masks, view);
    const RenderStats& stats = rendered.stats;
    for (const Error& problem : stats.problems) {
        if (!arguments.environment.isEmpty() && problem.file() == arguments.environment) {
            throw Error(problem);
        }
    }
    writeFile(arguments.target, encodePng(rendered.image));
    for (const Error& problem : stats.problems) {
        printNote(Text::tr("Drawn without a map. %1").arg(problem.message()));
    }

    const int reads = characterCost(snapshot, masks).reads;
    QJsonObject json{{"file", arguments.target},
                     {"triangles", qint64(stats.triangles)},
                     {"texture_reads", reads},
                     {"frame", frameOf(view.camera, AxisView(arguments.view))}};
    QString summary =
        Text::tr("Wrote %1: %2 triangles, %3 texture reads.")
            .arg(arguments.target, QString::number(stats.triangles), QString::number(reads));
    if (view.settings.fault != ImportFault::None) {
        json["wrong_texels"] = qint64(stats.wrongTexels.wrong);
        json["texels"] = qint64(stats.wrongTexels.total);
        summary += ' ' + Text::tr("%1 of %2 texels are wrong.")
                             .arg(stats.wrongTexels.wrong)
                             .arg(stats.wrongTexels.total);
    }
    arguments.json ? printJson(json) : print(summary);
    return ExitStatus::Done;
}

} // namespace

void declareRenderCommand(Command& root)
{
    const auto arguments = std::make_shared<Arguments>();
    Command command = root.subcommand("render", "Draw a character to a PNG, with no display");
    command.required("CHAR", arguments->character, "The character");
    command.required("--to", arguments->target, "The PNG to write");
    command.choice("--view", arguments->view, axisViewNames(), "Where to look from");
    command.choice("--mode", arguments->mode, modeNames, "What to show");
    command.optional("--size", arguments->size, "WIDTHxHEIGHT in pixels");
    command.optional("--time", arguments->time, "Seconds into the effect's animation");
    command.choice("--light", arguments->lighting, {"studio", "soft", "raking", "sun"},
                   "The lighting");
    command.optional("--environment", arguments->environment,
                     "A latitude-longitude EXR to light with");
    command.choice("--detail", arguments->detail, {"on", "off", "split"},
                   "With split, off on the left");
    command.choice("--wrong-import", arguments->fault,
                   {"none", "srgb", "bilinear", "mips", "compression"},
                   "Show the mask as an engine reads it with this setting left on");
    command.optional("--zoom", arguments->zoom, "Magnification");
    command.optional("--focus", arguments->focus,
                     "X,Y to zoom in on: 0,0 is the top left, 1,1 the bottom right");
    command.flag("--wireframe", arguments->wireframe, "Draw the triangles' edges");
    command.flag("--backdrop", arguments->backdrop, "Use the editor's background");
    command.flag("--json", arguments->json, "Print the figures as JSON");
    command.onRun([arguments] { return run(*arguments); });
}

} // namespace mw
