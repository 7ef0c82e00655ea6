# Runs the table generator on a grammar in the style that is newer than the installed one, and on broken ones.
# Takes GENERATOR and SCRATCH.
function(generate grammar)
    file(WRITE ${SCRATCH}/grammar.json "${grammar}")
    file(WRITE ${SCRATCH}/tables.txt "")
    execute_process(COMMAND ${GENERATOR} ${SCRATCH}/tables.txt ${SCRATCH}/grammar.json ${ARGN}
        RESULT_VARIABLE status ERROR_VARIABLE errors)
    file(READ ${SCRATCH}/tables.txt tables)
    set(result "status ${status}\n${errors}${tables}" PARENT_SCOPE)
endfunction()

function(expect pattern)
    if(NOT result MATCHES "${pattern}")
        message(FATAL_ERROR "wanted '${pattern}' in:\n${result}")
    endif()
endfunction()

set(grammar [=[{
  "major_version": 1, "minor_version": 7, "revision": 2,
  "instructions": [
    { "opname": "OpTypeCubeKHR", "aliases": ["OpTypeCubeXY"], "class": "Reserved", "opcode": 5000, "version": "None",
      "capabilities": ["CubesXY"], "operands": [{ "kind": "IdResult" }, { "kind": "LiteralFloat", "quantifier": "?" }] },
    { "opname": "OpNop", "class": "Miscellaneous", "opcode": 0, "version": "1.0" }
  ],
  "operand_kinds": [
    { "category": "ValueEnum", "kind": "Capability", "enumerants": [
      { "enumerant": "Cubes", "aliases": ["CubesXY"], "value": "77", "version": "1.7" }
    ] }
  ]
}]=])

generate("${grammar}")
expect("^status 0.*version\\[\\] = \"1.7 revision 2\"")
expect("lists\\[\\] = {[ \n]*0, 1, 77,")
expect("{0, [^\n]*, 0, 13}, // Nop\n *{5000, [^\n]*, 255, 10}, // TypeCubeKHR\n *{5000, [^\n]* // TypeCubeXY")

string(REPLACE LiteralFloat LiteralCube broken "${grammar}")
generate("${broken}")
expect("^status 1.*grammar.json: error: operands of the kind 'LiteralCube' are not supported")

string(REPLACE "[\"CubesXY\"], \"operands\"" "[\"Balls\"], \"operands\"" broken "${grammar}")
generate("${broken}")
expect("^status 1.*the capability 'Balls' is not defined")

generate("[1, 2")
expect("^status 1.*this is not a SPIR-V grammar")

generate("${grammar}" Set=${SCRATCH}/missing.json)
expect("^status 1.*missing.json: error: cannot read it")
