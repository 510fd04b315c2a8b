// The planner alone, without MPI or a device: its schedules are carried out here on plain vectors.
#include "core/error.hpp"
#include "mpi/planning/axis_stages.hpp"
#include "mpi/planning/fft_stages.hpp"
#include "mpi/planning/group_schedule.hpp"
#include "mpi/planning/helmholtz_stages.hpp"
#include "mpi/planning/schedule.hpp"

#include <ctime>
#include <map>
#include <random>
#include <sys/resource.h>

// clang-format off
#include <csetjmp>
#include <cstdarg>
#include <utility>
extern "C" {
#include <cmocka.h>
}
// clang-format on

namespace {

using namespace ferry;
using namespace ferry::mpi;

std::mt19937 generator(1);

int64_t random_integer(int64_t low, int64_t high) {
  return low + static_cast<int64_t>(generator() % (high - low + 1));
}

Triple random_triple(int64_t low, int64_t high) {
  return {random_integer(low, high), random_integer(low, high), random_integer(low, high)};
}

Order random_order() {
  Order order = same_order;
  std::ranges::shuffle(order, generator);
  return order;
}

Tiling random_tiling(const Triple &shape, int64_t ranks) {
  Tiling tiling{shape, {{{}, shape}}};
  while (std::ssize(tiling.boxes) < ranks) {
    Box &cut = tiling.boxes[random_integer(0, std::ssize(tiling.boxes) - 1)];
    Box rest = cut;
    const int64_t axis = random_integer(0, 2);
    cut.shape[axis] = random_integer(0, cut.shape[axis]);
    rest.offset[axis] += cut.shape[axis];
    rest.shape[axis] -= cut.shape[axis];
    tiling.boxes.push_back(rest);
  }
  std::ranges::shuffle(tiling.boxes, generator);
  return tiling;
}

template <class Visit>
void for_each_point(const Box &box, const Visit &visit) {
  for (int64_t index = 0; index < box.count(); ++index) {
    const auto [nx, ny, nz] = box.shape;
    visit(box.offset + Triple{index % nx, index / nx % ny, index / nx / ny});
  }
}

template <class Work>
std::string refusal_of(const Work &work) {
  try {
    work();
  } catch (const Error &error) {
    return error.what();
  }
  return "";
}

void check_tiles(const Tiling &tiling) {
  assert_string_equal(refusal_of([&] {
                        for (int rank = 0; rank < std::ssize(tiling.boxes); ++rank) {
                          checked_box(tiling.shape, tiling.boxes[rank]);
                          require_no_overlap(tiling, rank);
                        }
                        require_no_gap(tiling);
                      }).c_str(),
                      "");
}

/// For each place that `rank` gets a value for, from the start of its box: the source's point. A
/// message is read by the sender's own schedule, and no place is written twice.
std::map<Triple, Triple> carry_out(const std::vector<Schedule> &schedules, const Tiling &source,
                                   int rank) {
  std::map<Triple, Triple> result;
  const Schedule &own = schedules[rank];
  const auto deliver = [&](const Piece &sent, const Piece &received) {
    assert_true(sent.shape == received.shape && volume(sent.shape) > 0);
    const Box &held = source.boxes[received.peer];
    assert_true(intersection({sent.from, sent.shape}, {{}, held.shape}).shape == sent.shape);
    for_each_point({{}, sent.shape}, [&](const Triple &point) {
      const Triple place = received.to + permuted(point, own.order);
      assert_true(result.emplace(place, held.offset + sent.from + point).second);
    });
  };
  for (const Piece &piece : own.own) {
    deliver(piece, piece);
  }
  auto received = own.receives.begin();
  for (int peer = 0; peer < std::ssize(schedules); ++peer) {
    for (const Piece &sent : schedules[peer].sends) {
      if (sent.peer == rank) {
        assert_true(received != own.receives.end() && received->peer == peer);
        deliver(sent, *received++);
      }
    }
  }
  assert_true(received == own.receives.end());
  return result;
}

void ten_over_four_is_2_3_2_3(void ** /*state*/) {
  const Tiling tiling = regular_tiling({10, 3, 2}, {4, 1, 2});
  const std::array<Box, 4> second_layer{{{{0, 0, 1}, {2, 3, 1}},
                                         {{2, 0, 1}, {3, 3, 1}},
                                         {{5, 0, 1}, {2, 3, 1}},
                                         {{7, 0, 1}, {3, 3, 1}}}};
  assert_true(std::ranges::equal(std::span(tiling.boxes).last(4), second_layer));
  check_tiles(tiling);
  check_tiles(regular_tiling({128, 128, 128}, {1, 3, 1}));
  check_tiles(regular_tiling({int64_t{1} << 58, 1, 1}, {999, 1, 1}));
}

void a_gap_is_named_and_an_overlap_found(void ** /*state*/) {
  Tiling tiling = regular_tiling({8, 9, 10}, {2, 3, 2});
  --tiling.boxes[9].shape[1];
  assert_true(refusal_of([&] { require_no_gap(tiling); }).ends_with("offset (4, 5, 5)"));
  // The volumes add up again, but the boxes are still wrong.
  ++tiling.boxes[1].shape[1];
  assert_true(refusal_of([&] { require_no_overlap(tiling, 1); }).find("that of rank 3") !=
              std::string::npos);
}

void redistributions_move_each_point_once(void ** /*state*/) {
  for (int repeat = 0; repeat < 200; ++repeat) {
    const auto ranks = static_cast<int>(random_integer(1, 24));
    const Order order = random_order();
    const Tiling source = random_tiling(random_triple(0, 8), ranks);
    const Tiling result = random_tiling(permuted(source.shape, order), ranks);
    std::vector<Schedule> schedules(ranks);
    for (int rank = 0; rank < ranks; ++rank) {
      schedules[rank] = plan_redistribution(source, result, order, rank);
    }
    for (int rank = 0; rank < ranks; ++rank) {
      const Box &box = result.boxes[rank];
      std::map<Triple, Triple> expected;
      for_each_point(box, [&](const Triple &point) {
        for (size_t axis = 0; axis < 3; ++axis) {
          expected[point - box.offset][order[axis]] = point[axis];
        }
      });
      assert_true(carry_out(schedules, source, rank) == expected);
    }
  }
}

void halos_fill_each_ghost_cell_once(void ** /*state*/) {
  for (int repeat = 0; repeat < 100; ++repeat) {
    const auto ranks = static_cast<int>(random_integer(1, 12));
    const Tiling tiling = random_tiling(random_triple(1, 6), ranks);
    const Triple width = random_triple(0, 3);
    const std::array periodic{repeat % 2 == 0, repeat % 3 == 0, repeat % 5 < 2};
    std::vector<Schedule> schedules(ranks);
    for (int rank = 0; rank < ranks; ++rank) {
      schedules[rank] = plan_halo(tiling, width, periodic, rank);
    }
    for (int rank = 0; rank < ranks; ++rank) {
      const Box &box = tiling.boxes[rank];
      std::map<Triple, Triple> expected;
      for_each_point({box.offset - width, box.shape + width + width}, [&](const Triple &point) {
        Triple image = point;
        for (size_t axis = 0; axis < 3; ++axis) {
          const int64_t length = tiling.shape[axis];
          image[axis] = periodic[axis] ? (point[axis] + 3 * length) % length : point[axis];
        }
        if (!box.is_empty() && intersection({point, {1, 1, 1}}, box).is_empty() &&
            !intersection({image, {1, 1, 1}}, {{}, tiling.shape}).is_empty()) {
          expected[point - box.offset] = image;
        }
      });
      assert_true(carry_out(schedules, tiling, rank) == expected);
    }
  }
}

void fft_stages_transform_each_axis_once_on_whole_lines(void ** /*state*/) {
  for (int repeat = 0; repeat < 300; ++repeat) {
    const int64_t ranks = random_integer(1, 30);
    const Order order = random_order();
    const Tiling signal = random_tiling(random_triple(1, 12), ranks);
    const Triple halved{signal.shape[0] / 2 + 1, signal.shape[1], signal.shape[2]};
    const Tiling spectrum = random_tiling(permuted(halved, order), ranks);
    std::vector<int32_t> axes;
    for (const FftStage &stage : plan_fft_stages(
             signal, spectrum, order, static_cast<FftMethod>(repeat % 3), 0, repeat % 2 == 1)) {
      check_tiles(stage.signal);
      check_tiles(stage.spectrum);
      assert_true(stage.spectrum.shape == permuted(halved, stage.order));
      for (int axis = 0; axis < 3; ++axis) {
        if (stage.transforms[axis]) {
          assert_true(stage.signal.is_whole_along(axis) && stage.spectrum.is_whole_along(axis));
          axes.push_back(stage.order[axis]);
        }
      }
    }
    assert_true(std::ranges::equal(axes, same_order));
  }
}

void transposed_slabs_need_one_exchange(void ** /*state*/) {
  const Tiling slabs = regular_tiling({16, 16, 16}, {1, 1, 4});
  const auto stages = plan_fft_stages(slabs, slabs, {2, 0, 1}, FftMethod::automatic);
  assert_true(stages.size() == 2 && stages[0].signal == slabs && stages[1].spectrum == slabs);
  const auto strided = plan_fft_stages(slabs, slabs, {0, 2, 1}, FftMethod::automatic, 0, true);
  assert_true(strided.size() == 2 && strided[1].spectrum == slabs && strided[1].transforms[1]);
}

void stages_by_axis_halve_before_any_fourier_axis(void ** /*state*/) {
  using enum ferry::device::AxisKind;
  for (int repeat = 0; repeat < 1000; ++repeat) {
    std::array<ferry::device::AxisKind, 3> kinds{};
    std::ranges::generate(kinds, [] {
      return std::array{none, fourier, dct2}[random_integer(0, 2)];
    });
    const int64_t ranks = random_integer(1, 12);
    const Order order = random_order();
    const Tiling signal = random_tiling(random_triple(1, 8), ranks);
    Triple shape = signal.shape;
    if (const int64_t axis = random_integer(0, 3); axis < 3) {
      kinds[axis] = halved;
      shape[axis] = shape[axis] / 2 + 1;
    }
    const Tiling spectrum = random_tiling(permuted(shape, order), ranks);
    auto left = kinds;
    shape = signal.shape;
    for (const FftStage &stage :
         plan_axis_stages(signal, spectrum, order, kinds, static_cast<FftMethod>(repeat % 3))) {
      check_tiles(stage.signal);
      check_tiles(stage.spectrum);
      assert_true(stage.signal.shape == permuted(shape, stage.order));
      bool has_fourier = false;
      for (int axis = 0; axis < 3; ++axis) {
        if (stage.transforms[axis]) {
          const auto kind = std::exchange(left[stage.order[axis]], none);
          assert_true(kind != none && stage.signal.is_whole_along(axis));
          has_fourier |= kind == fourier;
        }
      }
      assert_false(has_fourier && std::ranges::count(left, halved) > 0);
      shape = permuted(stage.spectrum.shape, inverse(stage.order));
    }
    assert_true(std::ranges::count(left, none) == 3 && permuted(shape, order) == spectrum.shape);
  }
}

void stages_by_axis_use_the_pencils_of_both_ends(void ** /*state*/) {
  using enum ferry::device::AxisKind;
  const Tiling along_z = regular_tiling({16, 16, 16}, {2, 3, 1});
  const Tiling along_x = regular_tiling({16, 16, 9}, {1, 2, 3});
  const auto stages = plan_axis_stages(along_z, along_x, same_order,
                                       std::array{fourier, dct2, halved}, FftMethod::automatic);
  assert_true(stages.size() == 3 && stages[0].signal == along_z && stages[2].spectrum == along_x);
  assert_true(stages[1].signal == regular_tiling({16, 16, 9}, {2, 1, 3}));
}

void pieces_count_past_32_bits(void ** /*state*/) {
  const Triple shape{2048, 1024, 1024};
  const Schedule gather =
      plan_redistribution(tiling_on_one(shape, 2, 1), tiling_on_one(shape, 2, 0), same_order, 0);
  assert_true(gather.receives.size() == 1 && volume(gather.receives[0].shape) == int64_t{1} << 31);
}

int64_t peak_kibibytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss;
}

