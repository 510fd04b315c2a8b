// Plans that hold a part of a model in its global numbers, and vectors in ranges of equations.
//
// The model is a bar of unit cubes along z, on rollers at its three low faces. Under a stress s
// along z, the displacement is s / E times (-nu x, -nu y, z).
#include "mpi_support.h"

#include <stdbool.h>
#include <sys/resource.h>

enum { CUBES = 6, POINTS = 4 * (CUBES + 1), MODEL_NODES = 700000000, FAR = 2000000000 };
static const double material[2] = {200, 0.25}, stress = 8;

/// Point 4 z + 2 y + x is at (x, y, z). Node numbers are scattered over the whole model.
static int64_t node_of(int point) {
  return 1 + (point * 11 % POINTS) * (MODEL_NODES / POINTS);
}

static int coordinate(int point, int axis) {
  return axis == 2 ? point / 4 : point >> axis & 1;
}

/// Equation numbers start far from 1, run backwards, and leave a gap for each fixed unknown.
static int64_t equation_of(int point, int axis) {
  return coordinate(point, axis) == 0 ? 0 : FAR + 3 * POINTS - 1 - (3 * point + axis);
}

static double displacement(int point, int axis) {
  return stress / material[0] * (axis == 2 ? 1 : -material[1]) * coordinate(point, axis);
}

typedef struct {
  ferry_fem fem;
  ferry_matrix matrix;
  int64_t node_count, equation_count;
} Part;

/// The cubes are dealt out in turn to all ranks but the last, which has none.
static Part make_part(bool has_equation_numbers) {
  static const int corners[8] = {0, 1, 3, 2, 4, 5, 7, 6};
  int64_t nodes[8 * CUBES], equations[24 * CUBES], count = 0;
  double coordinates[24 * CUBES];
  for (int entry = 0; entry < 8 * CUBES; ++entry) {
    const int point = 4 * (entry / 8) + corners[entry % 8];
    if (entry / 8 % (rank_count > 1 ? rank_count - 1 : 1) == rank) {
      for (int axis = 0; axis < 3; ++axis) {
        equations[3 * count + axis] = equation_of(point, axis);
        coordinates[3 * count + axis] = coordinate(point, axis);
      }
      nodes[count++] = node_of(point);
    }
  }
  Part part;
  OK(ferry_fem_create(queue, FERRY_ELASTICITY, MODEL_NODES, 1, &part.fem));
  OK(ferry_fem_set_part(part.fem, FERRY_INT64, nodes, count));
  OK(ferry_fem_add_elements(part.fem, FERRY_HEX8, 8, FERRY_INT64, nodes, count));
  if (has_equation_numbers) {
    OK(ferry_fem_set_element_equations(part.fem, FERRY_INT64, equations, 3 * count));
  } else {
    // Every rank gives the list for the whole model, which also pulls the end of the bar.
    int64_t fixed[3 * POINTS], axes[3 * POINTS], length = 0;
    double values[3 * POINTS];
    for (int unknown = 0; unknown < 3 * POINTS; ++unknown) {
      const int point = unknown / 3, axis = unknown % 3;
      if (coordinate(point, axis) % CUBES == 0) {
        fixed[length] = node_of(point);
        axes[length] = axis + 1;
        values[length++] = displacement(point, axis);
      }
    }
    OK(ferry_fem_set_prescribed(part.fem, FERRY_INT64, fixed, axes, values, length));
  }
  OK(ferry_fem_create_matrix(part.fem, &part.matrix));
  OK(ferry_fem_set_element_coordinates_host(part.fem, FERRY_AXES_FIRST, coordinates, 3 * count));
  OK(ferry_fem_set_materials(part.fem, material, 2));
  OK(ferry_fem_assemble(part.fem, part.matrix));
  OK(ferry_fem_get_counts(part.fem, &part.node_count, &part.equation_count));
  return part;
}

