#include "mpi/linalg/rank_partition.hpp"

#include "mpi/comm/collective_host_form.hpp"

#include <algorithm>

namespace ferry::mpi {

RankPartition::RankPartition(std::shared_ptr<Communicator> communicator,
                             std::shared_ptr<const linalg::Structure> structure,
                             const Sharing &sharing)
    : communicator_(std::move(communicator)), structure_(std::move(structure)),
      peers_(communicator_, *this, sharing_of_unknowns(*communicator_, *structure_, sharing)),
      unknowns_(communicator_, peers_.unknowns()), equations_(communicator_, sharing),
      is_ghost_(equation_count()), sums_copies_(sharing.is_summed) {
  for (const auto &[peer, list] : sharing.ghosts) {
    for (const int32_t equation : list) {
      is_ghost_[equation] = true;
    }
  }
  // Merging changes the order of the sums, so it must not depend on the transport.
  if (communicator_->shares_cards()) {
    communicator_->agree([&] { merger_.emplace(communicator_, *this, sharing); });
  }
}

void RankPartition::require_serves(const linalg::Matrix &matrix, std::string_view name) const {
  require(matrix.shared_structure() == structure_, name,
          " has another pattern than the one that partition was made for");
}

void RankPartition::exchange(const Buffer &values) {
  agree([&] {
    values.require_holds(structure_->device(), ValueType::float64, equation_count(), "values");
  });
  together([&] {
    equations_.collect(values);
    equations_.spread(values);
  });
}

void RankPartition::exchange_host(double *values, int64_t count) {
  mpi::run_plan_on_host(*communicator_, host_form_,
                        {{"values", "count", values, count, equation_count(), ValueType::float64,
                          HostArray::Access::update}},
                        [this](std::span<const Buffer> buffers) { exchange(buffers[0]); });
}

void RankPartition::multiply(linalg::Matrix &matrix, const Buffer &in, const Buffer &out) {
  agree([&] {
    matrix.begin_product(in, out);
    matrix.prepare_products();
    if (!products_) {
      factors_ = Buffer(structure_->device(), ValueType::float64, structure_->unknown_count());
      products_ = Buffer(structure_->device(), ValueType::float64, structure_->unknown_count());
    }
  });
  together([&] {
    matrix.to_unknowns(structure_->equations, 1, in, factors_);
    unknowns_.spread(factors_);
    matrix.unconstrained_product().apply(factors_, products_);
    unknowns_.collect(products_);
    matrix.to_equations(1, products_, matrix.prescribed_diagonal(), in, out);
    equations_.spread(out);
  });
}

void RankPartition::multiply_host(linalg::Matrix &matrix, const double *in, int64_t in_count,
                                  double *out, int64_t out_count) {
  using enum HostArray::Access;
  mpi::run_plan_on_host(
      *communicator_, host_form_,
      {{"in", "in_count", in, in_count, equation_count(), ValueType::float64, read},
       {"out", "out_count", out, out_count, equation_count(), ValueType::float64, write}},
      [&](std::span<const Buffer> buffers) { multiply(matrix, buffers[0], buffers[1]); });
}

linalg::VectorAlgebra &RankPartition::algebra() {
  if (!algebra_) {
    algebra_ = communicator_->agree([this] {
      return std::make_unique<linalg::VectorAlgebra>(structure_->queue, equation_count(), *this);
    });
  }
  return *algebra_;
}

// MPI_Allreduce promises neither one order nor the same bits on all ranks, so this is a fixed tree.
void RankPartition::sum(std::span<double> values) {
  constexpr int tag = 0x7e01;
  const Ranks &ranks = *communicator_;
  std::vector<double> sums = with_failure_flag(values);
  const auto count = static_cast<int>(sums.size());
  std::vector<double> others(sums.size());
  for (int distance = 1; distance < ranks.size(); distance *= 2) {
    if ((ranks.rank() & distance) != 0) {
      check(MPI_Send(sums.data(), count, MPI_DOUBLE, ranks.rank() - distance, tag, ranks.native()),
            "send a partial sum");
      break;
    }
    if (ranks.rank() + distance < ranks.size()) {
      check(MPI_Recv(others.data(), count, MPI_DOUBLE, ranks.rank() + distance, tag, ranks.native(),
                     MPI_STATUS_IGNORE),
            "receive a partial sum");
      std::ranges::transform(sums, others, sums.begin(), std::plus());
    }
  }
  ranks.broadcast(sums.data(), static_cast<int>(std::span(sums).size_bytes()), 0);
  take_reduced(sums, values);
}

void RankPartition::minimum(std::span<double> values) {
  const std::vector<double> own = with_failure_flag(values);
  std::vector<double> least(own.size());
  check(MPI_Allreduce(own.data(), least.data(), static_cast<int>(own.size()), MPI_DOUBLE, MPI_MIN,
                      communicator_->native()),
        "reduce over all ranks");
  take_reduced(least, values);
}

std::vector<double> RankPartition::with_failure_flag(std::span<const double> values) const {
  std::vector<double> result(values.begin(), values.end());
  result.push_back(failure_.has_failed() ? -1 : 0);
  return result;
}

void RankPartition::take_reduced(std::span<const double> combined, std::span<double> values) {
  if (combined.back() < 0) {
    communicator_->agree_on(failure_.take());
  }
  std::ranges::copy(combined.first(values.size()), values.begin());
}

void RankPartition::agree(const std::function<void()> &step) {
  communicator_->agree([&] {
    if (failure_.has_failed()) {
      std::rethrow_exception(failure_.take());
    }
    const PostponedFailure::Scope at_once(nullptr);
    step();
  });
}

void RankPartition::together(const std::function<void()> &work) {
  try {
    const PostponedFailure::Scope scope(&failure_);
    work();
  } catch (...) {
    failure_.take(); // All ranks are failing already.
    throw;
  }
  communicator_->agree_on(failure_.take());
}

void RankPartition::run_on_host(HostForm &form, Queue & /*queue*/,
                                std::initializer_list<HostArray> arrays,
                                const HostForm::Operation &operation) {
  mpi::run_plan_on_host(*communicator_, form, arrays, operation);
}

} // namespace ferry::mpi
