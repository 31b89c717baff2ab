#include "ui/library/MapsForm.h"

#include "core/library/LibraryEdits.h"
#include "core/library/LibraryFile.h"
#include "core/library/MapAnalysis.h"
#include "core/library/Swatches.h"
#include "ui/shell/Workbench.h"
#include "ui/widgets/OptionForm.h"
#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>

namespace mw {
namespace {

/// Under the keys of the library's file.
std::vector<OptionInfo> mapRows()
{
    using enum OptionInfo::Kind;
    return {
        {.key = "normal",
         .label = Text::tr("Normal"),
         .help = Text::tr("A tiling normal map"),
         .kind = Path},
        {.key = "green",
         .label = Text::tr("Green"),
         .help = Text::tr("Up is OpenGL's and Unity's convention; down is DirectX's and Unreal's"),
         .choices = {"up", "down"},
         .kind = Choice},
        {.key = "height",
         .label = Text::tr("Height"),
         .help = Text::tr("For displacement, and to sharpen borders"),
         .kind = Path},
        {.key = "color",
         .label = Text::tr("Colour"),
         .help = Text::tr("Shades the base colour, or covers it"),
         .kind = Path},
        {.key = "swatch",
         .label = Text::tr("Swatch"),
         .help = Text::tr("Stands for it in the editor; never exported"),
         .kind = Color}};
}

QJsonObject mapValues(const Material& material)
{
    return {{"normal", material.normalMap},
            {"green", material.green == Green::Up ? "up" : "down"},
            {"height", material.heightMap},
            {"color", material.colorMap},
            {"swatch", swatchName(material.swatch)}};
}

/// A height map that cannot be read has a warning of its own, and is left out here.
GreenGuess greenOf(const Material& material)
{
    try {
        return guessGreen(material.normalMap, material.heightMap);
    } catch (const Error&) {
        return guessGreen(material.normalMap);
    }
}

struct Findings {
    QString greenNote;
    QStringList warnings;
};

void judgeGreen(const Material& material, Findings& findings)
{
    const GreenGuess guess = greenOf(material);
    const QString green =
        guess.green == Green::Up ? Text::tr("green up (OpenGL)") : Text::tr("green down (DirectX)");
    const QString verdict = guess.source == GreenGuess::Source::Name
                                ? Text::tr("The normal map's name says %1.").arg(green)
                                : Text::tr("The normal map's slopes say %1.").arg(green);
    if (guess.source == GreenGuess::Source::Default) {
        findings.greenNote = Text::tr("The normal map does not tell which green it has.");
    } else if (guess.green == material.green) {
        findings.greenNote = verdict;
    } else {
        findings.warnings.push_back(verdict);
    }
}

Findings findingsFor(const Material& material)
{
    Findings findings;
    for (const auto member : {&Material::normalMap, &Material::heightMap, &Material::colorMap}) {
        const QString& path = material.*member;
        const QString file = QFileInfo(path).fileName();
        if (path.isEmpty()) {
            continue;
        }
        try {
            const MapFacts facts = inspectMap(path);
            if (!facts.tiles) {
                findings.warnings.push_back(
                    Text::tr("%1 does not tile: its edges will show.").arg(file));
            }
            if (member == &Material::normalMap && facts.leansFalsely) {
                findings.warnings.push_back(Text::tr("%1 leans to one side, as a badly converted "
                                                     "map does. The array holds it levelled.")
                                                .arg(file));
            } else if (member == &Material::normalMap && facts.isNormalMap) {
                judgeGreen(material, findings);
            } else if (member == &Material::normalMap) {
                findings.warnings.push_back(
                    Text::tr("%1 does not look like a normal map.").arg(file));
            }
        } catch (const Error& error) {
            findings.warnings.push_back(Error(file, error.cause(), error.remedy()).message());
        }
    }
    return findings;
}

} // namespace

MapsForm::MapsForm(Workbench& workbench)
    : m_workbench(workbench),
      m_form(new OptionForm(mapRows(), mapValues({}))),
      m_greenNote(plainLabel({}, Role::Dim)),
      m_warnings(plainLabel({}, Role::Warning))
{
    m_form->setObjectName("maps");
    m_warnings->setObjectName("mapWarnings");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_form);
    for (QLabel* label : {m_greenNote, m_warnings}) {
        label->setWordWrap(true);
        label->setContentsMargins(10, 0, 10, 6);
        label->setSizePolicy({QSizePolicy::Ignored, QSizePolicy::Preferred});
        label->hide();
        layout->addWidget(label);
    }
    connect(m_form, &OptionForm::committed, this, &MapsForm::change);
    connect(&workbench.state(), &EditorState::texturesChanged, this, &MapsForm::inspect);
}

void MapsForm::setMaterial(const Material& material)
{
    const bool differs = mapValues(material) != mapValues(m_material);
    m_material = material;
    if (differs) {
        // Only a map can be reset, to none.
        m_form->setDefaults(mapValues({.swatch = material.swatch, .green = material.green}));
        inspect();
    }
    m_form->setValues(mapValues(material));
    m_form->setRowVisible("green", !material.normalMap.isEmpty());
}

void MapsForm::change(const QString& key, const QJsonValue& value)
{
    const QString label = tr("Change %1").arg(m_form->labelOf(key).toLower());
    const auto edit = [this, label, id = m_material.id](const QJsonObject& keys) {
        m_workbench.editLibrary(label, [&](Library& library) {
            applyMaterialKeys(editMaterial(library, id), JsonReader(keys));
        });
    };
    const QString path = value.toString();
    if (key == "green" || key == "swatch" || path.isEmpty()) {
        edit({{key, value}});
        return;
    }
    // A map is taken only once it has been read.
    m_form->setValues(mapValues(m_material));
    m_workbench.runInBackground(
        {.label = tr("Reading the map")},
        [edit, key, path, material = m_material](const Progress&) mutable -> Finish {
            inspectMap(path);
            QJsonObject keys{{key, path}};
            if (key == "normal") {
                material.normalMap = path;
                material.green = greenOf(material).green;
                keys["green"] = mapValues(material).value("green");
            }
            return [edit, keys] { edit(keys); };
        });
}

void MapsForm::inspect()
{
    m_workbench.runInBackground({.key = "material.inspect", .aboutDocument = false},
                                [this, material = m_material](const Progress&) -> Finish {
                                    return [this, findings = findingsFor(material)] {
                                        m_greenNote->setText(findings.greenNote);
                                        m_greenNote->setHidden(findings.greenNote.isEmpty());
                                        m_warnings->setText(findings.warnings.join('\n'));
                                        m_warnings->setHidden(findings.warnings.isEmpty());
                                    };
                                });
}

} // namespace mw