// A byte for each pair of ranks would be 256 MiB. The limit is on processor time, which a busy
// machine does not stretch.
void one_rank_of_16384_plans_a_4096_cube_in_a_second(void ** /*state*/) {
  constexpr int rank = 9999;
  const Triple shape{4096, 4096, 4096};
  const int64_t memory_before = peak_kibibytes();
  const std::clock_t start = std::clock();

  const Tiling bricks = regular_tiling(shape, {32, 32, 16});
  require_no_overlap(bricks, rank);
  require_no_gap(bricks);
  assert_int_equal(plan_halo(bricks, {2, 2, 2}, {true, true, true}, rank).receives.size(), 26);
  const auto stages = plan_fft_stages(bricks, bricks, same_order, FftMethod::automatic);
  assert_int_equal(stages.size(), 3);
  const Tiling *from = &bricks;
  Order order = same_order;
  for (const FftStage &stage : stages) {
    const Schedule schedule =
        plan_redistribution(*from, stage.signal, order_between(order, stage.order), rank);
    int64_t count = schedule.own.empty() ? 0 : volume(schedule.own[0].shape);
    for (const Piece &piece : schedule.receives) {
      count += volume(piece.shape);
    }
    assert_int_equal(count, volume(shape) / 16384);
    assert_true(schedule.receives.size() <= 128);
    from = &stage.spectrum;
    order = stage.order;
  }

  assert_true(std::clock() - start < CLOCKS_PER_SEC);
  assert_true(peak_kibibytes() - memory_before < int64_t{32} * 1024);
}

