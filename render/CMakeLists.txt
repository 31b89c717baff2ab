maskwright_glob_sources(sources)

add_library(maskwright-render STATIC ${sources})
target_precompile_headers(maskwright-render PRIVATE ${MASKWRIGHT_COMMON_HEADERS})
target_link_libraries(maskwright-render PUBLIC maskwright-core PRIVATE PkgConfig::epoxy)
maskwright_embed(maskwright-render viewport)
