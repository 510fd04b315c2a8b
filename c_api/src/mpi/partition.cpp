#include "mpi/linalg/rank_partition.hpp"
#include "mpi/linalg/sharing.hpp"
#include "mpi_handles.hpp"
#include "solvers/solver.hpp"

using namespace ferry;
using namespace ferry::api;
using mpi::RankPartition;

namespace {

Shared<ferry_matrix> find_on(const mpi::Communicator &communicator, ferry_matrix matrix) {
  auto found = find(matrix, "matrix");
  require(found->structure().queue == communicator.shared_queue(),
          "matrix was made on another queue than comm");
  return found;
}

/// Looks up an argument of a call that goes on with an agreement. A rank that fails joins that one.
template <class Lookup>
auto before_agreement(const RankPartition &partition, const Lookup &lookup) {
  try {
    return lookup();
  } catch (...) {
    mpi::set_refusal(nullptr);
    partition.communicator().agree_on(std::current_exception());
    throw;
  }
}

Shared<ferry_matrix> find_in(const RankPartition &partition, ferry_matrix matrix) {
  return before_agreement(partition, [&] {
    auto found = find(matrix, "matrix");
    partition.require_serves(*found, "matrix");
    return found;
  });
}

Shared<ferry_solver> find_in(const RankPartition &partition, ferry_solver solver) {
  return before_agreement(partition, [&] {
    auto found = find(solver, "solver");
    partition.require_serves(found->matrix(), "the matrix of solver");
    return found;
  });
}

Buffer find_vector(const RankPartition &partition, ferry_buffer buffer, std::string_view name) {
  return before_agreement(partition, [&] {
    return buffer.id == 0 && partition.equation_count() == 0
               ? Buffer(partition.communicator().device(), ValueType::float64, 0)
               : *find(buffer, name);
  });
}

void require_vectors(const Extents &extents, std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    require_extents_together(name, [&] { return extents; });
  }
}

/// Checks the arguments of a norm, on which all ranks must agree.
linalg::Norm to_norm(const RankPartition &partition, ferry_norm kind, double *norm) {
  const linalg::Norm found = partition.communicator().agree([&] {
    not_null(norm, "norm");
    return to_enum(kind, linalg::Norm::one, linalg::Norm::max, "kind", "ferry_norm");
  });
  partition.communicator().require_same(kind, "kind");
  return found;
}

} // namespace

ferry_status ferry_mpi_partition_create_numbered(ferry_mpi_comm comm, ferry_matrix matrix,
                                                 ferry_type type, const void *numbers,
                                                 int64_t count, ferry_mpi_partition *partition) {
  return guarded(__func__, [&] {
    const auto ranks = find_first(comm, "comm");
    const auto given = ranks->agree([&] {
      not_null(partition, "partition");
      const auto structure = find_on(*ranks, matrix)->shared_structure();
      require_extents("numbers", [&] { return structure->vector_extents; });
      return std::pair(structure, IntegerArray(to_value_type(type), numbers, count, "numbers"));
    });
    create(partition, "partition", [&] {
      return std::make_shared<RankPartition>(
          ranks, given.first, mpi::sharing_by_numbers(*ranks, *given.first, given.second));
    });
  });
}

ferry_status ferry_mpi_partition_create_listed(
    ferry_mpi_comm comm, ferry_matrix matrix, int32_t block_size, const int64_t *neighbours,
    int32_t neighbour_count, const int64_t *import_starts, const int64_t *export_starts,
    int32_t starts_count, ferry_type type, const void *imports, int64_t import_count,
    const void *exports, int64_t export_count, ferry_mpi_partition *partition) {
  return guarded(__func__, [&] {
    const auto ranks = find_first(comm, "comm");
    const auto structure = ranks->agree([&] {
      not_null(partition, "partition");
      return find_on(*ranks, matrix)->shared_structure();
    });
    const mpi::Sharing sharing = ranks->agree([&] {
      require(neighbour_count <= ranks->size(), "neighbour_count is ", neighbour_count,
              ", but there are ", ranks->size(), " ranks");
      constexpr ValueType wide = ValueType::int64;
      const ValueType items = to_value_type(type);
      return mpi::sharing_by_lists(*ranks, *structure, block_size,
                                   {wide, neighbours, neighbour_count, "neighbours"},
                                   {"import",
                                    {wide, import_starts, starts_count, "import_starts"},
                                    {items, imports, import_count, "imports"}},
                                   {"export",
                                    {wide, export_starts, starts_count, "export_starts"},
                                    {items, exports, export_count, "exports"}});
    });
    create(partition, "partition",
           [&] { return std::make_shared<RankPartition>(ranks, structure, sharing); });
  });
}

ferry_status ferry_mpi_partition_destroy(ferry_mpi_partition *partition) {
  return guarded(__func__, [&] { release(partition, "partition"); });
}

ferry_status ferry_mpi_partition_exchange(ferry_mpi_partition partition, ferry_buffer values) {
  return guarded(__func__, [&] {
    const auto parts = find_first(partition, "partition");
    parts->exchange(find_vector(*parts, values, "values"));
  });
}

