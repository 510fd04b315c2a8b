/* Ferry assembles a clamped beam on each rank's device, and PETSc solves it. The beam is then
 * solved by Ferry too, and the two answers are compared.
 *
 *   mpirun -n 4 example_petsc [-cells 4] [any option of PETSc's, such as -ksp_monitor]
 *
 * Each rank has a cube of bricks, and shares a layer of nodes with each neighbour. */
#include <ferry_mpi.h>
#include <math.h>
#include <petscksp.h>

/* A rank that merely returned would leave the others waiting. */
static void check(ferry_status status) {
  if (status != FERRY_SUCCESS) {
    (void)fprintf(stderr, "%s\n", ferry_last_error());
    MPI_Abort(PETSC_COMM_WORLD, EXIT_FAILURE);
  }
}

static void *allocate(int64_t count, size_t bytes_each) {
  void *memory = calloc((size_t)count, bytes_each);
  if (memory == NULL) {
    MPI_Abort(PETSC_COMM_WORLD, EXIT_FAILURE);
    exit(EXIT_FAILURE);
  }
  return memory;
}

static const ferry_type petsc_integer = sizeof(PetscInt) == 8 ? FERRY_INT64 : FERRY_INT32;

/* One rank's part of the system. The rows and loads of shared equations are still to be summed. */
typedef struct {
  PetscInt rows;
  PetscInt owned_rows; /* The first rows; the others belong to the next rank. */
  PetscInt *numbers;   /* The global number of each row. */
  double *coordinates;
  double *loads;
  ferry_matrix matrix;
} Part;

static void add_bricks(ferry_fem fem, int cells) {
  const int side = cells + 1;
  const int64_t count = INT64_C(8) * cells * cells * cells;
  int32_t *nodes = allocate(count, sizeof *nodes);
  for (int entry = 0; entry < count; ++entry) {
    const int brick = entry / 8;
    const int corner = entry % 8;
    const int x = brick % cells + (corner % 4 == 1 || corner % 4 == 2);
    const int y = brick / cells % cells + (corner % 4 >= 2);
    const int z = brick / cells / cells + corner / 4;
    nodes[entry] = x + side * (y + side * z);
  }
  check(ferry_fem_add_elements(fem, FERRY_HEX8, 8, FERRY_INT32, nodes, count));
  free(nodes);
}

/* Holds the first `count` unknowns at 0. */
static void clamp(ferry_fem fem, int count) {
  int32_t *nodes = allocate(count, sizeof *nodes);
  int32_t *components = allocate(count, sizeof *components);
  double *values = allocate(count, sizeof *values);
  for (int unknown = 0; unknown < count; ++unknown) {
    nodes[unknown] = unknown / 3;
    components[unknown] = unknown % 3;
  }
  check(ferry_fem_set_prescribed(fem, FERRY_INT32, nodes, components, values, count));
  free(nodes);
  free(components);
  free(values);
}

/* The beam lies along z. It is clamped at z = 0, and its other end is pulled along x. */
static Part assemble(ferry_queue queue, int cells, int rank, int ranks) {
  const int side = cells + 1;
  const int layer = 3 * side * side;
  const int is_last = rank == ranks - 1;
  Part part = {.rows = layer * side, .owned_rows = layer * (cells + is_last)};
  part.numbers = allocate(part.rows, sizeof *part.numbers);
  part.coordinates = allocate(part.rows, sizeof *part.coordinates);
  part.loads = allocate(part.rows, sizeof *part.loads);
  for (int row = 0; row < part.rows; ++row) {
    const int position[3] = {row / 3 % side, row / 3 / side % side, row / layer + rank * cells};
    part.numbers[row] = row + rank * cells * layer;
    part.coordinates[row] = (double)position[row % 3] / cells;
    part.loads[row] = is_last && row / layer == cells && row % 3 == 0 ? 1e6 / (side * side) : 0;
  }

  ferry_fem fem;
  check(ferry_fem_create(queue, FERRY_ELASTICITY, part.rows / 3, 0, &fem));
  add_bricks(fem, cells);
  if (rank == 0) {
    clamp(fem, layer);
  }
  check(ferry_fem_set_coordinates_host(fem, part.coordinates, part.rows));
  check(ferry_fem_set_materials(fem, (double[]){210e9, 0.3}, 2));
  check(ferry_fem_create_matrix(fem, &part.matrix));
  check(ferry_fem_assemble(fem, part.matrix));
  check(ferry_fem_apply_prescribed_host(fem, part.matrix, part.loads, part.rows));
  check(ferry_fem_destroy(&fem));
  return part;
}

