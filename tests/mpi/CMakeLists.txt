foreach(name planner cuda_awareness)
  add_executable(mpi_${name}_test ${name}_test.cpp)
  target_link_libraries(mpi_${name}_test PRIVATE ferry_mpi_planning ferry_internals)
  add_test(NAME mpi_${name}_test COMMAND mpi_${name}_test)
endforeach()

if(NOT FERRY_WITH_MPI)
  add_test(NAME mpi_test COMMAND sh -c "echo 'built without MPI'; exit 77")
  set_tests_properties(mpi_test PROPERTIES SKIP_RETURN_CODE 77)
  return()
endif()

add_library(sleeping_yield MODULE sleeping_yield.c)
target_compile_definitions(sleeping_yield PRIVATE _GNU_SOURCE)
target_link_libraries(sleeping_yield PRIVATE ferry_warnings)
if(FERRY_WITH_OPENCL)
  add_library(compile_in_turn MODULE compile_in_turn.c)
  target_compile_definitions(compile_in_turn PRIVATE _GNU_SOURCE CL_TARGET_OPENCL_VERSION=120)
  target_include_directories(compile_in_turn SYSTEM PRIVATE ${OpenCL_INCLUDE_DIRS})
  target_link_libraries(compile_in_turn PRIVATE ferry_warnings ${CMAKE_DL_LIBS})
  add_dependencies(sleeping_yield compile_in_turn)
endif()

# Sets `preloading` to the words that give that many ranks the libraries above.
function(find_preloading count)
  set(words "")
  set(preloads "")
  if(count GREATER 1 AND TARGET compile_in_turn)
    list(APPEND preloads $<TARGET_FILE:compile_in_turn>)
  endif()
  # Two ranks are faster if they spin.
  if(count GREATER 2)
    list(APPEND preloads $<TARGET_FILE:sleeping_yield>)
  endif()
  if(preloads)
    list(JOIN preloads : preloads)
    list(APPEND words env LD_PRELOAD=${preloads})
  endif()
  set(preloading ${words} PARENT_SCOPE)
endfunction()

# Sets `launcher` to the words that start a program on that many ranks.
function(find_launcher count)
  find_preloading(${count})
  set(launcher ${PROJECT_SOURCE_DIR}/tests/mpi/launch.sh ${MPIEXEC_EXECUTABLE}
               ${MPIEXEC_NUMPROC_FLAG} ${count} ${MPIEXEC_PREFLAGS} ${preloading} PARENT_SCOPE)
endfunction()

# ferry_add_mpi_test(<name> RANKS <count>... [COMMAND <target> <argument>...]) adds the
# device test "<name>.<count>" for each count. The command is the target <name> by default.
function(ferry_add_mpi_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "" "RANKS;COMMAND")
  if(NOT test_COMMAND)
    set(test_COMMAND ${name})
  endif()
  list(POP_FRONT test_COMMAND program)
  foreach(count IN LISTS test_RANKS)
    find_launcher(${count})
    ferry_add_device_test(${name}.${count}
      COMMAND ${launcher} $<TARGET_FILE:${program}> ${test_COMMAND})
  endforeach()
endfunction()

add_library(ferry_mpi_test_support STATIC mpi_support.c)
target_include_directories(ferry_mpi_test_support PUBLIC .)
target_link_libraries(ferry_mpi_test_support PUBLIC ferry_test_support ferry_mpi PRIVATE ferry_warnings)
add_dependencies(ferry_mpi_test_support sleeping_yield)

