# The package in the build tree. Python can't load a library that needs a sanitizer's runtime.
if(NOT MCLOWER_SANITIZE AND TARGET executor_driver)
    mclower_test_on_executor(python_builder ${CMAKE_COMMAND} -E env PYTHONPATH=${PROJECT_BINARY_DIR}/python
        ${MCLOWER_PYTHON} -B -m unittest discover -s tests/python -p test_builder.py)
endif()
if(NOT MCLOWER_SANITIZE)
    mclower_test_with(ptxas python_compile ${CMAKE_COMMAND} -E env PYTHONPATH=${PROJECT_BINARY_DIR}/python
        ${MCLOWER_PYTHON} -B -m unittest discover -s ${CMAKE_CURRENT_SOURCE_DIR} -p test_compile.py)
endif()
