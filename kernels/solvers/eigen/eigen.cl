// All the kernels of the eigensolver. They are one program, so that they are compiled together.

#include "solvers/eigen/blocks.cl"
#include "solvers/eigen/mass.cl"
#include "solvers/eigen/pencil.cl"
