#include "grids.h"

TEST(regular_boxes_start_at_the_floor) {
  Grid grid = regular_grid(COMPOUND(3, 10, 2), COMPOUND(1, rank_count, 1));
  for (int other = 0; other < rank_count; ++other) {
    int64_t shape[3], offset[3];
    OK(ferry_mpi_decomposition_get_box(grid.handle, other, shape, offset));
    const int64_t start = 10 * other / rank_count;
    assert_memory_equal(offset, COMPOUND(0, start, 0), sizeof offset);
    assert_memory_equal(shape, COMPOUND(3, 10 * (other + 1) / rank_count - start, 2), sizeof shape);
  }
  int64_t count = 0;
  OK(ferry_mpi_decomposition_set_ghosts(grid.handle, COMPOUND(1, 2, 0)));
  OK(ferry_mpi_decomposition_get_count(grid.handle, &count));
  assert_int_equal(count, 5 * (grid.box_shape[1] + 4) * 2);
  destroy_grid(&grid);
}

TEST(each_point_has_the_owner_whose_box_holds_it) {
  seed_random(1);
  Grid grid = random_grid(COMPOUND(5, 4, 6));
  int32_t owner = -1;
  for (int64_t position = 0, point[3]; position < grid.count; ++position) {
    locate(&grid, position, point);
    OK(ferry_mpi_decomposition_get_owner(grid.handle, point, &owner));
    assert_int_equal(owner, rank);
  }
  REFUSED(ferry_mpi_decomposition_get_owner(grid.handle, COMPOUND(0, 4, 0), &owner),
          FERRY_ERROR_ARGUMENT,
          "(0, 4, 0) lies outside the array of 5 x 4 x 6; an offset counts from 0");
  destroy_grid(&grid);
}

TEST(one_bad_box_fails_all_ranks) {
  const bool is_last = rank == rank_count - 1;
  const int64_t shape[3] = {4, 3, 2 * (int64_t)rank_count};
  const int64_t box[3] = {4, 3, 2};
  const int64_t offset[3] = {0, 0, 2 * (int64_t)rank};
  ferry_mpi_decomposition made = {0};
#define BAD(shape, box, offset, words)                                                             \
  REFUSED_EVERYWHERE(ferry_mpi_decomposition_create(comm, shape, box, offset, &made),              \
                     FERRY_ERROR_ARGUMENT, words)
  BAD(shape, COMPOUND(4, 3 - is_last, 2), offset, "no rank owns the point at offset (0, 2, ");
  BAD(shape, box, COMPOUND(is_last, 0, offset[2]), "does not lie within the array");
  BAD(shape, COMPOUND(4, 3, is_last ? -2 : 2), offset, "no length may be negative");
  BAD(shape, is_last ? NULL : box, offset, "box_shape is null");
  BAD(COMPOUND(INT64_MAX, 2, 2), box, offset, "does not fit 64 bits");
  if (rank_count > 1) {
    BAD(shape, box, COMPOUND(0, 0, offset[2] - is_last), "overlaps that of rank");
    BAD(COMPOUND(4 + is_last, 3, shape[2]), box, offset, "all ranks must agree");
  }
#undef BAD
  REFUSED_EVERYWHERE(
      ferry_mpi_decomposition_create_regular(comm, shape, COMPOUND(2, rank_count, 1), &made),
      FERRY_ERROR_ARGUMENT, "its product must be the number of ranks");
  assert_int_equal(made.id, 0);
}

int run_decomposition_tests(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(regular_boxes_start_at_the_floor),
      cmocka_unit_test(each_point_has_the_owner_whose_box_holds_it),
      cmocka_unit_test(one_bad_box_fails_all_ranks),
  };
  return RUN_ON_RANKS(tests);
}