static void destroy_part(Part *part) {
  OK(ferry_matrix_destroy(&part->matrix));
  OK(ferry_fem_destroy(&part->fem));
}

/// Replaces the right-hand side with the solution.
static void solve(const Part *part, double *values) {
  ferry_mpi_partition partition;
  ferry_solver solver;
  OK(ferry_mpi_partition_create_from_fem(comm, part->fem, &partition));
  OK(ferry_solver_create(part->matrix, FERRY_CG, &solver));
  OK(ferry_solver_set_tolerance(solver, 1e-12));
  OK(ferry_mpi_partition_solve_host(partition, solver, values, part->equation_count, values,
                                    part->equation_count));
  OK(ferry_solver_destroy(&solver));
  OK(ferry_mpi_partition_destroy(&partition));
}

/// The ranges are in the reverse order of the ranks.
static int64_t range_start(int of_rank) {
  return FAR + 3 * POINTS * (rank_count - 1 - of_rank) / rank_count;
}

static int unknown_at(int64_t equation) {
  return (int)(FAR + 3 * POINTS - 1 - equation);
}

TEST(loads_and_solutions_lie_in_ranges) {
  Part part = make_part(true);
  const int64_t first = range_start(rank), count = range_start(rank - 1) - first;
  double in_range[3 * POINTS] = {0}, in_part[3 * POINTS];
  for (int64_t index = 0; index < count; ++index) {
    const int unknown = unknown_at(first + index);
    in_range[index] = unknown % 3 == 2 && coordinate(unknown / 3, 2) == CUBES ? stress / 4 : 0;
  }
  ferry_mpi_range range;
  OK(ferry_mpi_range_create(comm, part.fem, first, count, &range));
  OK(ferry_mpi_range_to_part_host(range, FERRY_MPI_ADDITIVE, in_range, count, in_part,
                                  part.equation_count));
  solve(&part, in_part);
  OK(ferry_mpi_range_from_part_host(range, FERRY_MPI_CONSISTENT, in_part, part.equation_count,
                                    in_range, count));
  for (int64_t index = 0; index < count; ++index) {
    const int unknown = unknown_at(first + index);
    NEAR(in_range[index], displacement(unknown / 3, unknown % 3), 1e-10);
  }

  // Each kind of vector survives a round trip on buffers, shared equations included.
  ferry_buffer source, middle, result;
  OK(ferry_buffer_create_and_write(queue, FERRY_DOUBLE, in_range, count, &source));
  OK(ferry_buffer_create(queue, FERRY_DOUBLE, part.equation_count, &middle));
  OK(ferry_buffer_create(queue, FERRY_DOUBLE, count, &result));
  for (int kind = FERRY_MPI_ADDITIVE; kind <= FERRY_MPI_CONSISTENT; ++kind) {
    double again[3 * POINTS];
    OK(ferry_mpi_range_to_part(range, kind, source, middle));
    OK(ferry_mpi_range_from_part(range, kind, middle, result));
    OK(ferry_buffer_read(queue, result, 0, again, count));
    assert_memory_equal(again, in_range, count * sizeof *again);
  }
  int32_t equations[3 * POINTS];
  OK(ferry_fem_get_global_equations(part.fem, FERRY_INT32, equations, LENGTH(equations)));
  OK(ferry_buffer_read(queue, middle, 0, in_part, part.equation_count));
  for (int64_t index = 0; index < part.equation_count; ++index) {
    const int unknown = unknown_at(equations[index]);
    NEAR(in_part[index], displacement(unknown / 3, unknown % 3), 1e-10);
  }

  for (int64_t index = 0; index < count; ++index) {
    in_range[index] = 1;
  }
  REFUSED_EVERYWHERE(ferry_mpi_range_to_part_host(range, FERRY_MPI_ADDITIVE, in_range, count,
                                                  in_part, part.equation_count),
                     FERRY_ERROR_ARGUMENT, "which no rank's plan has");
  OK(ferry_mpi_range_destroy(&range));
  REFUSED_EVERYWHERE(ferry_mpi_range_create(comm, part.fem, first + 1, count - 1, &range),
                     FERRY_ERROR_ARGUMENT, "in no rank's range");
  if (rank_count > 1) {
    REFUSED_EVERYWHERE(ferry_mpi_range_create(comm, part.fem, first, count + 1, &range),
                       FERRY_ERROR_ARGUMENT, "to both rank");
  }
  OK(ferry_buffer_destroy(&source));
  OK(ferry_buffer_destroy(&middle));
  OK(ferry_buffer_destroy(&result));
  destroy_part(&part);
}

