// Carries vectors between the columns of a block and the operators; see pencil.hpp.

#include "common/sums.cl"

// Each owned unknown gets the root of its diagonal entry, and the others 0. `diagonal_blocks` has
// one vector for each column of the blocks. `fault` gets the lowest equation without a root.
KERNEL find_roots(long length, __global const int *restrict owned_equations, int block_size,
                  __global const double *restrict diagonal_blocks, __global double *restrict roots,
                  __global int *fault) {
  FOR_EACH(unknown, length) {
    const int equation = owned_equations[unknown];
    const double entry = diagonal_blocks[unknown % block_size * length + unknown];
    const bool has_root = entry > 1.0 / DBL_MAX && entry <= DBL_MAX;
    roots[unknown] = equation >= 0 && has_root ? sqrt(entry) : 0.0;
    if (equation >= 0 && !has_root) {
      atomic_min(fault, equation);
    }
  }
}

// Copies a column, and multiplies it by the roots or divides it by them.
KERNEL copy_scaled(long length, __global const double *restrict roots, int divides,
                   __global const double *restrict in, long in_column,
                   __global double *restrict out, long out_column) {
  FOR_EACH(unknown, length) {
    const double root = roots[unknown];
    const double value = in[in_column * length + unknown];
    out[out_column * length + unknown] = root == 0.0 ? 0.0 : divides ? value / root : value * root;
  }
}

// Values between -1/2 and 1/2 on the owned unknowns: a hash of the position and of the seed, by the
// finaliser of SplitMix64.
KERNEL fill_start(long length, __global const double *restrict roots, long count, long seed,
                  __global double *restrict block) {
  FOR_EACH(item, length * count) {
    ulong bits = ((ulong)item + 1 + ((ulong)seed << 42)) * 0x9e3779b97f4a7c15UL;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9UL;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebUL;
    block[item] = roots[item % length] == 0.0 ? 0.0 : (uint)(bits >> 32) / 4294967296.0 - 0.5;
  }
}
