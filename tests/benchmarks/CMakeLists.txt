pkg_check_modules(mypaint QUIET IMPORTED_TARGET libmypaint)
if(NOT mypaint_FOUND)
    return()
endif()

maskwright_glob_sources(sources)
add_executable(maskwright-bench EXCLUDE_FROM_ALL ${sources})
target_precompile_headers(maskwright-bench PRIVATE ${MASKWRIGHT_COMMON_HEADERS})
target_link_libraries(maskwright-bench PRIVATE ui-test-support PkgConfig::mypaint)
