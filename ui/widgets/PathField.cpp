#include "ui/widgets/PathField.h"

#include "core/base/Files.h"
#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QToolButton>

namespace mw {
namespace {

constexpr int clearButtonWidth = 36; ///< With the margins of the text.

} // namespace

PathField::PathField(Kind kind, FilePrompt prompt, QWidget* parent)
    : QWidget(parent), m_kind(kind), m_prompt(std::move(prompt)), m_edit(new QLineEdit)
{
    setAcceptDrops(true);
    setFocusProxy(m_edit);
    m_edit->setAcceptDrops(false);
    m_edit->setAccessibleName(m_prompt.title);
    m_edit->setClearButtonEnabled(true);
    m_edit->installEventFilter(this);
    connect(m_edit, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (text.isEmpty() && !m_edit->hasFocus()) { // The clear button.
            choose({});
        }
    });
    connect(m_edit, &QLineEdit::editingFinished, this, [this] {
        if (m_edit->isModified() || m_edit->text().isEmpty()) {
            // Explorer's "Copy as path" adds the quotes.
            choose(absolutePath(QDir::fromNativeSeparators(m_edit->text().trimmed().remove('"'))));
        }
    });
    QToolButton* button = iconButton("folder", tr("Browse for %1…").arg(m_prompt.title));
    connect(button, &QToolButton::clicked, this, &PathField::browse);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_edit, 1);
    layout->addWidget(button);
}

void PathField::setPath(const QString& path)
{
    if (path != m_path) {
        m_path = path;
        showPath();
    }
}

void PathField::setPlaceholder(const QString& text)
{
    m_edit->setPlaceholderText(text);
}

void PathField::browse()
{
    FilePrompt prompt = m_prompt;
    if (namesFile(m_path)) {
        prompt.start = m_path;
    }
    const auto ask = m_kind == Kind::OpenFile   ? askOpenFile
                     : m_kind == Kind::SaveFile ? askSaveFile
                                                : askFolder;
    if (const QString path = ask(this, prompt); !path.isEmpty()) {
        choose(path);
    }
}

void PathField::choose(const QString& path)
{
    const bool differs = std::exchange(m_path, path) != path;
    showPath();
    if (differs) {
        emit pathChanged(path);
    }
}

void PathField::showPath()
{
    // In a narrow panel the file's name is what matters; the whole path shows for typing.
    const QString whole = QDir::toNativeSeparators(m_path);
    const int room = m_edit->width() - clearButtonWidth;
    const bool fits = fontMetrics().horizontalAdvance(whole) < room;
    const bool brief = m_kind == Kind::OpenFile && !m_edit->hasFocus() && !fits;
    const QString name = QFileInfo(m_path).fileName();
    m_edit->setText(brief ? fontMetrics().elidedText(name, Qt::ElideMiddle, room) : whole);
    m_edit->setToolTip(plainToolTip(whole));
    if (brief) {
        m_edit->setCursorPosition(0);
    }
}

bool PathField::eventFilter(QObject*, QEvent* event)
{
    if ((event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut ||
         event->type() == QEvent::Resize) &&
        !m_edit->isModified()) {
        showPath();
    }
    return false;
}

void PathField::dragEnterEvent(QDragEnterEvent* event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    if (urls.size() == 1 && urls.front().isLocalFile() &&
        QFileInfo(urls.front().toLocalFile()).isDir() == (m_kind == Kind::Folder)) {
        event->acceptProposedAction();
    }
}

void PathField::dropEvent(QDropEvent* event)
{
    choose(absolutePath(event->mimeData()->urls().front().toLocalFile()));
}

} // namespace mw
