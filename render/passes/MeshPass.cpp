#include "render/passes/MeshPass.h"

#include "core/base/Limits.h"
#include "core/mask/UvLayout.h"
#include "render/HeatRamp.h"

namespace mw {
namespace {

constexpr float draftFactor = 3;

/// Mesa's software tessellator numbers a draw's vertices in 16 bits, and garbles any beyond them.
int patchesPerSoftwareDraw(float factor)
{
    const int side = int(factor) + 3; // Vertices along an edge, at most.
    return 65535 / (3 * side * side / 4);
}

bool isLit(ViewMode mode)
{
    return mode == ViewMode::Lit || mode == ViewMode::ShadedMaterials;
}

/// What is left of a variant with its base maps alone.
ShaderVariant withoutDetail(const ShaderVariant& full)
{
    return {.masked = false,
            .colorMap = full.colorMap,
            .normalMap = full.normalMap,
            .roughnessMap = full.roughnessMap,
            .metallicMap = full.metallicMap,
            .occlusionMap = full.occlusionMap,
            .emissiveMap = full.emissiveMap};
}

/// What is left where only the shape matters, so that fewer programs are compiled.
ShaderVariant shapeOf(const ShaderVariant& full)
{
    if (!full.tessellated) {
        return {.masked = false};
    }
    return {.mask = full.mask,
            .heightArray = full.heightArray,
            .triplanar = full.triplanar,
            .triplanarSpace = full.triplanarSpace,
            .tessellated = true,
            .pnTriangles = full.pnTriangles,
            .heightMap = full.heightMap};
}

/// For each slice its swatch, and in alpha whether it is the solo material.
std::vector<glm::vec4> swatchesOf(const Library& library, const MaterialId& solo)
{
    std::vector<glm::vec4> swatches(limits::slices, glm::vec4(0.5f, 0.5f, 0.5f, 0));
    std::ranges::transform(library.materials, swatches.begin(), [&](const Material& material) {
        return glm::vec4(glm::vec3(material.swatch) / 255.0f, material.id == solo);
    });
    return swatches;
}

glm::mat4 shadowProjection(glm::vec3 toLight, const Box& bounds)
{
    Camera light{.perspective = false};
    light.lookFrom(toLight);
    light.frame(bounds);
    return light.clipFromView(bounds) * light.viewFromMesh();
}

} // namespace

MeshPass::Changes MeshPass::update(const Scene& scene, const std::shared_ptr<const Assets>& assets,
                                   const View& view)
{
    const ViewSettings& settings = view.settings;
    const bool isCharacter = settings.previewMesh == PreviewMesh::Character;
    const bool isNewMesh = m_mesh.update(scene.snapshot.character.surface,
                                         isCharacter ? settings.hidden : TriangleFlags());
    Changes changes{m_textures.update(assets) || isNewMesh};

    const std::vector<glm::vec4> swatches = swatchesOf(*scene.snapshot.library, settings.solo);
    if (!m_scene.snapshot.library ||
        swatches != swatchesOf(*m_scene.snapshot.library, m_view.settings.solo)) {
        m_swatches = gl::makeBuffer(swatches);
        changes.everything = true;
    }
    const bool arePartsNew = scene.parts != m_scene.parts;
    changes.everything |=
        arePartsNew || view.camera != m_view.camera || settings != m_view.settings;

    const std::vector<TextureSet>& sets = scene.snapshot.character.sets;
    std::erase_if(m_masks, [&](const auto& entry) {
        return size_t(entry.first) >= sets.size() || !sets[size_t(entry.first)].isActive();
    });
    for (size_t index = 0; index < sets.size(); ++index) {
        const TextureSet& set = sets[index];
        if (!set.isActive()) {
            continue;
        }
        const std::vector<int> tiles =
            m_masks[int(index)].update(scene.masks[index].encoded(), set.layout, settings.fault);
        const bool canLocate = view.interacting && m_isSoftware && isCharacter &&
                               set.options.maskTiling == 1 && tiles.size() < 1024;
        changes.everything |= !tiles.empty() && !canLocate;
        for (size_t at = 0; !changes.everything && at < tiles.size(); ++at) {
            const Box& box = set.layout->bounds(0, set.tiling().originOf(tiles[at]) / tileSide);
            if (!box.empty()) {
                const glm::vec2 range = displacementRange(set, *scene.snapshot.library);
                changes.painted.add(box.min - (range.y - range.x));
                changes.painted.add(box.max + (range.y - range.x));
            }
        }
    }

    // Now, so that no upload fails, or draws mips, in the middle of counting triangles.
    for (const Part& part : scene.parts) {
        for (const ShaderTexture& texture : shaderTextures(part.variant)) {
            textureFor(part, texture);
        }
    }

    m_scene = scene;
    m_view = {view.camera, settings, {}, view.pixelRatio, view.interacting};
    m_lights = lightRig(settings, view.camera);
    m_clipFromMesh = view.camera.clipFromView(scene.bounds) * view.camera.viewFromMesh();
    const glm::mat4 shadow = shadowProjection(m_lights.directions[0], scene.bounds);
    m_shadowsAreCurrent &=
        shadow == std::exchange(m_shadowFromMesh, shadow) && !isNewMesh && !arePartsNew;
    return changes;
}

std::int64_t MeshPass::drawColor(const Target& target, const PixelRect& rect, bool isDraft)
{
    m_isDraft = isDraft;
    m_drawnRect =
        glm::vec4(rect.low, rect.high) / glm::vec4(target.size(), target.size()) * 2.0f - 1.0f;
    const ViewSettings& settings = m_view.settings;
    m_targetSize = target.size();
    glEnable(GL_DEPTH_TEST);
    if (keyFor(m_scene.parts.front(), MeshOutput::Color, true).shadows && !m_shadowsAreCurrent) {
        drawShadows();
    }
    target.begin(rect);

    const DetailView detail = settings.shownDetail();
    const auto drawSide = [&](const PixelRect& side, bool withDetail) {
        side.scissor();
        gl::setEnabled(GL_POLYGON_OFFSET_FILL, settings.wireframe);
        glPolygonOffset(1, 2);
        const std::int64_t triangles = drawParts(MeshOutput::Color, withDetail);
        glDisable(GL_POLYGON_OFFSET_FILL);
        if (settings.wireframe) {
            glEnable(GL_BLEND);
            glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
            drawParts(MeshOutput::Wire, withDetail);
            glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
            glDisable(GL_BLEND);
        }
        return triangles;
    };
    PixelRect right = rect;
    if (detail == DetailView::Split) {
        right.low.x = std::clamp(int(settings.split * m_targetSize.x), rect.low.x, rect.high.x);
        glEnable(GL_SCISSOR_TEST);
        drawSide({rect.low, {right.low.x, rect.high.y}}, false);
    }
    const std::int64_t triangles = drawSide(right, detail != DetailView::Off);
    target.resolve(rect);
    return triangles;
}

void MeshPass::drawSurface(const Target& target)
{
    m_drawnRect = {-1, -1, 1, 1};
    glEnable(GL_DEPTH_TEST);
    target.begin(target.whole());
    drawParts(MeshOutput::Surface, m_view.settings.shownDetail() != DetailView::Off);
}

void MeshPass::drawShadows()
{
    const int side = m_isSoftware ? 1024 : 2048;
    if (m_shadowMap == 0) {
        m_shadowMap = gl::makeTexture(GL_DEPTH_COMPONENT32F, glm::ivec2(side));
        gl::filterSmoothly(m_shadowMap);
        glTextureParameteri(m_shadowMap, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        m_shadowFramebuffer = gl::makeFramebuffer(0, m_shadowMap);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, m_shadowFramebuffer);
    glViewport(0, 0, side, side);
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_CULL_FACE);
    glClear(GL_DEPTH_BUFFER_BIT);

    // The base mesh casts them, and is where they are looked up. Hair cards would cast slabs.
    const gl::Program& program = m_programs.program({{.masked = false}, MeshOutput::Depth});
    program.use();
    program.set("clipFromMesh", m_shadowFromMesh);
    for (const Part& part : m_scene.parts) {
        if (!part.cutOut) {
            m_mesh.draw(m_mesh.firstPlace(part.meshMaterial),
                        m_mesh.triangleCount(part.meshMaterial), false);
        }
    }
    m_shadowsAreCurrent = true;
}

std::int64_t MeshPass::drawParts(MeshOutput output, bool withDetail)
{
    const bool asksDevice = output == MeshOutput::Color && withDetail &&
                            std::ranges::any_of(m_scene.parts, [](const Part& part) {
                                return part.variant.tessellated;
                            });
    GLint64 triangles = 0;
    if (asksDevice) {
        glBeginQuery(GL_PRIMITIVES_GENERATED, m_triangleQuery);
    }
    for (const Part& part : m_scene.parts) {
        if (m_mesh.triangleCount(part.meshMaterial) == 0) {
            continue;
        }
        const MeshProgramKey key = keyFor(part, output, withDetail);
        drawPart(m_programs.program(key), part, key.variant);
        triangles += m_mesh.triangleCount(part.meshMaterial);
    }
    if (asksDevice) {
        glEndQuery(GL_PRIMITIVES_GENERATED);
        glGetQueryObjecti64v(m_triangleQuery, GL_QUERY_RESULT, &triangles);
    }
    return triangles;
}

void MeshPass::drawPart(const gl::Program& program, const Part& part, const ShaderVariant& variant)
{
    bind(program, part, variant);
    gl::setEnabled(GL_CULL_FACE, !part.twoSided);
    int batch = m_mesh.triangleCount(part.meshMaterial);
    if (variant.tessellated && m_isSoftware) {
        glm::vec4 tessellation = part.constants.vector("MwTessellation");
        tessellation.x = m_isDraft ? std::min(tessellation.x, draftFactor) : tessellation.x;
        program.set("MwTessellation", tessellation);
        batch = patchesPerSoftwareDraw(tessellation.x);
    }
    const int end = m_mesh.firstPlace(part.meshMaterial + 1);
    for (int first = m_mesh.firstPlace(part.meshMaterial); first < end; first += batch) {
        program.set("firstPlace", first);
        m_mesh.draw(first, std::min(batch, end - first), variant.tessellated);
    }
}

MeshProgramKey MeshPass::keyFor(const Part& part, MeshOutput output, bool withDetail)
{
    const ViewSettings& settings = m_view.settings;
    const ShaderVariant variant = withDetail ? part.variant : withoutDetail(part.variant);
    if (output != MeshOutput::Color) {
        return {shapeOf(variant), output};
    }
    const bool hasEnvironment = isLit(settings.mode) && m_textures.environment() != 0;
    return {.variant = variant,
            .mode = settings.mode,
            .solo = !settings.solo.isNull() && settings.mode != ViewMode::Mask,
            .environment = hasEnvironment,
            .shadows = isLit(settings.mode) && settings.shadows && !hasEnvironment};
}

GLuint MeshPass::textureFor(const Part& part, const ShaderTexture& texture)
{
    return texture.role == TextureRole::Mask ? m_masks.at(part.set).texture()
                                             : m_textures.texture(part, texture);
}

void MeshPass::bind(const gl::Program& program, const Part& part, const ShaderVariant& variant)
{
    for (const ShaderTexture& texture : shaderTextures(variant)) {
        glBindTextureUnit(GLuint(texture.role), textureFor(part, texture));
    }
    glBindTextureUnit(shadowUnit, m_shadowMap);
    glBindTextureUnit(environmentUnit, m_textures.environment());

    std::vector<glm::vec4> slices = part.constants.slices;
    slices.resize(size_t(limits::slices) * rowsPerSlice);
    glNamedBufferData(m_slices, GLsizeiptr(slices.size() * sizeof(glm::vec4)), slices.data(),
                      GL_STREAM_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, m_slices);
    glBindBufferBase(GL_UNIFORM_BUFFER, 1, m_swatches);

    program.use();
    for (const NamedVector& vector : part.constants.vectors) {
        program.set(qPrintable(vector.name), vector.value);
    }
    program.set("setIndex", part.set);
    setViewUniforms(program);
}

void MeshPass::setViewUniforms(const gl::Program& program) const
{
    const Camera& camera = m_view.camera;
    const ViewSettings& settings = m_view.settings;
    program.set("clipFromMesh", m_clipFromMesh);
    program.set("viewFromMesh", camera.viewFromMesh());
    program.set("worldFromMesh", settings.worldFromMesh);
    program.set("worldFromNormal", glm::transpose(glm::inverse(settings.worldFromMesh)));
    program.set("eye",
                camera.perspective ? glm::vec4(camera.eye(), 1) : glm::vec4(camera.backward(), 0));
    program.set("targetSize", m_targetSize);
    program.set("drawnRect", m_drawnRect);
    program.set("time", settings.time);
    program.set("hasBackdrop", int(settings.backdrop));
    program.set("heatRamp", heatRamp);
    program.set("lowestDensity", float(lowestTexelDensity));

    program.set("lightDirections", m_lights.directions);
    program.set("lightColors", m_lights.colors);
    program.set("sky", m_lights.sky);
    program.set("ground", m_lights.ground);
    program.set("exposure", std::exp2(settings.exposure));
    program.set("environmentTurn", settings.lightAzimuth / 360);
    program.set("shadowFromMesh", m_shadowFromMesh);
    program.set("sceneRadius", m_scene.bounds.radius());
}

WrongTexels MeshPass::wrongTexels() const
{
    WrongTexels sum;
    for (const auto& [set, mask] : m_masks) {
        sum.wrong += mask.wrongTexels().wrong;
        sum.total += mask.wrongTexels().total;
    }
    return sum;
}

} // namespace mw
