#include "core/shading/ShaderSource.h"

#include "core/base/Files.h"
#include "core/shading/Inliner.h"
#include "core/shading/ShaderConstants.h"

#include <QRegularExpression>

namespace mw {
namespace {

QString joined(const QStringList& files)
{
    QString text;
    for (const QString& file : files) {
        text += QString::fromUtf8(readFile(":/shading/" + file)) + '\n';
    }
    return text.remove('\r');
}

QString sharedSource(const ShaderVariant& variant)
{
    return selectLines(joined({"Common.hlsl", "Mask.hlsl", "Pattern.hlsl", "Detail.hlsl",
                               "Effect.hlsl", "Surface.hlsl", "Tessellation.hlsl"}),
                       variant.flags());
}

QString prelude(ShaderLanguage language)
{
    if (language == ShaderLanguage::Glsl) {
        return joined({"PreludeGlsl.glsl"});
    }
    return joined({language == ShaderLanguage::Unity ? "PreludeUnity.hlsl" : "PreludeUnreal.hlsl",
                   "PreludeHlsl.hlsl"});
}

bool holds(const QString& condition, const QStringList& flags)
{
    return std::ranges::any_of(condition.split("||"), [&](const QString& alternative) {
        return std::ranges::all_of(alternative.split("&&"), [&](const QString& term) {
            const QString name = term.trimmed();
            return name.startsWith('!') ? !flags.contains(name.mid(1)) : flags.contains(name);
        });
    });
}

QString named(QString code, const ShaderVariant& variant, ShaderLanguage language)
{
    if (language == ShaderLanguage::Unity) {
        QStringList names = shaderVectorNames(variant) << "MwSlices";
        for (const ShaderTexture& texture : shaderTextures(variant)) {
            names.push_back(texture.name);
        }
        code.replace(QRegularExpression("\\b(" + names.join('|') + ")\\b"), "_\\1");
    }
    return code;
}

} // namespace

QString shaderFunctions(const ShaderVariant& variant, ShaderLanguage language)
{
    return named(prelude(language) + sharedSource(variant), variant, language);
}

QString flatShaderBody(const ShaderVariant& variant, const QString& statements,
                       ShaderLanguage language)
{
    return named(prelude(language) + inlineCalls(sharedSource(variant), statements), variant,
                 language);
}

QString selectLines(const QString& source, const QStringList& flags)
{
    struct Block {
        bool isOurs = false; ///< Else it is the compiler's, and stays.
        bool keeps = true;
        bool hasKept = false;
    };
    static const QRegularExpression directive(R"(^\s*#(if|ifdef|ifndef|elif|else|endif)\b(.*))");
    static const QRegularExpression ourCondition(R"(^[A-Z0-9_!&| ]+$)");

    std::vector<Block> open;
    QString selected;
    for (const QString& line : source.split('\n')) {
        const QRegularExpressionMatch match = directive.match(line);
        const QString word = match.captured(1);
        const QString condition = match.captured(2).trimmed();
        if (word.startsWith("if")) {
            open.push_back({word == "if" && ourCondition.match(condition).hasMatch()});
        }
        const bool isOurs = match.hasMatch() && !open.empty() && open.back().isOurs;
        if (isOurs && word != "endif") {
            Block& block = open.back();
            block.keeps = !block.hasKept && (word == "else" || holds(condition, flags));
            block.hasKept |= block.keeps;
        }
        const bool repeatsBlank = line.isEmpty() && selected.endsWith("\n\n");
        if (!isOurs && !repeatsBlank && std::ranges::all_of(open, &Block::keeps)) {
            selected += line + '\n';
        }
        if (word == "endif" && !open.empty()) {
            open.pop_back();
        }
    }
    selected.chop(1);
    return selected;
}

} // namespace mw
