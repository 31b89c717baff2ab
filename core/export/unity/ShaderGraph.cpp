#include "core/export/unity/ShaderGraph.h"

#include "core/base/Json.h"

namespace mw {
namespace {

using Type = GraphPort::Type;

constexpr int columnWidth = 450;
constexpr int rowHeight = 40;

// Shader Graph's ShaderStageCapability.
enum Stage { VertexStage = 1, FragmentStage = 2, AnyStage = 3 };

QString typeName(Type type)
{
    return QStringList{
        "Vector1", "Vector2", "Vector3", "Vector4", "Texture2D", "Texture2DArray"}[int(type)];
}

QJsonObject position(glm::ivec2 at)
{
    return {{"x", at.x}, {"y", at.y}};
}

/// A graph file is a run of JSON objects that name each other by id. Unity gives a field that is
/// left out its default. Ids here follow from names, so they outlast any change to other objects.
class GraphWriter {
public:
    explicit GraphWriter(QByteArray includeGuid) : m_includeGuid(std::move(includeGuid)) {}

    /// Returns a link to the object.
    QJsonObject add(const QString& key, const QString& type, QJsonObject fields);
    /// The function's node, and all that feeds it. Output i is its slot `inputs.size() + i`.
    QJsonObject addCall(const GraphFunction& function);
    QJsonObject addNode(const QString& key, const QString& type, const QJsonArray& pins,
                        glm::ivec2 at, QJsonObject fields);
    QJsonObject addSlot(const QString& node, int id, const QString& name, Type type, bool isOutput,
                        Stage stage = AnyStage, const QJsonValue& value = {});
    void connect(const QJsonObject& from, int output, const QJsonObject& to, int input);
    QString text(QJsonObject graph);

private:
    QJsonObject addSource(const QString& key, const GraphPort& port);