/* Gives PETSc the position of each of Ferry's entries. This is needed once for a mesh. */
static PetscErrorCode hand_over_pattern(const Part *part, Mat matrix) {
  int64_t count = 0;
  check(ferry_matrix_get_entry_count(part->matrix, &count));
  PetscInt *starts = allocate(part->rows + 1, sizeof *starts);
  PetscInt *rows = allocate(count, sizeof *rows);
  PetscInt *columns = allocate(count, sizeof *columns);
  check(ferry_matrix_get_csr_pattern(part->matrix, petsc_integer, starts, part->rows + 1, columns,
                                     count));
  for (PetscInt row = 0; row < part->rows; ++row) {
    for (PetscInt entry = starts[row]; entry < starts[row + 1]; ++entry) {
      rows[entry] = part->numbers[row];
      columns[entry] = part->numbers[columns[entry]];
    }
  }
  const PetscErrorCode error = MatSetPreallocationCOO(matrix, count, rows, columns);
  free(starts);
  free(rows);
  free(columns);
  return error;
}

/* This is needed after each assembly. PETSc sums the entries that several ranks give. */
static PetscErrorCode hand_over_values(const Part *part, Mat matrix) {
  int64_t count = 0;
  check(ferry_matrix_get_entry_count(part->matrix, &count));
  double *values = allocate(count, sizeof *values);
  check(ferry_matrix_get_csr_values_host(part->matrix, values, count));
  const PetscErrorCode error = MatSetValuesCOO(matrix, values, INSERT_VALUES);
  free(values);
  return error;
}

/* Gives the displacements of the owned rows, by CG with PETSc's algebraic multigrid. */
static PetscErrorCode solve_with_petsc(const Part *part, double *displacements) {
  Mat matrix = NULL;
  PetscCall(MatCreate(PETSC_COMM_WORLD, &matrix));
  PetscCall(MatSetSizes(matrix, part->owned_rows, part->owned_rows, PETSC_DECIDE, PETSC_DECIDE));
  PetscCall(MatSetBlockSize(matrix, 3));
  PetscCall(MatSetType(matrix, MATAIJ));
  PetscCall(hand_over_pattern(part, matrix));
  PetscCall(hand_over_values(part, matrix));

  Vec loads = NULL;
  Vec solution = NULL;
  PetscCall(MatCreateVecs(matrix, NULL, &loads));
  PetscCall(VecSetValues(loads, part->rows, part->numbers, part->loads, ADD_VALUES));
  PetscCall(VecAssemblyBegin(loads));
  PetscCall(VecAssemblyEnd(loads));
  PetscCall(VecCreateMPIWithArray(PETSC_COMM_WORLD, 3, part->owned_rows, PETSC_DECIDE,
                                  displacements, &solution));

  KSP solver = NULL;
  PC preconditioner = NULL;
  PetscCall(KSPCreate(PETSC_COMM_WORLD, &solver));
  PetscCall(KSPSetOperators(solver, matrix, matrix));
  PetscCall(KSPSetType(solver, KSPCG));
  PetscCall(KSPSetNormType(solver, KSP_NORM_UNPRECONDITIONED));
  PetscCall(KSPSetTolerances(solver, 1e-8, PETSC_DEFAULT, PETSC_DEFAULT, PETSC_DEFAULT));
  PetscCall(KSPSetErrorIfNotConverged(solver, PETSC_TRUE));
  PetscCall(KSPGetPC(solver, &preconditioner));
  PetscCall(PCSetType(preconditioner, PCGAMG));
  PetscCall(KSPSetFromOptions(solver));
  PetscCall(PCSetCoordinates(preconditioner, 3, part->owned_rows / 3, part->coordinates));
  PetscCall(KSPSolve(solver, loads, solution));

  PetscInt iterations = 0;
  PetscCall(KSPGetIterationNumber(solver, &iterations));
  PetscCall(PetscPrintf(PETSC_COMM_WORLD, "PETSc: %" PetscInt_FMT " iterations\n", iterations));
  PetscCall(KSPDestroy(&solver));
  PetscCall(VecDestroy(&solution));
  PetscCall(VecDestroy(&loads));
  return MatDestroy(&matrix);
}

