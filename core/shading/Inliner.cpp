#include "core/shading/Inliner.h"

#include <QRegularExpression>
#include <QStringList>

#include <map>

namespace mw {
namespace {

struct Function {
    QString type;
    QStringList parameters; ///< Each a type and a name.
    QString body;
};

QString withoutComments(QString code)
{
    static const QRegularExpression comment(" *//[^\n]*");
    return code.remove(comment);
}

/// The arguments of the call whose bracket opens at `at`, which moves past the closing one.
QStringList readArguments(const QString& code, qsizetype& at)
{
    QStringList arguments;
    qsizetype start = at + 1;
    int depth = 0;
    do {
        const QChar letter = code[at++];
        depth += int(letter == '(') - int(letter == ')');
        if (depth == 0 || (depth == 1 && letter == ',')) {
            arguments.push_back(code.mid(start, at - 1 - start).simplified());
            start = at;
        }
    } while (depth > 0 && at < code.size());
    arguments.removeAll(QString());
    return arguments;
}

QString indented(const QString& code)
{
    QString result;
    qsizetype depth = 0;
    for (const QString& raw : code.split('\n')) {
        const QString line = raw.trimmed();
        if (!line.isEmpty()) {
            const qsizetype level = depth - (line.startsWith('}') ? 1 : 0);
            result += QString(level * 2, ' ') + line + '\n';
            depth += line.count('{') - line.count('}');
        }
    }
    return result;
}

class Inliner {
public:
    explicit Inliner(const QString& source)
    {
        static const QRegularExpression definition(
            R"(^(\w+) (mw\w+)\(([^)]*)\)\n\{\n(.*?)^\})",
            QRegularExpression::MultilineOption | QRegularExpression::DotMatchesEverythingOption);
        for (const QRegularExpressionMatch& match : definition.globalMatch(source)) {
            m_functions[match.captured(2)] = {match.captured(1),
                                              match.captured(3).split(',', Qt::SkipEmptyParts),
                                              match.captured(4)};
        }
        m_structs = QString(source).remove(definition);
    }

    const QString& structs() const { return m_structs; }

    /// Moves each call ahead of its statement, as a block that leaves the result in a variable.
    QString expanded(QString code)
    {
        static const QRegularExpression call(R"(\b(mw\w+)\()");
        static const QRegularExpression boundary(R"([;{}]|^[ \t]*#[^\n]*\n)",
                                                 QRegularExpression::MultilineOption);
        qsizetype from = 0;
        for (auto match = call.match(code); match.hasMatch(); match = call.match(code, from)) {
            const auto function = m_functions.find(match.captured(1));
            from = match.capturedEnd();
            if (function == m_functions.end()) {
                continue;
            }
            qsizetype end = match.capturedEnd() - 1;
            const QStringList arguments = readArguments(code, end);
            const QString result = QString("%1_%2").arg(function->first).arg(++m_calls);
            const QString block = expanded(blockFor(function->second, arguments, result));

            QRegularExpressionMatch before;
            const bool isFirst =
                code.left(match.capturedStart()).lastIndexOf(boundary, &before) < 0;
            const qsizetype statement = isFirst ? 0 : before.capturedEnd();
            code.replace(match.capturedStart(), end - match.capturedStart(), result);
            code.insert(statement, block);
            from = statement + block.size();
        }
        return code;
    }

private:
    /// Every name that the function declares gets the call's number, so that none hides another.
    QString blockFor(const Function& function, const QStringList& arguments,
                     const QString& result) const
    {
        static const QRegularExpression declaration(R"(\b(?:float\d?|u?int|bool|Mw\w+) (\w+))");
        const QString suffix = QString("_%1").arg(m_calls);
        QStringList names;
        const QString declaring = function.parameters.join(',') + ';' + function.body;
        for (const QRegularExpressionMatch& match : declaration.globalMatch(declaring)) {
            names.push_back(match.captured(1));
        }
        QString body = function.body;
        if (!names.isEmpty()) {
            body.replace(QRegularExpression(R"((?<![.\w])()" + names.join('|') + R"()\b)"),
                         "\\1" + suffix);
        }

        QString block = '\n' + function.type + ' ' + result + ";\n{\n";
        for (qsizetype index = 0; index < function.parameters.size(); ++index) {
            block += function.parameters[index] + suffix + " = " + arguments.value(index) + ";\n";
        }
        return block + body.replace("return ", result + " = ") + "}\n";
    }

    std::map<QString, Function> m_functions;
    QString m_structs;
    int m_calls = 0;
};

} // namespace

QString inlineCalls(const QString& source, const QString& statements)
{
    Inliner inliner(withoutComments(source));
    return indented(inliner.structs() + inliner.expanded(withoutComments(statements)));
}

} // namespace mw
