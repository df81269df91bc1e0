# This folder with engine/render and sound: what a game looks and sounds like, without Qt.
add_library(ringbrick_scene STATIC
    ../render/gl_objects.cpp
    ../render/renderer.cpp
    ../sound/cues.cpp
    ../sound/mixer.cpp
    ../sound/synth.cpp
    built_in_texts.cpp
    camera.cpp
    colors.cpp
    effects.cpp
    in_force.cpp
    live_game.cpp
    shader_constants.cpp
    slow_moment.cpp
    solid_mesh.cpp
    solids.cpp
    sprites.cpp
    tally.cpp
    tokens.cpp
)
target_link_libraries(ringbrick_scene PUBLIC ringbrick_core glm::glm)
compile_by_room(ringbrick_scene)

# The table of built_in_texts.cpp.
set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB texts CONFIGURE_DEPENDS RELATIVE "${resources}" "${resources}/items/*" "${resources}/shaders/*")
foreach(file ${texts})
    file(READ "${resources}/${file}" text)
    string(APPEND table "{\"${file}\", R\"text(${text})text\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${resources}/${file}")
endforeach()
file(CONFIGURE OUTPUT generated/built_in_texts.inc CONTENT "@table@" @ONLY)
target_include_directories(ringbrick_scene PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
