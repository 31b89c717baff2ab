maskwright_glob_sources(sources)
# Assimp is linked into a child process alone, so that a bad mesh cannot crash the editor.
list(FILTER sources EXCLUDE REGEX /mesh/reader/)

add_library(maskwright-core STATIC ${sources})
set_target_properties(maskwright-core PROPERTIES AUTOMOC ON)
target_include_directories(maskwright-core PUBLIC "${PROJECT_SOURCE_DIR}")
target_precompile_headers(maskwright-core PRIVATE ${MASKWRIGHT_COMMON_HEADERS})
target_link_libraries(maskwright-core
    PUBLIC Qt6::Core Qt6::Gui glm::glm
    PRIVATE embree OpenEXR::OpenEXR TBB::tbb TIFF::TIFF PkgConfig::archive PkgConfig::deflate
            PkgConfig::highway PkgConfig::png PkgConfig::stb PkgConfig::xxhash PkgConfig::zstd)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    # Sets of texels are counted a word at a time, for which GCC would otherwise call a function.
    target_compile_options(maskwright-core PRIVATE -mpopcnt)
endif()
if(MASKWRIGHT_THREAD_SANITIZER)
    set_source_files_properties(base/HandOff.cpp PROPERTIES
        COMPILE_DEFINITIONS MASKWRIGHT_THREAD_SANITIZER)
    # The sanitizer cannot follow oneTBB's scheduler, part of which is inlined here.
    set_source_files_properties(base/Parallel.cpp PROPERTIES
        COMPILE_OPTIONS -fno-sanitize=thread SKIP_PRECOMPILE_HEADERS ON)
endif()
maskwright_embed(maskwright-core shading)
maskwright_embed(maskwright-core engines)
maskwright_embed(maskwright-core report)

file(GLOB reader_sources CONFIGURE_DEPENDS mesh/reader/*.cpp mesh/reader/*.h)
add_executable(maskwright-mesh-reader ${reader_sources})
target_precompile_headers(maskwright-mesh-reader PRIVATE ${MASKWRIGHT_COMMON_HEADERS})
target_link_libraries(maskwright-mesh-reader PRIVATE maskwright-core assimp::assimp
                                                     PkgConfig::deflate)
