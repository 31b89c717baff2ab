#pragma once

#include "core/review/CastAudit.h"
#include "ui/review/CastPictures.h"
#include "ui/shell/Workbench.h"

#include <QAbstractTableModel>
#include <QImage>

namespace mw {

/// A folder's characters as rows. Column 0 is the character; the others are the matrix. It reads
/// and draws them one at a time in the background, so that the first show at once.
class CastModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Role {
        MemberRole = Qt::UserRole,
        ThumbnailRole,
        LineUpRole,
        LineUpScaleRole,     ///< Below 1 for one too large to be shown at everyone's scale.
        LineUpIsCurrentRole, ///< False while its picture is still of an earlier line-up.
    };

    explicit CastModel(Workbench& workbench);

    const QString& folder() const { return m_folder; }
    void open(const QString& folder);
    /// Looks for new files, and reads again those that changed, or all.
    void refresh(bool everything = false);
    /// Refreshes if someone has written to a file that was read. It searches no folder.
    void poll();
    bool isListing() const { return m_listing; }

    /// Material colours in place of the real ones, in every picture.
    void setSwatches(bool swatches);
    const LineUp& lineUp() const { return m_lineUp; }
    void setLineUp(const LineUp& lineUp);
    void setLineUpShown(bool shown);

    const std::vector<CastMember>& members() const { return m_members; }
    int readCount() const;
    /// Those that someone wears, in the order of their columns.
    const std::vector<CastMaterial>& materials() const { return m_materials; }
    const std::vector<AuditSection>& audit() const { return m_audit; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void memberRead(int row);
    void materialsChanged();
    void auditChanged();

private:
    struct Portrait {
        QImage image;
        bool current = false;
        mutable bool wanted = false; ///< A view has asked for it, so it is drawn before others.
    };
    struct Row {
        bool read = false;
        QString stamp; ///< Of the files that it was read from.
        Portrait thumbnail;
        Portrait lineUp;
    };
    using PortraitKind = Portrait Row::*;

    /// A function for another thread, which lists the members whose files have changed.
    std::function<QStringList()> changeFinder() const;
    void setPaths(const QStringList& paths, const QStringList& changed);
    void work();
    void run(const std::function<Finish()>& step);
    void read(int row);
    void outdate(PortraitKind kind);
    int nextToDraw(PortraitKind kind) const;
    void photograph(int row, PortraitKind kind);
    void updateMaterials();

    Workbench& m_workbench;
    QString m_folder;
    std::shared_ptr<CastReader> m_reader;
    Photographer m_photographer;
    bool m_swatches = false;
    LineUp m_lineUp;
    bool m_lineUpShown = false;
    std::vector<CastMember> m_members;
    std::vector<Row> m_rows; ///< One for each member.
    std::vector<CastMaterial> m_materials;
    std::vector<AuditSection> m_audit;
    bool m_audited = false;
    bool m_listing = false;
};

} // namespace mw
