{{unity/CameraPass.hlsl}}

            // Unity's shadow and fog macros expect these names. They run for each pixel here, so
            // that every pass can share one vertex stage.
            struct MwLocal {
                float4 vertex;
            };

            struct MwLookUps {
                float4 pos : SV_POSITION;
                UNITY_SHADOW_COORDS(0)
                UNITY_FOG_COORDS(1)
            };

            float4 MwPixelStage(MwPixel pixel, bool isFront : SV_IsFrontFace) : SV_Target
            {
                UNITY_SETUP_INSTANCE_ID(pixel);
                UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(pixel);
                MwLit shaded = mwLitSurface(pixel, isFront);
                float3 position = pixel.position;
                float3 toCamera = normalize(UnityWorldSpaceViewDir(position));

                SurfaceOutputStandardSpecular surface = (SurfaceOutputStandardSpecular)0;
                surface.Albedo = shaded.albedo;
                surface.Specular = shaded.specular;
                surface.Normal = shaded.normal;
                surface.Smoothness = shaded.smoothness;
                surface.Occlusion = shaded.occlusion;
                surface.Alpha = 1.0;

                MwLocal v;
                v.vertex = mul(MW_WORLD_TO_OBJECT, float4(position, 1.0));
                MwLookUps lookUps = (MwLookUps)0;
                lookUps.pos = mwToClip(position, pixel.normal);
                UNITY_TRANSFER_SHADOW(lookUps, float2(0.0, 0.0));
                UNITY_TRANSFER_FOG(lookUps, lookUps.pos);
                UNITY_LIGHT_ATTENUATION(attenuation, lookUps, position)

                UnityGI lighting = (UnityGI)0;
                lighting.light.color = _LightColor0.rgb;
                lighting.light.dir = normalize(UnityWorldSpaceLightDir(position));

                #if defined(MW_ADDS_A_LIGHT)
                lighting.light.color *= attenuation;
                float4 color = LightingStandardSpecular(surface, toCamera, lighting);
                UNITY_APPLY_FOG_COLOR(lookUps.fogCoord, color, float4(0.0, 0.0, 0.0, 0.0));
                #else
                UnityGIInput place = (UnityGIInput)0;
                place.light = lighting.light;
                place.worldPos = position;
                place.worldViewDir = toCamera;
                place.atten = attenuation;
                place.ambient = ShadeSHPerVertex(shaded.normal, float3(0.0, 0.0, 0.0));
                place.probeHDR[0] = unity_SpecCube0_HDR;
                place.probeHDR[1] = unity_SpecCube1_HDR;
                #if defined(UNITY_SPECCUBE_BLENDING) || defined(UNITY_SPECCUBE_BOX_PROJECTION)
                place.boxMin[0] = unity_SpecCube0_BoxMin;
                #endif
                #if defined(UNITY_SPECCUBE_BOX_PROJECTION)
                place.boxMin[1] = unity_SpecCube1_BoxMin;
                place.boxMax[0] = unity_SpecCube0_BoxMax;
                place.boxMax[1] = unity_SpecCube1_BoxMax;
                place.probePosition[0] = unity_SpecCube0_ProbePosition;
                place.probePosition[1] = unity_SpecCube1_ProbePosition;
                #endif
                LightingStandardSpecular_GI(surface, place, lighting);
                float4 color = LightingStandardSpecular(surface, toCamera, lighting);
                color.rgb += shaded.emission;
                UNITY_APPLY_FOG(lookUps.fogCoord, color);
                #endif
                return float4(color.rgb, 1.0);
            }
