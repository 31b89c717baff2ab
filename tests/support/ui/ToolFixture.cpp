#include "tests/support/ui/ToolFixture.h"

#include "core/document/SetEdits.h"
#include "core/mesh/Primitives.h"

#include <QTest>
#include <QUndoStack>

namespace mw::test {

Snapshot snapshotOf(Mesh mesh, int size)
{
    Snapshot snapshot = squareSnapshot();
    snapshot.character = makeCharacter(
        std::make_shared<const Surface>(std::make_shared<const Mesh>(std::move(mesh))),
        *snapshot.library, size);
    return snapshot;
}

Mesh twoSquares(glm::vec3 offset, bool stacked)
{
    Mesh mesh = makePlane();
    for (glm::vec2& uv : mesh.uvSets[0]) {
        uv = uv * glm::vec2(0.45f, 0.9f) + 0.02f;
    }
    const Mesh first = mesh;
    for (size_t vertex = 0; vertex < first.positions.size(); ++vertex) {
        mesh.positions.push_back(first.positions[vertex] + offset);
        mesh.normals.push_back(first.normals[vertex]);
        mesh.uvSets[0].push_back(first.uvSets[0][vertex] + glm::vec2(stacked ? 0 : 0.5f, 0));
    }
    for (const glm::uvec3 triangle : first.triangles) {
        mesh.triangles.push_back(triangle + unsigned(first.positions.size()));
        mesh.polygonOf.push_back(1);
        mesh.materialOf.push_back(0);
        mesh.partOf.push_back(0);
    }
    mesh.tangents.clear();
    return mesh;
}

void ToolFixture::startAfresh()
{
    if (!m_editor) {
        m_editor = std::make_unique<Editor>();
    }
    open(squareSnapshot());
    m_editor->trigger("paint.resetOptions");
    toolbox().choose("brush");
}

void ToolFixture::open(Snapshot snapshot)
{
    m_editor->state().setModified(false);
    m_editor->adopt(std::move(snapshot));
}

int ToolFixture::steps()
{
    return document().history().index();
}

int ToolFixture::sliceAt(glm::vec2 uv)
{
    return document().library().sliceOf(materialAt(paint(), paint().tiling().texelAt(uv)));
}

int ToolFixture::texelsOf(int slice, const QRect& texels)
{
    const Paint composite = paint();
    int count = 0;
    for (int y = texels.top(); y <= texels.bottom(); ++y) {
        for (int x = texels.left(); x <= texels.right(); ++x) {
            count += document().library().sliceOf(materialAt(composite, {x, y})) == slice;
        }
    }
    return count;
}

void ToolFixture::bothViews()
{
    QTest::addColumn<bool>("inUv");
    QTest::newRow("uv") << true;
    QTest::newRow("3d") << false;
}

Hand ToolFixture::hand()
{
    QFETCH(bool, inUv);
    return {*m_editor, inUv ? Side::Uv : Side::Surface};
}

void ToolFixture::setSize(const Hand& hand, float share)
{
    const float half = glm::distance(hand.pixelOf({0.25f, 0.5f}), hand.pixelOf({0.75f, 0.5f}));
    settings().set(&ToolOptions::size, share * 2 * half);
}

} // namespace mw::test
