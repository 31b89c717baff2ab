set(app_id org.maskwright.Maskwright)
set(data "${CMAKE_INSTALL_DATADIR}")

install(FILES linux/${app_id}.desktop DESTINATION "${data}/applications")
install(FILES linux/${app_id}.metainfo.xml DESTINATION "${data}/metainfo")
install(FILES linux/mime.xml DESTINATION "${data}/mime/packages" RENAME ${app_id}.xml)
install(FILES ../resources/icons/maskwright.svg
        DESTINATION "${data}/icons/hicolor/scalable/apps" RENAME ${app_id}.svg)
install(FILES linux/completion.bash
        DESTINATION "${data}/bash-completion/completions" RENAME maskwright)

set(man_page "${CMAKE_CURRENT_BINARY_DIR}/maskwright.1")
install(CODE "
    execute_process(COMMAND \"${CMAKE_COMMAND}\" \"-DPROGRAM=$<TARGET_FILE:maskwright>\"
        -DVERSION=${PROJECT_VERSION} \"-DPAGE=${man_page}\"
        -P \"${CMAKE_CURRENT_LIST_DIR}/WriteManPage.cmake\" COMMAND_ERROR_IS_FATAL ANY)")
install(FILES "${man_page}.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
file(CREATE_LINK maskwright.1.gz "${CMAKE_CURRENT_BINARY_DIR}/maskwright-mesh-reader.1.gz" SYMBOLIC)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/maskwright-mesh-reader.1.gz"
        DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")

# CLI11 and GLM are compiled in, and their licences ask that their notices go with the program.
set(copyright "${CMAKE_CURRENT_BINARY_DIR}/copyright")
file(WRITE "${copyright}" "Maskwright has no licence yet. packaging/THIRD-PARTY.md lists the "
     "libraries that it uses.\n")
foreach(package IN ITEMS libcli11-dev libglm-dev)
    if(EXISTS /usr/share/doc/${package}/copyright)
        file(READ /usr/share/doc/${package}/copyright notice)
        file(APPEND "${copyright}" "\nIt holds code from ${package}:\n\n${notice}")
    endif()
endforeach()
install(FILES "${copyright}" DESTINATION "${manual}")

set(changelog "${CMAKE_CURRENT_BINARY_DIR}/changelog.gz")
install(CODE "
    execute_process(COMMAND gzip --best --no-name INPUT_FILE \"${PROJECT_SOURCE_DIR}/CHANGELOG.md\"
        OUTPUT_FILE \"${changelog}\" COMMAND_ERROR_IS_FATAL ANY)")
install(FILES "${changelog}" DESTINATION "${manual}")

set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so escapes dpkg-shlibdeps.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-image-formats-plugins, libegl1, libgl1, fonts-inter")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgl1-mesa-dri")
