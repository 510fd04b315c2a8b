if(NOT FERRY_BUILD_PROGRAMS)
  return()
endif()

set(test_info
  ${python} ${CMAKE_CURRENT_SOURCE_DIR}/test_info.py $<TARGET_FILE:ferry-info>)
set(test_bench env WITH_FFTW=$<TARGET_PROPERTY:ferry-bench,WITH_FFTW>
  WITH_FFTW_MPI=$<TARGET_PROPERTY:ferry-bench,WITH_FFTW_MPI>
  WITH_TWINS=$<TARGET_PROPERTY:ferry-bench,WITH_TWINS>
  WITH_FORTRAN=$<BOOL:${FERRY_WITH_FORTRAN}>
  ${python} ${CMAKE_CURRENT_SOURCE_DIR}/test_bench.py $<TARGET_FILE:ferry-bench>)

ferry_add_device_test(info COMMAND ${test_info} OnDevice)
add_test(NAME info_anywhere COMMAND ${test_info} Anywhere)
add_library(lazy_launch MODULE lazy_launch.c)
target_link_libraries(lazy_launch PRIVATE ferry ferry_warnings)
set(settings FERRY_CACHE_DIR=${PROJECT_BINARY_DIR}/kernel-cache
             LAZY_LIBRARY=$<TARGET_FILE:lazy_launch>)
set_tests_properties(info_anywhere PROPERTIES ENVIRONMENT "${settings}")
if(FERRY_WITH_OPENCL)
  add_library(faulty_pocl MODULE faulty_pocl.c)
  target_compile_definitions(faulty_pocl PRIVATE _GNU_SOURCE CL_TARGET_OPENCL_VERSION=120)
  target_link_libraries(faulty_pocl PRIVATE OpenCL::OpenCL ferry_warnings ${CMAKE_DL_LIBS})
  add_test(NAME info_pocl COMMAND ${test_info} Pocl)
  set(settings FERRY_CACHE_DIR=${PROJECT_BINARY_DIR}/kernel-cache
               FAULTY_POCL_LIBRARY=$<TARGET_FILE:faulty_pocl>
               WITH_VKFFT=$<BOOL:${FERRY_WITH_VKFFT}>)
  set_tests_properties(info_pocl PROPERTIES ENVIRONMENT "${settings}")
endif()

if(FERRY_WITH_MPI)
  find_preloading(4)
endif()
ferry_add_device_test(bench
  COMMAND ${PROJECT_SOURCE_DIR}/tests/mpi/launch.sh ${preloading} ${test_bench} OnDevice)
add_test(NAME bench_command_line COMMAND ${test_bench} CommandLine)

add_library(wrong_answers MODULE wrong_answers.c)
target_link_libraries(wrong_answers PRIVATE ferry ferry_warnings ${CMAKE_DL_LIBS})
add_test(NAME bench_reports COMMAND ${test_bench} Table Tune WrongAnswers)
set(settings FERRY_CACHE_DIR=${PROJECT_BINARY_DIR}/kernel-cache
             WRONG_ANSWERS_LIBRARY=$<TARGET_FILE:wrong_answers>)
set_tests_properties(bench_reports PROPERTIES ENVIRONMENT "${settings}")

add_executable(watched watched.c)
target_link_libraries(watched PRIVATE ferry ferry_warnings)
set(test_watching ${python} ${CMAKE_CURRENT_SOURCE_DIR}/test_watching.py $<TARGET_FILE:watched>)
ferry_add_device_test(watching COMMAND ${test_watching} Watching)
if(FERRY_WITH_CUDA)
  add_library(nvtx_listener MODULE nvtx_listener.c)
  target_include_directories(nvtx_listener SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
  target_compile_definitions(nvtx_listener PRIVATE _GNU_SOURCE)
  target_link_libraries(nvtx_listener PRIVATE ferry_warnings)
  ferry_add_device_test(watching_nvtx
    COMMAND env NVTX_LISTENER=$<TARGET_FILE:nvtx_listener> ${test_watching} Nvtx)
endif()
add_test(NAME chart COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/test_chart.py)
