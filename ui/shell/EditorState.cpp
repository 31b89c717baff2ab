#include "ui/shell/EditorState.h"

#include "core/library/DetailArrays.h"
#include "render/Camera.h"
#include "render/ViewSettings.h"

#include <QDir>

namespace mw {
namespace {

template <class Value>
bool assign(Value& target, const Value& value)
{
    return std::exchange(target, value) != value;
}

bool fits(const Region& region, const Character& character)
{
    return std::ranges::all_of(region, [&](const auto& entry) {
        const auto set = size_t(entry.first);
        return set < character.sets.size() && character.sets[set].tiling() == entry.second.tiling();
    });
}

} // namespace

EditorState::EditorState()
    : m_viewSettings(std::make_unique<ViewSettings>()),
      m_camera(std::make_unique<Camera>()),
      m_detailArrays(std::make_shared<DetailArrays>())
{
}

EditorState::~EditorState() = default;

void EditorState::setReviewMode(bool on)
{
    if (!assign(m_reviewMode, on)) {
        return;
    }
    if (m_document) {
        m_document->cancel();
        m_document->setLocked(on);
    }
    emit reviewModeChanged();
}

void EditorState::setActiveSet(int set)
{
    const bool exists = m_document && size_t(set) < m_document->character().sets.size();
    if (exists && assign(m_activeSet, set)) {
        emit activeSetChanged();
    }
}

void EditorState::setMaterial(const MaterialId& material)
{
    const Material* found = m_document ? m_document->library().find(material) : nullptr;
    if (found != nullptr && found->id != m_material) {
        m_previousMaterial = std::exchange(m_material, found->id);
        emit materialChanged();
    }
}

const MaterialId& EditorState::solo() const
{
    return m_viewSettings->solo;
}

void EditorState::setSolo(const MaterialId& material)
{
    changeViewSettings([&](ViewSettings& settings) { settings.solo = material; });
}

const TriangleFlags& EditorState::hiddenTriangles() const
{
    return m_viewSettings->hidden;
}

void EditorState::setHiddenTriangles(TriangleFlags hidden)
{
    changeViewSettings([&](ViewSettings& settings) { settings.hidden = std::move(hidden); });
}

void EditorState::setHighlight(const QString& name, Highlight highlight)
{
    if (m_document && fits(highlight.region, m_document->character())) {
        m_highlights[name] = std::move(highlight);
        emit highlightsChanged();
    }
}

void EditorState::clearHighlight(const QString& name)
{
    if (m_highlights.erase(name) > 0) {
        emit highlightsChanged();
    }
}

void EditorState::changeViewSettings(const std::function<void(ViewSettings&)>& change)
{
    const ViewSettings before = *m_viewSettings;
    change(*m_viewSettings);
    if (before.solo != solo()) {
        emit soloChanged();
    }
    if (before.hidden != hiddenTriangles()) {
        emit hiddenTrianglesChanged();
    }
    if (before != *m_viewSettings) {
        emit viewSettingsChanged();
    }
}

void EditorState::setCamera(const Camera& camera)
{
    if (assign(*m_camera, camera)) {
        emit cameraChanged();
    }
}

void EditorState::reloadTextures()
{
    changeViewSettings([](ViewSettings& settings) { ++settings.imageRevision; });
    emit texturesChanged();
}

void EditorState::setDocument(std::unique_ptr<Document> document, const QString& path,
                              const QString& name)
{
    // The old document lasts until everyone has heard of the new one.
    const std::unique_ptr<Document> old = std::exchange(m_document, std::move(document));
    if (old) {
        old->disconnect(this);
    }
    m_path = path;
    m_name = name;
    m_activeSet = 0;
    m_mesh = nullptr;
    m_highlights.clear();
    m_viewSettings->hidden.clear();
    if (m_document) {
        m_document->setLocked(m_reviewMode);
        const std::vector<TextureSet>& sets = m_document->character().sets;
        const auto active = std::ranges::find_if(sets, &TextureSet::isActive);
        m_activeSet = active == sets.end() ? 0 : int(active - sets.begin());
        connect(m_document.get(), &Document::changed, this, [this] {
            followDocument();
            emit changed();
        });
        connect(m_document.get(), &Document::settled, this, &EditorState::settled);
    }
    {
        const QSignalBlocker untilOpened(this);
        followDocument();
    }
    for (const auto signal : {&EditorState::opened, &EditorState::changed, &EditorState::settled,
                              &EditorState::activeSetChanged, &EditorState::materialChanged,
                              &EditorState::soloChanged, &EditorState::hiddenTrianglesChanged,
                              &EditorState::highlightsChanged, &EditorState::viewSettingsChanged}) {
        emit(this->*signal)();
    }
}

void EditorState::setSaved(const QString& path)
{
    m_path = path;
    m_name = QFileInfo(path).completeBaseName();
    emit saved();
}

void EditorState::setModified(bool modified)
{
    if (assign(m_modified, modified)) {
        emit modifiedChanged();
    }
}

void EditorState::setDetailArrays(std::shared_ptr<const DetailArrays> arrays)
{
    m_detailArrays = std::move(arrays);
    emit detailArraysChanged();
}

void EditorState::followDocument()
{
    if (!m_document) {
        m_material = m_previousMaterial = m_viewSettings->solo = {};
        return;
    }
    const Character& character = m_document->character();
    const Library& library = m_document->library();
    const auto orElse = [&](const MaterialId& material, const MaterialId& other) {
        const Material* found = library.find(material);
        return found != nullptr ? found->id : other;
    };
    const MaterialId first =
        library.materials.empty() ? MaterialId() : library.materials.front().id;

    // Everything is put right before anyone is told, since a listener may read any of it.
    const bool setMoved =
        assign(m_activeSet, std::min(m_activeSet, int(character.sets.size()) - 1));
    const bool materialMoved = assign(m_material, orElse(m_material, first));
    m_previousMaterial = orElse(m_previousMaterial, m_material);
    const bool meshChanged = assign(m_mesh, character.surface->sharedMesh());
    const size_t dropped = std::erase_if(m_highlights, [&](const auto& entry) {
        return meshChanged || !fits(entry.second.region, character);
    });
    if (const MaterialId alone = orElse(solo(), {}); meshChanged || alone != solo()) {
        changeViewSettings([&](ViewSettings& settings) {
            settings.solo = alone;
            if (meshChanged) {
                settings.hidden.clear();
            }
        });
    }
    if (dropped > 0) {
        emit highlightsChanged();
    }
    if (setMoved) {
        emit activeSetChanged();
    }
    if (materialMoved) {
        emit materialChanged();
    }
}

} // namespace mw
