// Counts the collective calls of MPI that warm plans make, through MPI's profiling interface, and
// checks that a mistake on one rank still fails all.
#include "grids.h"

static struct Counts {
  int collectives; ///< All but the agreements.
  int agreements;  ///< Non-blocking all-reduces of all ranks.
  int sends;
  int sends_before_agreed; ///< Those before the first wait for an agreement.
} counts;
static MPI_Request agreement;
static bool has_agreed;

static bool has_all_ranks(MPI_Comm ranks) {
  int size = 0;
  MPI_Comm_size(ranks, &size);
  return size == rank_count;
}

#define INTERCEPT(counter, name, parameters, arguments)                                            \
  __attribute__((visibility("default"))) int MPI_##name parameters {                               \
    const int code = PMPI_##name arguments;                                                        \
    counter;                                                                                       \
    return code;                                                                                   \
  }
#define COLLECTIVE(...) INTERCEPT(++counts.collectives, __VA_ARGS__)

// NOLINTBEGIN(readability-*): the parameters are only passed on.
typedef MPI_Datatype Type;
COLLECTIVE(Barrier, (MPI_Comm c), (c))
COLLECTIVE(Bcast, (void *a, int n, Type t, int root, MPI_Comm c), (a, n, t, root, c))
COLLECTIVE(Allreduce, (const void *a, void *b, int n, Type t, MPI_Op o, MPI_Comm c),
           (a, b, n, t, o, c))
COLLECTIVE(Allgather, (const void *a, int n, Type t, void *b, int m, Type u, MPI_Comm c),
           (a, n, t, b, m, u, c))
COLLECTIVE(Alltoall, (const void *a, int n, Type t, void *b, int m, Type u, MPI_Comm c),
           (a, n, t, b, m, u, c))
COLLECTIVE(Ialltoallv,
           (const void *a, const int *n, const int *d, Type t, void *b, const int *m, const int *e,
            Type u, MPI_Comm c, MPI_Request *r),
           (a, n, d, t, b, m, e, u, c, r))
COLLECTIVE(Win_fence, (int mode, MPI_Win window), (mode, window))
INTERCEPT((counts.agreements += has_all_ranks(c), agreement = *r), Iallreduce,
          (const void *a, void *b, int n, Type t, MPI_Op o, MPI_Comm c, MPI_Request *r),
          (a, b, n, t, o, c, r))
INTERCEPT((++counts.sends, counts.sends_before_agreed += !has_agreed), Isend,
          (const void *a, int n, Type t, int peer, int tag, MPI_Comm c, MPI_Request *r),
          (a, n, t, peer, tag, c, r))
// NOLINTEND(readability-*)

__attribute__((visibility("default"))) int MPI_Wait(MPI_Request *request, MPI_Status *status) {
  has_agreed = has_agreed || (counts.agreements > 0 && *request == agreement);
  return PMPI_Wait(request, status);
}

/// Makes the calls once to warm the plan, and once to count.
#define COUNT(most_agreements, ...)                                                                \
  for (int pass = 0; pass < 2; ++pass) {                                                           \
    counts = (struct Counts){0};                                                                   \
    has_agreed = false;                                                                            \
    __VA_ARGS__;                                                                                   \
  }                                                                                                \
  assert_int_equal(counts.collectives, 0);                                                         \
  assert_in_range(counts.agreements, 1, most_agreements)

/// Slabs of 4 x 4 x 2 with a layer of ghost cells along z. A value tells its point and the `step`.
typedef struct {
  Grid grid;
  ferry_mpi_halo halo;
  ferry_buffer buffer;
  double values[64];
} Ring;

static Ring make_ring(void) {
  Ring ring = {
      .grid = regular_grid(COMPOUND(4, 4, INT64_C(2) * rank_count), COMPOUND(1, 1, rank_count))};
  OK(ferry_mpi_decomposition_set_ghosts(ring.grid.handle, COMPOUND(0, 0, 1)));
  OK(ferry_mpi_halo_create(ring.grid.handle, FERRY_DOUBLE, COMPOUND(0, 0, 1), COMPOUND(0, 0, 1),
                           &ring.halo));
  OK(ferry_buffer_create(queue, FERRY_DOUBLE, 64, &ring.buffer));
  return ring;
}

static double ring_value(int position, int step, bool is_filled) {
  const int total = 32 * rank_count;
  const bool is_ghost = position < 16 || position >= 48;
  return is_ghost && !is_filled ? -1 : 1000 * step + (32 * rank + position - 16 + total) % total;
}

static void set_ring(Ring *ring, int step) {
  for (int position = 0; position < 64; ++position) {
    ring->values[position] = ring_value(position, step, false);
  }
  OK(ferry_buffer_write(queue, ring->buffer, 0, ring->values, 64));
}

