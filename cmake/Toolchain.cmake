set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(MSVC)
    add_compile_options(/W4 /utf-8 /permissive-)
else()
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
    set(MASKWRIGHT_QUICK_TO_COMPILE -O1 CACHE STRING "For widgets and tests: no hot loops")
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 raises these inside the standard library's containers once they are inlined.
    add_compile_options(-Wno-maybe-uninitialized -Wno-restrict -Wno-array-bounds
                        -Wno-stringop-overflow -Wno-stringop-overread)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Later versions bring new warnings, some false, which must not stop a user's build.
    set(CMAKE_COMPILE_WARNING_AS_ERROR OFF)
endif()

# Relative paths let every checkout share one cache; the sloppiness admits precompiled headers.
find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env
        "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_DEPEND=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime "${CCACHE}")
endif()

find_program(MOLD mold)
if(MOLD)
    add_link_options(-fuse-ld=mold -Wl,--as-needed)
endif()

# Headers that most files reach, parsed once a target.
set(MASKWRIGHT_COMMON_HEADERS
    <algorithm> <array> <functional> <map> <memory> <mutex> <optional> <span> <vector>
    <QCoreApplication> <QDir> <QJsonArray> <QJsonObject> <QUuid> <glm/glm.hpp>)

# Sets `variable` to the C++ files in the current folder and below.
macro(maskwright_glob_sources variable)
    file(GLOB_RECURSE ${variable} CONFIGURE_DEPENDS *.cpp *.h)
endmacro()

# Embeds resources/<folder> in `target`, to be read as ":/<folder>/...".
function(maskwright_embed target folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/${folder}/*")
    list(FILTER files EXCLUDE REGEX __pycache__)
    if(files)
        qt_add_resources(${target} ${folder} PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources"
                         FILES ${files})
    endif()
endfunction()
