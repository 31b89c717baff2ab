#include "core/mesh/TriangleTree.h"

// Qt's keyword is a method's name in oneTBB.
#undef emit
#include <tbb/task_arena.h>

#if __has_include(<embree4/rtcore.h>)
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include <cstring>

namespace mw {
namespace {

#if RTC_VERSION_MAJOR >= 4
using EmbreeContext = RTCRayQueryContext;
constexpr RTCSceneFlags filterPerQuery = RTC_SCENE_FLAG_FILTER_FUNCTION_IN_ARGUMENTS;
#else
using EmbreeContext = RTCIntersectContext;
constexpr RTCSceneFlags filterPerQuery = RTC_SCENE_FLAG_CONTEXT_FILTER_FUNCTION;
#endif

/// One ray's query. It pays for a filter only while something is hidden.
class RayQuery : public EmbreeContext {
public:
    explicit RayQuery(const TriangleFlags& hidden) : m_hidden(hidden)
    {
#if RTC_VERSION_MAJOR >= 4
        rtcInitRayQueryContext(this);
#else
        rtcInitIntersectContext(this);
        filter = hidden.empty() ? nullptr : skipHidden;
#endif
    }

#if RTC_VERSION_MAJOR >= 4
    void run(RTCScene scene, RTCRayHit& ray)
    {
        run(rtcInitIntersectArguments, rtcIntersect1, scene, ray);
    }
    void run(RTCScene scene, RTCRay& ray)
    {
        run(rtcInitOccludedArguments, rtcOccluded1, scene, ray);
    }

    template <class Arguments, class Cast, class EmbreeRay>
    void run(void (*initialise)(Arguments*), Cast cast, RTCScene scene, EmbreeRay& ray)
    {
        Arguments arguments;
        initialise(&arguments);
        arguments.context = this;
        if (!m_hidden.empty()) {
            arguments.flags = RTC_RAY_QUERY_FLAG_INVOKE_ARGUMENT_FILTER;
            arguments.filter = skipHidden;
        }
        cast(scene, &ray, &arguments);
    }
#else
    void run(RTCScene scene, RTCRayHit& ray) { rtcIntersect1(scene, this, &ray); }
    void run(RTCScene scene, RTCRay& ray) { rtcOccluded1(scene, this, &ray); }
#endif

private:
    static void skipHidden(const RTCFilterFunctionNArguments* call)
    {
        const TriangleFlags& hidden = static_cast<const RayQuery*>(call->context)->m_hidden;
        for (unsigned lane = 0; lane < call->N; ++lane) {
            if (call->valid[lane] != 0 && hidden[RTCHitN_primID(call->hit, call->N, lane)]) {
                call->valid[lane] = 0;
            }
        }
    }

    const TriangleFlags& m_hidden;
};

RTCRay toEmbree(const Ray& ray)
{
    return {.org_x = ray.origin.x,
            .org_y = ray.origin.y,
            .org_z = ray.origin.z,
            .dir_x = ray.direction.x,
            .dir_y = ray.direction.y,
            .dir_z = ray.direction.z,
            .tfar = ray.length,
            .mask = ~0U};
}

struct NearestSearch {
    const Surface& surface;
    const TriangleTree::Handicap& handicap;
    glm::vec3 point;
    std::optional<SurfacePoint> best;

