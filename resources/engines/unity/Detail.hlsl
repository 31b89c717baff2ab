// Written by Maskwright, which overwrites any change.
//
// The detail step alone, for your own master material. Call {{name}}() from a pixel shader, or
// use the sub-graph beside this file. Colours are linear, and normals are in tangent space.
// Give your properties the names of the _Mw arguments, and exported materials will fill them.
#ifndef MW_INCLUDED_{{name}}
#define MW_INCLUDED_{{name}}

// The library's material options, four rows to a slice.
static const float4 {{name}}Slices[] = {
{{rows}}
};

#undef MW_SLICE
#define MW_SLICE(slice, row) {{name}}Slices[(slice) * 4 + (row)]

{{functions}}

#endif
