#include "ui/widgets/OptionForm.h"

#include "ui/widgets/PathField.h"
#include "ui/widgets/SliderField.h"
#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QStyle>
#include <QToolButton>

namespace mw {
namespace {

/// Shared by all forms, so that those stacked in one panel line up.
constexpr int labelWidth = 116;
constexpr int resetSide = 20;

} // namespace

OptionForm::OptionForm(const std::vector<OptionInfo>& infos, QJsonObject defaults,
                       const QStringList& keys)
    : m_values(defaults), m_defaults(std::move(defaults))
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 6, 4, 6);
    grid->setSpacing(4);
    grid->setColumnMinimumWidth(0, labelWidth);
    grid->setColumnStretch(1, 1);
    grid->setAlignment(Qt::AlignTop);

    std::vector<OptionInfo> shown = infos;
    if (!keys.isEmpty()) {
        std::erase_if(shown, [&](const OptionInfo& info) { return !keys.contains(info.key); });
        std::ranges::sort(shown, {},
                          [&](const OptionInfo& info) { return keys.indexOf(info.key); });
    }
    for (const OptionInfo& info : shown) {
        addRow(*grid, info);
    }
    refresh();
}

void OptionForm::addRow(QGridLayout& grid, const OptionInfo& info)
{
    Row row{.info = info,
            .label = plainLabel(info.label, Role::Dim),
            .reset = iconButton("reset", tr("Reset %1").arg(info.label))};
    switch (info.kind) {
    case OptionInfo::Kind::Number:
        makeNumber(row);
        break;
    case OptionInfo::Kind::Flag:
        makeFlag(row);
        break;
    case OptionInfo::Kind::Choice:
        makeChoice(row);
        break;
    case OptionInfo::Kind::Color:
        makeColor(row);
        break;
    case OptionInfo::Kind::Path:
        makePath(row);
        break;
    }
    row.editor->setObjectName(info.key);
    row.editor->setAccessibleName(info.label);
    row.editor->setToolTip(plainToolTip(info.help));
    row.label->setToolTip(plainToolTip(info.help));
    row.reset->setObjectName("resetOption");
    row.reset->setIcon(themedIcon("reset", theme::dimText));
    row.reset->setIconSize({13, 13});
    connect(row.reset, &QToolButton::clicked, this,
            [this, key = info.key] { commit(key, m_defaults.value(key)); });

    const int line = int(m_rows.size());
    grid.addWidget(row.label, line, 0);
    grid.addWidget(row.editor, line, 1);
    grid.addWidget(row.reset, line, 2);
    row.reset->setFixedSize(resetSide, resetSide);
    m_rows.push_back(std::move(row));
}

void OptionForm::makeNumber(Row& row)
{
    const OptionInfo& info = row.info;
    const bool hasSliderRange = info.sliderMin != info.sliderMax;
    const double min = hasSliderRange ? info.sliderMin : info.min;
    const double max = hasSliderRange ? info.sliderMax : info.max;
    auto* field = new SliderField({}, min, max);
    field->setLimits(info.min, info.max);
    field->setUnit(info.unit);
    field->setAccessibleName(info.label);
    if (min > 0 && max / min >= 50) {
        field->setLogarithmic();
    }
    connect(field, &SliderField::valueChanged, this, [this, key = info.key](double value) {
        m_values[key] = toJson(float(value));
        emit previewed(key, toJson(float(value)));
    });
    connect(field, &SliderField::committed, this,
            [this, key = info.key](double value) { commit(key, toJson(float(value))); });
    if (!m_defaults.value(info.key).isNull()) {
        row.editor = field;
        row.show = [field](const QJsonValue& value) { field->setValue(value.toDouble()); };
        return;
    }

    auto* isSet = new QCheckBox;
    isSet->setAccessibleName(tr("Use %1").arg(info.label));
    field->setValue((min + max) / 2);
    connect(isSet, &QCheckBox::clicked, this, [this, field, key = info.key](bool on) {
        commit(key, on ? toJson(float(field->value())) : QJsonValue());
    });
    row.editor = new QWidget;
    auto* layout = new QHBoxLayout(row.editor);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(isSet);
    layout->addWidget(field, 1);
    row.show = [field, isSet](const QJsonValue& value) {
        isSet->setChecked(value.isDouble());
        field->setEnabled(value.isDouble());
        field->setValue(value.toDouble(field->value()));
    };
}

void OptionForm::makeFlag(Row& row)
{
    auto* box = new QCheckBox;
    box->setMinimumHeight(20);
    connect(box, &QCheckBox::clicked, this,
            [this, key = row.info.key](bool on) { commit(key, on); });
    row.editor = box;
    row.show = [box](const QJsonValue& value) { box->setChecked(value.toBool()); };
}

void OptionForm::makeChoice(Row& row)
{
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const QString& choice : row.info.choices) {
        box->addItem(choiceLabel(choice), choice);
    }
    connect(box, &QComboBox::activated, this,
            [this, box, key = row.info.key] { commit(key, box->currentData().toString()); });
    row.editor = box;
    row.show = [box](const QJsonValue& value) {
        box->setCurrentIndex(box->findData(value.toString()));
    };
}

