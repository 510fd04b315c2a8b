#include "solvers/eigen/pencil.hpp"

#include "linalg/vectors/device_minima.hpp"
#include "solvers/multigrid/multigrid.hpp"
#include "solvers/preconditioners/automatic.hpp"
#include "solvers/programs.hpp"

#include <algorithm>

namespace ferry::solvers::eigen {

Pencil::Pencil(linalg::Matrix &stiffness, const Mass &mass, linalg::Partition &partition,
               const PreconditionerOptions &options)
    : space_(*stiffness.structure().queue, stiffness.structure().unknown_count(), partition),
      stiffness_(stiffness, partition), mass_(mass.make_operator(stiffness_, partition)),
      // Whole blocks, since the preconditioners compile the program for those anyway.
      diagonal_(space_, stiffness_,
                jacobi_source(space_.work_groups(), stiffness.structure().components,
                              stiffness.structure().components, true),
                stiffness.structure().components),
      preconditioner_(make_preconditioner({space_, stiffness_, true, options})),
      by_equation_(space_.doubles(stiffness.structure().equation_count())) {}

int64_t Pencil::count_free_unknowns() const {
  double count = 0;
  space_.partition().agree([&] {
    count = static_cast<double>(
        std::ranges::count_if(download<int32_t>(space_.queue(), stiffness_.owned_equations()),
                              [](int32_t equation) { return equation >= 0; }));
  });
  space_.partition().sum({&count, 1});
  return static_cast<int64_t>(count);
}

void Pencil::set_up() {
  constraints_.update();
  diagonal_.extract();
  space_.partition().agree([this] { find_roots(); });
  preconditioner_->set_up();
}

double Pencil::factorisation_cost() {
  const linalg::Structure &s = stiffness_.local().structure();
  std::array sums{static_cast<double>(s.value_count()), static_cast<double>(s.columns.count()),
                  s.work_groups().is_for_cpu() ? 1.0 : 0.0};
  space_.partition().sum(sums);
  return AutomaticChoice::direct_cost(
      {sums[0], sums[1], static_cast<double>(count_free_unknowns()), 0, sums[2] > 0, true},
      multigrid::Multigrid::count_direct_operations({space_, stiffness_, true, {}}));
}

void Pencil::try_factorisation() {
  PreconditionerOptions options;
  options.kind = preconditioner_kind::multigrid;
  options.is_direct = true;
  try {
    std::unique_ptr<Preconditioner> factors;
    space_.partition().agree([&] {
      factors = make_preconditioner({space_, stiffness_, true, options});
    });
    factors->set_up();
    preconditioner_ = std::move(factors);
  } catch (const Error &error) {
    if (error.status() != Status::memory) {
      throw;
    }
  }
}

void Pencil::find_roots() {
  const linalg::DeviceMinima fault(space_.queue());
  find_roots_.launch(space_.queue(), space_.groups(), space_.size(), stiffness_.owned_equations(),
                     diagonal_.block_size(), diagonal_.columns(), roots_, fault.buffer());
  if (const std::optional<int32_t> equation = fault.read()[0]) {
    stiffness_.local().structure().fail_at(
        Status::breakdown,
        "the diagonal of the stiffness matrix is not a positive number at equation ", *equation,
        "; prescribe that unknown, or add a multiple of the mass to the stiffness");
  }
}

void Pencil::fill_start(const Buffer &block, int64_t count) {
  // With one seed on all ranks, equal parts would move alike, and modes would be missed.
  fill_start_.launch(space_.queue(), space_.groups(), space_.size(), roots_, count,
                     int64_t{space_.partition().rank()}, block);
}

void Pencil::multiply(Columns vectors, const Buffer &products) {
  for (int64_t column = 0; column < vectors.count; ++column) {
    copy_scaled(Scaling::over_root, vectors.buffer, vectors.first + column, in_, 0);
    stiffness_.apply(in_, out_);
    copy_scaled(Scaling::over_root, out_, 0, products, column);
    mass_->apply(in_, out_);
    copy_scaled(Scaling::over_root, out_, 0, products, vectors.count + column);
  }
}

void Pencil::precondition(const Buffer &in, int64_t in_column, const Buffer &out,
                          int64_t out_column) {
  copy_scaled(Scaling::times_root, in, in_column, in_, 0);
  preconditioner_->apply(in_, out_);
  copy_scaled(Scaling::times_root, out_, 0, out, out_column);
}

void Pencil::to_equations(const Buffer &in, int64_t in_column, double factor, const Buffer &out,
                          int64_t out_column) {
  const int64_t count = by_equation_.count();
  copy_scaled(Scaling::over_root, in, in_column, in_, 0);
  fill_with_zeros(space_.queue(), by_equation_);
  stiffness_.local().to_equations(factor, in_, 0, by_equation_, by_equation_);
  space_.partition().spread(linalg::Partition::Over::equations, by_equation_);
  constraints_.complete_homogeneous(by_equation_);
  copy(space_.queue(), by_equation_, run_of(count), out,
       run_of(out, out_column * count, count, "the vectors"));
}

void Pencil::copy_scaled(Scaling scaling, const Buffer &in, int64_t in_column, const Buffer &out,
                         int64_t out_column) {
  copy_scaled_.launch(space_.queue(), space_.groups(), space_.size(), roots_,
                      int32_t{scaling == Scaling::over_root}, in, in_column, out, out_column);
}

} // namespace ferry::solvers::eigen
