layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 tangent;
layout(location = 3) in vec2 uv;
layout(location = 4) in vec2 secondUv;

layout(location = 0) out Corner corner;

void main()
{
    corner = Corner(position, normal, tangent, vec4(uv, secondUv), 1.0);
    gl_Position = clipFromMesh * vec4(position, 1.0);
}