# One program for all that concerns grids, since starting the ranks takes longer than most cases.
file(GLOB grid_cases CONFIGURE_DEPENDS grids/*.c)
add_executable(mpi_grids_test ${grid_cases})
target_link_libraries(mpi_grids_test PRIVATE ferry_mpi_test_support ferry_warnings)
ferry_add_mpi_test(mpi_grids_test RANKS 1 2 3 4 6 8)
ferry_add_mpi_test(mpi_grids_test.split RANKS 5 COMMAND mpi_grids_test --split)

# The support's libraries would bring in libferry, for which the double stands in.
add_executable(mpi_imitated_ipc_test imitated_ipc_test.c mpi_support.c ../support/support.c
  grids/collectives.c grids/grids.c grids/halos.c grids/redistributions.c particles/particles.c)
target_include_directories(mpi_imitated_ipc_test PRIVATE . .. ../support)
target_link_libraries(mpi_imitated_ipc_test
  PRIVATE ferry_double MPI::MPI_C ${CMOCKA_LIBRARIES} m ferry_warnings)
set_target_properties(mpi_imitated_ipc_test PROPERTIES ENABLE_EXPORTS ON)
find_launcher(4)
ferry_add_device_test(mpi_imitated_ipc_test.4 ONLY "^host$"
  COMMAND ${launcher} $<TARGET_FILE:mpi_imitated_ipc_test>)

foreach(name full_disk lifetime large network sharing small_shm)
  add_executable(mpi_${name}_test ${name}_test.c grids/grids.c)
  target_link_libraries(mpi_${name}_test PRIVATE ferry_mpi_test_support ferry_warnings)
endforeach()
ferry_add_device_test(mpi_full_disk_test.3 ONLY "^host$"
  COMMAND ${PROJECT_SOURCE_DIR}/tests/support/small_disk.sh 3m ${CMAKE_CURRENT_SOURCE_DIR}/launch.sh
          ${MPIEXEC_EXECUTABLE} ${MPIEXEC_NUMPROC_FLAG} 3 ${MPIEXEC_PREFLAGS}
          $<TARGET_FILE:mpi_full_disk_test>)
add_test(NAME mpi_two_hosts
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/launch.sh ${CMAKE_CURRENT_SOURCE_DIR}/two_hosts.sh
          ${MPIEXEC_EXECUTABLE} env LD_PRELOAD=$<TARGET_FILE:sleeping_yield>
          $<TARGET_FILE:mpi_network_test>)
set_tests_properties(mpi_two_hosts PROPERTIES LABELS long SKIP_RETURN_CODE 77 TIMEOUT 300
  ENVIRONMENT "FERRY_DEVICE=host;FERRY_CHECK_LAUNCHES=1;FERRY_CACHE_DIR=${PROJECT_BINARY_DIR}/kernel-cache")
ferry_add_mpi_test(mpi_lifetime_test RANKS 3)
ferry_add_mpi_test(mpi_large_test RANKS 2)
ferry_add_mpi_test(mpi_sharing_test RANKS 4)
target_link_libraries(mpi_sharing_test PRIVATE ${CMAKE_DL_LIBS})
find_launcher(4)
ferry_add_device_test(mpi_sharing_profile.4 ONLY "^host$"
  COMMAND ${PROJECT_SOURCE_DIR}/tests/support/python.sh ${CMAKE_CURRENT_SOURCE_DIR}/test_profile.py
          ${launcher} $<TARGET_FILE:mpi_sharing_test>)
ferry_add_mpi_test(mpi_small_shm_test RANKS 2)
target_compile_definitions(mpi_small_shm_test PRIVATE _GNU_SOURCE)
set_target_properties(mpi_small_shm_test PROPERTIES ENABLE_EXPORTS ON)

if(FERRY_WITH_FORTRAN)
  add_fortran_program(mpi_fortran_grids grids "fortran_checks;ferry_mpi_fortran")
  ferry_add_mpi_test(mpi_fortran_grids RANKS 2)
endif()
if(TARGET pseudo_spectral)
  ferry_add_mpi_test(pseudo_spectral RANKS 4)
endif()

add_executable(mpi_poisson_test poisson_test.c grids/grids.c)
target_link_libraries(mpi_poisson_test PRIVATE ferry_mpi_test_support ferry_warnings)
ferry_add_mpi_test(mpi_poisson_test RANKS 1 3 4)

add_executable(mpi_particles_test particles/main.c particles/particles.c grids/grids.c)
target_link_libraries(mpi_particles_test PRIVATE ferry_mpi_test_support ferry_warnings)
ferry_add_mpi_test(mpi_particles_test RANKS 1 3 8)
if(TARGET linac)
  find_launcher(1)
  set(alone ${launcher})
  foreach(count 3 8)
    find_launcher(${count})
    ferry_add_device_test(example_linac.${count} ONLY "^(host|cuda)"
      COMMAND ${PROJECT_SOURCE_DIR}/tests/support/python.sh
              ${PROJECT_SOURCE_DIR}/tests/examples/test_linac.py $<TARGET_FILE:linac>
              ${alone} -- ${launcher})
  endforeach()
endif()

add_executable(mpi_helmholtz_test helmholtz_test.c grids/grids.c)
target_link_libraries(mpi_helmholtz_test PRIVATE ferry_mpi_test_support seven_point ferry_warnings)
ferry_add_mpi_test(mpi_helmholtz_test RANKS 1 4)
if(TARGET channel)
  find_launcher(4)
  ferry_add_device_test(example_channel.4 ONLY "^(host|cuda)"
    COMMAND ${PROJECT_SOURCE_DIR}/tests/support/python.sh
            ${PROJECT_SOURCE_DIR}/tests/examples/test_channel.py ${launcher} $<TARGET_FILE:channel>)
endif()

add_executable(mpi_solves_test solves/solves_test.c)
target_link_libraries(mpi_solves_test PRIVATE ferry_mpi_test_support ferry_warnings)
ferry_add_mpi_test(mpi_solves_test RANKS 1 2 3 4 6 8)
ferry_add_mpi_test(mpi_solves_test.split RANKS 5 COMMAND mpi_solves_test --split)

add_executable(mpi_merged_solves_test solves/merged_solves_test.c)
target_link_libraries(mpi_merged_solves_test PRIVATE ferry_mpi_test_support ferry_warnings)
set_target_properties(mpi_merged_solves_test PROPERTIES ENABLE_EXPORTS ON)
ferry_add_mpi_test(mpi_merged_solves_test RANKS 4)

add_executable(mpi_multigrid_test solves/multigrid_test.c)
target_link_libraries(mpi_multigrid_test PRIVATE ferry_mpi_test_support ferry_warnings)
ferry_add_mpi_test(mpi_multigrid_test RANKS 2 3 8)

add_executable(mpi_global_numbers_test solves/global_numbers_test.c)
target_link_libraries(mpi_global_numbers_test PRIVATE ferry_mpi_test_support ferry_warnings)
find_launcher(3)
# Numbering is work on the host, so one device is enough.
ferry_add_device_test(mpi_global_numbers_test.3 ONLY "^host$"
  COMMAND ${launcher} $<TARGET_FILE:mpi_global_numbers_test>)

add_executable(mpi_constraints_test solves/constraints_test.c)
target_link_libraries(mpi_constraints_test PRIVATE ferry_mpi_test_support ferry_warnings)
ferry_add_mpi_test(mpi_constraints_test RANKS 2 3)

if(TARGET example_petsc)
  ferry_add_mpi_test(example_petsc RANKS 2)
else()
  add_test(NAME example_petsc COMMAND sh -c "echo 'built without PETSc'; exit 77")
  set_tests_properties(example_petsc PROPERTIES SKIP_RETURN_CODE 77)
endif()

add_executable(mpi_eigen_test solves/eigen_test.c)
target_link_libraries(mpi_eigen_test PRIVATE ferry_mpi_test_support ferry_warnings)
ferry_add_mpi_test(mpi_eigen_test RANKS 2 4)

add_executable(mpi_newton_test solves/newton_test.c)
target_link_libraries(mpi_newton_test PRIVATE ferry_mpi_test_support ferry_warnings)
find_launcher(3)
# The ranks share nothing but what the solver's tests cover on every device.
ferry_add_device_test(mpi_newton_test.3 ONLY "^(host|cuda)"
  COMMAND ${launcher} $<TARGET_FILE:mpi_newton_test>)

if(TARGET elasticity_mpi)
  add_executable(elasticity_split solves/elasticity_split.f90)
  target_link_libraries(elasticity_split PRIVATE elasticity_parallel ferry_warnings)

  # The arguments after the count are the classes of test_on_ranks.py to run.
  function(add_elasticity_test program count)
    find_launcher(${count})
    ferry_add_device_test(${program}.${count} ONLY "^[^+]*$"
      COMMAND env FERRY_SHARED_DIR=${FERRY_SHARED_DIR} ${PROJECT_SOURCE_DIR}/tests/support/python.sh
              ${PROJECT_SOURCE_DIR}/tests/examples/test_on_ranks.py $<TARGET_FILE:elasticity> ${ARGN}
              -- ${launcher} $<TARGET_FILE:${program}>)
  endfunction()
  foreach(count 1 2 4 6 8)
    add_elasticity_test(elasticity_mpi ${count} Solutions)
  endforeach()
  add_elasticity_test(elasticity_mpi 3 Solutions Endings)
  add_elasticity_test(elasticity_split 4 Solutions)
endif()
