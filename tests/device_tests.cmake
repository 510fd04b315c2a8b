# Devices are listed when CTest starts, so one build tests whatever machine it is run on.
#
#   ferry_add_device_test(<target>)
#   ferry_add_device_test(<name> COMMAND <target or program> <argument>...)
#
# Either adds "<name>@<selector>" for each device, with FERRY_DEVICE set, and for an OpenCL CPU also
# "<name>@<selector>+gpu_paths", which runs the code that GPUs get. Exit code 77 means skipped.
# ONLY <regex>, before COMMAND, keeps the devices whose part after the @ matches.
#
# A build without VkFFT has no FFT for the GPU paths of OpenCL, and skips the tests there.
function(ferry_add_device_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" ONLY COMMAND)
  if(NOT test_COMMAND)
    set(test_COMMAND ${name})
  endif()
  list(POP_FRONT test_COMMAND program)
  if(TARGET ${program})
    set(program $<TARGET_FILE:${program}>)
  endif()
  list(PREPEND test_COMMAND ${program})
  list(JOIN test_COMMAND "]=] [=[" words)
  set(script ${CMAKE_CURRENT_BINARY_DIR}/${name}.devices.cmake)
  file(GENERATE OUTPUT ${script}
       CONTENT "add_on_each_device(${name} [=[${test_ONLY}]=] [=[${words}]=])\n")
  set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${script})
endfunction()

configure_file(list_devices.cmake.in list_devices.cmake @ONLY)
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES
  ${CMAKE_CURRENT_BINARY_DIR}/list_devices.cmake)
