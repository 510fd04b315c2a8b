find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(FERRY_PETSC QUIET IMPORTED_TARGET PETSc>=3.18)
endif()
if(NOT FERRY_PETSC_FOUND)
  return()
endif()

# PETSc's header also refuses another MPI than the one that PETSc was built with.
include(CheckCSourceCompiles)
set(CMAKE_REQUIRED_LIBRARIES PkgConfig::FERRY_PETSC MPI::MPI_C)
check_c_source_compiles([[
  #include <petscsys.h>
  #if defined(PETSC_USE_COMPLEX) || !defined(PETSC_USE_REAL_DOUBLE)
  #error The example needs real numbers in double precision.
  #endif
  int main(void) { return (int)PetscFinalize(); }
]] FERRY_PETSC_IS_USABLE)
if(FERRY_PETSC_IS_USABLE)
  add_executable(example_petsc petsc_beam.c)
  target_link_libraries(example_petsc PRIVATE ferry_mpi PkgConfig::FERRY_PETSC ferry_warnings m)
endif()
