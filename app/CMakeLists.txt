maskwright_glob_sources(sources)

add_executable(maskwright ${sources})
target_precompile_headers(maskwright PRIVATE ${MASKWRIGHT_COMMON_HEADERS})
set_source_files_properties(main.cpp PROPERTIES
    COMPILE_DEFINITIONS MASKWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(maskwright PRIVATE maskwright-ui CLI11::CLI11)
add_dependencies(maskwright maskwright-mesh-reader)
