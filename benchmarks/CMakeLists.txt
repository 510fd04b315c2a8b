find_package(CLI11 2.1 REQUIRED)

set(embed_script ${PROJECT_SOURCE_DIR}/cmake/embed_kernels.cmake)
file(GLOB kernel_files CONFIGURE_DEPENDS kernels/*)
set(made_kernels ${CMAKE_CURRENT_BINARY_DIR}/kernels)
file(MAKE_DIRECTORY ${made_kernels})
if(FERRY_WITH_FORTRAN AND FERRY_WITH_TRANSLATOR)
  set(umat ${PROJECT_SOURCE_DIR}/examples/elasticity/plasticity.f)
  get_property(translator GLOBAL PROPERTY FERRY_TRANSLATE_FILES)
  add_custom_command(OUTPUT ${made_kernels}/plasticity.cl DEPENDS ${umat} ${translator}
    COMMAND ${PROJECT_BINARY_DIR}/bin/ferry-translate --as umat -o ${made_kernels}/plasticity.cl
            ${umat}
    VERBATIM)
  list(APPEND kernel_files ${made_kernels}/plasticity.cl)
endif()
add_custom_command(OUTPUT embedded_kernels.cpp
  COMMAND ${CMAKE_COMMAND} "-DFOLDERS=${CMAKE_CURRENT_SOURCE_DIR}/kernels$<SEMICOLON>${made_kernels}"
          -DOUTPUT=embedded_kernels.cpp -P ${embed_script}
  DEPENDS ${kernel_files} ${embed_script}
  VERBATIM)

# What ferry-bench and ferry-bench-mpi share. Cases reach Ferry through its C interface alone.
# cxx_impl lends small helpers: joining text, embedding kernels and opening NVIDIA's libraries at
# run time.
set(shared_sources
  harness/bench.cpp harness/box.cpp harness/bunch.cpp harness/cantilever.cpp harness/solid.cpp
  harness/timing.cpp)
add_library(bench_harness OBJECT ${shared_sources} embedded_kernels.cpp)
target_include_directories(bench_harness PUBLIC . ${PROJECT_SOURCE_DIR}/cxx_impl)
target_link_libraries(bench_harness PUBLIC ferry ferry_warnings)

file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
  *.cpp cases/*.cpp cases/*/*.cpp harness/*.cpp)
list(REMOVE_ITEM sources ${shared_sources})
list(FILTER sources EXCLUDE REGEX fftw)
add_library(bench_cases STATIC ${sources})
target_link_libraries(bench_cases
  PUBLIC ferry ferry_warnings PRIVATE bench_harness CLI11::CLI11 nlohmann_json::nlohmann_json)
target_include_directories(bench_cases PUBLIC . ${PROJECT_SOURCE_DIR}/cxx_impl)

# The baselines that run on the host get the flags that Ferry compiles its host kernels with, but
# for -march=native. harness/instruction_set.hpp explains what takes its place.
set(host_kernel_flags -O3 -fopenmp-simd -ffp-contract=fast -fno-math-errno -fno-trapping-math)
set_source_files_properties(cases/cpu_fftw.cpp cases/degrader.cpp cases/fit.cpp PROPERTIES
  COMPILE_OPTIONS "${host_kernel_flags}" SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
# add_fortran_baseline(<name> <source> <macro> <library>...): a copy for each instruction set, in
# which the macro is <name>_<instruction set>.
function(add_fortran_baseline name source macro)
  set(avx2_flags -mavx2 -mfma)
  set(avx512_flags ${avx2_flags} -mavx512f -mavx512dq -mavx512vl)
  foreach(instructions portable avx2 avx512)
    set(copy ${name}_${instructions})
    add_library(${copy} OBJECT ${source})
    target_compile_definitions(${copy} PRIVATE ${macro}=${copy})
    target_link_libraries(${copy} PRIVATE ferry_warnings ${ARGN})
    if(NOT CMAKE_Fortran_COMPILER_ID STREQUAL GNU)
      target_compile_options(${copy} PRIVATE -O3)
    elseif(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
      target_compile_options(${copy} PRIVATE ${host_kernel_flags} ${${instructions}_flags})
    else()
      target_compile_options(${copy} PRIVATE ${host_kernel_flags})
    endif()
    target_link_libraries(bench_cases PRIVATE ${copy})
  endforeach()
endfunction()

find_package(OpenMP QUIET COMPONENTS CXX)
set(with_twins 0)
if(FERRY_WITH_FORTRAN)
  add_fortran_baseline(textbook_assembly cases/fem/textbook_assembly.F90 ROUTINE)
  find_package(OpenMP QUIET COMPONENTS Fortran)
  if(FERRY_WITH_TRANSLATOR AND OpenMP_Fortran_FOUND AND TARGET OpenMP::OpenMP_CXX)
    set(with_twins 1)
    add_fortran_baseline(momentum cases/fortran/momentum.F90 momentum OpenMP::OpenMP_Fortran)
    add_library(bench_twins STATIC cases/fortran/twin_calls.f90)
    ferry_translate(bench_twins OUTPUT bench_twins.f90
      SOURCES cases/fortran/momentum.F90 cases/fortran/loops.f90)
    target_link_libraries(bench_twins PRIVATE ferry_fortran ferry_warnings)
    target_link_libraries(bench_cases PRIVATE bench_twins OpenMP::OpenMP_CXX)
  endif()
endif()

if(FERRY_WITH_CUDA)
  target_sources(bench_cases PRIVATE ${PROJECT_SOURCE_DIR}/cxx_impl/backends/cuda/library.cpp)
  target_include_directories(bench_cases SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
  target_compile_definitions(bench_cases
    PRIVATE FERRY_CUDA_LIBRARY_DIR="${CUDAToolkit_LIBRARY_DIR}")
  target_link_libraries(bench_cases PRIVATE ${CMAKE_DL_LIBS})
endif()

target_compile_definitions(bench_cases PRIVATE
  FERRY_WITH_CUDA=$<BOOL:${FERRY_WITH_CUDA}> FERRY_WITH_FORTRAN=$<BOOL:${FERRY_WITH_FORTRAN}>
  FERRY_WITH_MPI=$<BOOL:${FERRY_WITH_MPI}>
  FERRY_BENCH_TWINS=${with_twins} FERRY_MPIEXEC="${MPIEXEC_EXECUTABLE}")

if(FERRY_WITH_MPI)
  add_executable(ferry-bench-mpi mpi/main.cpp mpi/beam.cpp mpi/collective.cpp mpi/helmholtz.cpp
    mpi/poisson.cpp mpi/solve.cpp)
  target_link_libraries(ferry-bench-mpi PRIVATE bench_harness ferry_mpi CLI11::CLI11)
  ferry_speed_up_compiling(ferry-bench-mpi)
  add_dependencies(bench_cases ferry-bench-mpi)
endif()

ferry_speed_up_compiling(bench_harness)
ferry_speed_up_compiling(bench_cases)

# FFTW is under the GPL, so only programs that stay in the build folder link it. The ferry-bench
# that is installed lacks the cases whose baseline it is.
find_path(FERRY_FFTW_INCLUDE_DIR fftw3.h)
foreach(name fftw3 fftw3_omp fftw3_mpi)
  find_library(FERRY_${name}_ARCHIVE lib${name}.a)
endforeach()
set(with_fftw 0)
set(with_fftw_mpi 0)
if(FERRY_FFTW_INCLUDE_DIR AND FERRY_fftw3_ARCHIVE AND FERRY_fftw3_omp_ARCHIVE
   AND TARGET OpenMP::OpenMP_CXX)
  set(with_fftw 1)
  add_executable(ferry-bench cases/cpu_fftw.cpp)
  target_include_directories(ferry-bench SYSTEM PRIVATE ${FERRY_FFTW_INCLUDE_DIR})
  target_link_libraries(ferry-bench
    PRIVATE bench_cases ${FERRY_fftw3_omp_ARCHIVE} ${FERRY_fftw3_ARCHIVE} OpenMP::OpenMP_CXX)
else()
  add_executable(ferry-bench cases/without_fftw.cpp)
  target_link_libraries(ferry-bench PRIVATE bench_cases)
endif()
if(FERRY_INSTALL)
  add_executable(installed-bench cases/without_fftw.cpp)
  target_link_libraries(installed-bench PRIVATE bench_cases)
  set_target_properties(installed-bench PROPERTIES
    OUTPUT_NAME ferry-bench RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endif()

if(with_fftw AND FERRY_WITH_MPI AND FERRY_fftw3_mpi_ARCHIVE)
  # The archive fits only the MPI that it was built with.
  include(CheckSymbolExists)
  set(CMAKE_REQUIRED_QUIET ON)
  set(CMAKE_REQUIRED_INCLUDES ${FERRY_FFTW_INCLUDE_DIR})
  set(CMAKE_REQUIRED_LIBRARIES ${FERRY_fftw3_mpi_ARCHIVE} ${FERRY_fftw3_ARCHIVE} MPI::MPI_C m)
  check_symbol_exists(fftw_mpi_init fftw3-mpi.h FERRY_FFTW_MPI_LINKS)
  if(FERRY_FFTW_MPI_LINKS)
    set(with_fftw_mpi 1)
    add_executable(ferry-bench-fftw-mpi mpi/against_fftw.cpp mpi/collective.cpp)
    target_include_directories(ferry-bench-fftw-mpi SYSTEM PRIVATE ${FERRY_FFTW_INCLUDE_DIR})
    target_link_libraries(ferry-bench-fftw-mpi
      PRIVATE bench_harness ferry_mpi ${FERRY_fftw3_mpi_ARCHIVE} ${FERRY_fftw3_ARCHIVE})
    ferry_speed_up_compiling(ferry-bench-fftw-mpi)
    add_dependencies(ferry-bench ferry-bench-fftw-mpi)
  endif()
endif()
set_target_properties(ferry-bench PROPERTIES WITH_FFTW ${with_fftw} WITH_FFTW_MPI ${with_fftw_mpi}
  WITH_TWINS ${with_twins})
