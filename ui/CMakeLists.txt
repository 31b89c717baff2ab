maskwright_glob_sources(sources)

add_library(maskwright-ui STATIC ${sources})
set_target_properties(maskwright-ui PROPERTIES AUTOMOC ON)
target_compile_options(maskwright-ui PRIVATE ${MASKWRIGHT_QUICK_TO_COMPILE})
target_precompile_headers(maskwright-ui PRIVATE ${MASKWRIGHT_COMMON_HEADERS}
    <QAction> <QBoxLayout> <QDialog> <QLabel> <QPainter> <QPushButton> <QWidget>)
target_link_libraries(maskwright-ui PUBLIC maskwright-render Qt6::Widgets Qt6::OpenGLWidgets Qt6::Svg)
maskwright_embed(maskwright-ui icons)
maskwright_embed(maskwright-ui theme)

add_executable(maskwright-shortcuts EXCLUDE_FROM_ALL ../tools/PrintShortcuts.cpp)
target_link_libraries(maskwright-shortcuts PRIVATE maskwright-ui)
