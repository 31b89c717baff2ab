layout(binding = 2) uniform samplerBuffer chosen;

void main()
{
    result = vec4(tint.rgb, 1.0) * tint.a * texelFetch(chosen, seenAt(gl_FragCoord.xy).place).r;
}
