# mclower as other projects get it. A sanitized library is no use to them, since it needs the sanitizers' runtime.
if(MCLOWER_SANITIZE OR NOT MCLOWER_INSTALL)
    return()
endif()

foreach(check files symbols size find_package pkg_config fetch_content tarball deb)
    add_test(NAME package_${check} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check ${check} ${PROJECT_BINARY_DIR})
    # Installing writes a manifest in the build folder.
    set_tests_properties(package_${check} PROPERTIES SKIP_RETURN_CODE 77 RESOURCE_LOCK install_manifest)
endforeach()
# It installs nothing from here, and takes longest, so it starts first.
set_tests_properties(package_fetch_content PROPERTIES RESOURCE_LOCK "" COST 100)
