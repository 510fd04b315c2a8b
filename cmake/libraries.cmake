# The libraries that users link. Each is Ferry::<component>, in this build and once installed.
include(GNUInstallDirs)

# Fortran 77's include files and the modules' source; the compiled modules go one folder deeper.
set(ferry_fortran_folder ${CMAKE_INSTALL_INCLUDEDIR}/ferry/fortran)
string(REGEX MATCH "^[0-9]+" major "${CMAKE_Fortran_COMPILER_VERSION}")
set(ferry_fortran_compiler ${CMAKE_Fortran_COMPILER_ID}-${major})

function(ferry_name_library target)
  string(REGEX REPLACE "^ferry_" "" component ${target})
  add_library(Ferry::${component} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${component})
endfunction()

# ferry_add_library(<target> <SONAME's number> <version script> <source>...): shared, unless
# FERRY_BUILD_STATIC is on.
function(ferry_add_library target abi export_list)
  if(FERRY_BUILD_STATIC)
    add_library(${target} STATIC ${ARGN})
  else()
    add_library(${target} SHARED ${ARGN})
    # A library binds to its own functions, also where a program has one of the same private name.
    target_link_options(${target} PRIVATE
      LINKER:--version-script=${export_list} LINKER:-Bsymbolic-functions)
    set_target_properties(${target} PROPERTIES
      VERSION ${abi}.${PROJECT_VERSION} SOVERSION ${abi}
      LINK_DEPENDS ${export_list} INSTALL_RPATH $ORIGIN)
  endif()
  ferry_name_library(${target})
endfunction()

# What a static libferry needs, by name, for programs that a C or Fortran compiler links.
set(ferry_system_libraries "")
if(FERRY_WITH_OPENCL)
  list(APPEND ferry_system_libraries OpenCL)
endif()
set(cxx_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(REMOVE_ITEM cxx_runtime ${CMAKE_C_IMPLICIT_LINK_LIBRARIES})
list(APPEND ferry_system_libraries ${cxx_runtime} pthread ${CMAKE_DL_LIBS})
