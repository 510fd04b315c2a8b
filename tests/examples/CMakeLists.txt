if(NOT FERRY_BUILD_PROGRAMS)
  return()
endif()

foreach(operation fem poisson transpose kernel)
  ferry_add_device_test(example_${operation}_c)
  if(FERRY_WITH_FORTRAN)
    ferry_add_device_test(example_${operation}_fortran)
  endif()
endforeach()
ferry_add_device_test(example_convection_diffusion_c)
ferry_add_device_test(example_fft_c)
ferry_add_device_test(example_heat_c)

if(NOT FERRY_WITH_FORTRAN)
  return()
endif()

ferry_add_device_test(example_degrader_fortran)
ferry_add_device_test(example_fft_fortran)
ferry_add_device_test(example_fit_fortran)
ferry_add_device_test(example_impact_fortran ONLY "^(host|cuda)")

set(python env FERRY_SHARED_DIR=${FERRY_SHARED_DIR} ${PROJECT_SOURCE_DIR}/tests/support/python.sh)

ferry_add_device_test(example_skyline
  COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/test_skyline.py $<TARGET_FILE:skyline_after>)
if(FERRY_WITH_TRANSLATOR)
  ferry_add_device_test(example_spinodal
    COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/test_spinodal.py $<TARGET_FILE:spinodal_after>)
endif()
ferry_add_device_test(traffic
  COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/test_traffic.py $<TARGET_FILE:traffic>)

add_executable(print_model reading/print_model.f90)
target_link_libraries(print_model PRIVATE elasticity_io ferry_warnings)
foreach(topic reader assemblies refusals constraint_refusals mutations outputs)
  add_test(NAME elasticity_${topic}
    COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/reading/test_${topic}.py
            $<TARGET_FILE:print_model>)
  set_tests_properties(elasticity_${topic} PROPERTIES
    ENVIRONMENT PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR} SKIP_RETURN_CODE 77)
endforeach()

foreach(topic solutions published_decks against_calculix loads loads_against_calculix
              constraints modes)
  ferry_add_device_test(elasticity_${topic}
    COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/test_${topic}.py $<TARGET_FILE:elasticity>)
endforeach()
ferry_add_device_test(elasticity_increments ONLY "^(host|cuda)"
  COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/test_increments.py $<TARGET_FILE:elasticity>)
