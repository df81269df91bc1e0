find_package(Qt6 REQUIRED COMPONENTS Test)
find_program(XVFB_PROGRAM Xvfb)
find_program(JSONSCHEMA_PROGRAM jsonschema HINTS /usr/bin)

set(is_sanitized 0)
set(test_seconds 120)
if(RINGBRICK_SANITIZE)
    set(is_sanitized 1)
    set(test_seconds 900)
endif()

add_library(ringbrick_test_scenes STATIC
    support/distance_check.cpp
    support/game_soak.cpp
    support/levels.cpp
    support/moving_soak.cpp
    support/playing.cpp
    support/plot_check.cpp
    support/plotted_levels.cpp
    support/pose_check.cpp
    support/random_levels.cpp
    support/random_packs.cpp
    support/soak.cpp
)
target_link_libraries(ringbrick_test_scenes PUBLIC ringbrick_core)

add_library(ringbrick_test_files STATIC support/hostile_files.cpp support/program.cpp)
target_link_libraries(ringbrick_test_files PUBLIC ringbrick_test_scenes ringbrick_formats)
target_compile_definitions(ringbrick_test_files PUBLIC
    RINGBRICK_PROGRAM="$<TARGET_FILE:ringbrick>"
    RINGBRICK_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    RINGBRICK_HAS_WEB=$<TARGET_EXISTS:ringbrick_web_files>
    RINGBRICK_SANITIZED=${is_sanitized})

# Optimising the tests' own code costs more in building than it saves in running.
set(unoptimised $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)

