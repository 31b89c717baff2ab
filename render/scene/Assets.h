#pragma once

#include "core/library/DetailArrays.h"
#include "render/Worker.h"
#include "render/scene/Environment.h"
#include "render/scene/Scene.h"

namespace mw {

/// All that a scene needs and that is slow to read or to make.
struct AssetRequest {
    AssetRequest() = default;
    AssetRequest(const Scene& scene, const ViewSettings& settings);

    std::shared_ptr<const Surface> surface;
    std::shared_ptr<const Library> library;
    std::set<QString> images;
    std::set<QString> heightMaps;
    std::set<std::shared_ptr<const UvLayout>> dampedLayouts;
    QString environment;
    int revision = 0;

    bool operator==(const AssetRequest&) const = default;
};

/// What could not be read is absent. What did not change keeps its pointer from the time before.
struct Assets {
    AssetRequest request;
    DetailArrays arrays;
    std::map<QString, std::shared_ptr<const Rgba8Image>> images;
    std::map<QString, std::shared_ptr<const ScalarImage>> heightMaps;
    std::map<std::shared_ptr<const UvLayout>, std::shared_ptr<const GreyImage>> dampingMaps;
    std::shared_ptr<const Environment> environment;
    std::map<QString, QString> fileStamps; ///< Of the height maps and the environment.
    std::vector<Error> problems;

    /// Whether the scene can be drawn with these, though they may be a little out of date.
    bool suit(const Scene& scene) const;
};

class AssetLoader {
public:
    /// See Renderer's constructor.
    explicit AssetLoader(std::function<void()> onLoaded) : m_onLoaded(std::move(onLoaded)) {}
    ~AssetLoader();

    /// The newest there are; never null. Starts loading if they are not of this request.
    std::shared_ptr<const Assets> assetsFor(const AssetRequest& request);

private:
    void loadNewest();

    std::function<void()> m_onLoaded;
    std::atomic<bool> m_closing = false;
    std::mutex m_mutex;
    AssetRequest m_wanted;
    std::shared_ptr<const Assets> m_assets = std::make_shared<Assets>();
    Worker m_worker;
};

} // namespace mw
