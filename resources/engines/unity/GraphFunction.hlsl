void {{name}}(
    {{plain}})
{
{{body}}
}

#ifdef UNITY_TEXTURE_INCLUDED
void {{name}}_float(
    {{graph}})
{
    {{name}}(
        {{passed}});
}
#endif
