set(id org.ringbrick.Ringbrick)
set(data "${CMAKE_INSTALL_DATADIR}")
install(FILES ${id}.desktop DESTINATION "${data}/applications")
install(FILES ${id}.metainfo.xml DESTINATION "${data}/metainfo")
install(FILES ${id}.mime.xml DESTINATION "${data}/mime/packages" RENAME ${id}.xml)
install(FILES ../icons/ringbrick.svg DESTINATION "${data}/icons/hicolor/scalable/apps" RENAME ${id}.svg)
install(DIRECTORY ../docs ../levels ../schema DESTINATION "${data}/ringbrick")

configure_file(ringbrick.1.in ringbrick.1 @ONLY)
file(ARCHIVE_CREATE OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/ringbrick.1.gz" FORMAT raw COMPRESSION GZip
    COMPRESSION_LEVEL 9 PATHS "${CMAKE_CURRENT_BINARY_DIR}/ringbrick.1")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/ringbrick.1.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME ringbrick)
set(CPACK_PACKAGE_CONTACT "Ringbrick developers <developers@ringbrick.invalid>")
set(CPACK_PACKAGE_DESCRIPTION "Design stages from blocks and spinning rings, playtest them, learn whether
they can be won, and export them for your own game. The engine comes along as
a C++ library with a CMake package.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so is not found by looking at the program.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, libgl1-mesa-dri, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-noto-cjk)
include(CPack)
