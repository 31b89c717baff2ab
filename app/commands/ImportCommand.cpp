#include "app/Commands.h"
#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/base/Options.h"
#include "core/document/CharacterFile.h"
#include "core/import/MaskImage.h"
#include "core/import/MeshSources.h"
#include "core/recovery/SafeSave.h"

#include <QFileInfo>

namespace mw {
namespace {

/// ImageKind's values, then the sources that need no image.
enum class As { Index, Blend, Splat4, Splat5, Colors, VertexColors, MeshMaterials };

struct Arguments {
    QString character;
    QString image;
    int as = -1;
    QString materials;
    QString set;
};

struct Plan {
    ImportSource source;
    ImportMapping mapping;
};

class Importer {
public:
    Importer(const Arguments& given, const Snapshot& snapshot)
        : m_given(given),
          m_character(snapshot.character),
          m_library(*snapshot.library),
          m_items(given.materials.isEmpty() ? QStringList() : given.materials.split(','))
    {
        if (m_items.size() > limits::slices) {
            refuseItems(Text::tr("Name no more than %1.").arg(limits::slices));
        }
    }

    Plan plan() const
    {
        const auto as = As(m_given.as);
        const int named =
            m_given.set.isEmpty() ? -1 : m_character.setNamed(m_given.set, m_given.character);
        if (as == As::MeshMaterials) {
            return byMeshMaterial(meshMaterialSource(m_character, named));
        }
        if (as == As::VertexColors) {
            return byColor(
                [&](const auto& wanted) { return vertexColorSource(m_character, named, wanted); });
        }
        const int first = setsMeant(m_character, named).front();
        const MaskImage image(m_given.image, m_character,
                              named < 0 ? setNamedInFile(m_character, m_given.image, first)
                                        : named);
        if (as == As::Colors) {
            return byColor([&](const auto& wanted) { return image.asColors(wanted); });
        }
        const int count = m_items.isEmpty() ? m_library.sliceCount() : int(m_items.size());
        return inOrder(as == As::Index   ? image.asIndex(count)
                       : as == As::Blend ? image.asBlend(count)
                                         : image.asSplat(MaskType(as)),
                       image.usualMapping(ImageKind(as), m_character, m_library));
    }

private:
    [[noreturn]] void refuseItems(const QString& remedy) const
    {
        throw Error(m_given.image.isEmpty() ? m_given.character : m_given.image,
                    Text::tr("--materials does not suit this source."), remedy);
    }

    MaterialId material(const QString& name) const
    {
        const QString tidy = name.trimmed();
        return tidy.isEmpty() || tidy == "-" ? MaterialId()
                                             : m_library.named(tidy, m_character.libraryPath).id;
    }

    Plan inOrder(ImportSource source, const ImportMapping& usual) const
    {
        if (m_items.size() > std::ssize(source.values)) {
            refuseItems(
                Text::tr("Name no more than %1, one for each channel.").arg(source.values.size()));
        }
        ImportMapping mapping = m_items.isEmpty() ? usual : ImportMapping();
        for (const QString& item : m_items) {
            mapping.push_back(material(item));
        }
        mapping.resize(source.values.size());
        return {std::move(source), mapping};
    }

    template <class Read>
    Plan byColor(const Read& read) const
    {
        std::vector<glm::u8vec3> colors;
        ImportMapping mapping;
        for (const QString& item : m_items) {
            const QString color = item.section('=', 0, 0).trimmed();
            if (!item.contains('=')) {
                refuseItems(Text::tr("Write \"%1\" as #rrggbb=NAME.").arg(item));
            }
            colors.emplace_back(
                glm::round(readColor(JsonReader(color, m_given.image, color)) * 255.0f));
            if (std::ranges::count(colors, colors.back()) > 1) {
                refuseItems(Text::tr("Name %1 only once.").arg(color));
            }
            mapping.push_back(material(item.section('=', 1)));
        }
        return {read(colors), mapping};
    }

