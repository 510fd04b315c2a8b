#include "blocks.h"

#include "fem/box_mesh.h"

#include <math.h>

static int dimensions_of(const Shape *shape) {
  return shape->element == FERRY_HEX8 || shape->element == FERRY_HEX20 ? 3 : 2;
}

static int nodes_of(const Shape *shape) {
  return shape->element == FERRY_QUAD4 ? 4 : shape->element == FERRY_HEX20 ? 20 : 8;
}

int64_t place_number(const Shape *shape, const int place[3]) {
  const int64_t row = place[1] + (int64_t)place[2] * (2 * shape->cells[1] + 1);
  return place[0] + row * (2 * shape->cells[0] + 1);
}

/// Lists the number of each node's place, and each element's material. Gives the count of elements.
static int64_t list_elements(const Shape *shape, Cells cells, int64_t *places, int32_t *materials) {
  int64_t count = 0;
  for (int z = cells.low[2]; z < cells.high[2]; ++z) {
    for (int y = cells.low[1]; y < cells.high[1]; ++y) {
      for (int x = cells.low[0]; x < cells.high[0]; ++x) {
        for (int node = 0; node < nodes_of(shape); ++node) {
          // A quadrilateral is the bottom of a brick.
          double at[3];
          reference_node(FERRY_HEX20, dimensions_of(shape) == 2 && node >= 4 ? node + 4 : node, at);
          const int place[3] = {2 * x + 1 + (int)at[0], 2 * y + 1 + (int)at[1],
                                2 * z + 1 + (int)at[2]};
          *places++ = place_number(shape, place);
        }
        materials[count++] =
            shape->contrast != 0 && (x + 4) % 6 < 3 && (y + 4) % 6 < 3 && (z + 4) % 6 < 3;
      }
    }
  }
  return count;
}

/// Numbers the places that are in use, and puts those numbers in the connectivity.
static void number_nodes(Block *block, const Shape *shape, int64_t *connectivity, int64_t entries) {
  const int64_t sides[2] = {2 * shape->cells[0] + 1, 2 * shape->cells[1] + 1};
  const int64_t place_count = sides[0] * sides[1] * (2 * shape->cells[2] + 1);
  int64_t *numbers = allocate(place_count, sizeof *numbers);
  for (int64_t entry = 0; entry < entries; ++entry) {
    numbers[connectivity[entry]] = 1;
  }
  block->places = allocate(entries, sizeof *block->places);
  for (int64_t place = 0; place < place_count; ++place) {
    if (numbers[place] != 0) {
      numbers[place] = block->node_count++;
      block->places[numbers[place]][0] = (int)(place % sides[0]);
      block->places[numbers[place]][1] = (int)(place / sides[0] % sides[1]);
      block->places[numbers[place]][2] = (int)(place / sides[0] / sides[1]);
    }
  }
  for (int64_t entry = 0; entry < entries; ++entry) {
    connectivity[entry] = numbers[connectivity[entry]];
  }
  free(numbers);
}

static void hold_near_end(const Block *block) {
  int64_t *nodes = allocate(block->rows, sizeof *nodes);
  int64_t *components = allocate(block->rows, sizeof *components);
  int64_t count = 0;
  for (int64_t row = 0; row < block->rows; ++row) {
    if (block->places[row / block->components][0] == 0) {
      nodes[count] = row / block->components;
      components[count++] = row % block->components;
    }
  }
  OK(ferry_fem_set_prescribed(block->fem, FERRY_INT64, nodes, components, block->solution, count));
  free(nodes);
  free(components);
}

