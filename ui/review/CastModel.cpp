#include "ui/review/CastModel.h"

#include "core/base/FileHash.h"
#include "core/base/Files.h"
#include "core/image/Picture.h"
#include "core/review/ReviewFile.h"
#include "core/review/Wording.h"
#include "ui/review/Photographs.h"
#include "ui/widgets/Theme.h"

#include <QWidget>

namespace mw {
namespace {

/// One key for every step, so that they never overlap and a new one replaces the one in hand.
const Job castJob{.key = "review.cast", .aboutDocument = false};

QString ownStamp(const QString& path)
{
    return fileStamp(path) + fileStamp(reviewPath(path));
}

/// Looks at each file once, however many members share it.
class SourceStamps {
public:
    QString of(const QStringList& files)
    {
        QByteArray stamps;
        for (const QString& file : files) {
            const auto [known, isNew] = m_known.try_emplace(file);
            if (isNew) {
                known->second = fileStamp(file).toUtf8();
            }
            stamps += known->second;
        }
        return contentHash(stamps);
    }

private:
    std::map<QString, QByteArray> m_known;
};

} // namespace

CastModel::CastModel(Workbench& workbench)
    : QAbstractTableModel(workbench.window()),
      m_workbench(workbench),
      m_photographer(makePhotographer())
{
}

void CastModel::open(const QString& folder)
{
    m_folder = absolutePath(folder);
    m_listing = true;
    beginResetModel();
    m_members.clear();
    m_rows.clear();
    m_audit.clear();
    m_materials.clear();
    endResetModel();
    refresh();
}

void CastModel::refresh(bool everything)
{
    m_listing = true;
    Job job = castJob;
    job.onError = [this](const Error& error) {
        m_listing = false;
        m_workbench.showError(error);
    };
    m_workbench.runInBackground(job,
                                [this, everything, folder = m_folder,
                                 findChanged = changeFinder()](const Progress&) -> Finish {
                                    const QStringList paths = findCharacters(folder);
                                    return [this, paths,
                                            changed = everything ? paths : findChanged()] {
                                        setPaths(paths, changed);
                                    };
                                });
}

void CastModel::poll()
{
    m_workbench.runInBackground({.key = "review.cast.poll", .aboutDocument = false},
                                [this, findChanged = changeFinder()](const Progress&) {
                                    return findChanged().isEmpty() ? Finish() : [this] {
                                        if (!m_listing) {
                                            refresh();
                                        }
                                    };
                                });
}

std::function<QStringList()> CastModel::changeFinder() const
{
    std::vector<std::tuple<QString, QStringList, QString>> known;
    for (size_t row = 0; row < m_rows.size(); ++row) {
        if (m_rows[row].read) {
            known.push_back({m_members[row].path, m_members[row].sources, m_rows[row].stamp});
        }
    }
    return [known] {
        QStringList changed;
        SourceStamps stamps;
        for (const auto& [path, sources, stamp] : known) {
            if (ownStamp(path) + stamps.of(sources) != stamp) {
                changed.push_back(path);
            }
        }
        return changed;
    };
}

void CastModel::setPaths(const QStringList& paths, const QStringList& changed)
{
    m_listing = false;
    m_reader = std::make_shared<CastReader>(m_folder);
    if (!std::ranges::equal(paths, m_members, {}, {}, &CastMember::path) || paths.isEmpty()) {
        beginResetModel();
        const std::vector<CastMember> members = std::exchange(m_members, {});
        m_audit.clear();
        const std::vector<Row> rows = std::exchange(m_rows, {});
        for (const QString& path : paths) {
            const auto old =
                size_t(std::ranges::find(members, path, &CastMember::path) - members.begin());
            m_members.push_back(old < members.size() ? members[old] : m_reader->blank(path));
            m_rows.push_back(old < members.size() ? rows[old] : Row());
        }
        endResetModel();
        updateMaterials();
    }
    for (size_t row = 0; row < m_rows.size(); ++row) {
        m_rows[row].read &= !changed.contains(m_members[row].path);
    }
    m_audited = false;
    work();
}

void CastModel::setSwatches(bool swatches)
{
    m_swatches = swatches;
    outdate(&Row::thumbnail);
    outdate(&Row::lineUp);
    work();
}

void CastModel::setLineUp(const LineUp& lineUp)
{
    if (std::exchange(m_lineUp, lineUp) != lineUp) {
        outdate(&Row::lineUp);
        work();
    }
}

void CastModel::setLineUpShown(bool shown)
{
    m_lineUpShown = shown;
    if (shown) {
        work();
    }
}

int CastModel::readCount() const
{
    return int(std::ranges::count(m_rows, true, &Row::read));
}

void CastModel::work()
{
    if (m_listing || !m_reader) {
        return;
    }
    if (const auto unread = std::ranges::find(m_rows, false, &Row::read); unread != m_rows.end()) {
        read(int(unread - m_rows.begin()));
    } else if (!m_audited) {
        run([this, members = m_members]() -> Finish {
            return [this, audit = auditCast(members)] {
                m_audited = true;
                if (std::exchange(m_audit, audit) != audit) {
                    emit auditChanged();
                }
            };
        });
    } else if (const int row = nextToDraw(&Row::lineUp); row >= 0 && m_lineUpShown) {
        photograph(row, &Row::lineUp);
    } else if (const int undrawn = nextToDraw(&Row::thumbnail); undrawn >= 0) {
        photograph(undrawn, &Row::thumbnail);
    }
}

void CastModel::run(const std::function<Finish()>& step)
{
    m_workbench.runInBackground(castJob, [this, step](const Progress&) -> Finish {
        return [this, finish = step()] {
            finish();
            work();
        };
    });
}

void CastModel::read(int row)
{
    run([this, row, reader = m_reader, path = m_members[size_t(row)].path]() -> Finish {
        const QString before = ownStamp(path);
        const CastMember member = reader->survey(path);
        return [this, row, member, stamp = before + SourceStamps().of(member.sources)] {
            const float height = commonHeight(m_members);
            m_members[size_t(row)] = member;
            Row& state = m_rows[size_t(row)];
            state = {true, stamp, {state.thumbnail.image}, {state.lineUp.image}};
            if (commonHeight(m_members) != height) {
                outdate(&Row::lineUp);
            }
            updateMaterials();
            emit dataChanged(index(row, 0), index(row, columnCount() - 1));
            emit memberRead(row);
        };
    });
}

void CastModel::outdate(PortraitKind kind)
{
    for (Row& row : m_rows) {
        row.*kind = {(row.*kind).image};
    }
    if (!m_rows.empty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, 0), {ThumbnailRole, LineUpRole});
    }
}