add_library(ringbrick_test_support STATIC
    support/converting.cpp
    support/editor_driver.cpp
    support/files.cpp
    support/game_files.cpp
    support/suite.cpp
    support/windows.cpp
)
set_source_files_properties(support/suite.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(ringbrick_test_support PUBLIC ringbrick_test_files ringbrick_editor
    Qt6::Svg Qt6::Test)
target_compile_definitions(ringbrick_test_support PUBLIC
    JSONSCHEMA_PROGRAM="${JSONSCHEMA_PROGRAM}"
    LUPDATE_PROGRAM="$<TARGET_FILE:Qt6::lupdate>")
# GCC takes a file within a unit for a header, and warns of its private types.
target_compile_options(ringbrick_test_support PUBLIC ${unoptimised} $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
precompile_qt(ringbrick_test_support <QTest>)

add_library(qt_handovers OBJECT support/qt_handovers.cpp)
target_link_libraries(qt_handovers PRIVATE Qt6::Core)
file(STRINGS support/qt_handovers.cpp lines REGEX "\"_Z")
string(REGEX MATCHALL "_Z[A-Za-z0-9]+" symbols "${lines}")
list(TRANSFORM symbols PREPEND LINKER:--wrap=)
target_link_options(qt_handovers INTERFACE ${symbols})

add_custom_target(threaded_tests)

# The program NAME_tests, which holds the suites that are added after it.
macro(add_test_program name)
    set(program ${name}_tests)
    add_executable(${program})
    set_target_properties(${program} PROPERTIES AUTOMOC ON UNITY_BUILD_BATCH_SIZE 0)
    target_link_libraries(${program} PRIVATE ringbrick_test_support ${ARGN})
    if(RINGBRICK_SANITIZE STREQUAL thread)
        target_link_libraries(${program} PRIVATE qt_handovers)
    endif()
    target_precompile_headers(${program} REUSE_FROM ringbrick_test_support)
    # The linker keeps the first copy of a template that it meets, which should be an optimised one.
    target_link_options(${program} PRIVATE
        "$<$<PLATFORM_ID:Linux>:LINKER:--whole-archive,$<TARGET_FILE:ringbrick_core>,--no-whole-archive>")
endmacro()

# Runs a suite of the present program as the test NAME. With DISPLAY it gets an X server of its own;
# the others run on Qt's offscreen platform. NO_GL is for suites that play no game, since on software
# OpenGL a window that could play takes five times as long to repaint.
function(add_suite_run name suite)
    cmake_parse_arguments(PARSE_ARGV 2 with "DISPLAY;NO_GL" "SCALE;SCREEN" "ONLY")
    set(environment LC_ALL=C.UTF-8)
    if(NOT with_SCREEN)
        set(with_SCREEN 1400x900)
    endif()
    if(with_SCALE)
        list(APPEND environment QT_SCALE_FACTOR=${with_SCALE})
    endif()
    if(with_NO_GL)
        list(APPEND environment QT_XCB_GL_INTEGRATION=none)
    endif()
    if(with_DISPLAY AND XVFB_PROGRAM)
        set(server bash "${CMAKE_CURRENT_SOURCE_DIR}/support/with_display.sh" ${with_SCREEN}x24)
    elseif(with_DISPLAY)
        set(lock RESOURCE_LOCK display)
    else()
        list(APPEND environment QT_QPA_PLATFORM=offscreen)
    endif()
    add_test(NAME ${name} COMMAND ${server} $<TARGET_FILE:${program}> ${suite} ${with_ONLY})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT ${test_seconds} ${lock})
endfunction()

# Builds PATH_test.cpp into the present program, and runs it as the test PATH. THREADS has it run
# under the thread sanitizer too.
function(add_suite path)
    cmake_parse_arguments(PARSE_ARGV 1 with "THREADS" "" "")
    get_filename_component(suite ${path} NAME)
    target_sources(${program} PRIVATE ${path}_test.cpp)
    add_suite_run(${path} ${suite} ${with_UNPARSED_ARGUMENTS})
    if(with_THREADS)
        set_tests_properties(${path} PROPERTIES LABELS threads)
        add_dependencies(threaded_tests ${program})
    endif()
endfunction()

add_test_program(core)
add_suite(engine/analysis/advice THREADS)
add_suite(engine/analysis/bots THREADS)
add_suite(engine/analysis/coasting)
add_suite(engine/analysis/difficulty)
add_suite(engine/analysis/hindrances THREADS)
add_suite(engine/analysis/moving_problems)
add_suite(engine/analysis/plot_bots)
add_suite(engine/analysis/plot_problems)
add_suite(engine/analysis/problems)
add_suite(engine/analysis/shaped_problems)
add_suite(engine/analysis/tuning THREADS)
add_suite(engine/game/behaviours)
add_suite(engine/game/extremes)
add_suite(engine/game/feel)
add_suite(engine/game/game)
add_suite(engine/game/items)
add_suite(engine/game/moving_game)
add_suite(engine/game/own_items)
add_suite(engine/game/paddle)
add_suite(engine/game/play_session)
add_suite(engine/game/plot)
add_suite(engine/game/revision)
add_suite(engine/game/special_bricks)
add_suite(engine/geometry/geometry)
add_suite(engine/json/pack_json)
add_suite(engine/json/plot_json)
add_suite(engine/json/schema)
add_suite(engine/physics/bodies)
add_suite(engine/physics/collision_cases)
add_suite(engine/physics/motion)
add_suite(engine/physics/shapes)
add_suite(engine/physics/solvers)

# Alone, since it replaces operator new, and the sanitizers need their own in the other suites.
add_test_program(replay)
add_suite(engine/game/replay)

add_test_program(formats ringbrick_fuzz_targets)
add_suite(engine/formats/formats)
add_suite(engine/formats/game_files)
add_suite(engine/formats/grids)
add_suite(engine/formats/groups)
add_suite(engine/formats/peer_games)
add_suite(engine/formats/peer_rewriting)
add_suite(engine/formats/pixel_art)
add_suite(engine/formats/plot_formats)
add_suite(engine/formats/read_back)
add_suite(engine/formats/shape_formats)
add_suite(engine/formats/spaced_grids)
add_suite(engine/formats/tiled)
add_suite(engine/formats/tiled_field)
add_suite(engine/formats/tiled_rules)
add_suite(engine/formats/way_back)
add_suite(fuzz/inputs)

add_test_program(player)
add_suite(engine/arcade/arcade DISPLAY)
add_suite(engine/player/hud DISPLAY)
add_suite(engine/player/live_game)
add_suite(engine/player/player DISPLAY)
add_suite(engine/player/speaker THREADS)
add_suite(engine/picture/flat_face)
add_suite(engine/render/face DISPLAY)
add_suite(engine/render/render DISPLAY)
add_suite(engine/scene/effects)
add_suite(engine/scene/scene)
add_suite(engine/sound/sound)
if(XVFB_PROGRAM)
    add_suite_run(engine/render/render-at-2 render DISPLAY SCALE 2 SCREEN 2000x1500
        ONLY edgesAreSmoothAndSharp)
endif()

add_test_program(editor)
add_dependencies(editor_tests ringbrick)
add_suite(editor/canvas/canvas)
add_suite(editor/canvas/themed_canvas)
add_suite(editor/document/document)
add_suite(editor/insight/bots_dock DISPLAY THREADS)
add_suite(editor/insight/friends DISPLAY THREADS)
add_suite(editor/insight/insight DISPLAY THREADS)
add_suite(editor/insight/tuning_dock DISPLAY NO_GL THREADS)
add_suite(editor/insight/wins DISPLAY THREADS)
add_suite(editor/lab/collision_lab)
add_suite(editor/manual/manual)
add_suite(editor/tools/curves)
add_suite(editor/tools/layout)
add_suite(editor/tools/random_edits)
add_suite(editor/tools/tools)
add_suite(editor/window/designing DISPLAY NO_GL)
add_suite_run(editor/window/designing-with-play designing DISPLAY
    ONLY threeRingsTakeFourActions anyCommandInMidDragIsSafe:F5)
add_suite(editor/window/desktop DISPLAY)
add_suite(editor/window/drawing DISPLAY NO_GL)
add_suite(editor/window/editing DISPLAY NO_GL)
add_suite(editor/window/files)
add_suite(editor/window/game_file_editing THREADS)
add_suite(editor/window/importing THREADS)
add_suite(editor/window/language DISPLAY)
add_suite(editor/window/level_list DISPLAY NO_GL)
add_suite(editor/window/items_and_art DISPLAY NO_GL)
add_suite(editor/window/main_job DISPLAY)
add_suite(editor/window/motion_editing DISPLAY NO_GL)
add_suite(editor/window/nothing_lost THREADS)
add_suite(editor/window/plot_editing DISPLAY NO_GL)
add_suite(editor/window/short_loop DISPLAY)
add_suite(editor/window/sources)
add_suite(editor/window/stamps DISPLAY NO_GL)
add_suite(editor/window/starting_points DISPLAY NO_GL)
add_suite(editor/window/web_export)
add_suite(editor/window/desks DISPLAY ONLY azertyNeedsNoShiftForDigits aRussianLayoutHasTheLetterKeys)
add_suite_run(editor/window/desks-at-2 desks DISPLAY SCALE 2 SCREEN 1280x720 ONLY windowsFitASmallScreen)
foreach(scale 1.5 2)
    add_suite_run(editor/canvas/canvas-at-${scale} canvas SCALE ${scale})
endforeach()

add_test_program(app)
add_dependencies(app_tests ringbrick)
add_suite(app/bad_input)
add_suite(app/command_line)
add_suite(app/file_names)
add_suite(app/release)
add_suite(app/saving)
add_suite(app/tune_command)
add_suite(app/winnable)
add_suite(layers)
add_suite(shipped_levels)
add_suite(translations)

# The same games must end on the same hash under each compiler and optimisation level. One build
# does without SSE2's lanes, as on other processors.
set(also_CLANG_O2 -U__SSE2__)
find_program(GCC_PROGRAM g++)
find_program(CLANG_PROGRAM NAMES clang++-19 clang++)
add_executable(state_hash engine/game/state_hash.cpp)
target_link_libraries(state_hash PRIVATE ringbrick_test_scenes)
add_test(NAME engine/game/determinism COMMAND state_hash)
foreach(compiler GCC CLANG)
    foreach(level O0 O2)
        set(name engine/game/determinism-${compiler}-${level})
        add_test(NAME ${name} COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/engine/game/state_hash.sh"
            "${${compiler}_PROGRAM}" -${level} ${exact_flags_${compiler}} ${also_${compiler}_${level}})
        if(NOT ${compiler}_PROGRAM)
            set_tests_properties(${name} PROPERTIES DISABLED ON)
        endif()
    endforeach()
endforeach()

add_test(NAME install COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/install/install.sh" "${CMAKE_COMMAND}"
    "${PROJECT_BINARY_DIR}" -G "${CMAKE_GENERATOR}" "-DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}"
    "-DCMAKE_EXE_LINKER_FLAGS=$<${is_sanitized}:-fsanitize=${RINGBRICK_SANITIZE}>")
# Also compiled here, so that the linter sees it.
add_library(outside_game OBJECT install/outside_game.cpp)
target_include_directories(outside_game SYSTEM PRIVATE "${PROJECT_BINARY_DIR}/engine/include")

# Likewise what other systems use for sound.
find_package(Qt6 QUIET OPTIONAL_COMPONENTS Multimedia)
if(TARGET Qt6::Multimedia)
    add_library(sound_elsewhere OBJECT ../engine/player/audio_device_qt.cpp)
    target_link_libraries(sound_elsewhere PRIVATE ringbrick_core Qt6::Multimedia)
endif()

# The options that an ordinary build does not use must still configure.
add_test(NAME options COMMAND "${CMAKE_COMMAND}" -E env --unset=RINGBRICK_NEEDS_PEERS
    "${CMAKE_COMMAND}" -S "${PROJECT_SOURCE_DIR}" -B options -G "${CMAKE_GENERATOR}"
    -DBUILD_TESTING=ON -DRINGBRICK_SANITIZE=address,undefined -DRINGBRICK_WEB=OFF)

add_subdirectory(bench)
add_subdirectory(fuzz)
add_subdirectory(web)
