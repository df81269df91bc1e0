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
    legend.cpp
    omissions.cpp
    pack_files.cpp
    replay_files.cpp
    text_input.cpp
    xml.cpp
    own/bricks_format.cpp
    own/game_json_format.cpp
    peers/code_book.cpp
    peers/kbreakout_format.cpp
    peers/lbreakout_format.cpp
    pictures/mosaic.cpp
    pictures/picture_formats.cpp
    pictures/svg_face.cpp
    pictures/svg_format.cpp
    rewriting/level_origins.cpp
    rewriting/saved_text.cpp
    rewriting/sequence.cpp
    tables/cells.cpp
    tables/grid_format.cpp
    tables/text_grid.cpp
    tables/titles.cpp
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
    web/web_formats.cpp
)
target_link_libraries(ringbrick_formats PUBLIC ringbrick_scene Qt6::Gui
    PRIVATE Qt6::Svg EXPAT::EXPAT ZLIB::ZLIB "${ZSTD_LIBRARY}")
target_include_directories(ringbrick_formats SYSTEM PRIVATE "${ZSTD_INCLUDE_DIR}")
compile_by_room(ringbrick_formats)
embed_resources(ringbrick_formats levels)
embed_resources(ringbrick_formats web)
target_link_libraries(ringbrick_formats PRIVATE $<TARGET_NAME_IF_EXISTS:ringbrick_web_files>)
