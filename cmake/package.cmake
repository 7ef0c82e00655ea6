# What `cpack` makes in the build folder: a tarball, and a .deb where Debian's tools are.
set(CPACK_GENERATOR TGZ)
find_program(MCLOWER_DPKG_SHLIBDEPS dpkg-shlibdeps)
if(MCLOWER_DPKG_SHLIBDEPS)
    list(APPEND CPACK_GENERATOR DEB)
endif()

set(CPACK_PACKAGE_CONTACT "The mclower project" CACHE STRING "The maintainer that the packages name")
set(CPACK_PACKAGE_VENDOR mclower)
set(CPACK_PACKAGE_FILE_NAME mclower-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DESCRIPTION
    "A command and a C library that lower LLVM's machine IR, or instructions built\nthrough calls, to PTX, AMDGPU code objects and SPIR-V, with no LLVM inside.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)

set(CPACK_SOURCE_GENERATOR TGZ)
string(REGEX REPLACE "[][+.*?()^$|]" "\\\\\\0" root_pattern ${PROJECT_SOURCE_DIR})
set(CPACK_SOURCE_IGNORE_FILES "^${root_pattern}/(\\.git|build[^/]*)(/|$)" "/(__pycache__|\\.[a-z_]*cache)(/|$)")
set(CPACK_VERBATIM_VARIABLES ON)

include(CPack)
