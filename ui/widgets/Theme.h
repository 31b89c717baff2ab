#pragma once

#include <QColor>
#include <QIcon>

#include <glm/glm.hpp>

class QAction;
class QLabel;
class QToolButton;
class QWidget;

namespace mw {

/// For widgets that paint themselves. The style sheet takes its colours from here too.
namespace theme {
constexpr QColor canvas{0x17, 0x18, 0x1b}; ///< Behind views, and in fields and lists.
constexpr QColor panel{0x23, 0x25, 0x29};
constexpr QColor raised{0x30, 0x33, 0x39}; ///< Buttons and cards.
constexpr QColor line{0x3c, 0x40, 0x47};
constexpr QColor text{0xdd, 0xe0, 0xe5};
constexpr QColor dimText{0x97, 0x9d, 0xa8};
constexpr QColor accent{0x5b, 0x9d, 0xf5};
constexpr QColor selection{0x2c, 0x45, 0x68};
constexpr QColor success{0x62, 0xc2, 0x8a};
constexpr QColor warning{0xe8, 0xb3, 0x4f};
constexpr QColor danger{0xee, 0x6f, 0x6a};
} // namespace theme

/// Gives the whole application its style, palette and font.
void applyTheme();

/// A file of resources/icons, without ".svg": sharp at any scale, and dim when disabled.
QIcon themedIcon(const QString& name, const QColor& color = theme::text);
/// A rounded square of a material's colour.
QIcon swatchIcon(glm::u8vec3 swatch);

/// What the style sheet makes of a widget.
enum class Role {
    Title,   ///< A label: large.
    Heading, ///< A label: bold.
    Dim,     ///< A label: secondary text.
    Warning, ///< A label.
    Danger,  ///< A label.
    Primary, ///< A button: the one thing to do next.
    Card,    ///< A frame: raised, with round corners.
};
void setRole(QWidget* widget, Role role);

/// Shows `text`, and whatever replaces it, as it is: never as markup.
QLabel* plainLabel(const QString& text = {});
QLabel* plainLabel(const QString& text, Role role);
/// Tooltips take markup; this one shows `text` as it is, wrapped.
QString plainToolTip(const QString& text);

/// A flat button with only an icon. `name` is its tooltip and accessible name.
QToolButton* iconButton(const QString& icon, const QString& name);
/// The same, standing for an action.
QToolButton* iconButton(QAction* action);

} // namespace mw
