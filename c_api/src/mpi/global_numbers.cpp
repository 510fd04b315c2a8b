#include "fem/fem.hpp"
#include "mpi/linalg/equation_ranges.hpp"
#include "mpi/linalg/model_numbers.hpp"
#include "mpi/linalg/rank_partition.hpp"
#include "mpi/linalg/sharing.hpp"
#include "mpi_handles.hpp"

using namespace ferry;
using namespace ferry::api;
using mpi::EquationRanges;

namespace {

using RangeDirection = EquationRanges::Direction;

/// A plan, its pattern, and the global number of each of its equations.
struct NumberedPart {
  std::shared_ptr<fem::Fem> plan;
  std::shared_ptr<const linalg::Structure> structure;
  std::vector<int64_t> numbers;
};

NumberedPart find_part(const mpi::Communicator &communicator, ferry_fem fem) {
  const auto plan = find(fem, "fem");
  const fem::Discretisation &discretisation = plan->discretisation();
  require(&discretisation.queue() == &communicator.queue(),
          "fem was made on another queue than comm");
  if (!discretisation.structure()) {
    fail(Status::state,
         "the equations of fem can still change; call ferry_fem_create_matrix first");
  }
  NumberedPart part{plan, discretisation.structure(), std::vector<int64_t>(plan->equation_count())};
  for (int64_t equation = 0; equation < plan->equation_count(); ++equation) {
    part.numbers[equation] = discretisation.equations().label(equation);
  }
  return part;
}

mpi::VectorKind agreed_kind(const mpi::Ranks &ranks, ferry_mpi_vector_kind kind) {
  const mpi::VectorKind found = ranks.agree([&] {
    return to_enum(kind, mpi::VectorKind::additive, mpi::VectorKind::consistent, "kind",
                   "ferry_mpi_vector_kind");
  });
  require(ranks.maximum(kind) == -ranks.maximum(-kind),
          "kind differs between the ranks; all ranks must agree");
  return found;
}

void move_vector(ferry_mpi_range range, RangeDirection direction, ferry_mpi_vector_kind kind,
                 ferry_buffer in, ferry_buffer out) {
  const auto ranges = find_first(range, "range");
  const auto [source, result] = find_together(in, "in", out, "out");
  ranges->move(direction, agreed_kind(ranges->communicator(), kind), source, result);
}

void move_host_vector(ferry_mpi_range range, RangeDirection direction, ferry_mpi_vector_kind kind,
                      const double *in, int64_t in_count, double *out, int64_t out_count) {
  const auto ranges = find_first(range, "range");
  const bool fills_part = direction == RangeDirection::to_part;
  require_extents_together(fills_part ? "in" : "out", [&] { return ranges->range_extents(); });
  require_extents_together(fills_part ? "out" : "in", [&] { return ranges->part_extents(); });
  ranges->move_host(direction, agreed_kind(ranges->communicator(), kind), in, in_count, out,
                    out_count);
}

} // namespace

ferry_status ferry_mpi_partition_create_from_fem(ferry_mpi_comm comm, ferry_fem fem,
                                                 ferry_mpi_partition *partition) {
  return guarded(__func__, [&] {
    const auto ranks = find_first(comm, "comm");
    const NumberedPart part = ranks->agree([&] {
      not_null(partition, "partition");
      return find_part(*ranks, fem);
    });
    const IntegerArray numbers(ValueType::int64, part.numbers.data(), std::ssize(part.numbers),
                               "numbers");
    mpi::require_same_equations(*ranks, part.plan->discretisation());
    Extents extents = mpi::extents_of_part(*ranks, part.plan->discretisation());
    create(partition, "partition", [&] {
      auto made = std::make_shared<mpi::RankPartition>(
          ranks, part.structure, mpi::sharing_by_numbers(*ranks, *part.structure, numbers));
      made->set_vector_extents(std::move(extents));
      return made;
    });
  });
}

ferry_status ferry_mpi_range_create(ferry_mpi_comm comm, ferry_fem fem, int64_t first,
                                    int64_t count, ferry_mpi_range *range) {
  return guarded(__func__, [&] {
    const auto ranks = find_first(comm, "comm");
    const NumberedPart part = ranks->agree([&] {
      not_null(range, "range");
      NumberedPart found = find_part(*ranks, fem);
      const int64_t base = found.structure->base;
      constexpr int64_t most = fem::Mesh::max_count;
      require(count >= 0 && count <= most, "count is ", count, "; it must be from 0 to ", most);
      require(count == 0 || (first >= base && first - base <= most - count), "first is ", first,
              ", but the equations count from ", base, ", and a model may have ", most);
      return found;
    });
    create(range, "range", [&] {
      return std::make_shared<EquationRanges>(
          ranks, part.numbers, mpi::extents_of_part(*ranks, part.plan->discretisation()),
          EquationRanges::Range{first, count});
    });
  });
}

ferry_status ferry_mpi_range_destroy(ferry_mpi_range *range) {
  return guarded(__func__, [&] { release(range, "range"); });
}

ferry_status ferry_mpi_range_to_part(ferry_mpi_range range, ferry_mpi_vector_kind kind,
                                     ferry_buffer in, ferry_buffer out) {
  return guarded(__func__, [&] { move_vector(range, RangeDirection::to_part, kind, in, out); });
}

ferry_status ferry_mpi_range_to_part_host(ferry_mpi_range range, ferry_mpi_vector_kind kind,
                                          const double *in, int64_t in_count, double *out,
                                          int64_t out_count) {
  return guarded(__func__, [&] {
    move_host_vector(range, RangeDirection::to_part, kind, in, in_count, out, out_count);
  });
}

ferry_status ferry_mpi_range_from_part(ferry_mpi_range range, ferry_mpi_vector_kind kind,
                                       ferry_buffer in, ferry_buffer out) {
  return guarded(__func__, [&] { move_vector(range, RangeDirection::from_part, kind, in, out); });
}

ferry_status ferry_mpi_range_from_part_host(ferry_mpi_range range, ferry_mpi_vector_kind kind,
                                            const double *in, int64_t in_count, double *out,
                                            int64_t out_count) {
  return guarded(__func__, [&] {
    move_host_vector(range, RangeDirection::from_part, kind, in, in_count, out, out_count);
  });
}
