// The kernels for one level and the next coarser one. They are compiled together.

#include "linalg/product.cl"
#include "solvers/multigrid/matrix_products.cl"
#include "solvers/multigrid/prolongator.cl"