/// Appends the source's index of each value of the piece, in the order of packing.
void list_points(const GroupPiece &piece, const Triple &first, const Triple &shape,
                 std::vector<int64_t> &points) {
  for (int64_t index = 0; index < volume(piece.shape); ++index) {
    const Triple at =
        first + Triple{index % piece.shape[0], index / piece.shape[0] % piece.shape[1],
                       index / piece.shape[0] / piece.shape[1]};
    points.push_back(at[0] + shape[0] * (at[1] + shape[1] * at[2]));
  }
}

// Cards are dealt to the ranks in rotation, so a group's boxes are not neighbours.
void groups_agree_on_their_messages_and_move_each_point_once(void ** /*state*/) {
  const Order order{2, 0, 1};
  const Tiling source = regular_tiling({7, 6, 5}, {2, 3, 2});
  const Tiling result = regular_tiling({5, 7, 6}, {6, 1, 2});
  constexpr int cards = 3;
  const std::vector<int> groups{0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2};
  std::map<std::pair<int, int>, std::vector<int64_t>> sent;
  std::map<std::pair<int, int>, std::vector<int64_t>> received;
  for (int group = 0; group < cards; ++group) {
    const GroupSchedule schedule =
        plan_group_redistribution({source, groups}, {result, groups}, order, group);
    for (const auto *pieces : {&schedule.sends, &schedule.own}) {
      for (const GroupPiece &piece : *pieces) {
        const Box &box = source.boxes[piece.from_site * cards + group];
        list_points(piece, box.offset + piece.from, source.shape, sent[{group, piece.peer}]);
      }
    }
    for (const auto *pieces : {&schedule.receives, &schedule.own}) {
      for (const GroupPiece &piece : *pieces) {
        const Box &box = result.boxes[piece.to_site * cards + group];
        list_points(piece, permuted(box.offset + piece.to, inverse(order)), source.shape,
                    received[{piece.peer, group}]);
      }
    }
  }
  assert_true(sent == received);
  std::vector<int> moves(volume(source.shape));
  for (const auto &[pair, points] : sent) {
    for (const int64_t point : points) {
      ++moves[point];
    }
  }
  assert_int_equal(std::ranges::count(moves, 1), moves.size());
  assert_false(join_boxes({source, groups}, cards).has_value());
}

