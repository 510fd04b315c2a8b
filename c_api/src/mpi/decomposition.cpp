#include "mpi_handles.hpp"

using namespace ferry;
using namespace ferry::api;
using mpi::Decomposition;

namespace {

mpi::Box to_box(const int64_t *box_shape, const int64_t *box_offset) {
  return {to_triple(box_offset, "box_offset"), to_triple(box_shape, "box_shape")};
}

} // namespace

ferry_status ferry_mpi_decomposition_create(ferry_mpi_comm comm, const int64_t shape[3],
                                            const int64_t box_shape[3], const int64_t box_offset[3],
                                            ferry_mpi_decomposition *decomposition) {
  return guarded(__func__, [&] {
    const auto ranks = find_first(comm, "comm");
    const mpi::Box box = ranks->agree([&] {
      not_null(shape, "shape");
      not_null(decomposition, "decomposition");
      return to_box(box_shape, box_offset);
    });
    create(decomposition, "decomposition", [&] {
      return std::make_shared<Decomposition>(
          Decomposition::of_boxes(ranks, to_triple(shape, "shape"), box));
    });
  });
}

ferry_status ferry_mpi_decomposition_create_regular(ferry_mpi_comm comm, const int64_t shape[3],
                                                    const int64_t grid[3],
                                                    ferry_mpi_decomposition *decomposition) {
  return guarded(__func__, [&] {
    const auto ranks = find_first(comm, "comm");
    ranks->agree([&] {
      not_null(shape, "shape");
      not_null(grid, "grid");
      not_null(decomposition, "decomposition");
    });
    create(decomposition, "decomposition", [&] {
      return std::make_shared<Decomposition>(
          Decomposition::regular(ranks, to_triple(shape, "shape"), to_triple(grid, "grid")));
    });
  });
}

ferry_status ferry_mpi_decomposition_destroy(ferry_mpi_decomposition *decomposition) {
  return guarded(__func__, [&] { release(decomposition, "decomposition"); });
}

ferry_status ferry_mpi_decomposition_set_ghosts(ferry_mpi_decomposition decomposition,
                                                const int64_t width[3]) {
  return guarded(__func__, [&] {
    find(decomposition, "decomposition")->set_ghosts(to_triple(width, "width"));
  });
}

ferry_status ferry_mpi_decomposition_set_layout(ferry_mpi_decomposition decomposition,
                                                const int64_t shape[3], const int64_t offset[3]) {
  return guarded(__func__, [&] {
    find(decomposition, "decomposition")
        ->set_layout(to_shape(3, 3, shape, "shape"), to_shape(3, 3, offset, "offset"));
  });
}

ferry_status ferry_mpi_decomposition_set_box(ferry_mpi_decomposition decomposition,
                                             const int64_t box_shape[3],
                                             const int64_t box_offset[3]) {
  return guarded(__func__, [&] {
    const auto boxes = find_first(decomposition, "decomposition");
    const mpi::Box box = boxes->communicator().agree([&] { return to_box(box_shape, box_offset); });
    mpi::change_box(*boxes, box, std::nullopt);
  });
}

ferry_status ferry_mpi_decomposition_set_box_and_layout(ferry_mpi_decomposition decomposition,
                                                        const int64_t box_shape[3],
                                                        const int64_t box_offset[3],
                                                        const int64_t shape[3],
                                                        const int64_t offset[3]) {
  return guarded(__func__, [&] {
    const auto boxes = find_first(decomposition, "decomposition");
    const auto [box, layout] = boxes->communicator().agree([&] {
      const mpi::Box checked = mpi::checked_box(boxes->shape(), to_box(box_shape, box_offset));
      return std::pair(checked, Layout(mpi::to_shape(checked.shape), to_shape(3, 3, shape, "shape"),
                                       to_shape(3, 3, offset, "offset")));
    });
    mpi::change_box(*boxes, box, layout);
  });
}

ferry_status ferry_mpi_decomposition_get_box(ferry_mpi_decomposition decomposition, int32_t rank,
                                             int64_t box_shape[3], int64_t box_offset[3]) {
  return guarded(__func__, [&] {
    const auto found = find(decomposition, "decomposition");
    const std::vector<mpi::Box> &boxes = found->tiling().boxes;
    require(rank >= 0 && rank < std::ssize(boxes), "rank is ", rank, ", but the ranks are 0 to ",
            boxes.size() - 1);
    not_null(box_offset, "box_offset");
    std::ranges::copy(boxes[rank].shape, not_null(box_shape, "box_shape"));
    std::ranges::copy(boxes[rank].offset, box_offset);
  });
}

ferry_status ferry_mpi_decomposition_get_count(ferry_mpi_decomposition decomposition,
                                               int64_t *count) {
  return guarded(__func__, [&] {
    output(count, "count") = find(decomposition, "decomposition")->layout().count();
  });
}

ferry_status ferry_mpi_decomposition_get_owner(ferry_mpi_decomposition decomposition,
                                               const int64_t point[3], int32_t *rank) {
  return guarded(__func__, [&] {
    output(rank, "rank") =
        find(decomposition, "decomposition")->tiling().owner(to_triple(point, "point"));
  });
}
