cmake_minimum_required(VERSION 3.22)
project(Ringbrick VERSION 1.0.0 LANGUAGES CXX
    DESCRIPTION "Level editor and player for brick-breaker games")

option(RINGBRICK_ENGINE_ONLY "Build only the engine library, which needs no Qt" OFF)
option(RINGBRICK_WERROR "Treat compiler warnings as errors" OFF)
option(BUILD_TESTING "Build the tests" ON)
set(RINGBRICK_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Designated initialisers leave members at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wfloat-conversion
        -Wno-missing-field-initializers $<$<BOOL:${RINGBRICK_WERROR}>:-Werror>)
endif()

if(RINGBRICK_SANITIZE)
    add_compile_options(-fsanitize=${RINGBRICK_SANITIZE} -fno-sanitize-recover=all
        -fno-omit-frame-pointer -O1 -g1 -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${RINGBRICK_SANITIZE})
endif()

find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)
include(GNUInstallDirs)
add_subdirectory(engine)
if(RINGBRICK_ENGINE_ONLY)
    return()
endif()

find_package(ZLIB REQUIRED)
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent LinguistTools Widgets OpenGLWidgets Multimedia Svg)

# Builds resources/FOLDER into the target, as :/FOLDER.
function(embed_resources target folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/${folder}/*")
    qt_add_resources(${target} ${folder} PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${files})
endfunction()

# Parsing Qt's headers is most of a file's build time.
function(precompile_qt target)
    target_precompile_headers(${target} PRIVATE <QApplication> <QDialog> <QDir> <QFormLayout>
        <QLabel> <QMenu> <QMouseEvent> <QPainter> <QTimer> <algorithm> <set> ${ARGN})
endfunction()

add_subdirectory(engine/formats)
add_subdirectory(engine/player)
add_subdirectory(editor)
add_subdirectory(app)
add_subdirectory(resources/packaging)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
