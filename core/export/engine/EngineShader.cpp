#include "core/export/engine/EngineShader.h"

#include "core/base/Files.h"
#include "core/export/folder/OutputFile.h"

#include <QRegularExpression>

namespace mw {
namespace {

constexpr std::array<const char*, rowsPerSlice> rowNames{"Tiling", "Relief", "Color", "Finish"};

QString rowName(int slot, int row)
{
    return "MwSlot" + QString::number(slot) + rowNames[size_t(row)];
}

/// The vector that holds the slices of four slots.
QString slicesName(int slot)
{
    return "MwSlotSlices" + QString::number(slot / 4);
}

QString capitalised(QString word)
{
    word[0] = word[0].toUpper();
    return word;
}

} // namespace

QStringList EngineShader::flags() const
{
    using enum EffectProjection;
    const auto isTriplanarIn = [&](Space space) {
        return variant.triplanar && variant.triplanarSpace == space;
    };
    const std::initializer_list<std::pair<const char*, bool>> own{
        {"CUT_OUT", cutOut},
        {"TWO_SIDED", twoSided},
        {"LOCAL_FRAME", isTriplanarIn(Space::Local) || variant.effect == TriplanarLocal ||
                            variant.effect == Cylindrical},
        {"WORLD_FRAME", isTriplanarIn(Space::World) || variant.effect == TriplanarWorld},
    };
    QStringList names = variant.flags();
    for (const auto& [name, isSet] : own) {
        if (isSet) {
            names.push_back(name);
        }
    }
    return names;
}

QString EngineShader::name() const
{
    const QString choices =
        flags().join(' ') + QString(" %1 %2 %3").arg(slotCount).arg(uvChannel).arg(secondUvChannel);
    return style() + (variant.tessellated ? "Tessellated_v" : "_v") +
           contentHash(choices.toLatin1() + templatesHash()).left(8);
}

QString EngineShader::style() const
{
    return capitalised(maskTypeNames()[int(variant.mask)]) +
           QStringList{"Smooth", "Hard", "Dither"}[int(variant.border)];
}

QStringList EngineShader::vectorNames() const
{
    QStringList names = shaderVectorNames(variant);
    for (int slot = 0; slot < slotCount; ++slot) {
        if (slot % 4 == 0) {
            names.push_back(slicesName(slot));
        }
        for (int row = 0; row < rowsPerSlice; ++row) {
            names.push_back(rowName(slot, row));
        }
    }
    return names;
}

QString EngineShader::sliceMacro(const QString& prefix) const
{
    const auto rowsOf = [&](int slot) {
        QString rows = "MW_ROW(row";
        for (int row = 0; row < rowsPerSlice; ++row) {
            rows += ", " + prefix + rowName(slot, row);
        }
        return rows + ')';
    };
    QString macro = "#undef MW_ROW\n#undef MW_SLICE\n"
                    "#define MW_ROW(row, a, b, c, d) "
                    "((row) == 0 ? a : (row) == 1 ? b : (row) == 2 ? c : d)\n"
                    "#define MW_SLICE(slice, row) ( \\\n";
    for (int slot = slotCount - 1; slot > 0; --slot) {
        macro += "    float(slice) == " + prefix + slicesName(slot) + '.' + "xyzw"[slot % 4] +
                 " ? " + rowsOf(slot) + " : \\\n";
    }
    return macro + "    " + rowsOf(0) + ")\n";
}

EngineShader EngineShader::detailOnly() const
{
    return {.variant = {.mask = variant.mask,
                        .border = variant.border,
                        .normalArray = variant.normalArray,
                        .colorArray = variant.colorArray,
                        .heightArray = variant.heightArray && variant.border == Border::Smooth,
                        .triplanar = variant.triplanar,
                        .triplanarSpace = variant.triplanarSpace},
            .slotCount = slotCount,
            .uvChannel = uvChannel};
}

EngineShader EngineShader::displacementOnly() const
{
    EngineShader reduced = detailOnly();
    reduced.variant.normalArray = false;
    reduced.variant.colorArray = false;
    reduced.variant.heightArray = variant.heightArray;
    reduced.variant.tessellated = variant.tessellated;
    reduced.variant.heightMap = variant.heightMap;
    return reduced;
}

QStringList withoutBaseVectors(const QStringList& names)
{
    static const QRegularExpression others("^(?!MwBase)");
    return names.filter(others);
}

std::vector<NamedVector> vectorValues(const EngineShader& shader, const ShaderConstants& constants,
                                      const std::vector<int>& slices)
{
    const auto sliceIn = [&](int slot) {
        return slot < int(slices.size()) ? slices[size_t(slot)] : -1;
    };
    std::vector<NamedVector> values = constants.vectors;
    for (int slot = 0; slot < shader.slotCount; ++slot) {
        if (slot % 4 == 0) {
            values.push_back(
                {slicesName(slot),
                 {sliceIn(slot), sliceIn(slot + 1), sliceIn(slot + 2), sliceIn(slot + 3)}});
        }
        for (int row = 0; row < rowsPerSlice; ++row) {
            const int index = sliceIn(slot) * rowsPerSlice + row;
            values.push_back(
                {rowName(slot, row), index < 0 ? glm::vec4(0) : constants.slices[size_t(index)]});
        }
    }
    return values;
}

} // namespace mw
