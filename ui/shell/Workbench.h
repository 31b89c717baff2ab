#pragma once

#include "core/base/Error.h"
#include "core/base/Progress.h"
#include "ui/shell/EditorState.h"

class QAction;
class QToolBar;
class QWidget;

namespace mw {

enum class Menu { None, File, Edit, Select, Paint, Layer, Material, Mesh, View, Review, Help };

/// What must hold for an action or a panel to be enabled.
enum class Needs { Nothing, Document, Editable };

struct ActionInfo {
    QString id; ///< "area.verb". Stable: the user's own shortcuts are stored under it.
    QString text;
    Menu menu = Menu::None;
    /// A menu lists its sections in order, with a line between them. File has 10 new and open,
    /// 20 save, 30 import, 40 export, 90 quit; Edit 10 undo, 90 preferences; View 90 panels.
    int section = 50;
    QString submenu;  ///< Its title, if the action is in one.
    QString icon;     ///< A file of resources/icons, without ".svg".
    QString shortcut; ///< The default, such as "Ctrl+E"; several are separated by "; ".
    QString help;     ///< One sentence, for the tooltip and the command palette.
    Needs needs = Needs::Document;
    bool checkable = false;
    /// A further condition, asked only while `needs` holds and again whenever the state changes.
    /// Use this rather than QAction::setEnabled.
    std::function<bool()> enabled;
};

/// Where a panel starts out. Panels in one place are tabs.
enum class Dock {
    Materials,  ///< The library.
    Properties, ///< Settings, checks and notes.
    Structure,  ///< Texture sets, layers and history.
};

struct PanelInfo {
    QString id;
    QString title;
    Dock dock = Dock::Properties;
    int order = 50;      ///< Among the tabs.
    bool scrolls = true; ///< Put in a scroll area; false for a panel that is mostly a list.
    Needs needs = Needs::Document;
};

enum class Bar {
    Tools,       ///< Down the left edge.
    ToolOptions, ///< Along the top.
    Main,        ///< The right end of the top bar; shows actions with their text.
    ViewHeader,  ///< Has no place until the owner of the 3D view lays it out above that view.
};

/// Takes files or folders that are dropped, opened, or named on the command line.
struct FileHandler {
    int priority = 0; ///< The highest that accepts wins. Characters are taken at 100.
    std::function<bool(const QStringList& paths)> accepts;
    std::function<void(const QStringList& paths)> open;
};

/// A button on a notice. Pressing it closes the notice.
struct Fix {
    QString label;
    std::function<void()> run;
};

/// A message over the foot of the views that interrupts nothing.
struct Notice {
    enum class Kind { Info, Success, Warning, Failure };

    QString text;           ///< Plain.
    Kind kind = Kind::Info; ///< Success goes by itself; so does Info that offers no fix.
    std::vector<Fix> fixes;
    QString key; ///< A notice replaces the one with the same key.
    /// If false, it stays when the character is closed or replaced.
    bool aboutDocument = true;
};

/// Names the file, the cause and the remedy.
Notice errorNotice(const Error& error, std::vector<Fix> fixes = {}, const QString& key = {});

struct Job {
    QString label; ///< Shown with a progress bar and Cancel; empty for work that goes unseen.
    /// A job cancels the one with the same key, and starts once that has stopped.
    QString key;
    bool blocking = false; ///< The window takes no input, other than Cancel, until it ends.
    /// If true, closing or replacing the character cancels the job and drops its result.
    bool aboutDocument = true;
    std::function<void(const Error&)> onError; ///< By default the error is shown.
};

/// Runs on the interface thread after a job's work, unless that was cancelled. May be empty.
using Finish = std::function<void()>;

/// All that an area of the window may ask of the frame around it. Interface thread only.
/// It outlives every widget of the window, and every callback given to it runs under guard().
class Workbench {
public:
    virtual ~Workbench() = default;

    virtual EditorState& state() = 0;
    /// The parent for dialogs, and for objects that should last as long as the window.
    virtual QWidget* window() = 0;

    virtual QAction* addAction(const ActionInfo& info, std::function<void()> run = {}) = 0;
    /// Null if there is none; areas installed later have not added theirs yet.
    virtual QAction* action(const QString& id) const = 0;
    virtual void trigger(const QString& id) = 0;

    // The window takes ownership of each widget.
    virtual void addPanel(const PanelInfo& info, QWidget* panel) = 0;
    virtual void showPanel(const QString& id) = 0;
    virtual QToolBar& bar(Bar which) = 0;
    /// Items are shown left to right by `order`, while the page "paint" is.
    virtual void addStatusItem(QWidget* item, int order) = 0;
    /// A page fills the middle of the window. Opening a character shows the page "paint", the only
    /// one with panels and bars around it; closing it shows "start".
    virtual void addPage(const QString& id, QWidget* page) = 0;
    virtual void showPage(const QString& id) = 0;

    virtual void addFileHandler(FileHandler handler) = 0;
    /// As if they were dropped on the window.
    virtual void openPaths(const QStringList& paths) = 0;
    /// Asks about unsaved work, loads in the background, then calls `opened`.
    virtual void openCharacter(const QString& path, std::function<void()> opened = {}) = 0;
    /// Asks about unsaved work, and returns false if the user would rather keep it open. The first
    /// save offers `suggestedPath`, and also writes the library if its file does not exist yet:
    /// to the character's libraryPath or, if that is empty, beside the character.
    virtual bool adoptCharacter(Snapshot snapshot, const QString& suggestedPath) = 0;
    /// Saves what is unsaved, asking for a path if there is none, then calls `saved`.
    virtual void save(std::function<void()> saved = {}) = 0;
    /// Lists a file or a folder on the start page. Characters are listed by themselves.
    virtual void addRecent(const QString& path) = 0;

    /// `work` runs on another thread, so it must capture copies, such as a Snapshot.
    virtual void runInBackground(const Job& job, std::function<Finish(const Progress&)> work) = 0;

    virtual void notify(const Notice& notice) = 0;
    virtual void dismiss(const QString& key) = 0;
    /// A few words in the status bar, for a few seconds.
    virtual void showStatus(const QString& text) = 0;
    void showError(const Error& error, std::vector<Fix> fixes = {});

    /// Runs `body`. If that throws an Error, shows it and returns false.
    bool guard(const std::function<void()>& body);
    /// As Document's, under guard(); refused with a notice in review mode.
    bool edit(const QString& label, const Document::Edit& edit, const QString& mergeKey = {});
    bool editLibrary(const QString& label, const std::function<void(Library&)>& edit,
                     const QString& mergeKey = {});
    bool preview(const Document::Edit& edit);
    /// False with no character; false, with a notice that says why, in review mode.
    bool checkEditable();
};

} // namespace mw
