# Everything but the solve: it needs no device, and serves any program that reads these decks.
add_library(elasticity_io STATIC
  command_line.f90
  constrained_motions.f90
  deck/cards/assembly_cards.f90
  deck/cards/constraint_cards.f90
  deck/cards/frequency_cards.f90
  deck/cards/law_cards.f90
  deck/cards/loading_cards.f90
  deck/cards/material_cards.f90
  deck/cards/mesh_cards.f90
  deck/cards/step_cards.f90
  deck/cards/surface_cards.f90
  deck/constraint_builder.f90
  deck/deck_numbers.f90
  deck/deck_places.f90
  deck/deck_reader.f90
  deck/deck_rows.f90
  deck/deck_scopes.f90
  deck/deck_sets.f90
  deck/deck_streams.f90
  deck/decks.f90
  deck/element_loads.f90
  deck/load_histories.f90
  deck/load_rows.f90
  deck/load_totals.f90
  deck/model_builder.f90
  deck/node_links.f90
  deck/step_checks.f90
  deck/thermal_loads.f90
  element_types.f90
  linear_constraints.f90
  mechanisms.f90
  models.f90
  result_writers.f90
  rigid_bodies.f90
  support/c_library.f90
  support/drafts.c
  support/file_system.c
  support/label_indexes.f90
  support/lists.f90
  support/messages.f90
  support/name_tables.f90
  support/output_files.f90
  support/progress_line.f90
  support/stopwatches.f90
  support/vectors.f90)
set_target_properties(elasticity_io PROPERTIES
  Fortran_MODULE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/io_modules)
target_include_directories(elasticity_io INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/io_modules)
set_source_files_properties(support/file_system.c PROPERTIES COMPILE_DEFINITIONS _XOPEN_SOURCE=700)
set_source_files_properties(support/drafts.c PROPERTIES COMPILE_DEFINITIONS _DEFAULT_SOURCE)
target_link_libraries(elasticity_io PRIVATE ferry_warnings)

add_library(elasticity_solver STATIC
  device_bodies.f90
  device_constraints.f90
  device_increments.f90
  device_loads.f90
  device_modes.f90
  device_solver.f90
  device_status.f90
  device_stresses.f90
  mode_results.f90
  summary.f90)
set_target_properties(elasticity_solver PROPERTIES
  Fortran_MODULE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/modules)
target_include_directories(elasticity_solver INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/modules)
target_link_libraries(elasticity_solver PUBLIC elasticity_io ferry_fortran PRIVATE ferry_warnings)

add_executable(elasticity elasticity.f90)
target_link_libraries(elasticity PRIVATE elasticity_solver ferry_warnings)

if(FERRY_WITH_MPI)
  add_subdirectory(parallel)
endif()