void groups_agree_on_their_halo_messages_and_fill_all_ghost_cells(void ** /*state*/) {
  const Triple shape{7, 6, 5};
  const Triple width{1, 3, 2};
  const Tiling tiling = regular_tiling(shape, {2, 3, 2});
  constexpr int cards = 3;
  const std::vector<int> groups{0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2};
  // Each piece is listed by its shape and by the point of the grid at which it starts.
  std::map<std::pair<int, int>, std::vector<std::pair<Triple, Triple>>> sent, received;
  std::vector<int64_t> filled(groups.size());
  for (int group = 0; group < cards; ++group) {
    const GroupSchedule schedule =
        plan_group_halo({tiling, groups}, width, {true, true, true}, group);
    for (const auto *pieces : {&schedule.sends, &schedule.own}) {
      for (const GroupPiece &piece : *pieces) {
        const Box &box = tiling.boxes[piece.from_site * cards + group];
        sent[{group, piece.peer}].emplace_back(piece.shape, box.offset + piece.from);
      }
    }
    for (const auto *pieces : {&schedule.receives, &schedule.own}) {
      for (const GroupPiece &piece : *pieces) {
        const size_t rank = piece.to_site * cards + group;
        Triple start = tiling.boxes[rank].offset + piece.to + shape;
        std::ranges::transform(start, shape, start.begin(), std::modulus());
        received[{piece.peer, group}].emplace_back(piece.shape, start);
        filled[rank] += volume(piece.shape);
      }
    }
  }
  assert_true(sent == received);
  for (size_t rank = 0; rank < groups.size(); ++rank) {
    const Box &box = tiling.boxes[rank];
    assert_int_equal(filled[rank], volume(box.shape + width + width) - box.count());
  }
}

