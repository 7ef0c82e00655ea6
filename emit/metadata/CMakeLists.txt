# Only msgpack-c's headers are needed: see msgpack.c.
find_path(MSGPACK_INCLUDE_DIR msgpack/unpack_template.h)
if(NOT MSGPACK_INCLUDE_DIR)
    message(FATAL_ERROR "msgpack-c's headers were not found: install libmsgpack-dev, or run scripts/setup")
endif()
target_include_directories(mclower_layers SYSTEM PRIVATE ${MSGPACK_INCLUDE_DIR})
target_sources(mclower_layers PRIVATE document.c msgpack.c read_yaml.c write_yaml.c)
