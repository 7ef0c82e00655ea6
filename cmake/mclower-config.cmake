# For find_package(mclower): defines mclower::mclower, the static library, and mclower::shared.
include("${CMAKE_CURRENT_LIST_DIR}/mclower-targets.cmake")
