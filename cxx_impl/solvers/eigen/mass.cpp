#include "solvers/eigen/mass.hpp"

#include "linalg/vectors/device_minima.hpp"
#include "solvers/eigen/blocks.hpp"

namespace ferry::solvers::eigen {
namespace {

/// A mass that shares only its equation numbers with the stiffness.
class MassByEquation final : public linalg::Operator {
public:
  /// `matrix` is null for a lumped mass.
  MassByEquation(linalg::SystemMatrix &stiffness, linalg::Partition &partition,
                 linalg::Matrix *matrix, Buffer lumped)
      : stiffness_(stiffness), partition_(partition), matrix_(matrix), lumped_(std::move(lumped)) {
    if (matrix_ != nullptr) {
      // The first product compiles and allocates, which a collective step must not do.
      matrix_->multiply(in_, out_);
    }
  }

  void apply(const Buffer &in, const Buffer &out) override {
    const linalg::Structure &s = structure_;
    partition_.spread(linalg::Partition::Over::unknowns, in);
    stiffness_.local().constraints().spread(in);
    stiffness_.local().to_equations(1, in, 0, zeros_, in_);
    if (matrix_ != nullptr) {
      matrix_->multiply(in_, out_);
    } else {
      multiply_by_masses_.launch(*s.queue, s.groups_for(s.equation_count()), s.equation_count(),
                                 lumped_, in_, out_);
    }
    to_first_unknowns_.launch(*s.queue, s.groups_for(s.unknown_count()), s.unknown_count(),
                              s.equations, s.unknown_starts, s.unknowns, out_, out);
    stiffness_.local().constraints().collect(out);
    stiffness_.collect(out);
  }

private:
  Buffer zeros_by_equation() const {
    Buffer zeros(structure_.device(), ValueType::float64, structure_.equation_count());
    fill_with_zeros(*structure_.queue, zeros);
    return zeros;
  }

  linalg::SystemMatrix &stiffness_;
  linalg::Partition &partition_;
  linalg::Matrix *matrix_;
  Buffer lumped_;
  const linalg::Structure &structure_ = stiffness_.local().structure();
  Source source_ = eigen_source(structure_.work_groups());
  Kernel multiply_by_masses_{structure_.device(), source_, "multiply_by_masses"};
  Kernel to_first_unknowns_{structure_.device(), source_, "to_first_unknowns"};
  Buffer zeros_ = zeros_by_equation();
  Buffer in_ = zeros_by_equation();
  Buffer out_ = zeros_by_equation();
};

} // namespace

Mass::Mass(const linalg::Matrix &stiffness, std::shared_ptr<linalg::Matrix> matrix)
    : matrix_(std::move(matrix)) {
  const linalg::Structure &of_stiffness = stiffness.structure();
  const linalg::Structure &of_mass = matrix_->structure();
  require(of_mass.queue == of_stiffness.queue, "mass was made on another queue than stiffness");
  require(of_mass.equation_count() == of_stiffness.equation_count(), "mass has ",
          of_mass.equation_count(), " rows, but stiffness has ", of_stiffness.equation_count());
}

Mass::Mass(const linalg::Matrix &stiffness, const Buffer &lumped) {
  const linalg::Structure &s = stiffness.structure();
  const int64_t count = s.equation_count();
  lumped.require_holds(s.device(), ValueType::float64, count, "masses");
  lumped_ = Buffer(s.device(), ValueType::float64, count);
  copy(*s.queue, lumped, lumped_, count);
  const linalg::DeviceMinima fault(*s.queue);
  Kernel(s.device(), eigen_source(s.work_groups()), "check_masses")
      .launch(*s.queue, s.groups_for(count), count, lumped_, fault.buffer());
  if (const std::optional<int32_t> equation = fault.read()[0]) {
    s.fail_at(Status::argument, "masses is negative, NaN or infinite at equation ", *equation);
  }
}

int64_t Mass::revision() const {
  return matrix_ ? matrix_->revision() : 0;
}

std::unique_ptr<linalg::Operator> Mass::make_operator(linalg::SystemMatrix &stiffness,
                                                      linalg::Partition &partition) const {
  if (matrix_ && matrix_->shared_structure() == stiffness.local().shared_structure()) {
    return std::make_unique<linalg::SystemMatrix>(*matrix_, partition);
  }
  return std::make_unique<MassByEquation>(stiffness, partition, matrix_.get(), lumped_);
}

} // namespace ferry::solvers::eigen