    QByteArray m_includeGuid;
    std::map<QString, QJsonObject> m_objects; ///< By id.
    QJsonArray m_properties;
    QJsonArray m_nodes;
    QJsonArray m_edges;
    int m_nextRow = 0;
};

QUuid idOf(const QString& key)
{
    return QUuid::createUuidV5({}, "maskwright graph " + key);
}

QJsonObject GraphWriter::add(const QString& key, const QString& type, QJsonObject fields)
{
    const QString id = idOf(key).toString(QUuid::Id128);
    fields["m_SGVersion"] = fields.value("m_SGVersion").toInt();
    fields["m_Type"] = "UnityEditor." + type;
    fields["m_ObjectId"] = id;
    m_objects[id] = fields;
    return {{"m_Id", id}};
}

QJsonObject GraphWriter::addNode(const QString& key, const QString& type, const QJsonArray& pins,
                                 glm::ivec2 at, QJsonObject fields)
{
    QJsonObject box = position(at);
    box["serializedVersion"] = "2";
    fields["m_DrawState"] = QJsonObject{{"m_Expanded", true}, {"m_Position", box}};
    fields["m_Group"] = QJsonObject{{"m_Id", ""}};
    fields["m_Slots"] = pins;
    fields["m_PreviewExpanded"] = false;
    m_nodes.push_back(add(key, "ShaderGraph." + type, fields));
    return m_nodes.last().toObject();
}

QJsonObject GraphWriter::addSlot(const QString& node, int id, const QString& name, Type type,
                                 bool isOutput, Stage stage, const QJsonValue& value)
{
    const bool takesTexture = !isOutput && (type == Type::Texture || type == Type::TextureArray);
    QJsonObject fields{{"m_Id", id},
                       {"m_DisplayName", name},
                       {"m_ShaderOutputName", name},
                       {"m_SlotType", int(isOutput)},
                       {"m_StageCapability", stage}};
    if (!value.isNull()) {
        fields["m_Value"] = fields["m_DefaultValue"] = value;
    }
    return add(node + " slot " + name,
               "ShaderGraph." + typeName(type) + (takesTexture ? "Input" : "") + "MaterialSlot",
               fields);
}

QJsonObject GraphWriter::addSource(const QString& key, const GraphPort& port)
{
    const glm::ivec2 at(-2 * columnWidth, m_nextRow * rowHeight);
    m_nextRow += port.link.isEmpty() ? 1 : 4;
    QJsonObject fields = port.settings;
    if (!port.link.isEmpty()) {
        // UV and screen position nodes give four components, of which the function takes two.
        const Type type = port.type == Type::Float2 ? Type::Float4 : port.type;
        fields["m_Name"] = port.link.chopped(qstrlen("Node"));
        return addNode(key, port.link, {addSlot(key, 0, "Out", type, true)}, at, fields);
    }
    fields["m_SGVersion"] = port.type == Type::Texture || port.type == Type::TextureArray ? 0 : 1;
    fields["m_Guid"] = QJsonObject{{"m_GuidSerialized", toJson(idOf("guid " + port.name))}};
    fields["m_Name"] = QString(port.name).remove("_Mw");
    fields["m_DefaultReferenceName"] = port.name;
    fields["m_OverrideReferenceName"] = port.name;
    fields["m_GeneratePropertyBlock"] = true;
    const QJsonObject property =
        add("property " + port.name,
            "ShaderGraph.Internal." + typeName(port.type) + "ShaderProperty", fields);
    if (!m_properties.contains(property)) {
        m_properties.push_back(property);
    }
    return addNode(key, "PropertyNode", {addSlot(key, 0, "Out", port.type, true)}, at,
                   {{"m_Name", "Property"}, {"m_Property", property}});
}

QJsonObject GraphWriter::addCall(const GraphFunction& function)
{
    QJsonArray pins;
    for (const GraphPort& port : function.inputs) {
        pins.push_back(addSlot(function.name, int(pins.size()), port.name, port.type, false));
    }
    for (const GraphPort& port : function.outputs) {
        pins.push_back(addSlot(function.name, int(pins.size()), port.name, port.type, true));
    }
    constexpr int singlePrecision = 1;
    QJsonObject call =
        addNode(function.name, "CustomFunctionNode", pins, {-columnWidth, m_nextRow * rowHeight},
                {{"m_SGVersion", 1},
                 {"m_Name", function.name + " (Custom Function)"},
                 {"m_Precision", singlePrecision},
                 {"m_SourceType", 0},
                 {"m_FunctionName", function.name},
                 {"m_FunctionSource", QString(m_includeGuid)}});
    int pin = 0;
    for (const GraphPort& port : function.inputs) {
        connect(addSource(function.name + " input " + port.name, port), 0, call, pin++);
    }
    return call;
}

void GraphWriter::connect(const QJsonObject& from, int output, const QJsonObject& to, int input)
{
    m_edges.push_back(
        QJsonObject{{"m_OutputSlot", QJsonObject{{"m_Node", from}, {"m_SlotId", output}}},
                    {"m_InputSlot", QJsonObject{{"m_Node", to}, {"m_SlotId", input}}}});
}

QString GraphWriter::text(QJsonObject graph)
{
    graph["m_SGVersion"] = 3;
    graph["m_Properties"] = m_properties;
    graph["m_Nodes"] = m_nodes;
    graph["m_Edges"] = m_edges;
    graph["m_CategoryData"] =
        QJsonArray{add("category", "ShaderGraph.CategoryData",
                       {{"m_Name", ""}, {"m_ChildObjectList", m_properties}})};
    const QString first = add("graph", "ShaderGraph.GraphData", graph)["m_Id"].toString();
    QByteArray bytes = jsonBytes(m_objects.extract(first).mapped()) + '\n';
    for (const auto& [id, object] : m_objects) {
        bytes += jsonBytes(object) + '\n';
    }
    return bytes;
}

QJsonObject addHdrpTarget(GraphWriter& writer, const EngineShader& shader)
{
    const auto add = [&](const QString& type, const QJsonObject& fields) {
        return writer.add(type, "Rendering.HighDefinition.ShaderGraph." + type, fields);
    };
    constexpr int flippedNormals = 2;
    constexpr int standardMaterialOnly = 2;
    constexpr int phong = 1;
    // The function has faded its factor already, so HDRP's own fades are off.
    const QJsonArray data{
        add("HDLitData", {{"m_MaterialType", 0}, {"m_MaterialTypeMask", standardMaterialOnly}}),
        add("BuiltinData", {}),
        add("LightingData",
            {{"m_NormalDropOffSpace", 0}, {"m_ReceiveDecals", true}, {"m_ReceiveSSR", true}}),
        add("SystemData", {{"m_Version", 2},
                           {"m_SurfaceType", 0},
                           {"m_RenderingPass", 1},
                           {"m_AlphaTest", shader.cutOut},
                           {"m_DoubleSidedMode", shader.twoSided ? flippedNormals : 0},
                           {"m_Tessellation", shader.variant.tessellated},
                           {"m_TessellationMode", shader.variant.pnTriangles ? phong : 0},
                           {"m_TessellationFactorMaxDistance", 0},
                           {"m_TessellationFactorTriangleSize", 0},
                           {"m_TessellationBackFaceCullEpsilon", shader.twoSided ? -1 : -0.45},
                           {"m_TessellationMaxDisplacement", 0.25}})};
    return add("HDTarget", {{"m_ActiveSubTarget", add("HDLitSubTarget", {})}, {"m_Datas", data}});
}

QJsonObject context(int top, const QJsonArray& blocks)
{
    return {{"m_Position", position({0, top})}, {"m_Blocks", blocks}};
}

} // namespace

QString hdrpGraph(const std::vector<GraphFunction>& functions, const QByteArray& includeGuid)
{
    GraphWriter writer(includeGuid);
    std::map<Stage, QJsonArray> blocks;
    const auto addBlock = [&](const QString& name, Type type, const QJsonValue& value) {
        const Stage stage = name.startsWith("Vertex") ? VertexStage : FragmentStage;
        const QJsonObject pin =
            writer.addSlot(name, 0, name.section('.', 1), type, false, stage, value);
        QJsonObject block = writer.addNode(name, "BlockNode", {pin}, {0, 0},
                                           {{"m_Name", name}, {"m_SerializedDescriptor", name}});
        blocks[stage].push_back(block);
        return block;
    };
    for (const GraphFunction& function : functions) {
        const QJsonObject call = writer.addCall(function);
        int pin = int(function.inputs.size());
        for (const GraphPort& port : function.outputs) {
            writer.connect(call, pin++, addBlock(port.link, port.type, {}), 0);
        }
    }
    addBlock("SurfaceDescription.AlphaClipThreshold", Type::Float, 0.5);
    return writer.text(
        {{"m_Path", "Maskwright/HDRP"},
         {"m_GraphPrecision", 0},
         {"m_VertexContext", context(-300, blocks[VertexStage])},
         {"m_FragmentContext", context(0, blocks[FragmentStage])},
         {"m_OutputNode", QJsonObject{{"m_Id", ""}}},
         {"m_ActiveTargets", QJsonArray{addHdrpTarget(writer, functions.front().shader)}}});
}

QString subGraph(const GraphFunction& function, const QByteArray& includeGuid)
{
    GraphWriter writer(includeGuid);
    const QJsonObject call = writer.addCall(function);
    QJsonArray pins;
    for (const GraphPort& port : function.outputs) {
        pins.push_back(writer.addSlot("output", int(pins.size()) + 1, port.link, port.type, false));
    }
    const QJsonObject output = writer.addNode("output", "SubGraphOutputNode", pins, {0, 0},
                                              {{"m_Name", "Output"}, {"IsFirstSlotValid", true}});
    for (int pin = 0; pin < pins.size(); ++pin) {
        writer.connect(call, int(function.inputs.size()) + pin, output, pin + 1);
    }
    return writer.text({{"m_Path", "Maskwright"},
                        {"m_GraphPrecision", 0},
                        {"m_VertexContext", context(0, {})},
                        {"m_FragmentContext", context(0, {})},
                        {"m_OutputNode", output},
                        {"m_ActiveTargets", QJsonArray()}});
}

} // namespace mw
