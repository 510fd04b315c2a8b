# The objects of the libraries once more, with a double in front of every device.
set(discover _ZN5ferry6device8discoverENS0_7BackendE)
add_library(ferry_double SHARED device_double.cpp injection.cpp shared_memory.cpp
  $<TARGET_OBJECTS:ferry_api>)
target_include_directories(ferry_double PUBLIC . ${PROJECT_SOURCE_DIR}/c_api/include)
target_compile_definitions(ferry_double PRIVATE DISCOVER_SYMBOL="${discover}")
target_link_libraries(ferry_double PRIVATE ferry_impl ferry_warnings)
target_link_options(ferry_double PRIVATE LINKER:--wrap=${discover}
  LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/ferry_double.map)
set_target_properties(ferry_double PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
if(FERRY_WITH_MPI)
  target_sources(ferry_double PRIVATE world.c $<TARGET_OBJECTS:ferry_mpi_api>)
  target_link_libraries(ferry_double PRIVATE ferry_mpi_impl ferry_mpi_planning)
endif()

# ferry_add_double_test(<name> <command>...) adds a test on the host alone: what these tests look
# at lies above the back ends.
function(ferry_add_double_test name)
  add_test(NAME ${name} COMMAND ${PROJECT_SOURCE_DIR}/tests/mpi/launch.sh ${ARGN}
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600
    ENVIRONMENT "FERRY_DEVICE=host;FERRY_CHECK_LAUNCHES=1;FERRY_CACHE_DIR=${PROJECT_BINARY_DIR}/kernel-cache")
endfunction()

# ferry_add_scenario_test(<name> <Python module> [RANKS <count>])
function(ferry_add_scenario_test name module)
  cmake_parse_arguments(PARSE_ARGV 2 test "" RANKS "")
  set(command ${PROJECT_SOURCE_DIR}/tests/support/python.sh -m ${module} $<TARGET_FILE:ferry_double>)
  if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=address")
    # The runtime must be there from Python's start, and looks for the C++ library then.
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libasan.so
                    OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE)
    list(PREPEND command env LD_PRELOAD=${runtime}:libstdc++.so.6)
  endif()
  if(NOT test_RANKS)
    ferry_add_double_test(${name} ${command})
  elseif(FERRY_WITH_MPI)
    ferry_add_double_test(${name} ${MPIEXEC_EXECUTABLE} ${MPIEXEC_NUMPROC_FLAG} ${test_RANKS}
                          ${MPIEXEC_PREFLAGS} ${command} --mpi)
  else()
    ferry_add_double_test(${name} sh -c "echo 'built without MPI' && exit 77")
  endif()
endfunction()
