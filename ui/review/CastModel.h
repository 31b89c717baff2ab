#pragma once

#include "core/review/CastAudit.h"
#include "core/review/Shot.h"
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
        LineUpScaleRole, ///< Below 1 for one too large to be shown at everyone's scale.
    };

    static constexpr glm::ivec2 thumbnailSize{168, 188};
    static constexpr glm::ivec2 lineUpSize{264, 330};

    explicit CastModel(Workbench& workbench);

    const QString& folder() const { return m_folder; }
    void open(const QString& folder);
    /// Looks for new files, and reads again those that changed, or all.
    void refresh(bool everything = false);
    /// How the line-up is to be drawn; unset while nobody is looking at it.
    void setLineUp(const std::optional<Shot>& shot);

    const std::vector<CastMember>& members() const { return m_members; }
    bool isRead(int row) const { return m_rows[size_t(row)].read; }
    int readCount() const;
    /// The material of column `column` + 1.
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
    struct Row {
        bool read = false;
        QString stamp; ///< Of the files that it was read from.
        QImage thumbnail;
        QImage lineUp;
        bool thumbnailDone = false;
        bool lineUpDone = false;
    };

    void setPaths(const QStringList& paths, bool everything);
    void work();
    void run(const std::function<Finish()>& step);
    void read(int row);
    void photograph(int row, bool forLineUp);
    void updateMaterials();
    float lineUpHeight() const;
    int firstRowWithout(bool Row::* done) const;

    Workbench& m_workbench;
    QString m_folder;
    std::shared_ptr<CastReader> m_reader;
    Photographer m_photographer;
    std::optional<Shot> m_lineUp;
    std::vector<CastMember> m_members;
    std::vector<Row> m_rows; ///< One for each member.
    std::vector<CastMaterial> m_materials;
    std::vector<AuditSection> m_audit;
    bool m_audited = false;
    bool m_listing = false;
};

} // namespace mw
