cmake_minimum_required(VERSION 3.22)
project(Ringbrick VERSION 1.0.0 LANGUAGES CXX
    DESCRIPTION "Level editor and player for brick-breaker games")

option(RINGBRICK_ENGINE_ONLY "Build only the engine library, which needs no Qt" OFF)
option(RINGBRICK_WERROR "Treat compiler warnings as errors" OFF)
option(BUILD_TESTING "Build the tests" ON)
option(CMAKE_UNITY_BUILD "Compile several files at once, so that their headers are parsed once" ON)
set(RINGBRICK_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
# -O3 takes longer to build, and the collisions measure no faster with it.
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Designated initialisers leave members at their defaults on purpose.
    set(warning_flags -Wall -Wextra -Wpedantic -Wshadow -Wfloat-conversion
        -Wno-missing-field-initializers $<$<BOOL:${RINGBRICK_WERROR}>:-Werror>)
    add_compile_options(${warning_flags})
endif()

if(MSVC)
    add_compile_options(/utf-8)
endif()

if(RINGBRICK_SANITIZE)
    add_compile_options(-fsanitize=${RINGBRICK_SANITIZE} -fno-sanitize-recover=all
        -fno-omit-frame-pointer -O1 -g1 -D_GLIBCXX_ASSERTIONS -DQT_FORCE_ASSERTS)
    add_link_options(-fsanitize=${RINGBRICK_SANITIZE})
endif()

# Parsing headers and instantiating their templates is most of a file's build time, so each room of
# the target is compiled as one unit. Names that are private to a file must differ within a room.
function(compile_by_room target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "^[a-z./_0-9]+\\.cpp$")
    foreach(source ${sources})
        get_filename_component(path ${source} ABSOLUTE)
        file(RELATIVE_PATH path "${PROJECT_SOURCE_DIR}" "${path}")
        string(REGEX MATCH "^(engine/formats/[a-z/]+|([a-z]+/)?[a-z]+)/" room ${path})
        string(MAKE_C_IDENTIFIER ${CMAKE_MATCH_1} room)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${room})
    endforeach()
endfunction()

find_package(nlohmann_json 3.11 REQUIRED)
find_package(utf8cpp REQUIRED)
find_package(FastFloat REQUIRED)
find_package(Threads REQUIRED)
include(GNUInstallDirs)
add_subdirectory(engine)
if(RINGBRICK_ENGINE_ONLY)
    return()
endif()

find_package(glm REQUIRED)
find_package(EXPAT REQUIRED)
find_package(ZLIB REQUIRED)
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent LinguistTools Widgets OpenGLWidgets Svg)

# Builds resources/FOLDER into the target, as :/FOLDER.
function(embed_resources target folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/${folder}/*")
    qt_add_resources(${target} ${folder} PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${files})
endfunction()

function(precompile_qt target)
    target_precompile_headers(${target} PRIVATE <QApplication> <QDialog> <QDir> <QFormLayout>
        <QLabel> <QMenu> <QMouseEvent> <QPainter> <QTimer> <algorithm> <deque> <set> ${ARGN})
endfunction()

# Holds the one precompiled header that the targets with widgets share.
file(CONFIGURE OUTPUT qt_headers.cpp CONTENT "")
add_library(qt_headers OBJECT "${PROJECT_BINARY_DIR}/qt_headers.cpp")
target_link_libraries(qt_headers PRIVATE ringbrick_core Qt6::Widgets)
precompile_qt(qt_headers)

add_subdirectory(engine/scene)
add_subdirectory(engine/web)
add_subdirectory(engine/formats)
add_subdirectory(engine/player)
add_subdirectory(editor)
add_subdirectory(app)
add_subdirectory(resources/packaging)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
