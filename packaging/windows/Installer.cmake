# A Windows program has either a window or a console. So maskwright.exe is the editor, and
# maskwright.com, which shells prefer when the name is typed, is the same code with a console.
get_target_property(sources maskwright SOURCES)
get_target_property(libraries maskwright LINK_LIBRARIES)
add_executable(maskwright-console ${sources})
set_target_properties(maskwright-console PROPERTIES
    OUTPUT_NAME maskwright SUFFIX .com PDB_NAME maskwright-console
    ARCHIVE_OUTPUT_NAME maskwright-console)
target_link_libraries(maskwright-console PRIVATE ${libraries})
target_compile_definitions(maskwright-console PRIVATE MASKWRIGHT_VERSION="${PROJECT_VERSION}")
install(TARGETS maskwright-console)

set_target_properties(maskwright PROPERTIES WIN32_EXECUTABLE ON)
target_sources(maskwright PRIVATE windows/maskwright.rc)

# vcpkg installs the libraries that are linked; plug-ins, and what they link, are found here.
foreach(plugin IN ITEMS QWindowsIntegration QJpeg QWebp QSvg QSvgIcon)
    get_target_property(folder Qt6::${plugin}Plugin QT_PLUGIN_TYPE)
    install(IMPORTED_RUNTIME_ARTIFACTS Qt6::${plugin}Plugin RUNTIME_DEPENDENCY_SET plugins
            DESTINATION "${CMAKE_INSTALL_BINDIR}/${folder}")
endforeach()
install(RUNTIME_DEPENDENCY_SET plugins
        DIRECTORIES "${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}/bin"
        PRE_EXCLUDE_REGEXES "^api-ms-" "^ext-ms-" POST_EXCLUDE_REGEXES "[Ss]ystem32")
include(InstallRequiredSystemLibraries)

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Maskwright)
set(CPACK_PACKAGE_EXECUTABLES maskwright Maskwright)
set(CPACK_NSIS_PACKAGE_NAME Maskwright)
set(CPACK_NSIS_MUI_ICON "${CMAKE_CURRENT_LIST_DIR}/maskwright.ico")
set(CPACK_NSIS_INSTALLED_ICON_NAME [[bin\maskwright.exe]])
set(CPACK_NSIS_IGNORE_LICENSE_PAGE ON)
set(CPACK_NSIS_MODIFY_PATH ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
    WriteRegStr HKCR ".mwchar" "" "Maskwright.Character"
    WriteRegStr HKCR "Maskwright.Character" "" "Maskwright character"
    WriteRegStr HKCR "Maskwright.Character\DefaultIcon" "" "$INSTDIR\bin\maskwright.exe,0"
    WriteRegStr HKCR "Maskwright.Character\shell\open\command" "" '"$INSTDIR\bin\maskwright.exe" "%1"'
]])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
    DeleteRegKey HKCR ".mwchar"
    DeleteRegKey HKCR "Maskwright.Character"
]])
