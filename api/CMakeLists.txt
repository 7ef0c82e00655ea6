target_sources(mclower_layers PRIVATE
    context.c jobs.c libraries.c lists.c options.c recognise.c targets.c
    builder/allocated.c builder/blocks.c builder/calls.c builder/code.c builder/globals.c builder/helpers.c
    builder/lift.c builder/metadata.c builder/module.c builder/opcodes.c builder/quick.c builder/typed.c
    builder/typed_memory.c builder/typed_threads.c builder/types.c)

list(JOIN MCLOWER_TARGETS " " names)
list(TRANSFORM MCLOWER_TARGETS TOUPPER OUTPUT_VARIABLE listed)
list(TRANSFORM listed PREPEND MCLOWER_)
set_property(SOURCE targets.c TARGET_DIRECTORY mclower_layers
    PROPERTY COMPILE_DEFINITIONS ${listed} MCLOWER_TARGET_NAMES="${names}")

get_property(parts GLOBAL PROPERTY MCLOWER_PARTS)
list(APPEND parts mclower_layers mclower_support)
list(TRANSFORM parts REPLACE "(.+)" "$<TARGET_OBJECTS:\\1>" OUTPUT_VARIABLE objects)

# Everything, with all its symbols, for the unit tests.
add_library(mclower_internal STATIC EXCLUDE_FROM_ALL ${objects})
target_include_directories(mclower_internal INTERFACE include ${PROJECT_BINARY_DIR})

add_library(mclower_shared SHARED ${objects})
set_target_properties(mclower_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

# Hidden symbols in an archive would still clash with a program's own. So the objects are first linked into one, in
# which all but the mcl_ symbols can be made local.
set(merged ${CMAKE_CURRENT_BINARY_DIR}/mclower.o)
add_custom_command(
    OUTPUT ${merged}
    COMMAND ${CMAKE_C_COMPILER} -r -nostdlib ${objects} ${ZSTD_ARCHIVE} ${ZLIB_ARCHIVE} -o ${merged}
    COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=mcl_* ${merged}
    DEPENDS ${parts} ${objects} ${ZSTD_ARCHIVE} ${ZLIB_ARCHIVE}
    COMMENT "Merging the library's objects"
    COMMAND_EXPAND_LISTS VERBATIM)
add_library(mclower_static STATIC ${merged})

target_link_libraries(mclower_internal INTERFACE ${CMAKE_THREAD_LIBS_INIT} ${ZSTD_LIBRARY} ${ZLIB_LIBRARY})
target_link_libraries(mclower_static INTERFACE ${CMAKE_THREAD_LIBS_INIT})
target_link_libraries(mclower_shared PRIVATE ${CMAKE_THREAD_LIBS_INIT} ${ZSTD_LIBRARY} ${ZLIB_LIBRARY})

foreach(kind static shared)
    target_include_directories(mclower_${kind} INTERFACE
        $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    set_target_properties(mclower_${kind} PROPERTIES
        OUTPUT_NAME mclower LINKER_LANGUAGE C
        ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()

set_target_properties(mclower_static PROPERTIES EXPORT_NAME mclower)
set_target_properties(mclower_shared PROPERTIES EXPORT_NAME shared)
add_library(mclower::mclower ALIAS mclower_static)
add_library(mclower::shared ALIAS mclower_shared)
