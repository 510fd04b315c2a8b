add_executable(list_devices list_devices.c)
target_link_libraries(list_devices PRIVATE ferry ferry_warnings)

add_library(ferry_test_support STATIC support.c kernels.c scratch.c)
set_property(SOURCE scratch.c PROPERTY COMPILE_DEFINITIONS _GNU_SOURCE)
target_include_directories(ferry_test_support PUBLIC . ..)
target_link_libraries(ferry_test_support PUBLIC ferry ${CMOCKA_LIBRARIES} m PRIVATE ferry_warnings)
add_dependencies(ferry_test_support list_devices)

# For the tests of internals, which need the symbols that libferry hides.
add_library(ferry_internals STATIC)
target_link_libraries(ferry_internals PUBLIC ferry_impl INTERFACE ferry_warnings ${CMOCKA_LIBRARIES})
add_dependencies(ferry_internals list_devices)
