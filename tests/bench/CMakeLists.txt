add_executable(bench_builder EXCLUDE_FROM_ALL builder.c)
target_compile_definitions(bench_builder PRIVATE _POSIX_C_SOURCE=200809L)
target_link_libraries(bench_builder PRIVATE mclower_static)

add_executable(bench_floor EXCLUDE_FROM_ALL floor.c)
target_compile_definitions(bench_floor PRIVATE _POSIX_C_SOURCE=200809L)
if(MCLOWER_HAS_STATIC_PIE)
    target_link_options(bench_floor PRIVATE -static-pie)
endif()
