qt_add_executable(ringbrick
    application.cpp
    bot_options.cpp
    check_command.cpp
    command.cpp
    edit_command.cpp
    export_command.cpp
    info_command.cpp
    main.cpp
    play_command.cpp
    replay_command.cpp
    simulate_command.cpp
    trace_command.cpp
    tune_command.cpp
    watch_command.cpp
)
target_link_libraries(ringbrick PRIVATE ringbrick_editor)
compile_by_room(ringbrick)
target_compile_definitions(ringbrick PRIVATE RINGBRICK_VERSION="${PROJECT_VERSION}")
# A Qt outside the system's folders must still be found once installed.
set_target_properties(ringbrick PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS ringbrick)
