if(NOT FERRY_WITH_OPENCL)
  add_test(NAME tmh_ocl COMMAND sh -c "echo 'built without OpenCL'; exit 77")
  set_tests_properties(tmh_ocl PROPERTIES SKIP_RETURN_CODE 77)
  return()
endif()

# The client sees nothing of Ferry but tmh_ocl.h.
add_executable(tmh_client client.c)
target_link_libraries(tmh_client PRIVATE ferry_tmh ferry_warnings m)
foreach(name layer_test adoption_test)
  add_executable(tmh_${name} ${name}.c)
  target_link_libraries(tmh_${name} PRIVATE ferry_tmh ferry_test_support ferry_warnings)
endforeach()

foreach(target tmh_client tmh_layer_test tmh_adoption_test)
  target_compile_definitions(${target} PRIVATE CL_TARGET_OPENCL_VERSION=120 _GNU_SOURCE)
endforeach()
set(opencl "^opencl[^+]*$")
ferry_add_device_test(tmh_client ONLY ${opencl}
  COMMAND tmh_client ${CMAKE_CURRENT_SOURCE_DIR}/kernels)
ferry_add_device_test(tmh_layer_test ONLY ${opencl}
  COMMAND tmh_layer_test ${CMAKE_CURRENT_SOURCE_DIR}/kernels)
foreach(target tmh_plain_test tmh_assembling_test)
  add_executable(${target} switch_test.c)
  target_link_libraries(${target} PRIVATE ferry_tmh ferry_test_support ferry_warnings)
  target_compile_definitions(${target} PRIVATE CL_TARGET_OPENCL_VERSION=120)
  ferry_add_device_test(${target} ONLY ${opencl}
    COMMAND ${target} ${CMAKE_CURRENT_SOURCE_DIR}/kernels)
endforeach()
target_compile_definitions(tmh_assembling_test PRIVATE GPU_ASSEMBLING)
ferry_add_device_test(tmh_adoption_test ONLY ^opencl
  COMMAND tmh_adoption_test ${CMAKE_CURRENT_SOURCE_DIR}/kernels)
# The second of two devices that share a context. Without a cache folder, Ferry compiles there.
# Only PoCL can show its CPU twice.
add_test(NAME tmh_adoption_of_a_second_device
  COMMAND sh -c [[FERRY_DEVICE=pocl "$@" 2>&1 | grep "no device matches" && exit 77 || exec "$@"]]
          sh $<TARGET_FILE:tmh_adoption_test> ${CMAKE_CURRENT_SOURCE_DIR}/kernels)
set_tests_properties(tmh_adoption_of_a_second_device PROPERTIES
  ENVIRONMENT "POCL_DEVICES=pthread pthread;FERRY_DEVICE=pocl:1;FERRY_CACHE_DIR=/dev/null"
  SKIP_RETURN_CODE 77)

# Without a handler, a failure ends the program. CTest ignores the exit code if it matches output.
add_test(NAME tmh_failure_exits COMMAND tmh_client ${CMAKE_CURRENT_SOURCE_DIR}/no_such_folder)
add_test(NAME tmh_failure_explains COMMAND tmh_client ${CMAKE_CURRENT_SOURCE_DIR}/no_such_folder)
set_tests_properties(tmh_failure_exits PROPERTIES WILL_FAIL ON)
set_tests_properties(tmh_failure_explains PROPERTIES
  PASS_REGULAR_EXPRESSION "tmr_ocl_create_kernel: cannot read .*no_such_folder/client.cl")
