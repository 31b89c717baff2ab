// What every stage that draws the mesh shares. All is in the mesh's space unless it says otherwise.

uniform mat4 clipFromMesh;
uniform mat4 viewFromMesh;
uniform mat4 worldFromMesh;
uniform mat4 worldFromNormal;
uniform vec4 eye; // A position, or with w = 0 the direction of an orthographic camera.
uniform vec2 targetSize;
uniform float time;

layout(std140, binding = 0) uniform Slices {
    vec4 MwSlices[512];
};

struct Corner {
    vec3 position; // Before any smoothing or displacement.
    vec3 normal;
    vec4 tangent;
    vec4 uvs; // Painted, then second.
    float factor;
};

vec3 towardsEye(vec3 position)
{
    return normalize(eye.xyz - position * eye.w);
}

