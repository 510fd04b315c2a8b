add_executable(channel channel.f90 channel_setup.f90 channel_flow.f90)
target_link_libraries(channel PRIVATE ferry_mpi_fortran ferry_warnings)
ferry_translate(channel OUTPUT channel_twins.f90 SOURCES stencils.f90)
