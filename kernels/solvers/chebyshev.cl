// The kernels of the Chebyshev preconditioner; chebyshev.hpp has its formula.

#include "common/sums.cl"
#include "solvers/block_inverses.cl"
#include "solvers/pseudorandom.cl"

// The start of the power method: values between -1/2 and 1/2 on the owned unknowns.
KERNEL fill_pseudorandom(long count, __global const int *restrict equations,
                         __global double *restrict vector) {
  FOR_EACH(item, count) {
    vector[item] = equations[item] < 0 ? 0.0 : pseudorandom(item);
  }
}

// step = momentum * step + weight * inverse * (in - product), and out += step, where `product` is
// that of the matrix with `out`. The step before the first is `out` itself.
KERNEL take_chebyshev_step(long block_count, __global const double *restrict inverses, int is_first,
                           double momentum, double weight, __global const double *restrict in,
                           __global const double *restrict product, __global double *restrict steps,
                           __global double *restrict out) {
  FOR_EACH(block, block_count) {
    double residual[BLOCK];
    double result[BLOCK];
#pragma unroll
    for (int row = 0; row < BLOCK; ++row) {
      residual[row] = in[block * BLOCK + row] - product[block * BLOCK + row];
    }
    precondition(inverses, block_count, block, residual, result);
#pragma unroll
    for (int row = 0; row < BLOCK; ++row) {
      const long unknown = block * BLOCK + row;
      const double step =
          momentum * (is_first ? out[unknown] : steps[unknown]) + weight * result[row];
      steps[unknown] = step;
      out[unknown] += step;
    }
  }
}
