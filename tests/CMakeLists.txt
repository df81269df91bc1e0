find_package(Qt6 REQUIRED COMPONENTS Test)
find_program(XVFB_RUN_PROGRAM xvfb-run)
find_program(JSONSCHEMA_PROGRAM jsonschema HINTS /usr/bin)

add_library(ringbrick_test_scenes STATIC support/levels.cpp support/playing.cpp)
target_link_libraries(ringbrick_test_scenes PUBLIC ringbrick_core)

add_library(ringbrick_test_support STATIC support/editor_driver.cpp support/files.cpp)
target_link_libraries(ringbrick_test_support PUBLIC ringbrick_test_scenes ringbrick_editor Qt6::Test)
target_compile_definitions(ringbrick_test_support PUBLIC
    RINGBRICK_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    RINGBRICK_PROGRAM="$<TARGET_FILE:ringbrick>"
    JSONSCHEMA_PROGRAM="${JSONSCHEMA_PROGRAM}")
# Optimising the tests' own code costs more in building than it saves in running.
target_compile_options(ringbrick_test_support PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
precompile_qt(ringbrick_test_support <QTest>)

# Builds PATH_test.cpp into a test named PATH. With DISPLAY it gets an X server of its own; the
# others run on Qt's offscreen platform.
function(add_ringbrick_test path)
    cmake_parse_arguments(PARSE_ARGV 1 needs "DISPLAY" "" "")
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
    set_tests_properties(${path} PROPERTIES TIMEOUT 120)
    set_property(TEST ${path} APPEND PROPERTY ENVIRONMENT LC_ALL=C.UTF-8)
endfunction()

add_ringbrick_test(layers)
add_ringbrick_test(app/command_line)
add_ringbrick_test(editor/document/document)
add_ringbrick_test(editor/tools/tools)
add_ringbrick_test(editor/window/editing DISPLAY)
add_ringbrick_test(editor/window/files)
add_ringbrick_test(editor/window/main_job DISPLAY)
add_ringbrick_test(engine/formats/formats)
add_ringbrick_test(engine/game/game)
add_ringbrick_test(engine/geometry/geometry)
add_ringbrick_test(engine/json/pack_json)
add_ringbrick_test(engine/json/schema)
add_ringbrick_test(engine/physics/collision_cases)
add_ringbrick_test(engine/player/player DISPLAY)
add_dependencies(command_line_test ringbrick)
