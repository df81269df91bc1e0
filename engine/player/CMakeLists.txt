# This folder with engine/arcade and ui.
add_library(ringbrick_player STATIC
    ../arcade/arcade_window.cpp
    ../arcade/chooser.cpp
    ../arcade/level_grid.cpp
    ../arcade/record_book.cpp
    ../arcade/score_table.cpp
    ../ui/language.cpp
    ../ui/latin_keys.cpp
    ../ui/plain_message.cpp
    ../ui/screen_fit.cpp
    art_source.cpp
    banner.cpp
    chrome.cpp
    game_view.cpp
    gl_support.cpp
    hud.cpp
    item_strip.cpp
    notice_bar.cpp
    options_menu.cpp
    player_widget.cpp
    speaker.cpp
    test_bar.cpp
)
set_target_properties(ringbrick_player PROPERTIES AUTOMOC ON)
target_link_libraries(ringbrick_player PUBLIC ringbrick_formats Qt6::OpenGLWidgets)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    find_library(PULSE_LIBRARY pulse REQUIRED)
    find_library(PULSE_SIMPLE_LIBRARY pulse-simple REQUIRED)
    target_sources(ringbrick_player PRIVATE audio_device_pulse.cpp)
    target_link_libraries(ringbrick_player PRIVATE "${PULSE_SIMPLE_LIBRARY}" "${PULSE_LIBRARY}")
else()
    find_package(Qt6 REQUIRED COMPONENTS Multimedia)
    target_sources(ringbrick_player PRIVATE audio_device_qt.cpp)
    target_link_libraries(ringbrick_player PRIVATE Qt6::Multimedia)
endif()
compile_by_room(ringbrick_player)
target_precompile_headers(ringbrick_player REUSE_FROM qt_headers)

file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/translations/*.ts")
qt_add_translation(compiled_translations ${translations} OPTIONS -silent)
qt_add_resources(ringbrick_player translations PREFIX /translations
    BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled_translations})
