#include "cycles.h"

#include <stdio.h>
#include <stdlib.h>

void check(int condition, const char *message) {
  if (!condition) {
    fprintf(stderr, "%s\n", message);
    exit(EXIT_FAILURE);
  }
}

void check_success(ferry_status status) {
  check(status == FERRY_SUCCESS, ferry_last_error());
}

static const double in[result_count] = {
    1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 1, 2,
    3, 4, 5, 1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 1, 2, 3, 4};

static void queues(ferry_queue queue, double *out) {
  ferry_queue own = {0};
  ferry_event event = {0};
  int32_t done = 0;
  OK(ferry_queue_open("", &own));
  OK(ferry_event_create(own, &event));
  OK(ferry_queue_wait_for_event(queue, event));
  OK(ferry_event_wait(event));
  OK(ferry_event_is_done(event, &done));
  out[0] = done;
  OK(ferry_queue_destroy(&own));
  OK(ferry_event_destroy(&event));
}

static void buffers(ferry_queue queue, double *out) {
  ferry_buffer buffer = {0};
  ferry_pinned pinned = {0};
  void *values = NULL;
  OK(ferry_pinned_create(queue, FERRY_DOUBLE, 64, &values, &pinned));
  OK(ferry_buffer_create_and_write(queue, FERRY_DOUBLE, in, 64, &buffer));
  check(ferry_buffer_read(queue, buffer, 1, values, 64) == FERRY_ERROR_ARGUMENT, "no refusal");
  OK(ferry_buffer_read_and_destroy(queue, &buffer, values, 64));
  out[0] = ((const double *)values)[63];
  OK(ferry_pinned_destroy(&pinned));
}

static void sequences(ferry_queue queue, double *out) {
  ferry_buffer buffer = {0};
  ferry_sequence sequence = {0};
  OK(ferry_buffer_create_and_write(queue, FERRY_DOUBLE, in, 8, &buffer));
  OK(ferry_sequence_begin(queue));
  OK(ferry_buffer_copy(queue, buffer, 0, buffer, 4, 4));
  OK(ferry_sequence_end(queue, &sequence));
  OK(ferry_sequence_run(sequence, 2));
  OK(ferry_sequence_destroy(&sequence));
  OK(ferry_buffer_read_and_destroy(queue, &buffer, out, 8));
}

static void transposes(ferry_queue queue, double *out) {
  ferry_transpose plan = {0};
  OK(ferry_transpose_create(queue, FERRY_DOUBLE, 2, (int64_t[]){4, 3}, (int32_t[]){1, 0}, &plan));
  OK(ferry_transpose_run_host(plan, in, 12, out, 12));
  OK(ferry_transpose_destroy(&plan));
}

static void ffts(ferry_queue queue, double *out) {
  ferry_fft plan = {0};
  OK(ferry_fft_create(queue, FERRY_DOUBLE_COMPLEX, 1, (int64_t[]){8}, &plan));
  OK(ferry_fft_forward_host(plan, in, 8, out, 8));
  OK(ferry_fft_destroy(&plan));
}

static void potentials(ferry_queue queue, double *out) {
  ferry_poisson plan = {0};
  OK(ferry_poisson_create(queue, FERRY_DOUBLE, (int64_t[]){4, 4, 4}, (double[]){1, 1, 1}, &plan));
  OK(ferry_poisson_solve_host(plan, in, 64, out, 64));
  OK(ferry_poisson_destroy(&plan));
}

static void solves(ferry_queue queue, double *out) {
  const double corners[] = {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1};
  const int32_t nodes[] = {0, 1, 2, 3};
  ferry_fem fem = {0};
  ferry_matrix matrix = {0};
  ferry_solver solver = {0};
  OK(ferry_fem_create(queue, FERRY_DIFFUSION, 4, 0, &fem));
  OK(ferry_fem_add_elements(fem, FERRY_TET4, 1, FERRY_INT32, nodes, 4));
  OK(ferry_fem_set_coordinates_host(fem, corners, 12));
  OK(ferry_fem_set_materials(fem, (double[]){1}, 1));
  OK(ferry_fem_set_prescribed(fem, FERRY_INT32, nodes, nodes, in, 1));
  OK(ferry_fem_create_matrix(fem, &matrix));
  OK(ferry_fem_assemble(fem, matrix));
  OK(ferry_solver_create(matrix, FERRY_CG, &solver));
  double rhs[4] = {in[0], in[1], in[2], in[3]};
  OK(ferry_fem_apply_prescribed_host(fem, matrix, rhs, 4));
  OK(ferry_solver_solve_host(solver, rhs, 4, out, 4));
  OK(ferry_fem_destroy(&fem));
  OK(ferry_matrix_destroy(&matrix));
  OK(ferry_solver_destroy(&solver));
}

static void pushes(ferry_queue queue, double *out) {
  ferry_buffer coordinates = {0};
  ferry_particles particles = {0};
  OK(ferry_buffer_create_and_write(queue, FERRY_DOUBLE, in, 24, &coordinates));
  OK(ferry_particles_create(queue, FERRY_DOUBLE, 4, &particles));
  OK(ferry_particles_set_quantities(particles, FERRY_PARTICLE_X, FERRY_PARTICLE_PZ, coordinates,
                                    6));
  OK(ferry_particles_push(particles, 1e-12));
  OK(ferry_particles_destroy(&particles));
  OK(ferry_buffer_read_and_destroy(queue, &coordinates, out, 24));
}

static void integrations(ferry_queue queue, double *out) {
  const char *rhs =
      "real rhs(System s, long i, real t) { return input(s, 0) - s.rate[0] * state(s, i); }";
  ferry_ode ode = {0};
  OK(ferry_ode_create(queue, FERRY_DOUBLE, 2, 1, rhs, &ode));
  OK(ferry_ode_set_parameters_host(ode, "rate", FERRY_DOUBLE, in, 1));
  OK(ferry_ode_set_inputs_host(ode, in, 1));
  OK(ferry_ode_set_step(ode, 0.25));
  OK(ferry_ode_run_host(ode, (double[]){0, 0.25}, 2, in, 2, out, 2));
  OK(ferry_ode_destroy(&ode));
}

static void fits(ferry_queue queue, double *out) {
  ferry_fit fit = {0};
  OK(ferry_fit_create(queue, "a, b", "a + b * t", &fit));
  OK(ferry_fit_add_histogram(fit, in, 6, 0, 0.5, 1, 6, (int32_t[]){1, 0}, 2));
  OK(ferry_fit_evaluate(fit, in, 2, out));
  OK(ferry_fit_destroy(&fit));
}

const Kind kinds[kind_count] = {{"queues", queues, 25000},
                                {"buffers", buffers, 25000},
                                {"sequences", sequences, 15000},
                                {"transposes", transposes, 20000},
                                {"pushes", pushes, 7000},
                                {"ffts", ffts, 5000},
                                {"potentials", potentials, 1000},
                                {"solves", solves, 1000},
                                {"integrations", integrations, 500},
                                {"fits", fits, 500}};