TEST(global_nodes_alone_number_the_equations) {
  Part part = make_part(false);
  double values[3 * POINTS] = {0};
  OK(ferry_fem_apply_prescribed_host(part.fem, part.matrix, values, part.equation_count));
  solve(&part, values);
  int64_t nodes[POINTS], checked = 0;
  OK(ferry_fem_get_global_nodes(part.fem, FERRY_INT64, nodes, POINTS));
  for (int64_t own = 0; own < part.node_count; ++own) {
    assert_true(own == 0 || nodes[own] > nodes[own - 1]);
    for (int unknown = 0; unknown < 3 * POINTS; ++unknown) {
      if (node_of(unknown / 3) == nodes[own]) {
        NEAR(values[3 * own + unknown % 3], displacement(unknown / 3, unknown % 3), 1e-10);
        ++checked;
      }
    }
  }
  assert_int_equal(checked, part.equation_count);
  destroy_part(&part);

  // One byte for each node of the model would exceed this bound.
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  assert_in_range(usage.ru_maxrss, 0, MODEL_NODES / 1024);
}

TEST(a_part_has_each_listed_node_once) {
  seed_random(1);
  for (int64_t span = 1; span <= 100000; span *= 10) {
    int32_t listed[200], found[200];
    bool *is_listed = allocate(span, sizeof *is_listed);
    for (int index = 0; index < LENGTH(listed); ++index) {
      listed[index] = (int32_t)random_integer(0, span - 1);
      is_listed[listed[index]] = true;
    }
    ferry_fem fem;
    int64_t count, equation_count, next = 0;
    OK(ferry_fem_create(queue, FERRY_DIFFUSION, span, 0, &fem));
    OK(ferry_fem_set_part(fem, FERRY_INT32, listed, LENGTH(listed)));
    OK(ferry_fem_add_elements(fem, FERRY_TET4, 1, FERRY_INT32, listed, LENGTH(listed)));
    OK(ferry_fem_get_counts(fem, &count, &equation_count));
    OK(ferry_fem_get_global_nodes(fem, FERRY_INT32, found, LENGTH(found)));
    for (int32_t node = 0; node < span; ++node) {
      if (is_listed[node]) {
        assert_int_equal(found[next++], node);
      } else if (node < 1000) {
        const int32_t element[4] = {listed[0], listed[1], listed[2], node};
        REFUSED(ferry_fem_add_elements(fem, FERRY_TET4, 1, FERRY_INT32, element, 4),
                FERRY_ERROR_ARGUMENT, "was not given to ferry_fem_set_part");
      }
    }
    assert_int_equal(next, count);
    OK(ferry_fem_destroy(&fem));
    free(is_listed);
  }
}

