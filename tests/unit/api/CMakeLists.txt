find_package(Threads REQUIRED)

foreach(topic builder contexts misuse modes out_of_memory threads)
    mclower_test(api_${topic} SOURCES ${topic}.c LIBRARIES test_common mclower_static Threads::Threads)
endforeach()
mclower_repeat_with_ptxas(api_builder)
mclower_repeat_with_ptxas(api_modes)