ferry_status ferry_mpi_partition_exchange_host(ferry_mpi_partition partition, double *values,
                                               int64_t count) {
  return guarded(__func__, [&] {
    const auto plan = find_first(partition, "partition");
    require_vectors(plan->vector_extents(), {"values"});
    plan->exchange_host(values, count);
  });
}

ferry_status ferry_mpi_partition_multiply(ferry_mpi_partition partition, ferry_matrix matrix,
                                          ferry_buffer in, ferry_buffer out) {
  return guarded(__func__, [&] {
    const auto parts = find_first(partition, "partition");
    const auto found = find_in(*parts, matrix);
    const Buffer factors = find_vector(*parts, in, "in");
    parts->multiply(*found, factors, find_vector(*parts, out, "out"));
  });
}

ferry_status ferry_mpi_partition_multiply_host(ferry_mpi_partition partition, ferry_matrix matrix,
                                               const double *in, int64_t in_count, double *out,
                                               int64_t out_count) {
  return guarded(__func__, [&] {
    const auto parts = find_first(partition, "partition");
    require_vectors(parts->vector_extents(), {"in", "out"});
    parts->multiply_host(*find_in(*parts, matrix), in, in_count, out, out_count);
  });
}

ferry_status ferry_mpi_partition_solve(ferry_mpi_partition partition, ferry_solver solver,
                                       ferry_buffer rhs, ferry_buffer solution) {
  return guarded(__func__, [&] {
    const auto parts = find_first(partition, "partition");
    const auto found = find_in(*parts, solver);
    const Buffer loads = find_vector(*parts, rhs, "rhs");
    found->solve(loads, find_vector(*parts, solution, "solution"), parts);
  });
}

ferry_status ferry_mpi_partition_solve_host(ferry_mpi_partition partition, ferry_solver solver,
                                            const double *rhs, int64_t rhs_count, double *solution,
                                            int64_t solution_count) {
  return guarded(__func__, [&] {
    const auto parts = find_first(partition, "partition");
    require_vectors(parts->vector_extents(), {"rhs", "solution"});
    find_in(*parts, solver)->solve_host(rhs, rhs_count, solution, solution_count, parts);
  });
}

ferry_status ferry_mpi_partition_precondition(ferry_mpi_partition partition, ferry_solver solver,
                                              ferry_buffer in, ferry_buffer out) {
  return guarded(__func__, [&] {
    const auto parts = find_first(partition, "partition");
    const auto found = find_in(*parts, solver);
    const Buffer residual = find_vector(*parts, in, "in");
    found->precondition(residual, find_vector(*parts, out, "out"), parts);
  });
}

ferry_status ferry_mpi_partition_precondition_host(ferry_mpi_partition partition,
                                                   ferry_solver solver, const double *in,
                                                   int64_t in_count, double *out,
                                                   int64_t out_count) {
  return guarded(__func__, [&] {
    const auto parts = find_first(partition, "partition");
    require_vectors(parts->vector_extents(), {"in", "out"});
    find_in(*parts, solver)->precondition_host(in, in_count, out, out_count, parts);
  });
}

ferry_status ferry_mpi_partition_dot(ferry_mpi_partition partition, ferry_buffer x, ferry_buffer y,
                                     double *dot) {
  return guarded(__func__, [&] {
    const auto parts = find_first(partition, "partition");
    before_agreement(*parts, [&] { not_null(dot, "dot"); });
    const Buffer first = find_vector(*parts, x, "x");
    const Buffer second = find_vector(*parts, y, "y");
    *dot = parts->algebra().dot(first, second);
  });
}

ferry_status ferry_mpi_partition_dot_host(ferry_mpi_partition partition, const double *x,
                                          int64_t x_count, const double *y, int64_t y_count,
                                          double *dot) {
  return guarded(__func__, [&] {
    const auto parts = find_first(partition, "partition");
    require_vectors(parts->vector_extents(), {"x", "y"});
    before_agreement(*parts, [&] { not_null(dot, "dot"); });
    *dot = parts->algebra().dot_host(x, x_count, y, y_count);
  });
}

ferry_status ferry_mpi_partition_norm(ferry_mpi_partition partition, ferry_norm kind,
                                      ferry_buffer x, double *norm) {
  return guarded(__func__, [&] {
    const auto parts = find_first(partition, "partition");
    const linalg::Norm which = to_norm(*parts, kind, norm);
    const Buffer vector = find_vector(*parts, x, "x");
    *norm = parts->algebra().norm(which, vector);
  });
}

ferry_status ferry_mpi_partition_norm_host(ferry_mpi_partition partition, ferry_norm kind,
                                           const double *x, int64_t count, double *norm) {
  return guarded(__func__, [&] {
    const auto parts = find_first(partition, "partition");
    require_vectors(parts->vector_extents(), {"x"});
    const linalg::Norm which = to_norm(*parts, kind, norm);
    *norm = parts->algebra().norm_host(which, x, count);
  });
}