static void solve_with_ferry(ferry_queue queue, const Part *part, double *displacements) {
  ferry_mpi_comm comm;
  ferry_mpi_partition partition;
  ferry_solver solver;
  check(ferry_mpi_comm_create(PETSC_COMM_WORLD, queue, &comm));
  check(ferry_mpi_partition_create_numbered(comm, part->matrix, petsc_integer, part->numbers,
                                            part->rows, &partition));
  check(ferry_solver_create(part->matrix, FERRY_CG, &solver));
  check(ferry_mpi_partition_solve_host(partition, solver, part->loads, part->rows, displacements,
                                       part->rows));
  check(ferry_solver_destroy(&solver));
  check(ferry_mpi_partition_destroy(&partition));
  check(ferry_mpi_comm_destroy(&comm));
}

int main(int argc, char **argv) {
  PetscInt cells = 4;
  int rank = 0;
  int ranks = 0;
  PetscCall(PetscInitialize(&argc, &argv, NULL, NULL));
  PetscCall(PetscOptionsGetInt(NULL, NULL, "-cells", &cells, NULL));
  MPI_Comm_rank(PETSC_COMM_WORLD, &rank);
  MPI_Comm_size(PETSC_COMM_WORLD, &ranks);
  PetscCheck(cells >= 1 && cells <= 200, PETSC_COMM_WORLD, PETSC_ERR_ARG_OUTOFRANGE,
             "-cells must be from 1 to 200");

  ferry_queue queue;
  check(ferry_mpi_queue_open(PETSC_COMM_WORLD, "", &queue));
  Part part = assemble(queue, (int)cells, rank, ranks);
  double *by_petsc = allocate(part.owned_rows, sizeof(double));
  double *by_ferry = allocate(part.rows, sizeof(double));
  PetscCallAbort(PETSC_COMM_WORLD, solve_with_petsc(&part, by_petsc));
  solve_with_ferry(queue, &part, by_ferry);

  double largest[2] = {0, 0}; /* Of the displacements, and of their differences. */
  for (PetscInt row = 0; row < part.owned_rows; ++row) {
    largest[0] = fmax(largest[0], fabs(by_ferry[row]));
    largest[1] = fmax(largest[1], fabs(by_ferry[row] - by_petsc[row]));
  }
  MPI_Allreduce(MPI_IN_PLACE, largest, 2, MPI_DOUBLE, MPI_MAX, PETSC_COMM_WORLD);

  free(by_petsc);
  free(by_ferry);
  free(part.numbers);
  free(part.coordinates);
  free(part.loads);
  check(ferry_matrix_destroy(&part.matrix));
  check(ferry_queue_destroy(&queue));
  PetscCall(PetscPrintf(PETSC_COMM_WORLD, "The tip moves by %g. The answers differ by %g.\n",
                        largest[0], largest[1]));
  PetscCall(PetscFinalize());
  return largest[1] < 1e-6 * largest[0] ? EXIT_SUCCESS : EXIT_FAILURE;
}
