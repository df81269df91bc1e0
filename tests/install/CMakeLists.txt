# A program outside the project, as the manual shows it.
cmake_minimum_required(VERSION 3.22)
project(OutsideGame CXX)

find_package(Ringbrick 1.0 REQUIRED)
add_executable(outside_game outside_game.cpp)
target_link_libraries(outside_game PRIVATE Ringbrick::Engine)
