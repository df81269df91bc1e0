# The engine as WebAssembly, with the page and the JavaScript library about it. Where the tools
# for that are missing, there is no target ringbrick_web_files.
set(entries wasm/bridge.cpp wasm/game_state.cpp wasm/library_entries.cpp wasm/pack_summary.cpp
    wasm/play_status.cpp wasm/player_entries.cpp wasm/web_player.cpp)
# Never linked. It tells the linter and editors how these are compiled.
add_library(ringbrick_web_entries OBJECT EXCLUDE_FROM_ALL ${entries})
target_link_libraries(ringbrick_web_entries PRIVATE ringbrick_scene)

option(RINGBRICK_WEB "Build the web player, if its tools are there" ON)
find_program(WASM_COMPILER NAMES clang++-19 clang++)
find_program(ESBUILD_PROGRAM esbuild)
find_program(GZIP_PROGRAM gzip)
set(here "${CMAKE_CURRENT_BINARY_DIR}")
# Never link with -O: Clang would then run whatever wasm-opt it finds.
set(link_command "${WASM_COMPILER}" --target=wasm32-wasi -mexec-model=reactor
    -Wl,--strip-all,--compress-relocations,--export=__stack_pointer,--stack-first,-z,stack-size=1048576)
if(RINGBRICK_WEB AND WASM_COMPILER AND NOT WASM_COMPILER_WORKS)
    file(WRITE "${here}/trial.cpp" "#include <string>\nstd::string text(99, 'x');\n")
    execute_process(COMMAND ${link_command} trial.cpp -fno-exceptions -o trial.wasm WORKING_DIRECTORY "${here}"
        RESULT_VARIABLE failure OUTPUT_QUIET ERROR_QUIET)
    if(failure EQUAL 0)
        set(WASM_COMPILER_WORKS ON CACHE INTERNAL "")
    endif()
endif()
if(NOT (RINGBRICK_WEB AND WASM_COMPILER_WORKS AND ESBUILD_PROGRAM AND GZIP_PROGRAM))
    message(STATUS "The web player is left out; see resources/docs/installing.md")
    return()
endif()

set(includes "-I${PROJECT_SOURCE_DIR}" "-I${PROJECT_BINARY_DIR}/engine/scene/generated")
foreach(library nlohmann_json::nlohmann_json utf8cpp FastFloat::fast_float glm::glm)
    list(APPEND includes "-idirafter$<JOIN:$<TARGET_PROPERTY:${library},INTERFACE_INCLUDE_DIRECTORIES>,$<SEMICOLON>-idirafter>")
endforeach()
# Several rooms make one unit here, so one's private names may be another's local ones.
set(compile_command "${WASM_COMPILER}" --target=wasm32-wasi -std=c++20 -DNDEBUG -fvisibility=hidden
    ${exact_flags_CLANG} ${warning_flags} -Wno-shadow ${includes})
set(wasm_compile_command "${compile_command}" CACHE INTERNAL "")
set(wasm_link_command "${link_command}" CACHE INTERNAL "")

# Compiles the files, named from the project's root, as the one unit NAME.o.
function(compile_to_wasm name optimisation)
    list(TRANSFORM ARGN REPLACE ".+" "#include \"\\0\"\n" OUTPUT_VARIABLE lines)
    list(JOIN lines "" unit)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "@unit@" @ONLY)
    set(stem "${CMAKE_CURRENT_BINARY_DIR}/${name}")
    add_custom_command(OUTPUT "${stem}.o" DEPFILE "${stem}.d" COMMAND_EXPAND_LISTS VERBATIM
        COMMAND ${wasm_compile_command} ${optimisation} -MD -MF "${stem}.d" -c "${stem}.cpp" -o "${stem}.o"
        DEPENDS "${stem}.cpp" COMMENT "Compiling ${name} to WebAssembly")
endfunction()

function(sources_in variable)
    list(TRANSFORM ARGN REPLACE ".+" "${PROJECT_SOURCE_DIR}/engine/\\0/*.cpp" OUTPUT_VARIABLE patterns)
    file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ${patterns})
    list(FILTER sources EXCLUDE REGEX "_schema|game_json")
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# Only what runs in every tick is compiled for speed. It is linked first, so its templates are kept.
sources_in(sources geometry physics game)
compile_to_wasm(rules -O2 ${sources})
sources_in(sources level)
compile_to_wasm(levels -Oz ${sources})
sources_in(sources text json)
compile_to_wasm(files -Oz ${sources})
sources_in(sources scene render sound web/wasm)
compile_to_wasm(player -Oz ${sources})

# See neverCalled() in wasm/bridge.cpp.
add_custom_command(OUTPUT engine.wasm.gz DEPENDS rules.o levels.o files.o player.o VERBATIM
    COMMAND ${link_command} rules.o levels.o files.o player.o -o engine.wasm
        -Wl,--wrap=_ZNSt3__220__d2fixed_buffered_nEPcS0_dj
    COMMAND "${GZIP_PROGRAM}" -9nkf engine.wasm)

# The page's words, and the items' and the languages' names, from each translation.
file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/translations/*.ts")
foreach(file ${translations})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
    file(READ "${file}" text)
    string(REGEX MATCH "<TS [^>]*>" root "${text}")
    string(APPEND words "${root}")
    foreach(context WebPage Item Language)
        string(FIND "${text}" "<name>${context}</name>" from)
        if(from GREATER 0)
            string(SUBSTRING "${text}" ${from} -1 rest)
            string(FIND "${rest}" "</context>" size)
            string(SUBSTRING "${rest}" 0 ${size} messages)
            string(APPEND words "${messages}")
        endif()
    endforeach()
    string(APPEND words "</TS>")
endforeach()
string(REGEX REPLACE ">\n *<" "><" words "${words}")
file(CONFIGURE OUTPUT words.xml CONTENT "<all>@words@</all>" @ONLY)

file(GLOB scripts CONFIGURE_DEPENDS script/* "${PROJECT_SOURCE_DIR}/resources/web/*.*")
set(bundle "${CMAKE_COMMAND}" -E env "NODE_PATH=${here}" "${ESBUILD_PROGRAM}" --bundle --target=es2021
    --charset=utf8 --log-level=warning --loader:.gz=base64 --loader:.xml=text --loader:.css=text --loader:.txt=text)
add_custom_command(OUTPUT page.js ringbrick.js DEPENDS engine.wasm.gz "${here}/words.xml" ${scripts} VERBATIM
    COMMAND ${bundle} "${CMAKE_CURRENT_SOURCE_DIR}/script/page.ts" --minify --outfile=page.js
    COMMAND ${bundle} "${CMAKE_CURRENT_SOURCE_DIR}/script/library.ts" --format=esm --minify-whitespace
        --outfile=ringbrick.js)

file(CONFIGURE OUTPUT web_files.cpp CONTENT "")
add_library(ringbrick_web_files STATIC "${here}/web_files.cpp")
target_link_libraries(ringbrick_web_files PRIVATE Qt6::Core)
qt_add_resources(ringbrick_web_files web_scripts PREFIX /web BASE "${here}"
    FILES "${here}/page.js" "${here}/ringbrick.js")
qt_add_resources(ringbrick_web_files web_icon PREFIX /web BASE "${PROJECT_SOURCE_DIR}/resources/icons"
    FILES "${PROJECT_SOURCE_DIR}/resources/icons/ringbrick.svg")
