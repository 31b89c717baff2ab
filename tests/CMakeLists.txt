# Each tests/<layer>/**/<Subject>Test.cpp is one QtTest program, linked to that layer alone.
# Each tests/**/test_<subject>.py is run by unittest, with the program's path in MASKWRIGHT.

# QtTest defines the checkout's path in every test, which would keep checkouts from sharing a cache.
get_target_property(definitions Qt6::Test INTERFACE_COMPILE_DEFINITIONS)
list(FILTER definitions EXCLUDE REGEX QT_TESTCASE)
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS "${definitions}")

foreach(layer core render ui)
    file(GLOB support CONFIGURE_DEPENDS support/${layer}/*.cpp support/${layer}/*.h)
    add_library(${layer}-test-support STATIC ${support} support/Scratch.cpp)
    target_link_libraries(${layer}-test-support PUBLIC maskwright-${layer} Qt6::Test)
    target_compile_options(${layer}-test-support PUBLIC ${MASKWRIGHT_QUICK_TO_COMPILE})
    if(NOT layer STREQUAL core)
        target_link_libraries(${layer}-test-support PUBLIC ${layer_below}-test-support)
    endif()
    set(layer_below ${layer})

    file(GLOB_RECURSE tests CONFIGURE_DEPENDS ${layer}/*Test.cpp)
    foreach(source IN LISTS tests)
        cmake_path(GET source STEM name)
        add_executable(${name} ${source})
        set_target_properties(${name} PROPERTIES AUTOMOC ON)
        target_link_libraries(${name} PRIVATE ${layer}-test-support)
        target_precompile_headers(${name} REUSE_FROM ${layer}-test-support)
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 600 LABELS ${layer}
            ENVIRONMENT "MASKWRIGHT_SOURCE=${PROJECT_SOURCE_DIR}")
        if(layer STREQUAL ui)
            # Windows on one display take the pointer and the focus from each other.
            set_tests_properties(${name} PROPERTIES RESOURCE_LOCK display)
        endif()
        if(TARGET maskwright-mesh-reader)
            add_dependencies(${name} maskwright-mesh-reader)
        endif()
    endforeach()
    target_precompile_headers(${layer}-test-support PRIVATE ${MASKWRIGHT_COMMON_HEADERS} <QTest>)
endforeach()

# Debian's Python, which sees the modules that ./dev installs.
find_program(PYTHON python3 HINTS /usr/bin)
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS test_*.py)
foreach(script IN LISTS scripts)
    cmake_path(GET script STEM name)
    add_custom_target(${name} DEPENDS maskwright)
    add_test(NAME ${name} COMMAND "${PYTHON}" "${script}")
    set(environment "MASKWRIGHT=$<TARGET_FILE:maskwright>" "MASKWRIGHT_SOURCE=${PROJECT_SOURCE_DIR}"
        "PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/support" PYTHONDONTWRITEBYTECODE=1)
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 LABELS app ENVIRONMENT "${environment}")
endforeach()

add_subdirectory(benchmarks)
add_subdirectory(fuzz)
