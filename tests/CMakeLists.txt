find_package(Qt6 REQUIRED COMPONENTS Test)
find_program(XVFB_RUN_PROGRAM xvfb-run)
find_program(JSONSCHEMA_PROGRAM jsonschema HINTS /usr/bin)

set(is_sanitized 0)
set(test_seconds 120)
if(RINGBRICK_SANITIZE)
    set(is_sanitized 1)
    set(test_seconds 900)
endif()

add_library(ringbrick_test_scenes STATIC
    support/distance_check.cpp
    support/levels.cpp
    support/playing.cpp
    support/random_levels.cpp
    support/soak.cpp
)
target_link_libraries(ringbrick_test_scenes PUBLIC ringbrick_core)

add_library(ringbrick_test_files STATIC support/hostile_files.cpp support/program.cpp)
target_link_libraries(ringbrick_test_files PUBLIC ringbrick_test_scenes ringbrick_formats)
target_compile_definitions(ringbrick_test_files PUBLIC
    RINGBRICK_PROGRAM="$<TARGET_FILE:ringbrick>"
    RINGBRICK_SANITIZED=${is_sanitized})

add_library(ringbrick_test_support STATIC
    support/converting.cpp
    support/editor_driver.cpp
    support/files.cpp
    support/windows.cpp
)
target_link_libraries(ringbrick_test_support PUBLIC ringbrick_test_files ringbrick_editor
    Qt6::Svg Qt6::Test)
target_compile_definitions(ringbrick_test_support PUBLIC
    RINGBRICK_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    JSONSCHEMA_PROGRAM="${JSONSCHEMA_PROGRAM}")
