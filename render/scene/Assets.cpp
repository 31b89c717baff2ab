#include "render/scene/Assets.h"

#include "core/base/FileHash.h"
#include "core/base/Parallel.h"
#include "core/document/BaseImages.h"
#include "core/image/Picture.h"
#include "core/shading/DampingMap.h"

namespace mw {
namespace {

ScalarImage loadHeights(const QString& path)
{
    const Picture picture = readPicture(path);
    ScalarImage heights(picture.width(), picture.height());
    std::vector<glm::vec4> row(size_t(picture.width()));
    for (int y = 0; y < picture.height(); ++y) {
        picture.read(0, y, picture.width(), row.data());
        std::ranges::transform(row, &heights.at(0, y), [](glm::vec4 texel) { return texel.r; });
    }
    return heights;
}

/// Loads one request, in parallel, and takes what it can from the assets before.
class Loading {
public:
    Loading(const AssetRequest& request, const Assets& earlier) : m_earlier(earlier)
    {
        m_assets.request = request;
    }

    Assets run(const Progress& progress)
    {
        const AssetRequest& request = m_assets.request;
        m_tasks.emplace_back([&] { request.surface->tangents(); });
        m_tasks.emplace_back(
            [&] { m_assets.arrays = buildDetailArrays(*request.library, progress); });
        for (const QString& path : request.images) {
            add(m_assets.images[path],
                [&] { return loadBaseImage(request.surface->mesh(), path); });
        }
        for (const QString& path : request.heightMaps) {
            add(m_assets.heightMaps[path], [&, isSame = stamp(path)] {
                return isSame && m_earlier.heightMaps.contains(path)
                           ? m_earlier.heightMaps.at(path)
                           : std::make_shared<ScalarImage>(loadHeights(path));
            });
        }
        for (const auto& layout : request.dampedLayouts) {
            add(m_assets.dampingMaps[layout], [&] {
                return m_earlier.dampingMaps.contains(layout)
                           ? m_earlier.dampingMaps.at(layout)
                           : std::make_shared<GreyImage>(makeDampingMap(*layout));
            });
        }
        if (const QString& path = request.environment; !path.isEmpty()) {
            add(m_assets.environment, [&, isSame = stamp(path)] {
                return isSame && m_earlier.environment && m_earlier.request.environment == path
                           ? m_earlier.environment
                           : std::make_shared<Environment>(loadEnvironment(path));
            });
        }
        runTasks(progress);
        return std::move(m_assets);
    }

private:
    template <class Pointer, class Load>
    void add(Pointer& target, Load load)
    {
        m_tasks.emplace_back([&target, load] { target = load(); });
    }

    /// Notes the file's stamp, and says whether it is as it was.
    bool stamp(const QString& path)
    {
        const auto earlier = m_earlier.fileStamps.find(path);
        m_assets.fileStamps[path] = fileStamp(path);
        return earlier != m_earlier.fileStamps.end() &&
               earlier->second == m_assets.fileStamps[path];
    }

    void runTasks(const Progress& progress)
    {
        std::vector<std::optional<Error>> errors(m_tasks.size());
        parallelFor(int(m_tasks.size()), [&](int index) {
            progress.report(0);
            try {
                m_tasks[size_t(index)]();
            } catch (const Error& error) {
                errors[size_t(index)] = error;
            } catch (const std::bad_alloc&) {
                errors[size_t(index)] =
                    Error({}, Text::tr("Memory ran out while loading textures."),
                          Text::tr("Close other programs, or use smaller maps."));
            }
        });
        m_assets.problems = m_assets.arrays.problems;
        for (const std::optional<Error>& error : errors) {
            if (error) {
                m_assets.problems.push_back(*error);
            }
        }
        const auto failed = [](const auto& entry) { return !entry.second; };
        std::erase_if(m_assets.images, failed);
        std::erase_if(m_assets.heightMaps, failed);
    }

    const Assets& m_earlier;
    Assets m_assets;
    std::vector<std::function<void()>> m_tasks;
};

} // namespace

AssetRequest::AssetRequest(const Scene& scene, const ViewSettings& settings)
    : surface(scene.snapshot.character.surface),
      library(scene.snapshot.library),
      environment(settings.lighting == Lighting::Environment ? settings.environment : QString()),
      revision(settings.imageRevision)
{
    for (const Part& part : scene.parts) {
        for (const auto& [role, path] : part.pictures) {
            (role == TextureRole::HeightMap ? heightMaps : images).insert(path);
        }
        if (part.variant.tessellated) {
            dampedLayouts.insert(part.layout);
        }
    }
}

bool Assets::suit(const Scene& scene) const
{
    // Arrays in another order would flash the wrong materials.
    const Library& library = *scene.snapshot.library;
    return request.surface == scene.snapshot.character.surface &&
           std::ranges::equal(request.library->materials, library.materials, {}, &Material::id,
                              &Material::id);
}

AssetLoader::~AssetLoader()
{
    m_closing = true;
}

std::shared_ptr<const Assets> AssetLoader::assetsFor(const AssetRequest& request)
{
    std::unique_lock lock(m_mutex);
    if (request != m_wanted) {
        m_wanted = request;
        std::future<void> loaded = m_worker.post([this] { loadNewest(); });
        if (!m_onLoaded) {
            lock.unlock();
            loaded.get();
            lock.lock();
        }
    }
    return m_assets;
}

void AssetLoader::loadNewest()
{
    std::unique_lock lock(m_mutex);
    const AssetRequest request = m_wanted;
    const std::shared_ptr<const Assets> earlier = m_assets;
    lock.unlock();
    if (request == earlier->request) {
        return;
    }
    const Progress untilClosed([this](double) { return !m_closing; });
    auto assets = std::make_shared<Assets>(Loading(request, *earlier).run(untilClosed));
    lock.lock();
    m_assets = std::move(assets);
    lock.unlock();
    if (m_onLoaded && !m_closing) {
        m_onLoaded();
    }
}

} // namespace mw
