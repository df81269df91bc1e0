# This folder with engine/render and sound: what a game looks and sounds like, without Qt.
add_library(ringbrick_scene STATIC
    ../render/art.cpp
    ../render/gl_objects.cpp
    ../render/renderer.cpp
    ../sound/cues.cpp
    ../sound/mixer.cpp
    ../sound/synth.cpp
    brick_table.cpp
    built_in_texts.cpp
    camera.cpp
    colors.cpp
    effects.cpp
    in_force.cpp
    live_game.cpp
    picture_sheet.cpp
    pop_ups.cpp
    scene.cpp
    shader_constants.cpp
    slow_moment.cpp
    solid_mesh.cpp
    solids.cpp
    sprites.cpp
    tally.cpp
    themes.cpp
    tokens.cpp
    traits.cpp
)
target_link_libraries(ringbrick_scene PUBLIC ringbrick_core glm::glm)
compile_by_room(ringbrick_scene)

# The table of built_in_texts.cpp.
set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB texts CONFIGURE_DEPENDS RELATIVE "${resources}" "${resources}/items/*" "${resources}/shaders/*")
foreach(file ${texts})
    file(READ "${resources}/${file}" text)
    # Every exported page carries these, so comments and indents stay behind.
    string(REGEX REPLACE "//( [^\n]*)?\n" "\n" text "${text}")
    string(REGEX REPLACE " *\n[ \n]*" "\n" text "${text}")
    string(APPEND table "{\"${file}\", R\"text(${text})text\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${resources}/${file}")
endforeach()
file(CONFIGURE OUTPUT generated/built_in_texts.inc CONTENT "@table@" @ONLY)
target_include_directories(ringbrick_scene PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
