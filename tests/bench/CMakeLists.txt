find_library(BOX2D_LIBRARY box2d)
find_path(BOX2D_INCLUDE_DIR box2d/b2_world.h)
if(NOT BOX2D_LIBRARY OR NOT BOX2D_INCLUDE_DIR)
    message(STATUS "Box2D 2.4 was not found, so ringbrick-bench is left out")
    return()
endif()

add_executable(ringbrick-bench
    bots_bench.cpp
    box2d_simulation.cpp
    editor_bench.cpp
    formats_bench.cpp
    limits_bench.cpp
    main.cpp
    motion_bench.cpp
    physics_bench.cpp
    render_bench.cpp
    scenes.cpp
    simulation.cpp
    soak_bench.cpp
    tuning_bench.cpp
    web_bench.cpp
)
target_include_directories(ringbrick-bench SYSTEM PRIVATE "${BOX2D_INCLUDE_DIR}")
target_link_libraries(ringbrick-bench PRIVATE ringbrick_test_files ringbrick_editor "${BOX2D_LIBRARY}")
add_dependencies(ringbrick-bench ringbrick)
set_target_properties(ringbrick-bench PROPERTIES UNITY_BUILD_BATCH_SIZE 0
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
