# The command line of mclower-tblgen. Run with -D TBLGEN=the program -D FOLDER=a folder to work in.

# Runs the program, and checks its status and that its output or its errors match `pattern`.
function(expect status pattern)
    execute_process(COMMAND ${TBLGEN} ${ARGN} WORKING_DIRECTORY ${FOLDER} INPUT_FILE ${FOLDER}/main.td
        RESULT_VARIABLE result OUTPUT_VARIABLE output ERROR_VARIABLE output)
    if(NOT result EQUAL status OR NOT output MATCHES "${pattern}")
        message(SEND_ERROR "${ARGN}: expected status ${status} and '${pattern}', but got ${result} and:\n${output}")
    endif()
endfunction()

function(expect_file name pattern)
    file(READ ${FOLDER}/${name} contents)
    if(NOT contents MATCHES "${pattern}")
        message(SEND_ERROR "expected '${pattern}' in ${name}, but it holds:\n${contents}")
    endif()
endfunction()

file(REMOVE_RECURSE ${FOLDER})
file(WRITE ${FOLDER}/main.td "include \"part.td\"\n#ifdef EXTRA\ndef Extra;\n#endif\n")
file(WRITE "${FOLDER}/my parts/part.td" "def Part;\n")
file(WRITE ${FOLDER}/bad.td "def A : Missing;\n")
file(WRITE ${FOLDER}/loop.td "include \"loop.td\"\n")

expect(0 "^usage: mclower-tblgen" --help)
expect(2 "no input file" --dump-json)
expect(2 "choose one of" main.td)
expect(2 "unknown option '--fast'" --fast --dump-json main.td)
expect(2 "-o needs a value" --dump-json main.td -o)
expect(2 "not a C identifier" --tables=a-b main.td)
expect(2 "--header needs --tables" --dump-json main.td --header=out.h)

expect(0 "\"Part\":.*\"Extra\":" -I "my parts" -DEXTRA --dump-json main.td)
expect(0 "<stdin>:3" "-Imy parts" -D EXTRA --dump-json -)
expect(1 "main.td:1:9: error: cannot find 'part.td'" --dump-json main.td)
expect(1 "cannot read 'none.td'" --dump-json none.td)
expect(1 "does a file include itself" --dump-json loop.td)
expect(1 "cannot write 'none/out'" -I "my parts" --dump-json main.td -o none/out)

expect(0 "^$" -I "my parts" --tables=empty main.td -o out.c --header=out.h --depfile=out.d)
expect_file(out.c "const mir_tables empty_mir_tables")
expect_file(out.h "#ifndef GENERATED_EMPTY_H")
expect_file(out.d "^out.c: .*main.td .*my\\\\ parts/part.td\n$")
expect(0 "^$" -I "my parts" --dump-json - -o out.json --depfile=out.d)
expect_file(out.d "^out.json: my\\\\ parts/part.td\n$")

# A failed run leaves the last output alone.
expect(1 "^bad.td:1:9: error: unknown class 'Missing'\ndef A : Missing;\n        \\^~~~~~~\n$"
    --tables=empty bad.td -o out.c)
expect_file(out.c "const mir_tables empty_mir_tables")