    Plan byMeshMaterial(ImportSource source) const
    {
        QStringList names;
        ImportMapping mapping;
        for (const ImportValue& value : source.values) {
            const Material* namesake =
                m_items.isEmpty() ? m_library.findByName(value.name) : nullptr;
            names.push_back(value.name);
            mapping.push_back(namesake ? namesake->id : MaterialId());
        }
        for (const QString& item : m_items) {
            const int value = JsonReader(item.section('=', 0, -2).trimmed(), m_given.character,
                                         Text::tr("The mesh material in \"%1\"").arg(item))
                                  .choice(names);
            mapping[size_t(value)] = material(item.section('=', -1));
        }
        return {std::move(source), mapping};
    }

    const Arguments& m_given;
    const Character& m_character;
    const Library& m_library;
    QStringList m_items;
};

void checkUsage(const Arguments& given)
{
    if (given.as < 0) {
        throw Error(given.image, Text::tr("--as is missing."),
                    Text::tr("Say what the source is, such as --as index."));
    }
    if (given.image.isEmpty() != (As(given.as) > As::Colors)) {
        throw Error(
            given.character,
            given.image.isEmpty() ? Text::tr("No image is named.")
                                  : Text::tr("This source is in the mesh, not in an image."),
            Text::tr("Name an image for every source but vertex-colors and mesh-materials."));
    }
}

ExitStatus run(const Arguments& given)
{
    checkUsage(given);
    const QByteArray hash = hashOnDisk(given.character);
    Snapshot snapshot = loadSnapshot(given.character);
    auto [source, mapping] = Importer(given, snapshot).plan();
    mapping.resize(source.values.size());

    QStringList lines;
    QStringList unmapped;
    const auto extents = previewImport(snapshot.character, source).extents;
    for (size_t value = 0; value < extents.size(); ++value) {
        const QString name = source.values[value].name;
        const QString share = QString::number(100 * extents[value].share, 'f', 1);
        if (extents[value].region.empty()) {
            continue;
        }
        if (mapping[value].isNull()) {
            unmapped.push_back(Text::tr("%1 (%2%)").arg(name, share));
        } else {
            lines.push_back(
                Text::tr("%1: %2 (%3%)").arg(name, snapshot.materialName(mapping[value]), share));
        }
    }
    if (lines.isEmpty()) {
        throw Error(given.image.isEmpty() ? given.character : given.image,
                    Text::tr("Nothing in the source has a material."),
                    unmapped.isEmpty()
                        ? Text::tr("Check that it is the right file.")
                        : Text::tr("Give --materials for: %1.").arg(unmapped.join(", ")));
    }

    const QString layer =
        given.image.isEmpty() ? Text::tr("Imported") : QFileInfo(given.image).completeBaseName();
    applyImport(snapshot.character, source, mapping, layer);
    writeUnlessChanged(given.character, encodeCharacter(snapshot, given.character), hash);
    for (const auto& [index, picture] : source.pictures) {
        const TextureSet& set = snapshot.character.sets[size_t(index)];
        print(Text::tr("Imported into the texture set \"%1\".").arg(set.name));
        if (source.coding == MaskType::Splat4 && set.layers.size() > 1) {
            printNote(Text::tr("Its older layers are kept, and hidden."));
        }
    }
    print(lines.join('\n'));
    if (!unmapped.isEmpty()) {
        printNote(Text::tr("Left unpainted: %1.").arg(unmapped.join(", ")));
    }
    return ExitStatus::Done;
}

} // namespace

void declareImportCommand(Command& root)
{
    const auto given = std::make_shared<Arguments>();
    Command command =
        root.subcommand("import", "Paint a character from a mask, an ID bake or its mesh");
    command.required("CHAR", given->character, "The character's file");
    command.optional("IMAGE", given->image, "The image, for a source that is one");
    command.choice("--as", given->as,
                   maskTypeNames() + QStringList{"colors", "vertex-colors", "mesh-materials"},
                   "What the source is");
    command.optional("--materials", given->materials,
                     "A,B,... for each bucket or channel (- skips one), #rrggbb=NAME,... for "
                     "colours, or MESH_MATERIAL=NAME,...");
    command.optional("--set", given->set,
                     "The texture set; by default the one in the image's name, else the first");
    command.onRun([given] { return run(*given); });
}

} // namespace mw
