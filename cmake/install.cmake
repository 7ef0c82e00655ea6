# What `cmake --install` puts where. Nothing that is installed holds the prefix, so the tree can be moved.
include(CMakePackageConfigHelpers)

install(TARGETS mclower_command)
install(TARGETS mclower_static mclower_shared EXPORT mclower)
install(FILES api/include/mclower.h TYPE INCLUDE)
install(FILES docs/mclower.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/mclower)

set(generated ${PROJECT_BINARY_DIR}/package)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/mclower)
install(EXPORT mclower NAMESPACE mclower:: FILE mclower-targets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(${generated}/mclower-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/mclower-config.cmake ${generated}/mclower-config-version.cmake DESTINATION ${package_folder})

cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}
    OUTPUT_VARIABLE headers_from_libraries)
configure_file(cmake/mclower.pc.in ${generated}/mclower.pc @ONLY)
install(FILES ${generated}/mclower.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
