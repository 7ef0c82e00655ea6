# For `pip install`, on a machine that may have only a C compiler: fetches the sources that the build needs and the
# machine lacks. None is on PyPI, so they come from Debian's archive.
include(FetchContent)
set(MCLOWER_SOURCE_POOL https://deb.debian.org/debian/pool/main CACHE STRING "A mirror of Debian's pool")

macro(mclower_fetch name path hash)
    FetchContent_Declare(${name} URL ${MCLOWER_SOURCE_POOL}/${path} URL_HASH SHA256=${hash} SOURCE_SUBDIR not-built
        ${ARGN})
    FetchContent_MakeAvailable(${name})
endmacro()

find_path(UTHASH_INCLUDE_DIR uthash.h)
if(NOT UTHASH_INCLUDE_DIR)
    mclower_fetch(uthash u/uthash/uthash_2.3.0.orig.tar.gz
        e10382ab75518bad8319eb922ad04f907cb20cccb451a3aa980c9d005e661acc)
    set(UTHASH_INCLUDE_DIR ${uthash_SOURCE_DIR}/src)
endif()

find_path(MSGPACK_INCLUDE_DIR msgpack/unpack_template.h)
if(NOT MSGPACK_INCLUDE_DIR)
    mclower_fetch(msgpack m/msgpack-c/msgpack-c_4.0.0.orig.tar.gz
        420fe35e7572f2a168d17e660ef981a589c9cbe77faa25eb34a520e1fcc032c8)
    set(MSGPACK_INCLUDE_DIR ${msgpack_SOURCE_DIR}/include)
    set(MSGPACK_ENDIAN_LITTLE_BYTE 1)
    set(MSGPACK_ENDIAN_BIG_BYTE 0)
    foreach(header sysdep.h pack_template.h)
        configure_file(${msgpack_SOURCE_DIR}/cmake/${header}.in ${MSGPACK_INCLUDE_DIR}/msgpack/${header} @ONLY)
    endforeach()
endif()

find_path(CJSON_INCLUDE_DIR cjson/cJSON.h)
if(NOT CJSON_INCLUDE_DIR)
    mclower_fetch(cjson c/cjson/cjson_1.7.15.orig.tar.gz
        5308fd4bd90cef7aa060558514de6a1a4a0819974a26e6ed13973c5f624c24b2)
    set(CJSON_INCLUDE_DIR ${cjson_BINARY_DIR})
    file(COPY ${cjson_SOURCE_DIR}/cJSON.h DESTINATION ${CJSON_INCLUDE_DIR}/cjson)
    add_library(fetched_cjson STATIC ${cjson_SOURCE_DIR}/cJSON.c)
    set(CJSON_LIBRARY fetched_cjson)
endif()

find_path(XXHASH_INCLUDE_DIR xxhash.h)
if(NOT XXHASH_INCLUDE_DIR)
    mclower_fetch(xxhash x/xxhash/xxhash_0.8.1.orig.tar.gz
        3bb6b7d6f30c591dd65aaaff1c8b7a5b94d81687998ca9400082c739a690436c)
    set(XXHASH_INCLUDE_DIR ${xxhash_SOURCE_DIR})
endif()

# Of these two, only the decompressors are built.
macro(mclower_build_archive name folder)
    file(GLOB sources ${ARGN})
    add_library(fetched_${name} STATIC ${sources})
    target_compile_options(fetched_${name} PRIVATE -w)
    set(${name}_INCLUDE_DIR ${folder})
    set(${name}_LIBRARY fetched_${name})
    set(${name}_ARCHIVE $<TARGET_FILE:fetched_${name}>)
endmacro()

find_library(ZSTD_ARCHIVE libzstd.a)
if(NOT ZSTD_ARCHIVE)
    mclower_fetch(zstd libz/libzstd/libzstd_1.5.4+dfsg2.orig.tar.xz
        8cf4bbb65e77ec348d052c8d6230eba66d435bddf64c8b5be2fcb16880c19953)
    mclower_build_archive(ZSTD ${zstd_SOURCE_DIR}/lib
        ${zstd_SOURCE_DIR}/lib/common/*.c ${zstd_SOURCE_DIR}/lib/decompress/*.c)
    target_compile_definitions(fetched_ZSTD PRIVATE ZSTD_DISABLE_ASM ZSTDLIB_VISIBLE= ZSTDERRORLIB_VISIBILITY=)
endif()

find_library(ZLIB_ARCHIVE libz.a)
if(NOT ZLIB_ARCHIVE)
    mclower_fetch(zlib z/zlib/zlib_1.2.13.dfsg.orig.tar.bz2
        71feb7947e3c00ef125f83b79a4e529bde31171e5babe48b391f06758d1ab0a1)
    set(names adler32.c crc32.c inffast.c inflate.c inftrees.c uncompr.c zutil.c)
    list(TRANSFORM names PREPEND ${zlib_SOURCE_DIR}/)
    mclower_build_archive(ZLIB ${zlib_SOURCE_DIR} ${names})
endif()

find_path(MCLOWER_SPIRV_HEADERS spirv/unified1/spirv.core.grammar.json)
if(NOT MCLOWER_SPIRV_HEADERS)
    mclower_fetch(spirv_headers s/spirv-headers/spirv-headers_1.6.1+1.3.239.0-1_all.deb
        0af7d53fb033dbcf0a35a2f27e5a4a609e1e2755477d4188743f3e4e3a62c760 DOWNLOAD_NO_EXTRACT ON)
    file(GLOB package ${spirv_headers_SOURCE_DIR}/*.deb)
    file(ARCHIVE_EXTRACT INPUT ${package} DESTINATION ${spirv_headers_BINARY_DIR})
    file(ARCHIVE_EXTRACT INPUT ${spirv_headers_BINARY_DIR}/data.tar.xz DESTINATION ${spirv_headers_BINARY_DIR})
    set(MCLOWER_SPIRV_HEADERS ${spirv_headers_BINARY_DIR}/usr/include)
endif()
