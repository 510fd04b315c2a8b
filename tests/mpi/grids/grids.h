// Random decompositions, and arrays whose every value is known from its place.
#ifndef FERRY_TEST_GRIDS_H
#define FERRY_TEST_GRIDS_H

#include "mpi_support.h"

#include <stdbool.h>

#define COMPOUND(...) ((const int64_t[3]){__VA_ARGS__})

/// This rank's part of a decomposition.
typedef struct {
  ferry_mpi_decomposition handle;
  int64_t shape[3]; ///< Global.
  int64_t box_shape[3];
  int64_t box_offset[3];
  int64_t array_shape[3];
  int64_t array_offset[3];
  int64_t count; ///< Of the array.
} Grid;

extern const int32_t xyz[3], yzx[3], zxy[3];

/// Cuts the shape at random, so that boxes are uneven, unordered and sometimes empty.
Grid random_grid(const int64_t shape[3]);
Grid regular_grid(const int64_t shape[3], const int64_t ranks[3]);
Grid grid_of_box(const int64_t shape[3], const int64_t box_shape[3], const int64_t box_offset[3]);
/// Gives this rank `least` cells on either side of its box, and up to 2 more.
void pad_at_random(Grid *grid, const int64_t least[3]);
void destroy_grid(Grid *grid);

void random_order(int32_t order[3]);
void permute(const int64_t shape[3], const int32_t order[3], int64_t result[3]);
int64_t volume(const int64_t shape[3]);

/// Sets `point` to the global indices of a position in the array; false if it is outside the box.
bool locate(const Grid *grid, int64_t position, int64_t point[3]);
/// Where a point of a grid that is in `order` lies in the whole array of the source.
int64_t source_position(const Grid *grid, const int32_t order[3], const int64_t point[3]);

/// This rank's array, for free(): its box of `whole`, whose axes it has in `order`, amid a filler.
void *cut_out(const Grid *grid, const int32_t order[3], const void *whole, ferry_type type);
/// The same with the filler alone.
void *blank(const Grid *grid, ferry_type type);
/// As cut_out(), with the halo filled, by the definition.
void *with_halo(const Grid *grid, const void *whole, ferry_type type, const int64_t width[3],
                const int64_t periodic[3]);
/// Frees `values`.
ferry_buffer to_device(const Grid *grid, ferry_type type, void *values);
/// The buffer holds exactly `expected`, which is freed.
void check_buffer(const Grid *grid, ferry_type type, ferry_buffer buffer, void *expected);

/// A distributed array on random boxes with ghost cells.
typedef struct {
  Grid grid;
  ferry_type type;
  ferry_buffer buffer;
  ferry_mpi_array handle;
} Array;

/// It holds `whole`, or the filler if that is null.
Array random_array(const int64_t shape[3], ferry_type type, const void *whole);
/// It holds exactly `whole`, and the filler around its box.
void check_array(const Array *array, const void *whole);
void destroy_array(Array *array);

/// Runs `check` once with each transport that works here, and with some that split their messages.
/// Then it runs on_each_grouping().
void on_each_transport(void (*check)(void));
/// Runs `check` with one rank driving the device for others. On four ranks of any device it makes
/// one group, two groups and uneven groups; on other counts, only the groups of a shared card.
void on_each_grouping(void (*check)(void));
/// Whether a rank of `comm` drives the device for another under default settings.
bool has_driver(void);
/// Set by a program whose device double has IPC.
extern bool imitates_ipc;
bool driver_opens_buffers(void);

int run_array_tests(void);
int run_box_change_tests(void);
int run_collective_tests(void);
int run_comm_tests(void);
int run_decomposition_tests(void);
int run_fft_tests(void);
int run_file_tests(void);
int run_halo_tests(void);
int run_redistribution_tests(void);

#endif
