#include "ui/widgets/Theme.h"

#include <QAction>
#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QLabel>
#include <QPainter>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QSvgRenderer>
#include <QToolButton>

namespace mw {
namespace {

constexpr QColor disabledText{0x63, 0x68, 0x71};

/// Draws an SVG file in one colour, at whatever size is asked for.
class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, const QColor& color) : m_name(std::move(name)), m_color(color) {}

    QIconEngine* clone() const override { return new TintedIcon(m_name, m_color); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const QPixmap image =
            pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state);
        painter->drawPixmap(rect, image);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override
    {
        const QString color = (mode == QIcon::Disabled ? disabledText : m_color).name();
        const QString key =
            QString("%1%2 %3x%4").arg(m_name, color).arg(size.width()).arg(size.height());
        QPixmap image;
        if (size.isEmpty() || QPixmapCache::find(key, &image)) {
            return image;
        }
        image = QPixmap(size);
        image.fill(Qt::transparent);
        if (QFile file(":/icons/" + m_name + ".svg"); file.open(QIODevice::ReadOnly)) {
            QSvgRenderer renderer(file.readAll().replace("currentColor", color.toLatin1()));
            renderer.setAspectRatioMode(Qt::KeepAspectRatio);
            QPainter painter(&image);
            renderer.render(&painter);
        } else {
            qWarning("There is no icon named %s", qPrintable(m_name));
        }
        QPixmapCache::insert(key, image);
        return image;
    }

private:
    QString m_name;
    QColor m_color;
};

/// Fusion, with our icons in Qt's own dialogs.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override
    {
        switch (hint) {
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_ComboBox_Popup:
        case SH_ComboBox_AllowWheelScrolling: // The wheel scrolls the panel, and edits nothing.
        case SH_EtchDisabledText:
        case SH_MenuBar_AltKeyNavigation: // Alt orbits the camera.
        case SH_UnderlineShortcut:
        case SH_ItemView_ActivateItemOnSingleClick:
            return 0;
        default:
            return QProxyStyle::styleHint(hint, option, widget, data);
        }
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override
    {
        return metric == PM_MessageBoxIconSize ? 32
                                               : QProxyStyle::pixelMetric(metric, option, widget);
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option,
                       const QWidget* widget) const override
    {
        static const std::map<StandardPixmap, std::pair<const char*, QColor>> icons = {
            {SP_MessageBoxInformation, {"info", theme::accent}},
            {SP_MessageBoxQuestion, {"info", theme::accent}},
            {SP_MessageBoxWarning, {"warning", theme::warning}},
            {SP_MessageBoxCritical, {"error", theme::danger}},
            {SP_LineEditClearButton, {"close", theme::dimText}},
            {SP_ToolBarHorizontalExtensionButton, {"chevron-right", theme::text}},
            {SP_ToolBarVerticalExtensionButton, {"chevron-down", theme::text}},
            {SP_ArrowBack, {"chevron-left", theme::text}},
            {SP_ArrowForward, {"chevron-right", theme::text}},
            {SP_FileDialogToParent, {"up", theme::text}},
            {SP_FileDialogNewFolder, {"add", theme::text}},
            {SP_FileDialogListView, {"more", theme::text}},
            {SP_FileDialogDetailedView, {"settings", theme::text}},
            {SP_DirIcon, {"folder", theme::accent}},
            {SP_FileIcon, {"file", theme::dimText}},
        };
        const auto found = icons.find(icon);
        return found == icons.end() ? QProxyStyle::standardIcon(icon, option, widget)
                                    : themedIcon(found->second.first, found->second.second);
    }
};

QPalette darkPalette()
{
    QPalette palette(theme::raised, theme::panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::HighlightedText, QPalette::ToolTipText}) {
        palette.setColor(role, theme::text);
        palette.setColor(QPalette::Disabled, role, disabledText);
    }
    palette.setColor(QPalette::Base, theme::canvas);
    palette.setColor(QPalette::AlternateBase, theme::canvas.lighter(118));
    palette.setColor(QPalette::ToolTipBase, theme::raised);
    palette.setColor(QPalette::Highlight, theme::selection);
    palette.setColor(QPalette::Link, theme::accent);
    palette.setColor(QPalette::PlaceholderText, theme::dimText.darker(120));
    palette.setColor(QPalette::Mid, theme::line);
    return palette;
}

} // namespace

void applyTheme()
{
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    font.setPointSizeF(9);
    QApplication::setStyle(new Style);
    QApplication::setPalette(darkPalette());
    QApplication::setFont(font);
    QApplication::setWindowIcon(themedIcon("maskwright"));
}

QIcon themedIcon(const QString& name, const QColor& color)
{
    return QIcon(new TintedIcon(name, color));
}

QIcon swatchIcon(glm::u8vec3 swatch)
{
    QPixmap image(64, 64);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(swatch.r, swatch.g, swatch.b));
    painter.drawRoundedRect(8, 8, 48, 48, 12, 12);
    painter.end();
    QIcon icon(image);
    icon.addPixmap(image, QIcon::Selected); // Or a highlighted row would tint it.
    return icon;
}

void setRole(QWidget* widget, Role role)
{
    static const char* const names[] = {"title",  "heading", "dim", "warning",
                                        "danger", "primary", "card"};
    widget->setProperty("role", names[int(role)]);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* plainLabel(const QString& text, Role role)
{
    QLabel* label = plainLabel(text);
    setRole(label, role);
    return label;
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QToolButton* iconButton(const QString& icon, const QString& name)
{
    auto* button = new QToolButton;
    button->setIcon(themedIcon(icon));
    button->setToolTip(plainToolTip(name));
    button->setAccessibleName(name);
    button->setAutoRaise(true);
    return button;
}

QToolButton* iconButton(QAction* action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAccessibleName(action->iconText());
    button->setAutoRaise(true);
    return button;
}

} // namespace mw