void one_driver_of_16384_ranks_plans_in_a_second(void ** /*state*/) {
  const Triple shape{4096, 4096, 4096};
  const int64_t memory_before = peak_kibibytes();
  const std::clock_t start = std::clock();
  const Tiling bricks = regular_tiling(shape, {32, 32, 16});
  const Tiling pencils = regular_tiling(shape, {1, 128, 128});
  std::vector<int> groups(16384); // Nodes of 64 ranks and 4 cards.
  for (int rank = 0; rank < 16384; ++rank) {
    groups[rank] = rank / 64 * 4 + rank % 4;
  }
  assert_false(join_boxes({bricks, groups}, 1024).has_value());
  const GroupSchedule schedule =
      plan_group_redistribution({bricks, groups}, {pencils, groups}, same_order, 625);
  int64_t count = 0;
  for (const auto *pieces : {&schedule.receives, &schedule.own}) {
    for (const GroupPiece &piece : *pieces) {
      count += volume(piece.shape);
    }
  }
  assert_int_equal(count, volume(shape) / 1024);
  assert_true(std::clock() - start < CLOCKS_PER_SEC);
  assert_true(peak_kibibytes() - memory_before < int64_t{32} * 1024);
}

void helmholtz_stages_tile_the_grid_and_end_with_z(void ** /*state*/) {
  for (int round = 0; round < 300; ++round) {
    const Triple shape = random_triple(1, 12);
    const Tiling grid = round % 2 == 0 ? random_tiling(shape, random_integer(1, 12))
                                       : regular_tiling(shape, random_triple(1, 3));
    const std::vector<HelmholtzStage> stages = plan_helmholtz_stages(grid);
    Triple uses{};
    for (const auto &[tiling, axes] : stages) {
      for (int rank = 0; rank < std::ssize(grid.boxes); ++rank) {
        require_no_overlap(tiling, rank);
      }
      require_no_gap(tiling);
      for (size_t axis = 0; axis < 3; ++axis) {
        assert_true(!axes[axis] || tiling.is_whole_along(axis));
        uses[axis] += axes[axis] ? 1 : 0;
      }
    }
    assert_true(stages.front().tiling == grid && stages.back().axes[2]);
    assert_true((uses == Triple{1, 1, 1}));
  }
}

void helmholtz_stages_turn_pencils_within_rows_and_columns(void ** /*state*/) {
  const Triple shape{512, 256, 128};
  assert_int_equal(plan_helmholtz_stages(regular_tiling(shape, {1, 1, 64})).size(), 2);
  assert_int_equal(plan_helmholtz_stages(regular_tiling(shape, {1, 64, 1})).size(), 2);
  assert_int_equal(plan_helmholtz_stages(regular_tiling(shape, {4, 4, 4})).size(), 3);
  const auto stages = plan_helmholtz_stages(regular_tiling(shape, {1, 32, 16}));
  assert_int_equal(stages.size(), 3);
  assert_int_equal(
      plan_redistribution(stages[0].tiling, stages[1].tiling, same_order, 77).sends.size(), 31);
  assert_int_equal(
      plan_redistribution(stages[1].tiling, stages[2].tiling, same_order, 77).sends.size(), 15);
}

} // namespace

int main() {
  const CMUnitTest tests[] = {
      cmocka_unit_test(one_rank_of_16384_plans_a_4096_cube_in_a_second),
      cmocka_unit_test(one_driver_of_16384_ranks_plans_in_a_second),
      cmocka_unit_test(groups_agree_on_their_halo_messages_and_fill_all_ghost_cells),
      cmocka_unit_test(groups_agree_on_their_messages_and_move_each_point_once),
      cmocka_unit_test(ten_over_four_is_2_3_2_3),
      cmocka_unit_test(a_gap_is_named_and_an_overlap_found),
      cmocka_unit_test(redistributions_move_each_point_once),
      cmocka_unit_test(halos_fill_each_ghost_cell_once),
      cmocka_unit_test(fft_stages_transform_each_axis_once_on_whole_lines),
      cmocka_unit_test(transposed_slabs_need_one_exchange),
      cmocka_unit_test(stages_by_axis_halve_before_any_fourier_axis),
      cmocka_unit_test(stages_by_axis_use_the_pencils_of_both_ends),
      cmocka_unit_test(helmholtz_stages_tile_the_grid_and_end_with_z),
      cmocka_unit_test(helmholtz_stages_turn_pencils_within_rows_and_columns),
      cmocka_unit_test(pieces_count_past_32_bits),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