    /// Returns whether the search radius shrank.
    static bool visit(RTCPointQueryFunctionArguments* call)
    {
        auto& search = *static_cast<NearestSearch*>(call->userPtr);
        const auto corners = search.surface.corners(call->primID);
        const glm::vec3 weights = nearestOnTriangle(search.point, corners);
        const glm::vec3 position = glm::mat3(corners[0], corners[1], corners[2]) * weights;
        const float distance = glm::distance(position, search.point);
        if (!(distance < call->query->radius)) {
            return false;
        }
        const float cost = distance + search.handicap(call->primID);
        if (cost >= call->query->radius) {
            return false;
        }
        search.best = SurfacePoint{call->primID, weights, position, distance};
        call->query->radius = cost;
        return true;
    }
};

RTCDevice sharedDevice()
{
    // Never released: a tree may outlive any static object.
    static const RTCDevice device = rtcNewDevice(nullptr);
    if (!device) {
        throw std::bad_alloc();
    }
    return device;
}

} // namespace

TriangleTree::TriangleTree(const Surface& surface)
    : m_surface(surface), m_scene(rtcNewScene(sharedDevice()), rtcReleaseScene)
{
    const Mesh& mesh = surface.mesh();
    // A robust scene lets no ray slip between two triangles.
    rtcSetSceneFlags(m_scene.get(), RTCSceneFlags(RTC_SCENE_FLAG_ROBUST | filterPerQuery));
    if (!mesh.triangles.empty()) {
        const std::shared_ptr<RTCGeometryTy> geometry(
            rtcNewGeometry(sharedDevice(), RTC_GEOMETRY_TYPE_TRIANGLE), rtcReleaseGeometry);
        // Embree reads past the end of a buffer, so it gets padded copies of its own.
        const auto upload = [&](RTCBufferType type, RTCFormat format, const auto& items) {
            void* buffer = rtcSetNewGeometryBuffer(geometry.get(), type, 0, format, sizeof items[0],
                                                   items.size());
            if (!buffer) {
                throw std::bad_alloc();
            }
            std::memcpy(buffer, items.data(), items.size() * sizeof items[0]);
        };
        upload(RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT3, mesh.positions);
        upload(RTC_BUFFER_TYPE_INDEX, RTC_FORMAT_UINT3, mesh.triangles);
        rtcCommitGeometry(geometry.get());
        rtcAttachGeometry(m_scene.get(), geometry.get());
    }
    // While it waits, this thread must not take up other work that waits for this very tree.
    tbb::this_task_arena::isolate([&] { rtcCommitScene(m_scene.get()); });
}

std::optional<SurfacePoint> TriangleTree::intersect(const Ray& ray,
                                                    const TriangleFlags& hidden) const
{
    RTCRayHit found{.ray = toEmbree(ray), .hit = {.geomID = RTC_INVALID_GEOMETRY_ID}};
    RayQuery(hidden).run(m_scene.get(), found);
    if (found.hit.geomID == RTC_INVALID_GEOMETRY_ID) {
        return std::nullopt;
    }
    const glm::vec3 weights(1 - found.hit.u - found.hit.v, found.hit.u, found.hit.v);
    const auto [a, b, c] = m_surface.corners(found.hit.primID);
    return SurfacePoint{found.hit.primID, weights, glm::mat3(a, b, c) * weights, found.ray.tfar};
}

bool TriangleTree::occluded(const Ray& ray, const TriangleFlags& hidden) const
{
    if (!(ray.length > 0)) {
        return false;
    }
    RTCRay probe = toEmbree(ray);
    RayQuery(hidden).run(m_scene.get(), probe);
    return probe.tfar < 0;
}

std::optional<SurfacePoint> TriangleTree::nearest(glm::vec3 point, const Handicap& handicap) const
{
    NearestSearch search{m_surface, handicap, point, std::nullopt};
    RTCPointQuery query{point.x, point.y, point.z, 0, std::numeric_limits<float>::infinity()};
    RTCPointQueryContext context;
    rtcInitPointQueryContext(&context);
    rtcPointQuery(m_scene.get(), &query, &context, NearestSearch::visit, &search);
    return search.best;
}

glm::vec3 nearestOnTriangle(glm::vec3 point, const std::array<glm::vec3, 3>& corners)
{
    const auto& [a, b, c] = corners;
    const glm::vec3 normal = glm::cross(b - a, c - a);
    const glm::vec3 areas(glm::dot(normal, glm::cross(c - b, point - b)),
                          glm::dot(normal, glm::cross(a - c, point - c)),
                          glm::dot(normal, glm::cross(b - a, point - a)));
    if (areas.x > 0 && areas.y > 0 && areas.z > 0) {
        return areas / (areas.x + areas.y + areas.z);
    }
    glm::vec3 weights(1, 0, 0);
    float least = std::numeric_limits<float>::infinity();
    for (int from = 0; from < 3; ++from) {
        const int to = (from + 1) % 3;
        const glm::vec3 edge = corners[size_t(to)] - corners[size_t(from)];
        const glm::vec3 offset = point - corners[size_t(from)];
        const float along =
            glm::clamp(glm::dot(offset, edge) / std::max(glm::dot(edge, edge), 1e-30f), 0.0f, 1.0f);
        const glm::vec3 gap = offset - edge * along;
        if (glm::dot(gap, gap) < least) {
            least = glm::dot(gap, gap);
            weights = glm::vec3(0);
            weights[from] = 1 - along;
            weights[to] = along;
        }
    }
    return weights;
}

} // namespace mw