int CastModel::nextToDraw(PortraitKind kind) const
{
    const auto next = std::ranges::min_element(m_rows, {}, [kind](const Row& row) {
        return std::pair((row.*kind).current, !(row.*kind).wanted);
    });
    return next == m_rows.end() || ((*next).*kind).current ? -1 : int(next - m_rows.begin());
}

void CastModel::photograph(int row, PortraitKind kind)
{
    const bool forLineUp = kind == &Row::lineUp;
    Shot shot{.size = glm::vec2(forLineUp ? lineUpSize : thumbnailSize) *
                      float(m_workbench.window()->devicePixelRatio()),
              .swatches = m_swatches};
    if (forLineUp) {
        shot.height = std::max(commonHeight(m_members), heightToFit(m_members[size_t(row)]));
    }
    run([=, this, reader = m_reader, take = m_photographer, lineUp = m_lineUp,
         path = m_members[size_t(row)].path]() -> Finish {
        QImage picture;
        try {
            const Snapshot snapshot = reader->load(path);
            picture = forLineUp ? lineUpPictureOf(snapshot, lineUp, shot, take)
                                : thumbnailOf(snapshot, path, shot, take);
        } catch (const Error&) {
            // Its card already says if it is damaged, and the 3D view if there is no OpenGL.
        }
        return [this, row, kind, picture] {
            m_rows[size_t(row)].*kind = {picture, true};
            emit dataChanged(index(row, 0), index(row, 0), {ThumbnailRole, LineUpRole});
        };
    });
}

void CastModel::updateMaterials()
{
    std::vector<CastMaterial> materials = wornMaterials(m_members);
    const auto look = [](const CastMaterial& one) {
        return std::tuple(one.id, one.name, one.swatch);
    };
    if (std::ranges::equal(materials, m_materials, {}, look, look)) {
        return;
    }
    if (!m_materials.empty()) {
        beginRemoveColumns({}, 1, int(m_materials.size()));
        m_materials.clear();
        endRemoveColumns();
    }
    if (!materials.empty()) {
        beginInsertColumns({}, 1, int(materials.size()));
        m_materials = std::move(materials);
        endInsertColumns();
    }
    emit materialsChanged();
}

int CastModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_members.size());
}

int CastModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_materials.size()) + 1;
}

QVariant CastModel::data(const QModelIndex& index, int role) const
{
    const CastMember& member = m_members[size_t(index.row())];
    const Row& row = m_rows[size_t(index.row())];
    const bool isName = index.column() == 0;
    const double share = isName ? 0 : member.shareOf(m_materials[size_t(index.column() - 1)].id);
    switch (role) {
    case Qt::DisplayRole:
        return isName ? member.name : share > 0 ? percentText(share) : QString();
    case Qt::TextAlignmentRole:
        return isName ? QVariant() : QVariant(Qt::AlignCenter);
    case Qt::BackgroundRole: {
        QColor tint = theme::accent;
        tint.setAlphaF(float(std::sqrt(share) * 0.6));
        return tint;
    }
    case MemberRole:
        return index.row();
    case ThumbnailRole:
        row.thumbnail.wanted = true;
        return row.thumbnail.image;
    case LineUpRole:
        row.lineUp.wanted = true;
        return row.lineUp.image;
    case LineUpIsCurrentRole:
        return row.lineUp.current;
    case LineUpScaleRole:
        return m_lineUp.closeUp ? 1 : std::min(commonHeight(m_members) / heightToFit(member), 1.0f);
    default:
        return {};
    }
}

QVariant CastModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical || section >= columnCount()) {
        return {};
    }
    if (section == 0) {
        return role == Qt::DisplayRole ? tr("Character") : QVariant();
    }
    const CastMaterial& material = m_materials[size_t(section - 1)];
    return role == Qt::DisplayRole      ? material.name
           : role == Qt::DecorationRole ? swatchIcon(material.swatch)
                                        : QVariant();
}

} // namespace mw
