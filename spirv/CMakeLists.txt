find_path(MCLOWER_SPIRV_HEADERS spirv/unified1/spirv.core.grammar.json
    DOC "The include folder of Khronos's SPIRV-Headers, whose grammar says which instructions are known by name")
find_path(CJSON_INCLUDE_DIR cjson/cJSON.h)
find_library(CJSON_LIBRARY cjson)
if(NOT MCLOWER_SPIRV_HEADERS OR NOT CJSON_INCLUDE_DIR OR NOT CJSON_LIBRARY)
    message(FATAL_ERROR "The SPIR-V target needs spirv-headers and libcjson-dev: install them, run scripts/setup, "
                        "or leave the target out with -D MCLOWER_SPIRV=OFF")
endif()

add_executable(mclower-spirv-tables generator/main.c generator/read.c generator/write.c)
target_include_directories(mclower-spirv-tables SYSTEM PRIVATE ${CJSON_INCLUDE_DIR})
target_link_libraries(mclower-spirv-tables PRIVATE mclower_support ${CJSON_LIBRARY})

# The sets of extended instructions: the name that a module imports, and the middle of the grammar's file name.
# A name that ends in a dot is followed by a version.
set(sets
    GLSL.std.450=glsl.std.450
    OpenCL.std=opencl.std.100
    DebugInfo=debuginfo
    OpenCL.DebugInfo.100=opencl.debuginfo.100
    SPV_AMD_gcn_shader=spv-amd-gcn-shader
    SPV_AMD_shader_ballot=spv-amd-shader-ballot
    SPV_AMD_shader_explicit_vertex_parameter=spv-amd-shader-explicit-vertex-parameter
    SPV_AMD_shader_trinary_minmax=spv-amd-shader-trinary-minmax
    NonSemantic.ClspvReflection.=nonsemantic.clspvreflection
    NonSemantic.DebugPrintf=nonsemantic.debugprintf
    NonSemantic.Shader.DebugInfo.100=nonsemantic.shader.debuginfo.100)
set(folder ${MCLOWER_SPIRV_HEADERS}/spirv/unified1)
list(TRANSFORM sets REPLACE "=(.*)" "=${folder}/extinst.\\1.grammar.json")
list(TRANSFORM sets REPLACE "^[^=]*=(.*)" "\\1" OUTPUT_VARIABLE set_files)

set(tables ${CMAKE_CURRENT_BINARY_DIR}/tables.c)
add_custom_command(
    OUTPUT ${tables}
    COMMAND mclower-spirv-tables ${tables} ${folder}/spirv.core.grammar.json ${sets}
    DEPENDS mclower-spirv-tables ${folder}/spirv.core.grammar.json ${set_files}
    COMMENT "Generating the SPIR-V tables"
    VERBATIM)
add_library(mclower_spirv_tables OBJECT ${tables})
mclower_add_part(mclower_spirv_tables)

target_include_directories(mclower_layers SYSTEM PRIVATE ${MCLOWER_SPIRV_HEADERS})
target_sources(mclower_layers PRIVATE
    binary.c check.c driver.c grammar.c module.c operands.c
    deserialize/instructions.c deserialize/module.c deserialize/types.c
    serialize/instructions.c serialize/module.c serialize/types.c
    llc/check.c llc/declarations.c llc/functions.c llc/modes.c llc/module.c llc/read.c llc/requirements.c
    llc/rules.c llc/types.c)