TEST(mistakes_with_a_part_are_named) {
  const int32_t nodes[4] = {9, 4, 7, 2};
  double coordinates[30] = {0};
  ferry_fem fem;
  ferry_mpi_partition partition;
  OK(ferry_fem_create(queue, FERRY_DIFFUSION, 10, 1, &fem));
  OK(ferry_fem_set_part(fem, FERRY_INT32, nodes, 4));
  REFUSED(ferry_fem_set_part(fem, FERRY_INT32, nodes, 4), FERRY_ERROR_STATE, "only once");
  OK(ferry_fem_add_elements(fem, FERRY_TET4, 1, FERRY_INT32, nodes, 4));
  REFUSED(ferry_fem_set_coordinates_host(fem, coordinates, 30), FERRY_ERROR_ARGUMENT,
          "all 10 nodes of the model");
  coordinates[6] = strtod("inf", NULL);
  REFUSED(ferry_fem_set_element_coordinates_host(fem, FERRY_AXES_FIRST, coordinates, 12),
          FERRY_ERROR_ARGUMENT, "for node 7 in");
  REFUSED_EVERYWHERE(ferry_mpi_partition_create_from_fem(comm, fem, &partition), FERRY_ERROR_STATE,
                     "ferry_fem_create_matrix first");
  OK(ferry_fem_destroy(&fem));
}

/// Each rank has a tetrahedron with the nodes 1, 2, 3 and one of its own. On the last rank, node 2
/// has the equation `second`; elsewhere a node's equation is its number.
static Part make_fan(int32_t second) {
  const int32_t nodes[4] = {1, 2, 3, 4 + rank};
  const int32_t equations[4] = {1, rank == rank_count - 1 ? second : 2, 3, 4 + rank};
  Part part = {0};
  OK(ferry_fem_create(queue, FERRY_DIFFUSION, 3 + rank_count, 1, &part.fem));
  OK(ferry_fem_set_part(part.fem, FERRY_INT32, nodes, 4));
  OK(ferry_fem_add_elements(part.fem, FERRY_TET4, 1, FERRY_INT32, nodes, 4));
  OK(ferry_fem_set_element_equations(part.fem, FERRY_INT32, equations, 4));
  OK(ferry_fem_create_matrix(part.fem, &part.matrix));
  return part;
}

TEST(ranks_must_agree_on_the_equations_of_a_node) {
  for (int32_t second = 0; second < 2; ++second) {
    Part part = make_fan(second);
    ferry_mpi_partition partition = {0};
    REFUSED_EVERYWHERE(ferry_mpi_partition_create_from_fem(comm, part.fem, &partition),
                       FERRY_ERROR_ARGUMENT, "of node 2 the equation 2 on rank 1, but");
    destroy_part(&part);
  }
}

TEST(a_fortran_vector_of_the_whole_model_is_refused) {
  Part part = make_fan(2);
  const int64_t model_count = 3 + rank_count;
  double *whole = allocate(model_count, sizeof *whole), own[4];
  ferry_mpi_partition partition;
  ferry_mpi_range range;
  OK(ferry_mpi_partition_create_from_fem(comm, part.fem, &partition));
  OK(ferry_mpi_range_create(comm, part.fem, rank == 0 ? 1 : 4 + rank, rank == 0 ? 4 : 1, &range));
  OK(ferry_set_extents("values", 1, &model_count));
  REFUSED_EVERYWHERE(ferry_mpi_partition_exchange_host(partition, whole, model_count),
                     FERRY_ERROR_ARGUMENT, "the whole model");
  OK(ferry_set_extents("in", 1, &model_count));
  REFUSED_EVERYWHERE(
      ferry_mpi_range_to_part_host(range, FERRY_MPI_ADDITIVE, whole, model_count, own, 4),
      FERRY_ERROR_ARGUMENT, "the whole model");
  OK(ferry_mpi_range_destroy(&range));
  OK(ferry_mpi_partition_destroy(&partition));
  destroy_part(&part);
  free(whole);
}

int main(int argc, char **argv) {
  start_ranks(argc, argv);
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(loads_and_solutions_lie_in_ranges),
      cmocka_unit_test(global_nodes_alone_number_the_equations),
      cmocka_unit_test(a_part_has_each_listed_node_once),
      cmocka_unit_test(mistakes_with_a_part_are_named),
      cmocka_unit_test(ranks_must_agree_on_the_equations_of_a_node),
      cmocka_unit_test(a_fortran_vector_of_the_whole_model_is_refused),
  };
  const int failures = RUN_ON_RANKS(tests);
  stop_ranks();
  return failures;
}