void OptionForm::makeColor(Row& row)
{
    auto* button = new QPushButton;
    button->setAutoDefault(false);
    connect(
        button, &QPushButton::clicked, this, [this, key = row.info.key, title = row.info.label] {
            const QColor before(m_values.value(key).toString());
            QColorDialog dialog(before, this);
            dialog.setWindowTitle(title);
            connect(&dialog, &QColorDialog::currentColorChanged, this,
                    [this, key](const QColor& color) { emit previewed(key, color.name()); });
            commit(key,
                   (dialog.exec() == QDialog::Accepted ? dialog.selectedColor() : before).name());
        });
    row.editor = button;
    row.show = [button](const QJsonValue& value) {
        if (button->text() != value.toString()) {
            const QColor color(value.toString());
            button->setIcon(swatchIcon({color.red(), color.green(), color.blue()}));
            button->setText(value.toString());
        }
    };
}

void OptionForm::makePath(Row& row)
{
    auto* field = new PathField(PathField::Kind::OpenFile, {row.info.label, imageFilter()});
    field->setPlaceholder(tr("None"));
    connect(field, &PathField::pathChanged, this,
            [this, key = row.info.key](const QString& path) { commit(key, path); });
    row.editor = field;
    row.show = [field](const QJsonValue& value) { field->setPath(value.toString()); };
}

void OptionForm::commit(const QString& key, const QJsonValue& value)
{
    m_values[key] = value;
    refresh();
    emit committed(key, value);
}

void OptionForm::refresh()
{
    for (const Row& row : m_rows) {
        const QJsonValue value = m_values.value(row.info.key);
        const bool hidden =
            row.label->isHidden() && row.label->testAttribute(Qt::WA_WState_ExplicitShowHide);
        row.show(value);
        row.reset->setVisible(!hidden &&
                              (row.overridden || value != m_defaults.value(row.info.key)));
        // Or the editors would change width as their buttons come and go.
        QSizePolicy policy = row.reset->sizePolicy();
        policy.setRetainSizeWhenHidden(!hidden);
        row.reset->setSizePolicy(policy);
    }
}

void OptionForm::setValues(const QJsonObject& values)
{
    if (values != m_values) {
        m_values = values;
        refresh();
    }
}

void OptionForm::setDefaults(const QJsonObject& defaults)
{
    m_defaults = defaults;
    refresh();
}

void OptionForm::setOverridden(const QStringList& keys)
{
    for (Row& row : m_rows) {
        if (row.overridden != keys.contains(row.info.key)) {
            row.overridden = !row.overridden;
            setRole(row.label, row.overridden ? Role::Warning : Role::Dim);
            row.editor->setAccessibleName(row.overridden ? tr("%1, overridden").arg(row.info.label)
                                                         : row.info.label);
        }
    }
    refresh();
}

void OptionForm::setRowVisible(const QString& key, bool visible)
{
    for (const Row& row : m_rows) {
        if (row.info.key == key) {
            row.label->setVisible(visible);
            row.editor->setVisible(visible);
        }
    }
    refresh();
}

QString OptionForm::labelOf(const QString& key) const
{
    const auto row = std::ranges::find(m_rows, key, [](const Row& row) { return row.info.key; });
    return row == m_rows.end() ? key : row->info.label;
}

QString choiceLabel(const QString& name)
{
    const std::map<QString, QString> labels = {
        {"off", OptionForm::tr("Off")},
        {"none", OptionForm::tr("None")},
        {"up", OptionForm::tr("Up")},
        {"down", OptionForm::tr("Down")},
        {"r", OptionForm::tr("Red")},
        {"g", OptionForm::tr("Green")},
        {"b", OptionForm::tr("Blue")},
        {"a", OptionForm::tr("Alpha")},
        {"overlay", OptionForm::tr("Overlay")},
        {"overlap", OptionForm::tr("Overlap")},
        {"uv", OptionForm::tr("UV")},
        {"uv2", OptionForm::tr("Second UV set")},
        {"triplanar", OptionForm::tr("Triplanar")},
        {"triplanar-local", OptionForm::tr("Triplanar, local")},
        {"triplanar-world", OptionForm::tr("Triplanar, world")},
        {"cylindrical", OptionForm::tr("Cylindrical")},
        {"screen", OptionForm::tr("Screen")},
        {"local", OptionForm::tr("Local")},
        {"world", OptionForm::tr("World")},
        {"index", OptionForm::tr("Index")},
        {"blend", OptionForm::tr("Blend")},
        {"splat4", OptionForm::tr("Splat, 4 materials")},
        {"splat5", OptionForm::tr("Splat, 5 materials")},
        {"smooth", OptionForm::tr("Smooth")},
        {"hard", OptionForm::tr("Hard")},
        {"dither", OptionForm::tr("Dither")},
        {"uniform", OptionForm::tr("Uniform")},
        {"silhouette", OptionForm::tr("Silhouette")},
        {"flat", OptionForm::tr("Flat")},
        {"pn", OptionForm::tr("PN triangles")},
        {"studio", OptionForm::tr("Studio")},
        {"soft", OptionForm::tr("Soft")},
        {"raking", OptionForm::tr("Raking")},
        {"sun", OptionForm::tr("Sun")},
        {"environment", OptionForm::tr("Environment")},
        {"png", OptionForm::tr("PNG")},
        {"png16", OptionForm::tr("PNG, 16-bit")},
        {"tga", OptionForm::tr("TGA")},
        {"exr", OptionForm::tr("EXR")},
        {"uncompressed", OptionForm::tr("Uncompressed")},
        {"bc", OptionForm::tr("Block-compressed")},
    };
    const auto found = labels.find(name);
    return found != labels.end() ? found->second : name;
}

} // namespace mw
