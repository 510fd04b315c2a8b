// The operators that the tridiagonal and the Helmholtz cases invert, on a cube of side n.

// The rows a(k), b(k) and c(k) are stored one after another.
__kernel void apply_tridiagonal(__global const double *x, __global const double *rows, long n,
                                long stride, __global double *f) {
  const long at = get_global_id(0);
  const long k = at / stride % n;
  if (at < n * n * n) {
    f[at] = (k > 0 ? rows[k] * x[at - stride] : 0) + rows[n + k] * x[at] +
            (k < n - 1 ? rows[2 * n + k] * x[at + stride] : 0);
  }
}

// Minus the Laplacian on cells of width 1 along x and y. It is periodic along x, and has Neumann
// walls elsewhere.
__kernel void apply_channel(__global const double *p, __global const double *faces, long n,
                            __global double *f) {
  const long at = get_global_id(0);
  const long i = at % n, j = at / n % n, k = at / n / n;
  if (k < n) {
    const double here = p[at];
    const double along_x = p[at - i + (i + 1) % n] + p[at - i + (i + n - 1) % n] - 2 * here;
    const double along_y = (j > 0 ? p[at - n] - here : 0) + (j < n - 1 ? p[at + n] - here : 0);
    const double below = k > 0 ? 2 * (here - p[at - n * n]) / (faces[k + 1] - faces[k - 1]) : 0;
    const double above = k < n - 1 ? 2 * (p[at + n * n] - here) / (faces[k + 2] - faces[k]) : 0;
    f[at] = -along_x - along_y - (above - below) / (faces[k + 1] - faces[k]);
  }
}
