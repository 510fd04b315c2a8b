// The kernels of multigrid that serve blocks of every size. They are compiled together.

#include "solvers/multigrid/aggregation.cl"
#include "solvers/multigrid/dense.cl"
#include "solvers/multigrid/modes.cl"
#include "solvers/multigrid/patterns.cl"
