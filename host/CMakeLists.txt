add_library(mclower_host STATIC depfile.c input.c output.c signals.c)
target_compile_definitions(mclower_host PRIVATE _GNU_SOURCE)
target_link_libraries(mclower_host PUBLIC ${CMAKE_THREAD_LIBS_INIT})
