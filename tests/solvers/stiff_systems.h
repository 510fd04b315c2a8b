// Badly scaled systems, and their solutions by elimination in quadruple precision.
#ifndef FERRY_TEST_STIFF_SYSTEMS_H
#define FERRY_TEST_STIFF_SYSTEMS_H

#include "support.h"

/// A dense system by rows, as a sum of parts: each of as many ranks holds one.
typedef struct {
  int64_t rows;
  int64_t parts;
  double *matrices;
  double *loads;
} DenseSystem;

DenseSystem make_dense_system(int64_t rows, int64_t parts);
void free_dense_system(DenseSystem *system);

/// A grid of springs, drawn at random: up to three patches are up to 1e12 times stiffer, the ends
/// are held or moved through springs or penalties, and some nodes bear loads. With `scales_rows`,
/// each row is then multiplied by a factor of its own, over a range of up to 1e12.
DenseSystem random_stiff_system(int64_t parts, int scales_rows);
/// The same, of that size.
DenseSystem random_stiff_grid(int64_t length, int64_t width, int64_t parts, int scales_rows);

/// The entries of one part that are not zero, as a matrix on the device.
ferry_matrix upload_part(const DenseSystem *system, int64_t part);
/// For free(). It does not pivot.
double *solve_precisely(const DenseSystem *system);
/// The largest difference, over the largest value of `exact`.
double solution_error(const double *values, const double *exact, int64_t count);

#endif
