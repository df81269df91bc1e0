# A folder for each family of formats, so that a new form is one new file and one row of a table.
file(GLOB_RECURSE families CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
list(FILTER families INCLUDE REGEX /)
# This folder and engine/picture: all that the command line needs.
add_library(ringbrick_formats STATIC
    ../picture/board_painter.cpp
    ../picture/brick_marks.cpp
    ../picture/flat_look.cpp
    ../picture/item_icons.cpp
    ../picture/level_painter.cpp
    ../picture/picture_cache.cpp
    ../picture/stacks.cpp
    ../picture/stored_pictures.cpp
    ../picture/trait_symbols.cpp
    cell_grid.cpp
    cell_layout.cpp
    conversion.cpp
    element.cpp
    file_io.cpp
    file_names.cpp
    format.cpp
    import_options.cpp
    importing.cpp
    kept_options.cpp
    legend.cpp
    omissions.cpp
    pack_files.cpp
    replay_files.cpp
    text_input.cpp
    xml.cpp
    ${families}
)
target_link_libraries(ringbrick_formats PUBLIC ringbrick_scene Qt6::Gui
    PRIVATE Qt6::Svg EXPAT::EXPAT ZLIB::ZLIB "${ZSTD_LIBRARY}")
target_include_directories(ringbrick_formats SYSTEM PRIVATE "${ZSTD_INCLUDE_DIR}")
compile_by_room(ringbrick_formats)
embed_resources(ringbrick_formats levels)
embed_resources(ringbrick_formats web)
target_link_libraries(ringbrick_formats PRIVATE $<TARGET_NAME_IF_EXISTS:ringbrick_web_files>)
