# The core uses no Qt, so that a game can embed it.
add_library(ringbrick_core STATIC
    analysis/advice.cpp
    analysis/best_walk.cpp
    analysis/blasts.cpp
    analysis/bot.cpp
    analysis/bot_report.cpp
    analysis/brick_survey.cpp
    analysis/dials.cpp
    analysis/fall_log.cpp
    analysis/fast_gates.cpp
    analysis/foresight.cpp
    analysis/free_space.cpp
    analysis/hindrances.cpp
    analysis/moving_flaws.cpp
    analysis/overlaps.cpp
    analysis/pinches.cpp
    analysis/play_tally.cpp
    analysis/plot_flaws.cpp
    analysis/plot_links.cpp
    analysis/powers.cpp
    analysis/problems.cpp
    analysis/quick_healers.cpp
    analysis/reach.cpp
    analysis/replay_review.cpp
    analysis/ring_barriers.cpp
    analysis/rival_bricks.cpp
    analysis/run_chance.cpp
    analysis/simulation.cpp
    analysis/tuning.cpp
    analysis/walk.cpp
    analysis/win_search.cpp
    game/brick_match.cpp
    game/bricks.cpp
    game/feel.cpp
    game/game.cpp
    game/game_balls.cpp
    game/game_bricks.cpp
    game/game_coasting.cpp
    game/game_items.cpp
    game/game_paddle.cpp
    game/game_plot.cpp
    game/game_revision.cpp
    game/item_effects.cpp
    game/pack_run.cpp
    game/paddle.cpp
    game/play_session.cpp
    game/records.cpp
    game/replay.cpp
    game/run_path.cpp
    game/sprouts.cpp
    game/test_run.cpp
    geometry/angle.cpp
    geometry/convex_shape.cpp
    geometry/impact.cpp
    geometry/polygon.cpp
    geometry/ring_impact.cpp
    geometry/shape_impact.cpp
    geometry/shapes.cpp
    json/game_json.cpp
    json/game_motion.cpp
    json/game_schema.cpp
    json/group_reader.cpp
    json/item_reader.cpp
    json/json_tree.cpp
    json/json_writer.cpp
    json/object_reader.cpp
    json/pack_limits.cpp
    json/pack_reader.cpp
    json/pack_schema.cpp
    json/pack_versions.cpp
    json/pack_writer.cpp
    json/picture_reader.cpp
    json/records_json.cpp
    json/replay_json.cpp
    json/shape_reader.cpp
    level/block.cpp
    level/brick_order.cpp
    level/course.cpp
    level/curve_fields.cpp
    level/fields.cpp
    level/groups.cpp
    level/isometry.cpp
    level/kind.cpp
    level/kind_fields.cpp
    level/lattice.cpp
    level/level.cpp
    level/motion.cpp
    level/motion_fields.cpp
    level/own_items.cpp
    level/pack.cpp
    level/plot.cpp
    level/portals.cpp
    level/ring.cpp
    level/validation.cpp
    physics/block_grid.cpp
    physics/body.cpp
    physics/bounce.cpp
    physics/brick_shape.cpp
    physics/cargo.cpp
    physics/escape.cpp
    physics/exact_solver.cpp
    physics/level_bodies.cpp
    physics/pinch.cpp
    physics/probe.cpp
    physics/ring_nest.cpp
    physics/solver.cpp
    physics/stepped_solver.cpp
    physics/trace.cpp
    physics/world.cpp
    text/message.cpp
    text/text.cpp
)
target_include_directories(ringbrick_core PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
compile_by_room(ringbrick_core)
target_compile_features(ringbrick_core PUBLIC cxx_std_20)
target_link_libraries(ringbrick_core PRIVATE Threads::Threads
    "$<BUILD_INTERFACE:nlohmann_json::nlohmann_json;utf8cpp;FastFloat::fast_float>")
# A fused multiply-add rounds differently, so games would differ between processors. GCC 12's
# vectoriser fuses a rotation's terms even with contraction off. Public, as the headers compute too.
set(exact_flags_GNU -ffp-contract=off -fno-tree-vectorize)
set(exact_flags_Clang -ffp-contract=off)
set(exact_flags_AppleClang ${exact_flags_Clang})
# The headers hold UTF-8 too.
target_compile_options(ringbrick_core INTERFACE $<$<CXX_COMPILER_ID:MSVC>:/utf-8>)
# Neither changes a result. They let the compiler inline square roots, and our own functions.
target_compile_options(ringbrick_core PRIVATE
    "$<$<CXX_COMPILER_ID:GNU,Clang>:-fno-math-errno;-fno-semantic-interposition>")
# For the determinism tests.
set(exact_flags_GCC ${exact_flags_GNU} PARENT_SCOPE)
set(exact_flags_CLANG ${exact_flags_Clang} PARENT_SCOPE)
target_compile_options(ringbrick_core PUBLIC
    "$<BUILD_INTERFACE:${exact_flags_${CMAKE_CXX_COMPILER_ID}}>"
    "$<INSTALL_INTERFACE:$<$<COMPILE_LANG_AND_ID:CXX,GNU>:${exact_flags_GNU}>>"
    "$<INSTALL_INTERFACE:$<$<COMPILE_LANG_AND_ID:CXX,Clang,AppleClang>:${exact_flags_Clang}>>")

# The CMake package. A header in this list is a promise: what it offers stays in every later release.
set(installed_headers
    analysis/bot.h
    analysis/bot_report.h
    analysis/problems.h
    analysis/simulation.h
    analysis/skill.h
    analysis/stop_token.h
    game/bricks.h
    game/feel.h
    game/frame_clock.h
    game/game.h
    game/paddle.h
    game/play_session.h
    game/random.h
    game/replay.h
    game/test_run.h
    geometry/angle.h
    geometry/convex_shape.h
    geometry/impact.h
    geometry/shapes.h
    geometry/vec2.h
    json/file_error.h
    json/game_json.h
    json/pack_json.h
    json/replay_json.h
    level/arena.h
    level/block.h
    level/brick_order.h
    level/curve.h
    level/face.h
    level/items.h
    level/kind.h
    level/level.h
    level/motion.h
    level/own_items.h
    level/pack.h
    level/plot.h
    level/quantity.h
    level/ring.h
    level/translatable.h
    level/validation.h
    physics/ball.h
    physics/block_grid.h
    physics/body.h
    physics/brick_shape.h
    physics/solver.h
    physics/trace.h
    physics/world.h
    text/file_error.h
)
foreach(header ${installed_headers})
    # A game is likely to have an "engine" folder of its own, so the includes are rewritten.
    set(copy "${CMAKE_CURRENT_BINARY_DIR}/include/ringbrick/${header}")
    file(READ ${header} text)
    string(REGEX REPLACE "#include \"engine/([^\"]+)\"" "#include <ringbrick/\\1>" text "${text}")
    file(CONFIGURE OUTPUT "${copy}" CONTENT "@text@" @ONLY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
    get_filename_component(folder ${header} DIRECTORY)
    install(FILES "${copy}" DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/ringbrick/${folder}")
endforeach()

include(CMakePackageConfigHelpers)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/Ringbrick")
set_target_properties(ringbrick_core PROPERTIES EXPORT_NAME Engine)
install(TARGETS ringbrick_core EXPORT RingbrickTargets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT RingbrickTargets NAMESPACE Ringbrick:: DESTINATION "${package_folder}")
write_basic_package_version_file(RingbrickConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_SOURCE_DIR}/resources/packaging/RingbrickConfig.cmake"
    "${CMAKE_CURRENT_BINARY_DIR}/RingbrickConfigVersion.cmake" DESTINATION "${package_folder}")
