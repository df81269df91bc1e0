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
    bricks_format.cpp
    cell_grid.cpp
    cell_layout.cpp
    code_book.cpp
    conversion.cpp
    element.cpp
    file_io.cpp
    file_names.cpp
    format.cpp
    game_json_format.cpp
    grid/cells.cpp
    grid/grid_format.cpp
    grid/text_grid.cpp
    grid/titles.cpp
    importing.cpp
    kbreakout_format.cpp
    lbreakout_format.cpp
    mosaic.cpp
    omissions.cpp
    pack_files.cpp
    picture_formats.cpp
    replay_files.cpp
    svg_face.cpp
    svg_format.cpp
    text_input.cpp
    tiled/block_shapes.cpp
    tiled/document.cpp
    tiled/guesses.cpp
    tiled/level_reader.cpp
    tiled/level_writer.cpp
    tiled/map.cpp
    tiled/own_names.cpp
    tiled/tile_data.cpp
    tiled/tiled_formats.cpp
    tiled/tilesets.cpp
    web_formats.cpp
    xml.cpp
)
target_link_libraries(ringbrick_formats PUBLIC ringbrick_scene Qt6::Gui
    PRIVATE Qt6::Svg EXPAT::EXPAT ZLIB::ZLIB "${ZSTD_LIBRARY}")
target_include_directories(ringbrick_formats SYSTEM PRIVATE "${ZSTD_INCLUDE_DIR}")
compile_by_room(ringbrick_formats)
embed_resources(ringbrick_formats levels)
embed_resources(ringbrick_formats web)
target_link_libraries(ringbrick_formats PRIVATE $<TARGET_NAME_IF_EXISTS:ringbrick_web_files>)
