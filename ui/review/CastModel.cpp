#include "ui/review/CastModel.h"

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

QString stampOf(const CastMember& member)
{
    return fileStamp(member.path) + fileStamp(reviewPath(member.path)) +
           fileStamp(member.libraryPath);
}

/// The metres that a line-up's picture must span to hold the member.
float heightToFit(const CastMember& member)
{
    constexpr float margin = 1.06f;
    const glm::vec3 extent = member.bounds.max - member.bounds.min;
    const float forWidth =
        std::max(extent.x, extent.z) * CastModel::lineUpSize.y / CastModel::lineUpSize.x;
    return std::max({extent.y, forWidth, 0.01f}) * margin;
}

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
    beginResetModel();
    m_members.clear();
    m_rows.clear();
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
                                [this, everything, folder = m_folder](const Progress&) -> Finish {
                                    return [this, everything, paths = findCharacters(folder)] {
                                        setPaths(paths, everything);
                                    };
                                });
}

void CastModel::setPaths(const QStringList& paths, bool everything)
{
    m_listing = false;
    m_reader = std::make_shared<CastReader>(m_folder);
    if (!std::ranges::equal(paths, m_members, {}, {}, &CastMember::path) || paths.isEmpty()) {
        beginResetModel();
        m_members.clear();
        for (const QString& path : paths) {
            m_members.push_back(m_reader->blank(path));
        }
        m_rows.assign(m_members.size(), {});
        m_materials.clear();
        endResetModel();
    }
    for (size_t row = 0; row < m_rows.size(); ++row) {
        m_rows[row].read &= !everything && m_rows[row].stamp == stampOf(m_members[row]);
    }
    m_audited = false;
    work();
}

void CastModel::setLineUp(const std::optional<Shot>& shot)
{
    m_lineUp = shot;
    for (Row& row : m_rows) {
        row.lineUpDone = false;
    }
    work();
}

int CastModel::readCount() const
{
    return int(std::ranges::count(m_rows, true, &Row::read));
}

float CastModel::lineUpHeight() const
{
    std::vector<float> heights;
    for (const CastMember& member : m_members) {
        if (member.library) {
            heights.push_back(heightToFit(member));
        }
    }
    std::ranges::sort(heights);
    // One giant must not shrink everyone else to dots.
    return heights.empty()
               ? 1
               : *(std::ranges::upper_bound(heights, 1.6f * heights[heights.size() / 2]) - 1);
}

int CastModel::firstRowWithout(bool Row::* done) const
{
    const auto found = std::ranges::find(m_rows, false, done);
    return found == m_rows.end() ? -1 : int(found - m_rows.begin());
}

void CastModel::work()
{
    if (m_listing) {
        return;
    }
    if (const int unread = firstRowWithout(&Row::read); unread >= 0) {
        read(unread);
    } else if (!m_audited) {
        run([this, members = m_members]() -> Finish {
            return [this, audit = auditCast(members)] {
                m_audit = audit;
                m_audited = true;
                emit auditChanged();
            };
        });
    } else if (const int row = firstRowWithout(&Row::lineUpDone); row >= 0 && m_lineUp) {
        photograph(row, true);
    } else if (const int undrawn = firstRowWithout(&Row::thumbnailDone); undrawn >= 0) {
        photograph(undrawn, false);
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
        const CastMember member = reader->survey(path);
        return [this, row, member, stamp = stampOf(member)] {
            m_members[size_t(row)] = member;
            Row& state = m_rows[size_t(row)];
            state = {true, stamp, state.thumbnail, state.lineUp};
            for (Row& other : m_rows) {
                other.lineUpDone = false; // The tallest may have changed.
            }
            updateMaterials();
            emit dataChanged(index(row, 0), index(row, columnCount() - 1));
            emit memberRead(row);
        };
    });
}

void CastModel::photograph(int row, bool forLineUp)
{
    Shot shot = forLineUp ? *m_lineUp : Shot();
    shot.size = glm::vec2(forLineUp ? lineUpSize : thumbnailSize) *
                float(m_workbench.window()->devicePixelRatio());
    if (forLineUp) {
        shot.height = std::max(lineUpHeight(), heightToFit(m_members[size_t(row)]));
    }
    run([=, this, reader = m_reader, take = m_photographer,
         path = m_members[size_t(row)].path]() -> Finish {
        QImage picture;
        try {
            const Snapshot snapshot = reader->load(path);
            picture = toImage(take(snapshot, bakeMasks(snapshot), shot));
        } catch (const Error&) {
            // Its card already says if it is damaged, and the 3D view if there is no OpenGL.
        }
        return [this, row, forLineUp, picture] {
            Row& state = m_rows[size_t(row)];
            (forLineUp ? state.lineUp : state.thumbnail) = picture;
            (forLineUp ? state.lineUpDone : state.thumbnailDone) = true;
            emit dataChanged(index(row, 0), index(row, 0), {ThumbnailRole, LineUpRole});
        };
    });
}

void CastModel::updateMaterials()
{
    std::vector<CastMaterial> materials = castMaterials(m_members);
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
        return row.thumbnail;
    case LineUpRole:
        return row.lineUp;
    case LineUpScaleRole:
        return std::min(lineUpHeight() / heightToFit(member), 1.0f);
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
