            bool mwPassSeesFromCamera()
            {
                return true;
            }

            float4 mwToClip(float3 positionWS, float3 normalWS)
            {
                return mul(UNITY_MATRIX_VP, float4(positionWS, 1.0));
            }
