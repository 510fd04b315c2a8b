// Rectangular blocks of equal bricks or quadrilaterals, for the tests of multigrid. A block is held
// at x = 0, and has a unit load along its last component on each node of its far end.
#ifndef FERRY_TEST_BLOCKS_H
#define FERRY_TEST_BLOCKS_H

#include "support.h"

typedef struct {
  ferry_element element; ///< FERRY_HEX8, FERRY_HEX20, FERRY_QUAD4 or FERRY_QUAD8
  ferry_physics physics; ///< FERRY_ELASTICITY or FERRY_DIFFUSION
  int cells[3];          ///< The last is 1 for quadrilaterals.
  double cell_size[3];
  double poissons_ratio;
  /// If it is not 0, cubes of 3 cells a side are this many times stiffer, at distances of 3 cells.
  double contrast;
  int is_free;
} Shape;

/// The cells from `low` up to `high`.
typedef struct {
  int low[3];
  int high[3];
} Cells;

/// Numbers count from 0.
typedef struct {
  int components;
  int64_t node_count;
  int64_t rows;
  /// Each node's position on the lattice of half cells.
  int (*places)[3];
  double *coordinates;
  double *loads;
  double *solution;
  ferry_fem fem;
  ferry_matrix matrix;
} Block;

Block make_block(const Shape *shape);
/// With no loads unless `bears_load` accepts the node's place.
Block make_block_part(const Shape *shape, Cells cells, int (*bears_load)(const int place[3]));
void free_block(Block *block);
/// A number that tells the places of a shape apart.
int64_t place_number(const Shape *shape, const int place[3]);

ferry_solver block_solver(const Block *block, ferry_solver_method method,
                          ferry_preconditioner preconditioner);
ferry_status solve_block(Block *block, ferry_solver solver);
int64_t iterations_of(ferry_solver solver);

/// A matrix in the caller's own arrays.
typedef struct {
  int64_t rows;
  int64_t *starts;
  int64_t *columns;
  double *values;
} Csr;

Csr download_csr(ferry_matrix matrix);
ferry_matrix upload_csr(const Csr *csr, int components);
void free_csr(Csr *csr);
/// |rhs - matrix solution| / |rhs|, computed on the host.
double host_residual(ferry_matrix matrix, const double *rhs, const double *solution);

#endif
