# Never linked. It tells the linter how this is compiled.
add_library(seeded_games_entry OBJECT EXCLUDE_FROM_ALL seeded_games.cpp)
target_include_directories(seeded_games_entry PRIVATE "${PROJECT_SOURCE_DIR}")

find_program(NODE_PROGRAM node)
find_program(CHROMIUM_PROGRAM NAMES chromium chromium-browser google-chrome)
set(node_modules "${PROJECT_SOURCE_DIR}/build/node/node_modules")
if(NOT (TARGET ringbrick_web_files AND NODE_PROGRAM AND CHROMIUM_PROGRAM AND EXISTS "${node_modules}"))
    if(DEFINED ENV{RINGBRICK_NEEDS_PEERS})
        message(FATAL_ERROR "The web player cannot be tested")
    endif()
    message(STATUS "The web tests are left out; tests/run installs what they need")
    return()
endif()

# The very objects that the page has, with one more entry.
compile_to_wasm(games -O1 tests/web/seeded_games.cpp tests/support/levels.cpp tests/support/playing.cpp
    tests/support/random_levels.cpp)
set(objects rules.o levels.o files.o player.o)
list(TRANSFORM objects PREPEND "${PROJECT_BINARY_DIR}/engine/web/")
add_custom_command(OUTPUT games.wasm DEPENDS games.o ringbrick "${PROJECT_BINARY_DIR}/engine/web/engine.wasm.gz" VERBATIM
    COMMAND ${wasm_link_command} games.o ${objects} -o games.wasm)
add_custom_target(web_test_games ALL DEPENDS games.wasm)

set(environment "RINGBRICK=$<TARGET_FILE:ringbrick>" "NODE_PATH=${node_modules}" "CHROMIUM=${CHROMIUM_PROGRAM}"
    "STATE_HASH=$<TARGET_FILE:state_hash>" "SEEDED_GAMES=${CMAKE_CURRENT_BINARY_DIR}/games.wasm" LC_ALL=C.UTF-8)
math(EXPR web_seconds "3 * ${test_seconds}")
foreach(suite embedding face hud input library library_plot page)
    add_test(NAME web/${suite} COMMAND "${NODE_PROGRAM}" "${CMAKE_CURRENT_SOURCE_DIR}/${suite}_test.js")
    # A browser that draws in software keeps two cores busy.
    set_tests_properties(web/${suite} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT ${web_seconds} PROCESSORS 2)
endforeach()
