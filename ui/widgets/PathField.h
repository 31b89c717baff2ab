#pragma once

#include "ui/widgets/Prompts.h"

#include <QWidget>

class QLineEdit;

namespace mw {

/// A path that can be typed, browsed for, dropped or cleared.
class PathField : public QWidget {
    Q_OBJECT

public:
    enum class Kind { OpenFile, SaveFile, Folder };

    /// The prompt's title is also the accessible name.
    PathField(Kind kind, FilePrompt prompt, QWidget* parent = nullptr);

    /// Absolute, or empty.
    QString path() const { return m_path; }
    /// Emits nothing.
    void setPath(const QString& path);
    void setPlaceholder(const QString& text);

signals:
    void pathChanged(const QString& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void browse();
    void choose(const QString& path);
    void showPath();

    Kind m_kind;
    FilePrompt m_prompt;
    QString m_path;
    QLineEdit* m_edit;
};

} // namespace mw
