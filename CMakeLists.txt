cmake_minimum_required(VERSION 3.25)
project(Maskwright VERSION 0.2.1 LANGUAGES C CXX
        DESCRIPTION "Paint which material goes where on a game character")

include(CTest)
include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)

# Each layer links only the one below it.
add_subdirectory(core)
add_subdirectory(render)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
