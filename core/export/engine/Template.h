#pragma once

#include <QStringList>

#include <map>

namespace mw {

/// A file of resources/engines, with its `#if` lines settled by `flags`, as selectLines does.
/// `{{name}}` becomes its value, and `{{folder/file.ext}}` another template. Values are never
/// searched for more, and none may be a user's text.
QString engineTemplate(const QString& name, const QStringList& flags = {},
                       const std::map<QString, QString>& values = {});

/// The shortest decimal that reads back as the float, in any locale.
QString numberText(float value);

} // namespace mw