static void check_ring(const Ring *ring, int step, bool is_filled) {
  double on_device[64];
  OK(ferry_buffer_read(queue, ring->buffer, 0, on_device, 64));
  for (int position = 0; position < 64; ++position) {
    assert_true(ring->values[position] == ring_value(position, step, is_filled));
    assert_true(on_device[position] == ring_value(position, step, is_filled));
  }
}

static void destroy_ring(Ring *ring) {
  OK(ferry_mpi_halo_destroy(&ring->halo));
  OK(ferry_buffer_destroy(&ring->buffer));
  destroy_grid(&ring->grid);
}

/// A driver can send only when the agreement has shown that its members' buffers are ready.
static void count_halos(bool is_merged) {
  Ring ring = make_ring();
  set_ring(&ring, 0);
  COUNT(1, OK(ferry_mpi_halo_run_host(ring.halo, ring.values, 64)));
  assert_true(counts.sends_before_agreed == counts.sends && (counts.sends > 0) == (rank_count > 1));
  COUNT(2, OK(ferry_mpi_halo_run(ring.halo, ring.buffer)));
  assert_int_equal(counts.sends_before_agreed > 0, rank_count > 1 && !is_merged);
  COUNT(2, OK(ferry_mpi_halo_start(ring.halo, ring.buffer)); OK(ferry_mpi_halo_wait(ring.halo)));
  assert_int_equal(counts.sends_before_agreed > 0, rank_count > 1 && !is_merged);
  check_ring(&ring, 0, true);
  destroy_ring(&ring);
}

static void count_other_plans(void) {
  Grid slabs = regular_grid(COMPOUND(8, 8, 8), COMPOUND(1, 1, rank_count));
  Grid rows = regular_grid(COMPOUND(8, 8, 8), COMPOUND(1, rank_count, 1));
  // A driver that cannot open the others' buffers leaves them a last copy, which can fail.
  const int on_buffers = has_driver() && !driver_opens_buffers() ? 3 : 2;
  enum { ROOM = 3 * 512 };
  static double in[ROOM], out[ROOM], third[ROOM];
  ferry_buffer buffers[3];
  for (int index = 0; index < 3; ++index) {
    OK(ferry_buffer_create_and_write(queue, FERRY_DOUBLE, in, ROOM, &buffers[index]));
  }
  ferry_mpi_redistribution plan;
  OK(ferry_mpi_redistribution_create(slabs.handle, rows.handle, FERRY_DOUBLE, xyz, &plan));
  COUNT(on_buffers, OK(ferry_mpi_redistribution_run(plan, buffers[0], buffers[1])));
  COUNT(on_buffers, OK(ferry_mpi_redistribution_start(plan, buffers[0], buffers[1]));
        OK(ferry_mpi_redistribution_wait(plan)));
  COUNT(3, OK(ferry_mpi_redistribution_run_host(plan, in, ROOM, out, ROOM)));
  OK(ferry_mpi_redistribution_destroy(&plan));

  ferry_mpi_fft fft;
  ferry_buffer signal;
  OK(ferry_buffer_create_and_write(queue, FERRY_DOUBLE_COMPLEX, in, 512, &signal));
  OK(ferry_mpi_fft_create(slabs.handle, slabs.handle, FERRY_DOUBLE_COMPLEX, xyz, &fft));
  COUNT(on_buffers, OK(ferry_mpi_fft_forward(fft, signal, signal)));
  COUNT(on_buffers, OK(ferry_mpi_fft_backward(fft, signal, signal)));
  COUNT(3, OK(ferry_mpi_fft_forward_host(fft, in, 512, out, 512)));
  OK(ferry_mpi_fft_destroy(&fft));
  OK(ferry_buffer_destroy(&signal));

  // The counts do not depend on the device, and the Poisson solver has many kernels to compile.
  if (device_integer(FERRY_DEVICE_BACKEND) != FERRY_BACKEND_OPENCL && rank_count == 2) {
    ferry_mpi_poisson poisson;
    OK(ferry_mpi_poisson_create(slabs.handle, FERRY_DOUBLE, (const double[]){1, 1, 1}, &poisson));
    COUNT(on_buffers, OK(ferry_mpi_poisson_solve(poisson, buffers[0], buffers[1])));
    COUNT(on_buffers, OK(ferry_mpi_poisson_field(poisson, buffers[0], buffers[1])));
    COUNT(on_buffers,
          OK(ferry_mpi_poisson_solve_fields(poisson, buffers[0], buffers[1], buffers[2])));
    COUNT(3, OK(ferry_mpi_poisson_solve_host(poisson, in, ROOM, out, ROOM)));
    COUNT(3, OK(ferry_mpi_poisson_solve_fields_host(poisson, in, ROOM, out, ROOM, third, ROOM)));
    OK(ferry_mpi_poisson_destroy(&poisson));
  }
  for (int index = 0; index < 3; ++index) {
    OK(ferry_buffer_destroy(&buffers[index]));
  }
  destroy_grid(&slabs);
  destroy_grid(&rows);
}