Block make_block_part(const Shape *shape, Cells cells, int (*bears_load)(const int place[3])) {
  const int dimensions = dimensions_of(shape);
  const int is_elastic = shape->physics == FERRY_ELASTICITY;
  const int64_t most = (int64_t)shape->cells[0] * shape->cells[1] * shape->cells[2];
  int64_t *connectivity = allocate(most * nodes_of(shape), sizeof *connectivity);
  int32_t *materials = allocate(most, sizeof *materials);
  const int64_t elements = list_elements(shape, cells, connectivity, materials);
  Block block = {.components = is_elastic ? dimensions : 1};
  number_nodes(&block, shape, connectivity, elements * nodes_of(shape));
  block.rows = block.node_count * block.components;
  block.coordinates = allocate(block.node_count * dimensions, sizeof(double));
  block.loads = allocate(block.rows, sizeof(double));
  block.solution = allocate(block.rows, sizeof(double));
  for (int64_t node = 0; node < block.node_count; ++node) {
    const int *place = block.places[node];
    for (int axis = 0; axis < dimensions; ++axis) {
      block.coordinates[node * dimensions + axis] = place[axis] * shape->cell_size[axis] / 2;
    }
    block.loads[(node + 1) * block.components - 1] =
        place[0] == 2 * shape->cells[0] && (bears_load == NULL || bears_load(place));
  }

  OK(ferry_fem_create_general(queue, shape->physics,
                              dimensions == 3 ? FERRY_SOLID : FERRY_PLANE_STRAIN, block.components,
                              block.node_count, 0, &block.fem));
  const int points = dimensions == 3 ? 8 : shape->element == FERRY_QUAD8 ? 9 : 4;
  OK(ferry_fem_add_elements(block.fem, shape->element, shape->element == FERRY_HEX20 ? 27 : points,
                            FERRY_INT64, connectivity, elements * nodes_of(shape)));
  const double stiff = shape->contrast != 0 ? shape->contrast : 1;
  const double solids[4] = {1, shape->poissons_ratio, stiff, shape->poissons_ratio};
  const double conductors[2] = {1, stiff};
  OK(ferry_fem_set_materials(block.fem, is_elastic ? solids : conductors, is_elastic ? 4 : 2));
  OK(ferry_fem_set_element_materials(block.fem, FERRY_INT32, materials, elements));
  OK(ferry_fem_set_coordinates_host(block.fem, block.coordinates, block.node_count * dimensions));
  if (!shape->is_free) {
    hold_near_end(&block);
  }
  OK(ferry_fem_create_matrix(block.fem, &block.matrix));
  OK(ferry_fem_assemble(block.fem, block.matrix));
  free(connectivity);
  free(materials);
  return block;
}

Block make_block(const Shape *shape) {
  const Cells all = {{0, 0, 0}, {shape->cells[0], shape->cells[1], shape->cells[2]}};
  return make_block_part(shape, all, NULL);
}

void free_block(Block *block) {
  OK(ferry_matrix_destroy(&block->matrix));
  OK(ferry_fem_destroy(&block->fem));
  free(block->places);
  free(block->coordinates);
  free(block->loads);
  free(block->solution);
}

ferry_solver block_solver(const Block *block, ferry_solver_method method,
                          ferry_preconditioner preconditioner) {
  ferry_solver solver;
  OK(ferry_solver_create(block->matrix, method, &solver));
  OK(ferry_solver_set_preconditioner(solver, preconditioner));
  OK(ferry_solver_set_max_iterations(solver, preconditioner == FERRY_MULTIGRID ? 1000 : 20000));
  return solver;
}

ferry_status solve_block(Block *block, ferry_solver solver) {
  return ferry_solver_solve_host(solver, block->loads, block->rows, block->solution, block->rows);
}

int64_t iterations_of(ferry_solver solver) {
  int64_t count = -1;
  OK(ferry_solver_get_iteration_count(solver, &count));
  return count;
}

Csr download_csr(ferry_matrix matrix) {
  Csr csr = {0};
  int64_t entries = 0;
  OK(ferry_matrix_get_row_count(matrix, &csr.rows));
  OK(ferry_matrix_get_entry_count(matrix, &entries));
  csr.starts = allocate(csr.rows + 1, sizeof *csr.starts);
  csr.columns = allocate(entries, sizeof *csr.columns);
  csr.values = allocate(entries, sizeof *csr.values);
  OK(ferry_matrix_get_csr_pattern(matrix, FERRY_INT64, csr.starts, csr.rows + 1, csr.columns,
                                  entries));
  OK(ferry_matrix_get_csr_values_host(matrix, csr.values, entries));
  return csr;
}

ferry_matrix upload_csr(const Csr *csr, int components) {
  ferry_matrix matrix;
  OK(ferry_matrix_create_csr(queue, FERRY_WHOLE_MATRIX, components, 0, FERRY_INT64, csr->starts,
                             csr->rows + 1, csr->columns, csr->starts[csr->rows], &matrix));
  OK(ferry_matrix_set_values_host(matrix, csr->values, csr->starts[csr->rows]));
  return matrix;
}

void free_csr(Csr *csr) {
  free(csr->starts);
  free(csr->columns);
  free(csr->values);
}

double host_residual(ferry_matrix matrix, const double *rhs, const double *solution) {
  Csr csr = download_csr(matrix);
  double squares[2] = {0, 0};
  for (int64_t row = 0; row < csr.rows; ++row) {
    long double rest = rhs[row];
    for (int64_t at = csr.starts[row]; at < csr.starts[row + 1]; ++at) {
      rest -= (long double)csr.values[at] * solution[csr.columns[at]];
    }
    squares[0] += (double)(rest * rest);
    squares[1] += rhs[row] * rhs[row];
  }
  free_csr(&csr);
  return sqrt(squares[0] / squares[1]);
}
