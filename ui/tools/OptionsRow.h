#pragma once

#include "ui/tools/ToolSettings.h"

#include <QWidget>

class QHBoxLayout;

namespace mw {

class SliderField;
class Workbench;

/// One tool's controls, left to right. Each follows its option, whoever changes that.
class OptionsRow : public QWidget {
public:
    struct Choice {
        QString icon;
        QString name;
        QString help;
    };

    OptionsRow(Workbench& workbench, ToolSettings& settings, const QString& title);

    void add(QWidget* widget);
    void addSeparator();
    SliderField* addSlider(const QString& label, float ToolOptions::* option, double min,
                           double max, const QString& help);
    /// A button for each of these actions.
    void addActions(const QStringList& ids);
    void addMirror();
    void addOpacity();
    void addOnlyOver();
    void addSelectionMode();

    /// A button for each value of an enum, in order. Their object names are their icons'.
    template <class Enum>
    void addChoices(Enum ToolOptions::* option, const std::vector<Choice>& choices)
    {
        addChoices(
            choices, [option](const ToolOptions& options) { return int(options.*option); },
            [this, option](int index) { m_settings.set(option, Enum(index)); });
    }

    /// Calls `show` now, and whenever an option changes.
    void follow(const std::function<void(const ToolOptions&)>& show);

private:
    void addChoices(const std::vector<Choice>& choices,
                    const std::function<int(const ToolOptions&)>& get,
                    const std::function<void(int)>& set);

    Workbench& m_workbench;
    ToolSettings& m_settings;
    QHBoxLayout* m_layout;
};

} // namespace mw
