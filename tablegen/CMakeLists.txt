add_library(mclower_tablegen OBJECT
    context.c files.c json.c print.c value.c
    eval/check.c eval/eval.c eval/execute.c eval/failure.c eval/field.c eval/instance_key.c eval/record.c
    eval/select.c
    isa/forms.c isa/isa.c isa/names.c isa/opcodes.c isa/pseudos.c
    operators/control.c operators/dags.c operators/lists.c operators/numbers.c operators/operators.c
    operators/records.c operators/strings.c
    syntax/lexer.c syntax/parse_call.c syntax/parse_definition.c syntax/parse_record.c syntax/parse_statement.c
    syntax/parse_type.c syntax/parse_value.c syntax/parser.c syntax/preprocessor.c syntax/scope.c
    tables/description.c tables/instructions.c tables/operands.c tables/output.c tables/patterns.c tables/requirements.c tables/rows.c
    tables/shortcuts.c tables/syntax.c tables/tables.c)
target_compile_definitions(mclower_tablegen PRIVATE _POSIX_C_SOURCE=200809L)
target_link_libraries(mclower_tablegen PUBLIC mclower_host)

add_executable(mclower-tblgen main.c)
target_link_libraries(mclower-tblgen PRIVATE mclower_tablegen mclower_support)
set_target_properties(mclower-tblgen PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
