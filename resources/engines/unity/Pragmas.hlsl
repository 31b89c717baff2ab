#if TESSELLATED
#pragma target 4.6
#pragma hull MwHullStage
#pragma domain MwDomainStage
#else
#pragma target 4.5
#endif
#pragma vertex MwVertexStage
#pragma fragment MwPixelStage
#pragma multi_compile_instancing
