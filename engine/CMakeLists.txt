# The core uses no Qt, so that a game can embed it.
add_library(ringbrick_core STATIC
    analysis/bot.cpp
    analysis/bot_report.cpp
    analysis/free_space.cpp
    analysis/layout.cpp
    analysis/overlaps.cpp
    analysis/pinches.cpp
    analysis/problems.cpp
    analysis/reach.cpp
    analysis/ring_barriers.cpp
    analysis/simulation.cpp
    game/bricks.cpp
    game/feel.cpp
    game/game.cpp
    game/game_balls.cpp
    game/game_bricks.cpp
    game/game_items.cpp
    game/paddle.cpp
    game/play_session.cpp
    game/records.cpp
    game/replay.cpp
    game/run_path.cpp
    geometry/angle.cpp
    geometry/impact.cpp
    geometry/ring_impact.cpp
    geometry/shapes.cpp
    json/game_json.cpp
    json/json_tree.cpp
    json/json_writer.cpp
    json/object_reader.cpp
    json/pack_reader.cpp
    json/pack_schema.cpp
    json/pack_writer.cpp
    json/records_json.cpp
    json/replay_json.cpp
    json/text.cpp
    level/fields.cpp
    level/kind.cpp
    level/level.cpp
    level/pack.cpp
    level/ring.cpp
    physics/block_grid.cpp
    physics/bounce.cpp
    physics/brick_shape.cpp
    physics/exact_solver.cpp
    physics/pinch.cpp
    physics/solver.cpp
    physics/stepped_solver.cpp
    physics/trace.cpp
    physics/world.cpp
)
target_include_directories(ringbrick_core PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(ringbrick_core PRIVATE nlohmann_json::nlohmann_json Threads::Threads)
# A fused multiply-add rounds differently, so games would differ between processors. GCC 12's
# vectoriser fuses a rotation's terms even with contraction off. Public, as the headers compute too.
set(exact_flags_GNU -ffp-contract=off -fno-tree-vectorize)
set(exact_flags_Clang -ffp-contract=off)
set(exact_flags_AppleClang ${exact_flags_Clang})
target_compile_options(ringbrick_core PUBLIC ${exact_flags_${CMAKE_CXX_COMPILER_ID}})

add_library(ringbrick_formats STATIC
    formats/bricks_format.cpp
    formats/cell_grid.cpp
    formats/code_book.cpp
    formats/conversion.cpp
    formats/element.cpp
    formats/file_io.cpp
    formats/format.cpp
    formats/game_json_format.cpp
    formats/grid_format.cpp
    formats/importing.cpp
    formats/kbreakout_format.cpp
    formats/lbreakout_format.cpp
    formats/mosaic.cpp
    formats/pack_files.cpp
    formats/picture_formats.cpp
    formats/replay_files.cpp
    formats/svg_format.cpp
    formats/text_grid.cpp
    formats/text_input.cpp
    formats/tiled/document.cpp
    formats/tiled/guesses.cpp
    formats/tiled/level_reader.cpp
    formats/tiled/level_writer.cpp
    formats/tiled/map.cpp
    formats/tiled/tile_data.cpp
    formats/tiled/tiled_formats.cpp
    formats/tiled/tilesets.cpp
    picture/brick_marks.cpp
    picture/level_painter.cpp
)
target_link_libraries(ringbrick_formats PUBLIC ringbrick_core Qt6::Gui
    PRIVATE ZLIB::ZLIB "${ZSTD_LIBRARY}")
target_include_directories(ringbrick_formats SYSTEM PRIVATE "${ZSTD_INCLUDE_DIR}")
embed_resources(ringbrick_formats levels)

add_library(ringbrick_player STATIC
    arcade/arcade_window.cpp
    arcade/chooser.cpp
    arcade/level_grid.cpp
    arcade/record_book.cpp
    arcade/score_table.cpp
    player/chrome.cpp
    player/game_view.cpp
    player/hud.cpp
    player/messages.cpp
    player/options_menu.cpp
    player/player_widget.cpp
    player/test_bar.cpp
    render/camera.cpp
    render/effects.cpp
    render/gl_support.cpp
    render/item_icons.cpp
    render/renderer.cpp
    render/solid_mesh.cpp
    render/solids.cpp
    render/sprites.cpp
    sound/cues.cpp
    sound/mixer.cpp
    sound/speaker.cpp
    sound/synth.cpp
)
set_target_properties(ringbrick_player PROPERTIES AUTOMOC ON)
target_link_libraries(ringbrick_player PUBLIC ringbrick_formats Qt6::OpenGLWidgets 
    PRIVATE Qt6::Multimedia Qt6::Svg)
embed_resources(ringbrick_player items)
embed_resources(ringbrick_player shaders)
precompile_qt(ringbrick_player)
