# This folder and engine/sound: what a game looks and sounds like, without Qt.
add_library(ringbrick_scene STATIC
    ../sound/cues.cpp
    ../sound/mixer.cpp
    ../sound/synth.cpp
    camera.cpp
    colors.cpp
    effects.cpp
    shader_constants.cpp
    solid_mesh.cpp
    solids.cpp
    sprites.cpp
)
target_link_libraries(ringbrick_scene PUBLIC ringbrick_core glm::glm)
compile_by_room(ringbrick_scene)
