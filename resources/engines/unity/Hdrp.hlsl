// Written by Maskwright, which overwrites any change. {{name}}.shadergraph calls these.
#ifndef MW_INCLUDED_{{name}}
#define MW_INCLUDED_{{name}}

// An emission of 1 shows as white, as in Maskwright, whatever the camera's exposure.
#ifdef SHADERGRAPH_PREVIEW
#define MW_INVERSE_EXPOSURE 1.0
#else
#define MW_INVERSE_EXPOSURE GetInverseCurrentExposureMultiplier()
#endif

{{sliceMacro}}

{{functions}}

#endif
