#include "solvers/multigrid/multigrid.hpp"

#include <cmath>

namespace ferry::solvers::multigrid {
namespace {

/// The finest level's exchange with the other ranks.
class PartitionGhosts final : public linalg::Constraint {
public:
  explicit PartitionGhosts(linalg::Partition &partition) : partition_(partition) {}

  void spread(const Buffer &vector) override { partition_.spread(over, vector); }
  void collect(const Buffer &vector) override { partition_.collect(over, vector); }
  bool is_local() const override { return false; }

private:
  static constexpr auto over = linalg::Partition::Over::unknowns;

  linalg::Partition &partition_;
};

/// The size whose factorisation takes about as long as the rest of the set-up.
int64_t dense_limit_for(double value_count) {
  return static_cast<int64_t>(std::clamp(std::cbrt(100 * value_count), 300.0, 2500.0));
}

int32_t own_mode_count(const linalg::NodeGeometry &geometry, int32_t components) {
  if (geometry.mode_count > 0) {
    return geometry.mode_count;
  }
  const bool has_coordinates = geometry.dimensions > 0 && *geometry.coordinates;
  return has_coordinates ? geometry.dimensions * (geometry.dimensions + 1) / 2 : components;
}

} // namespace

Multigrid::Multigrid(const Inputs &inputs)
    : matrix_(inputs.matrix), jacobi_(inputs), context_(inputs.space, inputs.is_definite),
      system_(inputs.space.resized(inputs.space.size()), matrix_.local().structure().components,
              0) {
  context_.direct = inputs.options.is_direct ? Context::Direct::banded : Context::Direct::dense;
  system_.product = &matrix_;
  system_.inverses = *jacobi_.block_inverses();
  if (const linalg::Peers *peers = context_.partition().peers()) {
    system_.ghosts = std::make_shared<PartitionGhosts>(context_.partition());
    system_.sharing = peers->unknowns();
  }
}

void Multigrid::set_up() {
  try {
    set_up_levels();
  } catch (const Error &error) {
    finest_.reset();
    plan_ = {};
    system_.local = {};
    system_.modes = {};
    context_.symbolic.release();
    if (error.status() == Status::memory) {
      fail(Status::memory,
           "the levels of multigrid do not fit, and FERRY_JACOBI needs less: ", error.what());
    }
    throw;
  }
}

double Multigrid::count_direct_operations(const Inputs &inputs) {
  // Every rank has the whole matrix and its factors.
  constexpr double max_unknowns = 200'000;
  linalg::Partition &partition = inputs.space.partition();
  std::array unknowns{static_cast<double>(inputs.space.size())};
  partition.sum(unknowns);
  if (unknowns[0] > max_unknowns) {
    return HUGE_VAL;
  }
  try {
    std::unique_ptr<Multigrid> trial;
    partition.agree([&] { trial = std::make_unique<Multigrid>(inputs); });
    const Context &context = trial->context_;
    trial->context_.direct = Context::Direct::measured;
    trial->set_up();
    const double ranks = context.total(1);
    return context.direct_values * ranks <= max_direct_values ? context.direct_operations
                                                              : HUGE_VAL;
  } catch (const Error &error) {
    if (error.status() != Status::memory) {
      throw;
    }
    return HUGE_VAL;
  }
}

void Multigrid::refresh() {
  if (!have_all_levels()) {
    set_up();
    return;
  }
  update_diagonal();
  finest_->set_up_smoother();
}

void Multigrid::set_up_levels() {
  const linalg::Matrix &local = matrix_.local();
  const int32_t mode_count = count_modes();
  const bool keeps_plan = have_all_levels() && mode_count == plan_.mode_count;
  plan_ = {};
  if (!keeps_plan) {
    finest_.reset();
  }
  context_.mode_count = mode_count;
  context_.dense_limit = context_.direct != Context::Direct::dense
                             ? std::numeric_limits<int32_t>::max()
                             : dense_limit_for(context_.total(local.structure().value_count()));
  update_diagonal();
  context_.agree([&] {
    system_.local = make_local();
    system_.eliminations = &local.eliminations();
    system_.edge_ends = local.geometry().edge_ends;
    system_.modes = make_modes();
    if (!finest_) {
      finest_ = std::make_unique<Level>(context_, system_);
    }
  });
  finest_->set_up();
  system_.local = {};
  context_.symbolic.release();
  // Work that is still queued could fail, and would leave patterns that were never written.
  context_.agree([this] { context_.queue().finish(); });
  plan_ = {mode_count, context_.partition().count_solve()};
}

void Multigrid::update_diagonal() {
  jacobi_.set_up();
  find_scales(context_, system_, jacobi_.diagonal().columns(), matrix_.owned_equations(), 0);
}

bool Multigrid::have_all_levels() const {
  const auto number = static_cast<double>(plan_.number);
  std::array bounds{number, -number};
  context_.partition().minimum(bounds);
  return bounds[0] > 0 && bounds[0] == -bounds[1];
}

int32_t Multigrid::count_modes() const {
  const double own = own_mode_count(matrix_.local().geometry(), system_.block_size);
  // A rank without equations needs no coordinates.
  const bool is_empty = matrix_.local().structure().value_count() == 0;
  const double none = std::numeric_limits<double>::infinity();
  const double size = system_.block_size;
  std::array bounds{is_empty ? none : own, is_empty ? none : -own, size, -size};
  context_.partition().minimum(bounds);
  if (bounds[2] != -bounds[3]) {
    fail(Status::unsupported, "multigrid needs the same number of components on all ranks");
  }
  if (bounds[0] == none) {
    return system_.block_size;
  }
  require(bounds[0] == -bounds[1], "the ranks have from ", bounds[0], " to ", -bounds[1],
          " vectors in the near null space; give the coordinates or the vectors on all");
  return static_cast<int32_t>(bounds[0]);
}

Buffer Multigrid::make_modes() const {
  const Launcher &common = context_.common;
  const linalg::Structure &structure = matrix_.local().structure();
  const linalg::NodeGeometry &geometry = matrix_.local().geometry();
  const int64_t count = system_.space.size();
  Buffer modes = common.doubles(count * context_.mode_count);
  if (structure.value_count() == 0) {
    return modes;
  }
  if (geometry.mode_count > 0) {
    common.kernel("copy_given_modes")(common.for_items(count), count, structure.equations,
                                      structure.equation_count(), geometry.modes,
                                      geometry.mode_count, modes);
  } else {
    const bool has_coordinates = geometry.dimensions > 0 && *geometry.coordinates;
    common.kernel("fill_rigid_body_modes")(common.for_items(count), count, system_.block_size,
                                           has_coordinates ? geometry.dimensions : 0,
                                           has_coordinates ? *geometry.coordinates : system_.scales,
                                           context_.mode_count, modes);
  }
  return modes;
}

BlockMatrix Multigrid::make_local() {
  const linalg::Matrix &local = matrix_.local();
  const linalg::Structure &structure = local.structure();
  BlockMatrix stored{{structure.row_starts, structure.columns}, local.values_for_reading()};
  const linalg::ExtraCouplings &extra = local.extra_couplings();
  if (extra.rows.empty()) {
    return stored;
  }
  const int32_t size = system_.block_size;
  std::vector<Entry> couplings;
  std::vector<Entry> ones;
  std::vector<bool> is_listed(system_.space.size());
  for (size_t index = 0; index < extra.rows.size(); ++index) {
    const int32_t column = extra.columns[index];
    couplings.push_back({extra.rows[index], column, extra.values[index]});
    if (!is_listed[column]) {
      is_listed[column] = true;
      ones.push_back({column, column, 1});
    }
  }
  Queue &queue = context_.queue();
  return Products(context_, {size, size}, std::numeric_limits<int64_t>::max())
      .multiply(matrix_of_entries(queue, system_.node_count(), size, std::move(couplings)),
                matrix_of_entries(queue, system_.node_count(), size, std::move(ones)), 1, &stored);
}

} // namespace ferry::solvers::multigrid
