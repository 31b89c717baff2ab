include(GNUInstallDirs)

# The editor looks for the mesh reader beside itself.
install(TARGETS maskwright maskwright-mesh-reader)

# Laid out as in the repository, so that the links between pages hold.
set(manual "${CMAKE_INSTALL_DATADIR}/doc/maskwright")
install(FILES ../README.md ../CHANGELOG.md DESTINATION "${manual}")
install(FILES THIRD-PARTY.md DESTINATION "${manual}/packaging")
install(DIRECTORY ../docs DESTINATION "${manual}")

# Help > Manual looks in the same place when the editor runs from the build folder.
set(built_manual "${PROJECT_BINARY_DIR}/share/doc/maskwright")
file(MAKE_DIRECTORY "${built_manual}")
foreach(part README.md docs)
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${part}" "${built_manual}/${part}" RESULT linked SYMBOLIC)
    if(NOT linked STREQUAL 0)
        file(COPY "${PROJECT_SOURCE_DIR}/${part}" DESTINATION "${built_manual}")
    endif()
endforeach()

set(CPACK_PACKAGE_NAME maskwright)
set(CPACK_PACKAGE_VENDOR Maskwright)
set(CPACK_PACKAGE_CONTACT "Maskwright maintainers")
set(CPACK_PACKAGE_DESCRIPTION
    "An editor for the masks that pick a character's close-up detail from a shared
texture array. It previews that detail live, exports masks, arrays and
materials for Unity and Unreal, and reviews a whole cast.")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/package")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

if(WIN32)
    include(windows/Installer.cmake)
else()
    include(linux/Package.cmake)
endif()
include(CPack)