# Optimising the tests' own code costs more in building than it saves in running.
target_compile_options(ringbrick_test_support PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
precompile_qt(ringbrick_test_support <QTest>)

add_library(qt_handovers OBJECT support/qt_handovers.cpp)
target_link_libraries(qt_handovers PRIVATE Qt6::Core)
file(STRINGS support/qt_handovers.cpp lines REGEX "\"_Z")
string(REGEX MATCHALL "_Z[A-Za-z0-9]+" symbols "${lines}")
list(TRANSFORM symbols PREPEND LINKER:--wrap=)
target_link_options(qt_handovers INTERFACE ${symbols})

add_custom_target(threaded_tests)

# Builds PATH_test.cpp into a test named PATH. With DISPLAY it gets an X server of its own; the
# others run on Qt's offscreen platform. THREADS has it run under the thread sanitizer too.
function(add_ringbrick_test path)
    cmake_parse_arguments(PARSE_ARGV 1 needs "DISPLAY;THREADS" "" "")
    get_filename_component(name ${path}_test NAME)
    add_executable(${name} ${path}_test.cpp)
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE ringbrick_test_support)
    target_precompile_headers(${name} REUSE_FROM ringbrick_test_support)
    if(needs_DISPLAY AND XVFB_RUN_PROGRAM)
        add_test(NAME ${path} COMMAND ${XVFB_RUN_PROGRAM} --auto-servernum
            "--server-args=-screen 0 1400x900x24 -noreset" $<TARGET_FILE:${name}>)
        # Two servers that start together may pick the same number.
        set_tests_properties(${path} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=xcb RESOURCE_LOCK display)
    elseif(needs_DISPLAY)
        add_test(NAME ${path} COMMAND ${name})
        set_tests_properties(${path} PROPERTIES RESOURCE_LOCK display)
    else()
        add_test(NAME ${path} COMMAND ${name})
        set_tests_properties(${path} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    endif()
    if(needs_THREADS)
        set_tests_properties(${path} PROPERTIES LABELS threads)
        add_dependencies(threaded_tests ${name})
        if(RINGBRICK_SANITIZE STREQUAL thread)
            target_link_libraries(${name} PRIVATE qt_handovers)
        endif()
    endif()
    set_tests_properties(${path} PROPERTIES TIMEOUT ${test_seconds})
    set_property(TEST ${path} APPEND PROPERTY ENVIRONMENT LC_ALL=C.UTF-8)
endfunction()

add_ringbrick_test(layers)
add_ringbrick_test(shipped_levels)
add_ringbrick_test(translations)
add_ringbrick_test(app/bad_input)
add_ringbrick_test(app/command_line)
add_ringbrick_test(app/saving)
add_ringbrick_test(editor/canvas/canvas)
add_ringbrick_test(editor/document/document)
add_ringbrick_test(editor/insight/insight DISPLAY THREADS)
add_ringbrick_test(editor/lab/collision_lab)
add_ringbrick_test(editor/manual/manual)
add_ringbrick_test(editor/tools/random_edits)
add_ringbrick_test(editor/tools/tools)
add_ringbrick_test(editor/window/designing DISPLAY)
add_ringbrick_test(editor/window/desktop DISPLAY)
add_ringbrick_test(editor/window/editing DISPLAY)
add_ringbrick_test(editor/window/files)
add_ringbrick_test(editor/window/importing THREADS)
add_ringbrick_test(editor/window/language DISPLAY)
add_ringbrick_test(editor/window/main_job DISPLAY)
add_ringbrick_test(editor/window/nothing_lost THREADS)
add_ringbrick_test(engine/analysis/bots THREADS)
add_ringbrick_test(engine/analysis/problems)
add_ringbrick_test(engine/arcade/arcade DISPLAY)
add_ringbrick_test(engine/formats/formats)
add_ringbrick_test(engine/formats/grids)
add_ringbrick_test(engine/formats/peer_games)
add_ringbrick_test(engine/formats/tiled)
add_ringbrick_test(engine/game/behaviours)
add_ringbrick_test(engine/game/extremes)
add_ringbrick_test(engine/game/feel)
add_ringbrick_test(engine/game/game)
add_ringbrick_test(engine/game/items)
add_ringbrick_test(engine/game/paddle)
add_ringbrick_test(engine/game/play_session)
add_ringbrick_test(engine/game/replay)
add_ringbrick_test(engine/geometry/geometry)
add_ringbrick_test(engine/json/pack_json)
add_ringbrick_test(engine/json/schema)
add_ringbrick_test(engine/physics/collision_cases)
add_ringbrick_test(engine/physics/solvers)
add_ringbrick_test(engine/player/player DISPLAY)
add_ringbrick_test(engine/render/render DISPLAY)
add_ringbrick_test(engine/sound/sound)
add_ringbrick_test(engine/sound/speaker THREADS)
add_ringbrick_test(fuzz/inputs)
foreach(name bad_input command_line saving)
    add_dependencies(${name}_test ringbrick)
endforeach()
target_link_libraries(inputs_test PRIVATE ringbrick_fuzz_targets)
set_source_files_properties(translations_test.cpp PROPERTIES
    COMPILE_DEFINITIONS LUPDATE_PROGRAM="$<TARGET_FILE:Qt6::lupdate>")
foreach(scale 1.5 2)
    add_test(NAME editor/canvas/canvas-at-${scale} COMMAND canvas_test)
    set_tests_properties(editor/canvas/canvas-at-${scale} PROPERTIES
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_SCALE_FACTOR=${scale};LC_ALL=C.UTF-8")
endforeach()

if(XVFB_RUN_PROGRAM)
    add_test(NAME engine/render/render-at-2 COMMAND ${XVFB_RUN_PROGRAM} --auto-servernum
        "--server-args=-screen 0 2000x1500x24 -noreset" $<TARGET_FILE:render_test> edgesAreSmoothAndSharp)
    set_tests_properties(engine/render/render-at-2 PROPERTIES RESOURCE_LOCK display
        ENVIRONMENT "QT_QPA_PLATFORM=xcb;QT_SCALE_FACTOR=2;LC_ALL=C.UTF-8")
endif()

# The same games must end on the same hash under each compiler and optimisation level.
find_program(GCC_PROGRAM g++)
find_program(CLANG_PROGRAM NAMES clang++-19 clang++)
add_executable(state_hash engine/game/state_hash.cpp)
target_link_libraries(state_hash PRIVATE ringbrick_test_scenes)
add_test(NAME engine/game/determinism COMMAND state_hash)
foreach(compiler GCC CLANG)
    foreach(level O0 O2)
        set(name engine/game/determinism-${compiler}-${level})
        add_test(NAME ${name} COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/engine/game/state_hash.sh"
            "${${compiler}_PROGRAM}" -${level} ${exact_flags_${compiler}})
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

add_subdirectory(bench)
add_subdirectory(fuzz)