TEST(warm_plans_make_no_blocking_collective_call) {
  count_halos(driver_opens_buffers());
  count_other_plans();

  const ferry_mpi_comm whole_node = comm;
  setenv("FERRY_MPI_NODE_SIZE", "2", 1);
  OK(ferry_mpi_comm_create(communicator, queue, &comm));
  unsetenv("FERRY_MPI_NODE_SIZE");
  count_halos(driver_opens_buffers());
  OK(ferry_mpi_comm_destroy(&comm));
  comm = whole_node;

  if (driver_opens_buffers()) {
    replace_comm("1");
    count_halos(false);
    restore_comm(whole_node);
  }
}

/// After each refusal nothing has been written, and no message is left over for the next run.
static void check_halo_refusals(void) {
  const bool is_last = rank == rank_count - 1;
  const ferry_buffer none = {0};
  Ring ring = make_ring();
  for (int step = 0; step < 2; ++step) { // Cold, and then warm.
    set_ring(&ring, step + 5);
    REFUSED_EVERYWHERE(ferry_mpi_halo_run(ring.halo, is_last ? none : ring.buffer),
                       FERRY_ERROR_HANDLE, "values is a null");
    REFUSED_EVERYWHERE(ferry_mpi_halo_start(ring.halo, rank == 0 ? none : ring.buffer),
                       FERRY_ERROR_HANDLE, "on rank 0: values is a null");
    REFUSED_EVERYWHERE(ferry_mpi_halo_run_host(ring.halo, ring.values, 64 - is_last),
                       FERRY_ERROR_ARGUMENT, "values has 63 values");
    check_ring(&ring, step + 5, false);
    set_ring(&ring, step);
    OK(ferry_mpi_halo_run(ring.halo, ring.buffer));
    OK(ferry_mpi_halo_run_host(ring.halo, ring.values, 64));
    check_ring(&ring, step, true);
  }
  destroy_ring(&ring);
}

TEST(a_refused_halo_changes_nothing_on_each_transport) {
  on_each_transport(check_halo_refusals);
}

TEST(an_invalid_first_handle_fails_all_ranks) {
  const bool is_last = rank == rank_count - 1;
  Ring ring = make_ring();
  set_ring(&ring, 1);
  OK(ferry_mpi_halo_run(ring.halo, ring.buffer));
  set_ring(&ring, 2);
  const ferry_mpi_halo halo = {is_last ? 0 : ring.halo.id};
  const ferry_mpi_decomposition boxes = {is_last ? -7 : ring.grid.handle.id};
  ferry_mpi_redistribution gather = {0};
#define BAD(call, words) REFUSED_EVERYWHERE(call, FERRY_ERROR_HANDLE, words)
  BAD(ferry_mpi_halo_run(halo, ring.buffer), "halo is a null");
  BAD(ferry_mpi_halo_start(halo, ring.buffer), "halo is a null");
  BAD(ferry_mpi_halo_run_host(halo, ring.values, 64), "halo is a null");
  BAD(ferry_mpi_redistribution_create_gather(boxes, 0, FERRY_DOUBLE, &gather), "is not a live");
  BAD(ferry_mpi_comm_set_message_limit((ferry_mpi_comm){is_last ? 0 : comm.id}, 512), "comm is");
  check_ring(&ring, 2, false);

  OK(ferry_mpi_redistribution_create_gather(ring.grid.handle, 0, FERRY_DOUBLE, &gather));
  const int64_t total = volume(ring.grid.shape);
  double *whole = allocate(total, sizeof *whole);
  BAD(ferry_mpi_redistribution_run_host((ferry_mpi_redistribution){is_last ? 0 : gather.id},
                                        ring.values, 64, whole, total),
      "redistribution is a null");
  OK(ferry_mpi_redistribution_destroy(&gather));
  free(whole);

  if (rank_count > 1) {
    OK(ferry_mpi_halo_start(ring.halo, ring.buffer));
    BAD(ferry_mpi_halo_wait(halo), "halo is a null");
    Ring other = make_ring();
    REFUSED_EVERYWHERE(ferry_mpi_halo_run_host(is_last ? other.halo : ring.halo, ring.values, 64),
                       FERRY_ERROR_ARGUMENT, "passed different plans");
    destroy_ring(&other);
  }
#undef BAD
  set_ring(&ring, 3);
  OK(ferry_mpi_halo_run(ring.halo, ring.buffer));
  OK(ferry_mpi_halo_run_host(ring.halo, ring.values, 64));
  check_ring(&ring, 3, true);
  destroy_ring(&ring);
}

int run_collective_tests(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(an_invalid_first_handle_fails_all_ranks),
      cmocka_unit_test(warm_plans_make_no_blocking_collective_call),
      cmocka_unit_test(a_refused_halo_changes_nothing_on_each_transport),
  };
  return RUN_ON_RANKS(tests);
}
