add_library(error_table STATIC table.c)
target_link_libraries(error_table PUBLIC test_common mclower_static)

foreach(topic file functions globals instructions ir)
    mclower_test(errors_${topic} SOURCES ${topic}.c LIBRARIES error_table)
endforeach()
