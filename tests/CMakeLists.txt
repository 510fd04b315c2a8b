set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
set(FERRY_SHARED_DIR ${PROJECT_SOURCE_DIR}/../shared CACHE PATH
    "The folder whose data/fem holds third-party decks; their tests are skipped without it")
set(python ${PROJECT_SOURCE_DIR}/tests/support/python.sh)
find_package(cmocka CONFIG REQUIRED)
if(cmocka_VERSION VERSION_GREATER_EQUAL 2)
  # It deprecates assert_in_range for macros that Debian 12's release lacks.
  add_compile_options($<$<COMPILE_LANGUAGE:C,CXX>:-Wno-deprecated-declarations>)
endif()

include(device_tests.cmake)
include(operation_tests.cmake)
add_subdirectory(support)

foreach(folder runtime linalg solvers fem solids fft transpose tridiagonal particles ode fit
               random)
  ferry_add_operation_tests(${folder})
endforeach()
target_compile_definitions(binary_file_test PRIVATE
  RELEASED_PROGRAM="${CMAKE_CURRENT_SOURCE_DIR}/runtime/released/program_1.bin")
target_link_libraries(fft_axis_test PRIVATE ${CMAKE_DL_LIBS})
foreach(folder fft/oracle poisson backends kernels bindings/generator bindings/interface
               bindings/fortran examples mpi programs bindings/f77 bindings/tmh_ocl listings
               runtime/tuning robustness/process structure translator translator/routines
               translator/random_programs)
  add_subdirectory(${folder})
endforeach()
foreach(folder scenarios misuse faults endurance oclgrind)
  add_subdirectory(robustness/${folder})
endforeach()
