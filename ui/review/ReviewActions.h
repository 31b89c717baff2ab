#pragma once

#include "ui/shell/Workbench.h"

namespace mw {

/// An entry of the Review menu, with the id "review.<verb>".
inline ActionInfo reviewAction(int section, const QString& verb, const QString& text,
                               const QString& help, const QString& shortcut = {})
{
    return {.id = "review." + verb,
            .text = text,
            .menu = Menu::Review,
            .section = section,
            .shortcut = shortcut,
            .help = help};
}

inline ActionInfo withoutDocument(ActionInfo info, std::function<bool()> enabled = {})
{
    info.needs = Needs::Nothing;
    info.enabled = std::move(enabled);
    return info;
}

} // namespace mw
