#include "ui/tools/OptionsRow.h"

#include "ui/shell/Workbench.h"
#include "ui/widgets/SliderField.h"
#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace mw {
namespace {

constexpr int titleWidth = 72;
constexpr int sliderWidth = 122;
constexpr int narrowestSlider = 84;
constexpr QSize iconSize{18, 18};

QHBoxLayout* addGroup(QHBoxLayout& row)
{
    auto* group = new QHBoxLayout;
    group->setSpacing(1);
    row.insertLayout(row.count() - 1, group);
    return group;
}

QToolButton* addButton(QHBoxLayout& group, QToolButton* button)
{
    button->setIconSize(iconSize);
    button->setFocusPolicy(Qt::TabFocus);
    group.addWidget(button);
    return button;
}

} // namespace

OptionsRow::OptionsRow(Workbench& workbench, ToolSettings& settings, const QString& title)
    : m_workbench(workbench), m_settings(settings), m_layout(new QHBoxLayout(this))
{
    m_layout->setContentsMargins(6, 0, 0, 0);
    m_layout->setSpacing(5);
    m_layout->addStretch();
    QLabel* label = plainLabel(title, Role::Heading);
    label->setMinimumWidth(std::max(titleWidth, label->sizeHint().width()));
    add(label);
}

void OptionsRow::add(QWidget* widget)
{
    m_layout->insertWidget(m_layout->count() - 1, widget);
}

void OptionsRow::addSeparator()
{
    auto* line = new QWidget;
    line->setFixedSize(1, 18);
    line->setAutoFillBackground(true);
    line->setPalette(QPalette(theme::line));
    add(line);
}

SliderField* OptionsRow::addSlider(const QString& label, float ToolOptions::* option, double min,
                                   double max, const QString& help)
{
    auto* slider = new SliderField(label, min, max);
    slider->setToolTip(plainToolTip(help));
    slider->setMinimumWidth(narrowestSlider);
    slider->setMaximumWidth(sliderWidth);
    m_layout->insertWidget(m_layout->count() - 1, slider, 1);
    connect(slider, &SliderField::valueChanged, this,
            [this, option](double value) { m_settings.set(option, float(value)); });
    follow([slider, option](const ToolOptions& options) { slider->setValue(options.*option); });
    return slider;
}

void OptionsRow::addActions(const QStringList& ids)
{
    QHBoxLayout* group = addGroup(*m_layout);
    for (const QString& id : ids) {
        addButton(*group, iconButton(m_workbench.action(id)));
    }
}

void OptionsRow::addMirror()
{
    addActions({"paint.mirrorX", "paint.mirrorY", "paint.mirrorZ"});
}

void OptionsRow::addOpacity()
{
    addSlider(
        Text::tr("Opacity"), &ToolOptions::opacity, 0.01, 1,
        Text::tr("How much weight is laid down. An index mask shows only the heaviest material."))
        ->setPercent();
}

void OptionsRow::addOnlyOver()
{
    auto* choice = new QComboBox;
    choice->setObjectName("onlyOver");
    choice->setAccessibleName(Text::tr("Paint only over"));
    choice->setToolTip(Text::tr("Paint only where one material is, or where none is"));
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setMinimumContentsLength(11);
    add(choice);

    const auto show = [choice](const ToolOptions& options) {
        choice->setCurrentIndex(options.onlyOver ? choice->findData(options.onlyOver->toString())
                                                 : 0);
    };
    connect(&m_workbench.state(), &EditorState::settled, choice,
            [this, choice, show, listed = std::shared_ptr<const Library>()]() mutable {
                const Document* document = m_workbench.state().document();
                if (!document || std::exchange(listed, document->snapshot().library) ==
                                     document->snapshot().library) {
                    return;
                }
                choice->clear();
                choice->addItem(Text::tr("Over anything"));
                choice->addItem(Text::tr("Over unassigned"), MaterialId().toString());
                for (const Material& material : listed->materials) {
                    choice->addItem(swatchIcon(material.swatch),
                                    Text::tr("Over %1").arg(material.name), material.id.toString());
                }
                show(m_settings.options());
            });
    connect(choice, &QComboBox::activated, this, [this, choice](int index) {
        const MaterialId material(choice->itemData(index).toString());
        m_settings.set(&ToolOptions::onlyOver, index == 0 ? std::nullopt : std::optional(material));
    });
    follow(show);
}

void OptionsRow::addSelectionMode()
{
    addChoices(&ToolOptions::selectionMode,
               {{"select-replace", Text::tr("Replace"), Text::tr("Start a new selection.")},
                {"select-add", Text::tr("Add"), Text::tr("Add to the selection, as with Shift.")},
                {"select-subtract", Text::tr("Subtract"),
                 Text::tr("Take from the selection, as with Ctrl.")},
                {"select-intersect", Text::tr("Intersect"),
                 Text::tr("Keep what both share, as with Ctrl and Shift.")}});
}

void OptionsRow::follow(const std::function<void(const ToolOptions&)>& show)
{
    connect(&m_settings, &ToolSettings::changed, this,
            [this, show] { show(m_settings.options()); });
    show(m_settings.options());
}

void OptionsRow::addChoices(const std::vector<Choice>& choices,
                            const std::function<int(const ToolOptions&)>& get,
                            const std::function<void(int)>& set)
{
    QHBoxLayout* group = addGroup(*m_layout);
    auto* buttons = new QButtonGroup(this);
    for (const Choice& choice : choices) {
        QToolButton* button = addButton(*group, iconButton(choice.icon, choice.name));
        button->setObjectName(choice.icon);
        button->setText(choice.name);
        button->setToolTip(QString("<b>%1</b><br>%2")
                               .arg(choice.name.toHtmlEscaped(), choice.help.toHtmlEscaped()));
        button->setCheckable(true);
        buttons->addButton(button, int(buttons->buttons().size()));
    }
    connect(buttons, &QButtonGroup::idClicked, this, set);
    follow([buttons, get](const ToolOptions& options) {
        buttons->button(get(options))->setChecked(true);
    });
}

} // namespace mw
